import type { Variant } from "../../table/model/types";
import classic from "../classic";
import { extend } from "../extend";
import seafarers from "../seafarers";
import { citiesKnights } from "./layer";
import { progress } from "./progress/layer";
import { isAtSea } from "./realm";
import { text } from "./text/layer";

const over = (base: Variant) => [citiesKnights, progress, text].reduce(extend, base);

const atSea = over(seafarers);

export default extend(over(classic), {
  forView: (view) => (isAtSea({ view }) ? atSea : undefined),
});
