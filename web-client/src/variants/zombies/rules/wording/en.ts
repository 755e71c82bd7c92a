import type { ZombieOutlookExtra } from "../../../../protocol/generated";

export const en = {
  goal: (points: number) => `Reach ${points} points on your own turn, or be the last player with a building.`,
  overrun:
    "Once every numbered hex has a zombie the island is overrun: the most points win, and then the most resource cards. There is no robber.",
  noZombiesYet: "The island starts without zombies.",
  zombiesRise: "Zombies rise",
  rising:
    "After each roll but a 7, the roller puts a zombie on a hex with that number. The hex still produces. A hex holds three: a fourth instead puts one on every neighbour that has room. The roller must pick a hex that adds a zombie, if there is one.",
  zombiesAttack: "Zombies attack",
  attack:
    "From round 3, a 7 is an attack; before that it is rolled again. A settlement takes 1 damage from each hex beside it with two or three zombies. A city takes 1 from each with three. Claw marks show the buildings in danger.",
  discard: (limit: number) => `First, whoever holds more than ${limit} cards discards half.`,
  paying: ({ card, road, settlement, city }: ZombieOutlookExtra["worth"]) =>
    `Pay in any mix: a resource card pays ${card}, a road ${road}, a settlement ${settlement}, and a city ${city}, becoming a settlement. You get no change. Each road that you keep must still lead to a building of yours. With no building you are out, and can stay to watch.`,
};
