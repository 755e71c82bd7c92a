export const en = {
  goods: { paper: "paper", cloth: "cloth", coin: "coin" },
  tracks: { science: "Science", trade: "Trade", politics: "Politics" },
};
