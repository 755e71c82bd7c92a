export const en = {
  youKeep: "You keep",
  toTake: "Tap to take",
  youLose: "You give up",
  nonePicked: (good: string) => `You have picked no ${good} to put back.`,
  tradeHint: "Begins a trade",
};
