/** The components that fill the table's slots. Each reads the session itself. */
import "./social.css";

export { Clock } from "./Clock";
export { ChatButton, ChatPanel } from "./chat/Chat";
export { TableNotices } from "./notices/TableNotices";
export { Rematch } from "./Rematch";
export { TableMenuItems } from "./TableMenuItems";
