/** The words of the table that every game shares. A game's own are in its folder. */
import { translated } from "../language";
import { de } from "./de";
import { en } from "./en";

export const words = translated({ en, de });
