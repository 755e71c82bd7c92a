/** What the table mounts. Each part reads the session itself. */
import "./company.css";

export { ChatButton, ChatPanel } from "./Chat";
export { Clock } from "./Clock";
export { Rematch } from "./Rematch";
export { TableMenuItems } from "./TableMenuItems";
export { TableNotices } from "./TableNotices";
