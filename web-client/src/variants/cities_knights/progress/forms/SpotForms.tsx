/** The forms of the cards that are played by tapping several spots. */
import type { ReactNode } from "react";
import type { Move } from "../../../../protocol/generated";
import { useActions, useDraft, useTable } from "../../../../table/model/context";
import { piecesOf } from "../../../../table/model/pieces";
import type { FormProps } from "../../../../table/model/types";
import { place, route, who } from "../../../../table/text/phrases";
import { Button } from "../../../../ui/Button";
import { Dialog } from "../../../../ui/Dialog";
import type { MoveOf } from "../legal";
import { edgesOfDiplomat, moveAt } from "../tapping";
import { words } from "../wording";
import { FinishButton } from "./FinishButton";

interface SpotFormProps {
  title: string;
  chosen: Move | undefined;
  /** Says what to tap. */
  help: string;
  send: string;
  close(): void;
  /** Says what has been tapped. */
  children: ReactNode;
}

function SpotForm({ title, chosen, help, send, close, children }: SpotFormProps) {
  const { setDraft } = useActions();
  const draft = useDraft();
  const isBegun = Boolean(draft.places?.length);
  return (
    <Dialog sheet docked title={title} className="card-form" onClose={close}>
      <p className="form-text" data-alone aria-live="polite">
        <b>{title}.</b> {isBegun ? children : help}
      </p>
      <div className="form-buttons">
        <Button whyNot={!isBegun && help} onClick={() => setDraft({ ...draft, places: [] })}>
          {words.startOver}
        </Button>
        <FinishButton move={chosen} missing={help} done={close}>
          {send}
        </FinishButton>
      </div>
    </Dialog>
  );
}

export function InventorForm({ moves, close }: FormProps<MoveOf<"play_inventor">>) {
  const { places = [] } = useDraft();
  const [first, second] = places.map(place);
  const chosen = moveAt(places, moves, ({ hexes }) => hexes);
  return (
    <SpotForm title={words.cards.inventor.name} chosen={chosen} help={words.pickHexes} send={words.swap} close={close}>
      {words.hexAndHex(first, second)}
    </SpotForm>
  );
}

export function SmithForm({ moves, close }: FormProps<MoveOf<"play_smith">>) {
  const { places = [] } = useDraft();
  const chosen = moveAt(places, moves, ({ corners }) => corners);
  const [first = "", second] = places;
  const mayAdd = !second && moves.some(({ corners }) => corners.length > 1 && corners.includes(first));
  return (
    <SpotForm
      title={words.cards.smith.name}
      chosen={chosen}
      help={words.pickKnights}
      send={words.promote(places.length)}
      close={close}
    >
      {second ? words.bothKnights : words.knightAt(place(first))} {mayAdd && words.oneMore}
    </SpotForm>
  );
}

export function DiplomatForm({ moves, close }: FormProps<MoveOf<"play_diplomat">>) {
  const table = useTable();
  const { places = [] } = useDraft();
  const [edge, to] = places;
  const piece = piecesOf(table).find(({ place }) => place === edge);
  const mayReplace = moves.some((move) => move.edge === edge && move.to);
  return (
    <SpotForm
      title={words.cards.diplomat.name}
      chosen={moveAt(places, moves, edgesOfDiplomat)}
      help={words.pickPiece}
      send={to ? words.moveIt : mayReplace ? words.removeOnly : words.removeIt}
      close={close}
    >
      {piece && (piece.kind === "ship" ? words.shipOf : words.roadOf)(who(piece.seat), route(piece.place))}{" "}
      {to && words.placedAgain(route(to))}
    </SpotForm>
  );
}
