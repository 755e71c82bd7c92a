/** The words for the people round a table: chat, the timer, and keeping the game going. */
import { translated } from "../language";
import { de } from "./de";
import { en } from "./en";

export const words = translated({ en, de });
