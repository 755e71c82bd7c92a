import classic from "../classic";
import { extend } from "../extend";
import { seafarers } from "./layer";

export default extend(classic, seafarers);
