import { memo } from "react";
import { Die } from "../../../art/Die";
import { Icon, Transform } from "../../../art/Icon";
import type { Dice } from "../../../protocol/generated";
import { useTable } from "../../../table/model/context";
import { Longship } from "../art/barbarians";
import { tracks } from "../looks";
import { type Realm, realmOf } from "../realm";
import { words } from "../wording";

const FACES = { ...tracks, barbarians: { name: words.barbarians.name, art: Longship } };

export function RedAndYellow({ dice }: { dice?: Dice }) {
  return (
    <>
      <Die value={dice?.first ?? 0} red />
      <Die value={dice?.second ?? 0} yellow />
    </>
  );
}

export const EventDie = memo(function EventDie({ face }: { face: Realm["event_die"] }) {
  const look = face && FACES[face];
  return (
    <Icon label={look && words.eventDie(look.name)}>
      <rect x="-21" y="-21" width="42" height="42" rx="9" fill="#fffdf5" strokeWidth="2.6" />
      {look && (
        <Transform scale={0.72}>
          <look.art />
        </Transform>
      )}
    </Icon>
  );
});

export function LastEvent() {
  return <EventDie face={realmOf(useTable()).event_die} />;
}
