import { Icon } from "../../art/Icon";
import { Crest, paintOf } from "../../art/pieces";
import type { ChatLine } from "../../protocol/types";
import { words } from "../../wording/social";
import { REACTIONS } from "./reactions";

export function Line({ line: { name, color, text, reaction } }: { line: ChatLine }) {
  return (
    <p className="chat-line">
      {color && (
        <Icon>
          <Crest paint={paintOf(color)} />
        </Icon>
      )}{" "}
      <bdi className="chat-name">{name}</bdi> {!color && <span className="hint">{words.spectatorMark} </span>}
      {reaction ? (
        <span className="chat-reaction">
          <Icon art={REACTIONS[reaction]} /> {words.reactions[reaction]}
        </span>
      ) : (
        <bdi className="chat-text">{text}</bdi>
      )}
    </p>
  );
}

export function ChatLines({ lines }: { lines: readonly ChatLine[] }) {
  // The box is laid out from the bottom up, which keeps it scrolled to the newest line.
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="chat-lines" aria-label={words.chatLines} aria-live="polite" tabIndex={0}>
      <div>
        {lines.length === 0 && <p className="hint">{words.chatEmpty}</p>}
        {lines.map((line) => (
          <Line key={line.number} line={line} />
        ))}
      </div>
    </section>
  );
}
