/** The parts of which sentences are made: players, cards and places, each with its icon. */
import { Fragment, memo, type ReactNode } from "react";
import { Die } from "../../art/Die";
import { Icon } from "../../art/Icon";
import { Crest, type Paint, paintStyle } from "../../art/pieces";
import { entriesOf, oneByOne } from "../../protocol/counts";
import type { Dice, HarborRates, HarborTrade } from "../../protocol/generated";
import { OLDER_HARBOR_RATES } from "../../protocol/olderViews";
import type { Counts } from "../../protocol/types";
import { counted, say } from "../../wording/say";
import { words } from "../../wording/table";
import { useTable } from "../model/context";
import { hexesBeside, isLand } from "../model/land";
import { goodLook, terrainLook } from "../model/looks";
import { nameOf, paintOfSeat } from "../model/queries";
import type { Look, Table, Variant } from "../model/types";

const CrestIcon = memo(function CrestIcon({ paint, label }: { paint: Paint; label?: string }) {
  return (
    <Icon label={label}>
      <Crest paint={paint} />
    </Icon>
  );
});

/** A seat's colour and symbol. Set `named` where no name stands beside it, to give it a label. */
export function SeatCrest({ seat, named }: { seat: number; named?: boolean }) {
  const table = useTable();
  return <CrestIcon paint={paintOfSeat(seat, table)} label={named ? nameOf(seat, table) : undefined} />;
}

export function Who({ seat }: { seat: number }) {
  const table = useTable();
  return (
    <span className="who" style={paintStyle(paintOfSeat(seat, table))}>
      <SeatCrest seat={seat} />
      <bdi>{nameOf(seat, table)}</bdi>
    </span>
  );
}

export const who = (seat: number) => <Who seat={seat} />;
export const place = (at: string) => <Place at={at} />;
export const route = (edge: string) => <Route edge={edge} />;

/** Tells the seat itself what to do, and everyone else what that seat is doing. */
export function promptFor(seat: number, table: Table, [mine, theirs]: readonly [mine: ReactNode, theirs: ReactNode]) {
  return seat === table.seat ? mine : say`${who(seat)} ${theirs}`;
}

/** Joins parts as in "A, B and C". */
export function Listed({ parts }: { parts: readonly ReactNode[] }) {
  return [...parts.entries()].map(([index, part]) => (
    <Fragment key={index}>
      {index > 0 && (index === parts.length - 1 ? words.and : ", ")}
      {part}
    </Fragment>
  ));
}

export function Everyone({ seats }: { seats: readonly number[] }) {
  return <Listed parts={seats.map(who)} />;
}

/** An icon and its name. */
export function Named({ look }: { look: Look }) {
  return (
    <span className="named">
      <Icon art={look.art} /> {look.name}
    </span>
  );
}

export function Good({ good }: { good: string }) {
  return <Named look={goodLook(good, useTable())} />;
}

export function cardsInWords(cards: Counts, table: Pick<Table, "variant">): string {
  return entriesOf(cards)
    .map(([good, count]) => {
      const { name, plural = name } = goodLook(good, table);
      return counted(count, name, plural);
    })
    .join(", ");
}

interface CardsProps {
  cards: Counts;
  className?: string;
}

const CardIcons = memo(function CardIcons({ cards, className = "cards", variant }: CardsProps & { variant: Variant }) {
  return (
    <span className={className} role="img" aria-label={cardsInWords(cards, { variant })}>
      {entriesOf(cards).map(([good, count]) => (
        <span key={good} className="named" data-badge={count > 3 ? `${count}×` : undefined}>
          {oneByOne({ [good]: count > 3 ? 1 : count }).map(({ key }) => (
            <Icon key={key} art={goodLook(good, { variant }).art} />
          ))}
        </span>
      ))}
    </span>
  );
});

/** A bundle of goods as icons; more than three of a kind are counted instead. */
export function Cards(props: CardsProps) {
  return <CardIcons {...props} variant={useTable().variant} />;
}

/** A pair of dice, or a single die. */
export function Rolled({ dice }: { dice: Dice | number }) {
  const { DicePair } = useTable().variant;
  return <span className="named">{typeof dice === "number" ? <Die value={dice} /> : <DicePair dice={dice} />}</span>;
}

function landAt(place: string, table: Table) {
  return hexesBeside(place, table.view.board.hexes)
    .filter(isLand)
    .map(({ at, terrain, number }) => {
      const { good, name, sign } = terrainLook(terrain, table);
      const look = good ? goodLook(good, table) : sign;
      return { at, art: look?.art, text: look && number ? `${number} ${look.name}` : words.terrain(name) };
    });
}

/** A large map names a hundred places in one move, and its hexes hardly ever change. */
const placeNames = new WeakMap<Table["view"]["board"]["hexes"], { variant: Variant; names: Map<string, string> }>();

/** Names a place by the hexes that it touches: "6 ore, 9 grain, 3 wool". */
export function placeInWords(place: string, table: Table): string {
  const { variant } = table;
  const { hexes } = table.view.board;
  const known = placeNames.get(hexes);
  const names = known?.variant === variant ? known.names : new Map<string, string>();
  if (names !== known?.names) placeNames.set(hexes, { variant, names });
  const name = names.get(place) ?? nameOfPlace(place, table);
  names.set(place, name);
  return name;
}

function nameOfPlace(place: string, table: Table): string {
  const names = landAt(place, table).map(({ text }) => text);
  return names.join(", ") || (table.variant.nameOfWater?.(place, table) ?? words.theSea);
}

export function harborRate(trade: HarborTrade, rates: HarborRates | undefined): string {
  return `${rates?.[trade] ?? OLDER_HARBOR_RATES[trade]}:1`;
}

export function harborInWords(trade: HarborTrade, rates: HarborRates | undefined, variant: Variant): string {
  return words.harbor(harborRate(trade, rates), variant.goods[trade]?.name);
}

export function Place({ at }: { at: string }) {
  const table = useTable();
  const land = landAt(at, table);
  // A log that the first release stored does not say what a sunken hex was.
  if (land.length === 0) return table.variant.nameOfWater?.(at, table) ?? words.sunkenLand;
  return land.map(({ at: hex, art, text }, index) => (
    <Fragment key={hex}>
      {index > 0 && ", "}
      <span className="named">
        {text}
        {art && <Icon art={art} />}
      </span>
    </Fragment>
  ));
}

/** Says where a road runs, with its own preposition. After "a road", a bare "3 lumber, 8 brick" reads as its price. */
function Route({ edge }: { edge: string }) {
  const [first, second] = landAt(edge, useTable());
  return first && second ? words.between(place(first.at), place(second.at)) : words.alongCoast(place(edge));
}

const SEAT_FIELDS = ["seat", "victim", "with", "from", "to"];

function Field({ name, value }: { name: string; value: unknown }): ReactNode {
  const { goods, cards } = useTable().variant;
  const look = typeof value === "string" && (goods[value] ?? cards[value]);
  if (look) return <Named look={look} />;
  if (typeof value === "number") return SEAT_FIELDS.includes(name) ? <Who seat={value} /> : value;
  if (typeof value === "string") return /^-?\d+,-?\d+/.test(value) ? <Place at={value} /> : value.replaceAll("_", " ");
  if (typeof value !== "object" || value === null) return value ? name : null;
  const isBundle = !Array.isArray(value) && Object.values(value).every((count) => typeof count === "number");
  return isBundle ? <Cards cards={value as Counts} /> : <Fields of={value} />;
}

/** Spells out a move or an event that has no wording of its own. */
export function Fields({ of }: { of: object }) {
  return Object.entries(of)
    .filter(([name]) => name !== "type")
    .map(([name, value]) => (
      <Fragment key={name}>
        <Field name={name} value={value} />{" "}
      </Fragment>
    ));
}
