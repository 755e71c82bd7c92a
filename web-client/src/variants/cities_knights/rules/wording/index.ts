import { translated } from "../../../../wording/language";
import { de } from "./de";
import { en } from "./en";

export const rules = translated({ en, de });
