/**
 * `Table` is the game on screen, and `Variant` is everything that a game may change about how it is drawn.
 * Each refers to the other, so they share a file. `docs/client.md` explains how to write a variant.
 */
import type { ComponentType, ReactNode } from "react";
import type { Art } from "../../art/Icon";
import type { Paint } from "../../art/pieces";
import type { HarborProps } from "../../board/Harbor";
import type { TerrainLook } from "../../board/Island";
import type { PlacedPieceProps } from "../../board/Piece";
import type { Dice, Event, GoodsTransfer, Move, Step, View } from "../../protocol/generated";
import type { Counts, Game, Hand, Hex, LegalMove, Outcome, Player, Room } from "../../protocol/types";
import type { Sound } from "../../sound/sounds";

/** All that is known about the game on screen. */
export interface Table extends Game {
  room: Pick<Room, "code" | "variant" | "options" | "seats"> &
    Partial<
      Pick<
        Room,
        | "name"
        | "own_map"
        | "refusing"
        | "seed"
        | "seed_hash"
        | "inherited_moves"
        | "seat_history"
        | "stopped_by"
        | "rules"
        | "settings"
        | "skipping_building"
      >
    >;
  variant: Variant;
  /** The player's own seat and hand. A spectator has neither. */
  me?: Player;
  hand?: Hand;
  paused?: boolean;
  /** The player is away from a daily game, or is shown what they missed or a past move. News and automatic moves wait. */
  isBehind?: boolean;
}

export interface Look {
  name: string;
  art: Art;
}

export interface GoodLook extends Look {
  /** The colour of the card's face. */
  color: string;
  /** The name after a count of two or more, where that differs. */
  plural?: string;
  /**
   * Marks a good that is not a resource card. Players may trade it, but it is not in the hand, discarded or traded with
   * the bank.
   */
  faceUp?: boolean;
  /** Marks a card that is held and traded like a resource, but is not offered where a resource is picked for free. */
  neverFree?: boolean;
}

export interface FigureLook extends Look {
  /** The name as the object of a sentence, for a language that changes it there, as in "Terroristen". */
  inflected?: string;
}

export interface ScoreLook extends Look {
  /** Says what earns these points, on the end screen. */
  rule?: string;
}

export interface AwardLook extends ScoreLook {
  /** Names the count that decides it, on a player's card. */
  measure?: string;
}

/** A kind of piece besides roads, settlements and cities. */
export interface PieceLook {
  /** Names one for a screen reader, as in "Ann’s ship". */
  nameOf(owner: string): string;
  placesOf(seat: number, view: View): readonly string[];
  Drawn: ComponentType<{ place: string; paint: Paint }>;
}

/** What a tap on some of the player's pieces opens: all that the piece can do, and why it can't do the rest. */
export interface PieceMenu {
  placesOf(table: Table): readonly string[];
  /** The types of move that it offers. Where any other is lit, the spot is confirmed as usual. */
  moves: readonly string[];
  /** Names the piece for the keyboard, while none of those moves is lit there. */
  name: string;
  Body: ComponentType<{ place: string; close(): void }>;
}

export interface Panel extends Look {
  Body: ComponentType;
}

export interface CardLook extends Look {
  help: string;
  /** The colour of its face, in a game with several decks. */
  color?: string;
  /** The move types that play this card. A tap on the card starts those that are legal. */
  moves?: readonly string[];
}

/** The moves that a form has gathered from taps on the board, and has not sent yet. */
export interface Draft {
  moves: readonly Move[];
  /** The type of move that the next tap should add. At first it is the type whose button opened the form. */
  nextType?: string;
  /** The spots that have been tapped, in order, for a move that has `places`. */
  places?: readonly string[];
  /** The card in the hand whose tap opened the form, or that was picked in it. */
  good?: string;
  /** The piece that the player has picked up, for a move that has an `origin`. It needs no form. */
  origin?: string;
}

export interface FormProps<M = LegalMove> {
  /** The legal moves of the form's type. There is always at least one. */
  moves: readonly M[];
  close(): void;
}

/** How the legal moves of one type are offered. A type with no look gets plain spots or buttons. */
export interface MoveLook<M = LegalMove> {
  /** Names the type's button, and the dialog in which one of several moves is chosen. */
  name: string;
  art?: Art;
  /** Replaces the name and art on the big button, where the same move does different things at different times. */
  lookNow?(table: Table): Look | undefined;
  /** The shortcut for its button. A capital letter needs Shift. The table itself uses h, i, l, m, o and u. */
  key?: string;
  /** Says what to do next, in place of the step's prompt, once the player has lit its spots or opened its form. */
  prompt?(table: Table, draft: Draft): ReactNode;
  /** Shown at the top of its dialog. */
  help?: string;
  /** Names one move, on the button that confirms it. */
  label?(move: M, table: Table): ReactNode;
  /** Says what one move will do, above that button. */
  warn?(move: M, table: Table): ReactNode;
  /** Its button asks before it plays, even when there is only one move to choose. */
  asks?: boolean;
  /** Whether the server will let the player take this move back. Its spot may then play it without asking. */
  undoable?(move: M, table: Table): boolean;
  /** Whether a tap on a card in the hand opens its form. The first legal type gets the tap; if none is, the last says why. */
  fromHand?(table: Table): boolean;
  /** The switch "Roll by itself" makes this move. */
  automatic?: boolean;
  /** Whether, by what all can see, the player might make this move in place of the roll. That switch then waits. */
  holdsRoll?(table: Table): boolean;
  /** The move's spot on the board; by default its `corner`, `edge` or `hex`. */
  place?(move: M, table: Table): string | undefined;
  /** For one move that a `Form` gathers from several taps: its spots that are lit, once these have been `tapped`. */
  places?(move: M, tapped: readonly string[]): readonly string[];
  /** For a move that names a player: whose tile is lit, and makes the move, while its form is open. */
  target?(move: M): number;
  /** What must be picked in the form before a tap on the tile makes this move. */
  lacks?(move: M, draft: Draft): string | false;
  /** For a move that takes a piece to its spot: where the piece is. The player picks that first. */
  origin?(move: M): string;
  /** The player's pieces that can't make such a move now, each with the reason that a tap on it gives. */
  stuck?(table: Table): ReadonlyMap<string, string>;
  /** All of the player's pieces that such a move is for. While it is not the moment for one, a tap on them says why. */
  movers?(table: Table): readonly string[];
  /** For a `Form` that gathers several spots: a tap on the move's spot changes the draft at once. */
  gather?(move: M, draft: Draft, table: Table, place: string): Draft;
  /** Draws the move on the board while it waits to be confirmed. */
  Preview?(props: { move: M }): ReactNode;
  /** Its spots light up only after its button, or its card, has been tapped. */
  armed?: boolean;
  /**
   * Where its button is. The default, `tray`, shows it beside the board while the move is legal. `bar` always shows it
   * in the action bar. `main` makes it the big button. With `none`, a card, a panel or the spots offer the move.
   */
  button?: "tray" | "bar" | "main" | "none";
  /** Its `bar` button stands right after that of this type. By default the order is that of `moves`. */
  after?: string;
  /** Its button also lights the spots of these types, which are other ways to build the same thing. */
  alternatives?: readonly string[];
  /** Keeps its `tray` button in sight, greyed, when the player would expect the move to be legal and it is not. */
  expected?(table: Table): boolean;
  /** The ways to pay and the pieces left, shown on a `bar` button. */
  prices?(table: Table): readonly Counts[];
  left?(table: Table): number | undefined;
  /** A dialog of its own. Types that share one form share one `bar` button. */
  Form?(props: FormProps<M>): ReactNode;
  /** The form opens as soon as the move is legal, always or at the moments that a function names. */
  urgent?: boolean | ((table: Table) => boolean);
  /** Says why its form has closed by itself, where the table's general reasons would not do. */
  whyClosed?(table: Table): string | false;
}

/** Cards on their way to or from a seat, a hex or the bank. */
export interface Flight {
  from: number | string;
  to: number | string;
  /** A good that has no look flies face down. */
  cards: Counts;
}

/** What an event shows besides its sentence. */
export interface Effect {
  /** A piece was placed here. */
  placed?: string;
  /** The dice to show as the last roll. */
  dice?: Dice;
  /** The hexes that glow until the next roll. */
  glow?: readonly string[];
  sound?: Sound;
}

/** An event that is worth telling on the table, and not only in the log. */
export interface Headline {
  art: Art;
  /** By default it is the event's sentence in the log. */
  text?: ReactNode;
  /** The biggest headline of a move is told first, and a bigger one stays longer. */
  size: "small" | "big" | "huge";
  /** What it means for the player. A `loss` is told before other news, along with what the move cost them. */
  tone?: "loss" | "gain";
  /** Whether the game has moved past it, as when a missile that was launched has landed. It is then withdrawn. */
  outdated?(table: Table): boolean;
}

export interface Ending {
  title(outcome: Outcome, table: Table): ReactNode;
  text?(outcome: Outcome, table: Table): ReactNode;
  art?: Art;
  /** Goes above the standings. */
  Body?: ComponentType;
}

type Of<Union, Type> = Extract<Union, { type: Type }>;

export interface Variant {
  /** For a game that may be played over another expansion: the stack that this view needs, if it is not this one. */
  forView?(view: View): Variant | undefined;
  /** Overrides the custom properties of `theme.css`, such as `--sea` and `--sand`. */
  theme: Record<`--${string}`, string>;
  terrains: Record<string, TerrainLook>;
  /** In the order of the hand. */
  goods: Record<string, GoodLook>;
  cards: Record<string, CardLook>;
  awards: Record<string, AwardLook>;
  /** Names the parts of a score. `other` is what is left of the game's own points once the named ones are out. */
  scores: Record<string, ScoreLook>;
  /** False for a game without points: they are left off the players' cards and the end screen. */
  scored: boolean;
  robber: FigureLook;
  /** The round to show, where that is not the one that the view counts. */
  round?(view: View): number;
  /** Words a rate of the bank, where it is not simply so many alike for one. */
  bankRate?(rate: number): { short: string; help: string } | undefined;

  /** The width of the sea that is shown round the land. A hex has radius 100. */
  margin: number;
  /** Layers in the board's coordinates: under the shore, between the numbers and the pieces, and over the pieces. */
  Backdrop?: ComponentType;
  UnderPieces?: ComponentType;
  OverPieces?: ComponentType;
  Piece: ComponentType<PlacedPieceProps & { seat: number }>;
  /** The game's other pieces, by kind. */
  pieces?: Record<string, PieceLook>;
  pieceMenu?: PieceMenu;
  /** Draws a harbour, in place of the boat. */
  Harbor?: ComponentType<HarborProps>;
  /** Names a place that touches no land, in a game that is played there too. The name is kept until the hexes change. */
  nameOfWater?(place: string, table: Table): string;
  /** Whether a hex's number is greyed because it would produce nothing. */
  idle(hex: Hex, table: Table): boolean;
  /**
   * Explains a tapped place where no spot is lit. It is asked about the nearest corner first, and then about the hex.
   */
  describe?(place: string, table: Table): string | undefined;
  /** Gives the board a button with which a player shows the others a place. */
  pointing?: boolean;

  /** Draws the two dice whose sum produces. Before the first roll there are none, and it draws them blank. */
  DicePair: ComponentType<{ dice?: Dice }>;
  /** Stands beside the last roll. */
  ExtraDie?: ComponentType;
  /** The decks that the bank shows, where that is not the one of development cards. */
  decks?(table: Table): readonly Stat[];
  /** A line or a meter that is always in sight, above the board. */
  Status?: ComponentType;
  /** A panel beside the board. On a phone it is behind a button. */
  Panel?: Panel;
  /** The panel is tall, so the players give up their full cards for tiles sooner. */
  hasTallPanel?: boolean;
  /** Is shown after the `stats` on a player's card. */
  Badges?: ComponentType<{ seat: number }>;
  /** The counts that are shown on a player's card. */
  stats(seat: number, table: Table): readonly Stat[];

  /** For each step, one sentence that says who must act and what they must do. */
  prompts: { [Type in Step["type"]]?: (step: Of<Step, Type>, table: Table) => ReactNode };
  /** For each event, its line in the log. An event whose sentence is null is left out. */
  sentences: { [Type in Event["type"]]?: (event: Of<Event, Type>, table: Table) => ReactNode };
  effects: { [Type in Event["type"]]?: (event: Of<Event, Type>, table: Table) => Effect };
  /** The events that say more about a move than the piece or the roll that led to them. A one-line summary prefers them. */
  keyEvents?: readonly Event["type"][];
  /** The events that are news. `events` are all those of that move. The table finds the player's losses by itself. */
  headlines: {
    [Type in Event["type"]]?: (
      event: Of<Event, Type>,
      table: Table,
      events: readonly Event[],
    ) => Headline | false | undefined;
  };
  /** The hexes that an event changed, as they were before. The log names a place as it was at the time. */
  formerHexes?(event: Event): readonly (Pick<Hex, "at"> & Partial<Hex>)[];
  /** How one of a move's transfers is animated. `events` are all the events of that move. */
  flights(transfer: GoodsTransfer, events: readonly Event[], table: Table): readonly Flight[];
  moves: { [Type in LegalMove["type"]]?: MoveLook<Of<LegalMove, Type>> };
  /** The keys that the variant's forms use, with what each does. They are added to the list of shortcuts. */
  formKeys?: Record<string, string>;
  /** A warning that the player must accept before the move is sent. */
  guard?(move: Move, table: Table): ReactNode;
  /** The end screen for each reason that a game can end for. */
  endings: Record<string, Ending>;
  /**
   * Hints for beginners. The first one that returns a text is shown until it stops applying, and never again after
   * that.
   */
  hints: Record<string, ((table: Table) => string | false | undefined) | undefined>;
}

export interface Stat extends Look {
  value: number | string;
  /** Gold for an award, red for a danger. The name should say why. */
  flag?: "award" | "danger";
}
