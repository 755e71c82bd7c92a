/** What a card that is being played shows on the board. */
import { Cross, Tick } from "../../../art/glyphs";
import { Transform } from "../../../art/Icon";
import { at, kindOf } from "../../../board/geometry";
import { NUMBER, NumberToken } from "../../../board/Island";
import { PlacedPiece } from "../../../board/Piece";
import { useDraft, useTable } from "../../../table/model/context";
import { piecesOf } from "../../../table/model/pieces";
import { paintOfSeat } from "../../../table/model/queries";
import { MerchantAt } from "../board/marks";
import { PlacedKnight, PlacedWall } from "../board/pieces";

function useMyPaint() {
  const table = useTable();
  return paintOfSeat(table.seat, table);
}

function Badge({ place, removes }: { place: string; removes?: boolean }) {
  const offset = { hex: { x: 34, y: NUMBER.y - 34 }, corner: { x: 28, y: -28 }, edge: {} }[kindOf(place)];
  return (
    <g transform={at(place)} className="tapped" data-removes={removes}>
      <Transform {...offset} scale={0.75}>
        <circle r="26" />
        {removes ? <Cross /> : <Tick />}
      </Transform>
    </g>
  );
}

/** The two numbers, each where the other is now. */
function Swapped({ hexes }: { hexes: readonly string[] }) {
  const { board } = useTable().view;
  return hexes.map((hex) => {
    const other = board.hexes.find(({ at }) => at !== hex && hexes.includes(at));
    return other?.number && <NumberToken key={hex} hex={hex} number={other.number} />;
  });
}

/** A piece like the one at `edge`, where it is to go. */
function Replacement({ edge, to }: { edge: string; to: string }) {
  const paint = useMyPaint();
  const look = piecesOf(useTable()).find(({ place }) => place === edge)?.look;
  return look ? <look.Drawn place={to} paint={paint} /> : <PlacedPiece kind="road" place={to} paint={paint} />;
}

export function Tapped() {
  const { nextType, places = [] } = useDraft();
  const [first, second] = places;
  if (!first) return null;
  if (nextType === "play_diplomat") {
    return (
      <g className="ghost" aria-hidden>
        {second && <Replacement edge={first} to={second} />}
        <Badge place={first} removes />
      </g>
    );
  }
  return (
    <g aria-hidden>
      {nextType === "play_inventor" && <Swapped hexes={places} />}
      {places.map((place) => (
        <Badge key={place} place={place} />
      ))}
    </g>
  );
}

export function RemovalPreview({ move }: { move: { corner: string } }) {
  return <Badge place={move.corner} removes />;
}

export function WallPreview({ move }: { move: { corner: string } }) {
  return <PlacedWall place={move.corner} paint={useMyPaint()} />;
}

export function MerchantPreview({ move }: { move: { hex: string } }) {
  const { seat } = useTable();
  return seat !== null && <MerchantAt seat={seat} hex={move.hex} />;
}

export function NewKnightPreview({ move }: { move: { corner?: string } }) {
  const paint = useMyPaint();
  const { step } = useTable().view;
  if (!move.corner || step?.type !== "placing_knight") return null;
  return <PlacedKnight place={move.corner} paint={paint} strength={step.strength} active={step.active} />;
}
