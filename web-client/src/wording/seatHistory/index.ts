/** The words for what happens to a seat, in the log and in notices. */
import { translated } from "../language";
import { de } from "./de";
import { en } from "./en";

export const words = translated({ en, de });
