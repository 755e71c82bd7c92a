/** The room's chat and its rematch, while the game is reviewed together. None of it takes room from the board. */
import { Again } from "../../art/glyphs";
import { session, useSessionField } from "../../net/useSession";
import { ChatButton, ChatPanel, Rematch } from "../../social";
import { IconButton } from "../../ui/Button";
import { words } from "../../wording/social";
import { People } from "./People";

/** Goes under the tabs of a large screen. */
export function TalkPanel() {
  const rematch = useSessionField("room")?.rematch;
  return (
    <div className="together-panel paper">
      {rematch && <Rematch />}
      <People />
      <ChatPanel />
    </div>
  );
}

/** They go into the sea on any other. */
export function TalkButtons() {
  const rematch = useSessionField("room")?.rematch;
  return (
    <>
      {rematch && (
        <IconButton tone="green" art={Again} label={words.joinRematch} onClick={() => session.navigation.rematch()} />
      )}
      <div className="together-chat">
        <ChatButton />
      </div>
    </>
  );
}
