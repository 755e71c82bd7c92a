import type { Send } from "../net/http";
import { nameOfMap } from "../protocol/catalog";
import type { AdminMap } from "../protocol/generated";
import { mapHash } from "../routes/maps";
import { language } from "../wording/language";
import { timeSince } from "../wording/timeSince";
import { DestructiveButton } from "./DestructiveButton";
import { Row } from "./rows";
import { sizeOf } from "./size";
import { words } from "./wording";

export function MapRow({ map, send }: { map: AdminMap; send: Send }) {
  const name = nameOfMap(map);
  const facts = (
    <p className="hint">
      <bdi>{map.author}</bdi> · {words.changed(timeSince(map.changed_at))} · {sizeOf(map.bytes, language)}
    </p>
  );
  return (
    <Row title={<bdi>{name}</bdi>} facts={facts}>
      <a
        className="button"
        href={`./${mapHash(map.id)}`}
        target="_blank"
        rel="noopener"
        aria-label={words.viewMap(name)}
      >
        {words.view}
      </a>
      <DestructiveButton
        verb={words.delete}
        label={words.deleteMap(name)}
        act={() => send(`maps/${map.id}`, { method: "DELETE" })}
      >
        {facts}
        <p>{words.deletingMap}</p>
        <p className="hint">{words.backupsKeep}</p>
      </DestructiveButton>
    </Row>
  );
}
