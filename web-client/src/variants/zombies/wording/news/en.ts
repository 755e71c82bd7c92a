export const en = {
  attackedYou: (damage: number) => `The zombies attacked, and you took ${damage} damage`,
  toll: "The zombies took their toll",
};
