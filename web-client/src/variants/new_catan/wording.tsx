/** New Catan's prompts, log sentences and flying cards. */
import type { Pirate } from "../../protocol/generated";
import { Good, Named, Place, Who } from "../../table/phrases";
import type { Table } from "../../table/table";
import { oldAsk as ask, did } from "../classic/telling";
import type { Flight, Look, Variant } from "../variant";
import { Infiltrator } from "./art";
import { BenefitName } from "./Benefit";
import { folks } from "./benefits";

export function pirateLook(pirate: Pirate, { variant }: Table): Look {
  return pirate === "robber" ? variant.robber : { name: "infiltrator", art: Infiltrator };
}

export const prompts: Variant["prompts"] = {
  moving_pirate: ({ seat }, table) =>
    ask(seat, table, "Move the robber to a hex, or the infiltrator to an outpost", "is moving a pirate"),
  offering_relief: ({ seat }, table) =>
    ask(seat, table, "Relief Fund: swap a card, or pass", "may use the Relief Fund"),
};

export const sentences: Variant["sentences"] = {
  benefit_gained: ({ seat, benefit }) => did(seat, "gained", <BenefitName benefit={benefit} />),
  benefit_used: ({ seat, benefit }) => did(seat, "used", <BenefitName benefit={benefit} />),
  green_folk_gave: ({ seat, resource }) =>
    did(seat, "got one more", <Good good={resource} />, "from the", <Named look={folks.green} />),
  infiltrator_moved: ({ seat, benefit }, table) =>
    did(seat, "moved the", <Named look={pirateLook("infiltrator", table)} />, "to", <BenefitName benefit={benefit} />),
  pirate_left: ({ pirate }, table) => (
    <>
      The <Named look={pirateLook(pirate, table)} /> left the board
    </>
  ),
  pirate_banished: ({ seat, pirate }, table) => did(seat, "banished the", <Named look={pirateLook(pirate, table)} />),
  free_settlement_built: ({ seat, corner }) => did(seat, "pitched a free settlement on", <Place at={corner} />),
  free_settlement_converted: ({ seat, corner }) => did(seat, "converted the free settlement on", <Place at={corner} />),
  relief_taken: ({ seat, give, get }) =>
    did(seat, "gave the", <BenefitName benefit="relief_fund" />, <Good good={give} />, "for", <Good good={get} />),
  special_points_bought: ({ seat, count }) =>
    did(seat, count === 1 ? "bought a point from the" : "bought two points from the", <Named look={folks.diplomats} />),
  persuasion_tried: ({ seat, opponent, give, get, swapped }) =>
    swapped
      ? did(seat, "persuaded", <Who seat={opponent} />, "to give", <Good good={get} />, "for", <Good good={give} />)
      : did(seat, "asked", <Who seat={opponent} />, "for", <Good good={get} />, "but they had none"),
};

function swap(seat: number, other: Flight["to"], give: string, get: string): Flight[] {
  return [
    { from: seat, to: other, cards: { [give]: 1 } },
    { from: other, to: seat, cards: { [get]: 1 } },
  ];
}

export const effects: Variant["effects"] = {
  green_folk_gave: ({ seat, resource }) => ({ flights: [{ from: "bank", to: seat, cards: { [resource]: 1 } }] }),
  free_settlement_built: ({ corner }) => ({ placed: corner }),
  free_settlement_converted: ({ corner }) => ({ placed: corner }),
  relief_taken: ({ seat, give, get }) => ({ flights: swap(seat, "bank", give, get) }),
  persuasion_tried: ({ seat, opponent, give, get, swapped }) => ({
    flights: swapped ? swap(seat, opponent, give, get) : [],
  }),
};
