import "./seafarers.css";
import { cards } from "../classic/looks";
import type { Layer } from "../extend";
import { Compass, Pennant, ShipIcon } from "./art/ships";
import { effects, flights } from "./effects";
import { Fog } from "./Fog";
import { headlines } from "./headlines";
import { hints, prompts, sentences } from "./logText";
import { terrains, theme } from "./looks";
import { describe, Flags, Glitter, Ocean, PickedShip, Pirate, PirateWaters } from "./marks";
import { moves } from "./moves";
import { Chart, IslandPoints } from "./panels";
import { Quay } from "./Quay";
import { seaOf } from "./sea";
import { FleetShip } from "./ships";
import { nameOfWater } from "./waters";
import { words } from "./wording";

/** All that Seafarers changes. It can lie over classic, and under another expansion. */
export const seafarers: Layer = {
  theme,
  terrains,
  cards: {
    knight: { ...cards.knight, help: words.knight },
    road_building: { ...cards.road_building, help: words.roadBuilding },
  },
  awards: { longest_road: { ...words.tradeRoute, art: ShipIcon } },
  scores: { islands: { ...words.islands, art: Pennant } },
  pieces: {
    ship: {
      nameOf: words.shipOf,
      placesOf: (seat, view) => seaOf({ view }).fleets[seat]?.ships ?? [],
      Drawn: FleetShip,
    },
  },

  margin: 22,
  Backdrop: Ocean,
  Harbor: Quay,
  UnderPieces: () => (
    <>
      <PirateWaters />
      <Fog />
      <Pirate />
      <PickedShip />
    </>
  ),
  OverPieces: () => (
    <>
      <Flags />
      <Glitter />
    </>
  ),
  nameOfWater,
  describe,

  Panel: { name: words.chart, art: Compass, Body: Chart },
  Badges: IslandPoints,
  prompts,
  sentences,
  headlines,
  keyEvents: ["fog_lifted"],
  effects,
  flights,
  formerHexes: (event) => (event.type === "fog_lifted" ? [{ at: event.hex, terrain: "fog", number: undefined }] : []),
  moves,
  hints,
};
