import "./escape.css";
import { endsOf } from "../../board/geometry";
import { useTable } from "../../table/model/context";
import { isMyMove } from "../../table/model/queries";
import { Cards } from "../../table/text/phrases";
import classic from "../classic";
import { moves, PiecePreview } from "../classic/moves";
import { undoable } from "../classic/undoable";
import { words as classicWords } from "../classic/wording";
import { extend } from "../extend";
import { Gift, Starship } from "./art";
import { effects, flights } from "./effects";
import { GiveForm } from "./GiveForm";
import { headlines } from "./headlines";
import { cargoesOf } from "./holds";
import { endings, hints, prompts, sentences } from "./logText";
import { cards, escapeOf, starship } from "./looks";
import { describe, Marks } from "./Marks";
import { Checklist, Clock, Connections } from "./panels";
import { Rider, Route } from "./Ride";
import { words } from "./wording";

/** A landing's last road shows the settlement that comes with it. */
function RoadPreview({ move }: { move: { edge: string } }) {
  const { step } = useTable().view;
  const end = step?.type === "landing_road" && step.last && endsOf(move.edge).find((corner) => corner !== step.from);
  return (
    <>
      <PiecePreview kind="road" place={move.edge} />
      {end && <PiecePreview kind="settlement" place={end} />}
    </>
  );
}

export default extend(classic, {
  theme: { "--sea": "#5b4a94", "--sea-deep": "#221a47", "--shallows": "#f2a3a0", "--glass": "rgb(20 12 48 / 60%)" },
  terrains: { starship },
  cards,
  scored: false,
  // The game is lost as the round after the last begins.
  round: (view) => Math.min(view.turn.round, escapeOf({ view }).last_round),
  pointing: true,
  margin: 108,
  Backdrop: Route,
  UnderPieces: Marks,
  OverPieces: Rider,
  idle: ({ at }, table) => escapeOf(table).threatened.includes(at),
  describe,
  Status: Clock,
  Panel: { name: words.checklist, art: Starship, Body: Checklist },
  // Only the two counts of cards are kept, because knights and road length earn nothing here.
  stats: (seat, table) => classic.stats(seat, table).slice(0, 2),
  Badges: Connections,
  prompts,
  sentences,
  headlines,
  endings,
  guard: ({ type }) => type === "resign" && words.resignWarning,
  effects,
  formerHexes: (event) =>
    event.type === "number_collapsed"
      ? event.hexes.map((at) => ({ at, number: event.dice.first + event.dice.second }))
      : [],
  flights,
  hints,
  moves: {
    build_road: {
      ...moves.build_road,
      Preview: RoadPreview,
      undoable: (move, table) => {
        const { step } = table.view;
        return step?.type === "landing_road" ? !step.last : undoable.road(move, table);
      },
    },
    build_settlement: {
      ...moves.build_settlement,
      undoable: (move, table) => table.view.step?.type === "land_on_coast" || undoable.settlement(move, table),
    },
    buy_card: { ...moves.buy_card, help: words.buyCard },
    take_starting_cards: { name: words.startingCards, label: () => words.takeFromHere },
    give_card: {
      name: words.give,
      prompt: () => words.begun.give,
      art: Gift,
      key: "g",
      button: "bar",
      Form: GiveForm,
      fromHand: () => true,
    },
    stock_ship: {
      name: words.stockShip,
      art: Starship,
      prompt: () => words.begun.stock,
      expected: (table) => isMyMove(table) && cargoesOf(table.seat, table).length > 0,
      asks: true,
      label: ({ resource }, table) => words.stock(<Cards cards={{ [resource]: escapeOf(table).hold_size }} />),
    },
    play_library: { name: classicWords.play(cards.library.name), art: cards.library.art },
    play_university: { name: classicWords.play(cards.university.name), art: cards.university.art },
  },
});
