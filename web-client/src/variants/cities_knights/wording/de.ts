import type { en } from "./en";

export const de: typeof en = {
  goods: { paper: "Papier", cloth: "Tuch", coin: "Münze" },
  tracks: { science: "Wissenschaft", trade: "Handel", politics: "Politik" },
};
