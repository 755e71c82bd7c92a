import "./chat.css";
import { type FormEvent, memo, useEffect, useRef, useState } from "react";
import { Arrow, Smile, Speech } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { cutToLength } from "../../browser/text";
import { session, useMessage, useSession, useSessionField } from "../../net/useSession";
import type { Reaction } from "../../protocol/types";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { words } from "../../wording/social";
import { ChatLines } from "./ChatLines";
import { ChatPreview } from "./ChatPreview";
import { REACTIONS } from "./reactions";
import { lastRead, markRead } from "./unread";

function Reactions({ onPick }: { onPick(): void }) {
  return (
    <fieldset className="reactions" aria-label={words.quickReactions}>
      {(Object.keys(REACTIONS) as Reaction[]).map((reaction) => (
        <IconButton
          key={reaction}
          className="reaction"
          art={REACTIONS[reaction]}
          label={words.reactions[reaction]}
          onClick={() => {
            session.send({ type: "react", reaction });
            onPick();
          }}
        />
      ))}
    </fieldset>
  );
}

/** The field empties as a line is sent, and gets the line back if the server refuses it. */
function useUnsentText() {
  const [draft, setDraft] = useState("");
  const unconfirmed = useRef("");

  useMessage("chat", ({ lines }) => {
    if (lines.some(({ mine }) => mine)) unconfirmed.current = "";
  });
  useMessage("error", ({ id }) => {
    if (id !== undefined) return;
    if (!draft) setDraft(unconfirmed.current);
    unconfirmed.current = "";
  });

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!draft.trim()) return;
    session.send({ type: "say", text: draft });
    if (session.state.connection !== "online") return;
    unconfirmed.current = draft;
    setDraft("");
  }

  return { draft, setDraft, submit };
}

/** `slim` is for the table's side column: the reactions fold away behind a button. */
export function Chat({ slim = false }: { slim?: boolean }) {
  const welcome = useSessionField("welcome");
  const room = useSessionField("room");
  const chat = useSessionField("chat") ?? [];
  const { draft, setDraft, submit } = useUnsentText();
  const [unfolded, setUnfolded] = useState(false);
  const code = room?.code;
  const latest = chat.at(-1)?.number;

  useEffect(() => {
    if (code && latest) markRead(code, latest);
  }, [code, latest]);

  return (
    <>
      <ChatLines lines={chat} />
      {(!slim || unfolded) && <Reactions onPick={() => setUnfolded(false)} />}
      <form className="row chat-form" onSubmit={submit}>
        <input
          className="field grow"
          dir="auto"
          aria-label={words.message}
          placeholder={words.messagePlaceholder}
          autoComplete="off"
          enterKeyHint="send"
          value={draft}
          onChange={(event) => setDraft(cutToLength(event.target.value, welcome?.limits.chat_length))}
        />
        {slim && !draft ? (
          <IconButton
            key="unfold"
            art={Smile}
            label={words.quickReactions}
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          />
        ) : (
          <IconButton type="submit" tone="green" art={Arrow} label={words.send} />
        )}
      </form>
    </>
  );
}

export const ChatPanel = memo(function ChatPanel() {
  return (
    <section className="chat-panel paper" aria-label={words.chat}>
      <Chat slim />
    </section>
  );
});

/** Opens the chat in a dialog, on a screen that has no room for the panel. */
export function ChatButton() {
  const { room, chat = [] } = useSession();
  const [open, setOpen] = useState(false);
  const read = lastRead(room);
  const unread = open ? 0 : chat.filter(({ number, mine }) => number > read && !mine).length;
  return (
    <>
      <Button
        className="button round chat-button"
        tone="glass"
        aria-label={unread > 0 ? words.chatUnread(unread) : words.chat}
        data-unread={unread > 0 ? Math.min(unread, 99) : undefined}
        onClick={() => setOpen(true)}
      >
        <Icon art={Speech} />
      </Button>
      {!open && <ChatPreview />}
      {open && (
        <Dialog className="chat-dialog" title={words.chat} onClose={() => setOpen(false)}>
          <Chat />
        </Dialog>
      )}
    </>
  );
}
