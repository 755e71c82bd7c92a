import type { en } from "./en";

export const de: typeof en = {
  attackedYou: (damage) => `Die Zombies greifen an: ${damage} Schaden für dich`,
  toll: "Die Zombies fordern ihren Tribut",
};
