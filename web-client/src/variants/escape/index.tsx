import "./escape.css";
import { endsOf } from "../../board/geometry";
import { Cards } from "../../table/phrases";
import { useTable } from "../../table/table";
import classic from "../classic";
import { PiecePreview } from "../classic/moves";
import { extend } from "../variant";
import { Gift, Starship } from "./art";
import { GiveForm } from "./GiveForm";
import { cards, escapeOf, starship } from "./looks";
import { describe, Marks } from "./Marks";
import { Checklist, Clock, Connections } from "./panels";
import { Rider, Way } from "./Ride";
import { Rules } from "./Rules";
import { endings, prompts, sentences } from "./wording";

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
  mood: { "--sea": "#5b4a94", "--sea-deep": "#221a47", "--shallows": "#f2a3a0", "--glass": "rgb(20 12 48 / 60%)" },
  terrains: { starship },
  cards,
  scored: false,
  pointing: true,
  margin: 178,
  Backdrop: Way,
  UnderPieces: Marks,
  OverPieces: Rider,
  idle: ({ at }, table) => escapeOf(table).threatened.includes(at),
  describe,
  Status: Clock,
  Panel: { name: "Starship", art: Starship, Body: Checklist },
  // Only the two counts of cards: knights and road length earn nothing here.
  stats: (seat, table) => classic.stats(seat, table).slice(0, 2),
  Badges: Connections,
  Rules,
  prompts,
  sentences,
  endings,
  guard: ({ type }) => type === "resign" && "If you resign, the game ends and everybody loses.",
  effects: {
    card_given: ({ seat, to, resource }) => ({ flights: [{ from: seat, to, cards: { [resource]: 1 } }] }),
    ship_stocked: ({ seat, resource }, table) => {
      const ship = table.view.board.hexes.find(({ terrain }) => terrain === "starship")?.at ?? "bank";
      return { glow: [ship], flights: [{ from: seat, to: ship, cards: { [resource]: escapeOf(table).hold_size } }] };
    },
  },
  moves: {
    build_road: classic.moves.build_road && { ...classic.moves.build_road, Preview: RoadPreview },
    buy_card: classic.moves.buy_card && {
      ...classic.moves.buy_card,
      help: "Draw the top development card. The Library and the University are in this deck.",
    },
    take_starting_cards: { name: "Starting cards", label: () => "Take the cards from here" },
    give_card: { name: "Give", art: Gift, button: "bar", Form: GiveForm },
    stock_ship: {
      name: "Stock the starship",
      art: Starship,
      asks: true,
      label: ({ resource }, table) => (
        <>
          Stock <Cards cards={{ [resource]: escapeOf(table).hold_size }} />
        </>
      ),
    },
    play_library: { name: "Play Library", art: cards.library.art },
    play_university: { name: "Play University", art: cards.university.art },
  },
});
