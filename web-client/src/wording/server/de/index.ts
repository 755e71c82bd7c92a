import citiesKnights from "../../../variants/cities_knights/wording/server.de";
import classic from "../../../variants/classic/wording/server.de";
import escapeGame from "../../../variants/escape/wording/server.de";
import newCatan from "../../../variants/new_catan/wording/server.de";
import seafarers from "../../../variants/seafarers/wording/server.de";
import solitaire from "../../../variants/solitaire/wording/server.de";
import thermonuclear from "../../../variants/thermonuclear/wording/server.de";
import zombies from "../../../variants/zombies/wording/server.de";
import type { Phrasebook } from "../phrasebook";
import coach from "./coach";
import core from "./core";
import daily from "./daily";
import identity from "./identity";
import input from "./input";
import league from "./league";
import map from "./map";
import mapAdvice from "./mapAdvice";
import mapFile from "./mapFile";
import notice from "./notice";
import ownMap from "./ownMap";
import review from "./review";
import server from "./server";
import together from "./together";

/**
 * The games' phrases are not loaded on demand, because the home page lists every game. They are imported by name, not
 * found by a glob, so that the type checker notices a game that is missing.
 */
export const de: Phrasebook = {
  ...input,
  ...server,
  ...review,
  ...coach,
  ...together,
  ...identity,
  ...notice,
  ...league,
  ...daily,
  ...core,
  ...map,
  ...mapAdvice,
  ...mapFile,
  ...ownMap,
  ...classic,
  ...citiesKnights,
  ...escapeGame,
  ...newCatan,
  ...seafarers,
  ...solitaire,
  ...thermonuclear,
  ...zombies,
};
