import { translated } from "../../../wording/language";
import { de } from "./de";
import { en } from "./en";

export const words = translated({ en, de });
