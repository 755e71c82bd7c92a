/** The player's three tracks, and everyone else's levels. */
import "./tracks.css";
import type { CSSProperties } from "react";
import { DieFace } from "../../../art/Die";
import { Icon } from "../../../art/Icon";
import { entriesOf } from "../../../protocol/counts";
import { useActions, useTable } from "../../../table/model/context";
import { goodLook } from "../../../table/model/looks";
import { legalOf, may } from "../../../table/model/moves";
import { nameOf, paintOfSeat } from "../../../table/model/queries";
import { Cards, cardsInWords, SeatCrest, Who } from "../../../table/text/phrases";
import { Button } from "../../../ui/Button";
import { useCompact } from "../../../ui/hooks/useMedia";
import { pricesOf } from "../../classic/moves";
import { Metropolis } from "../art/buildings";
import { tracks } from "../looks";
import { ABILITY_LEVEL, deckOf, holdingsOf, isAtSea, priceOf, realmOf, type Track, type TrackLevel } from "../realm";
import { words } from "../wording";

const LEVELS = [1, 2, 3, 4, 5];

const colorOf = (track: Track) => ({ "--track": tracks[track].color }) as CSSProperties;

function Pips({ track, level }: TrackLevel) {
  return (
    <span className="pips" role="img" aria-label={words.level(tracks[track].name, level)} style={colorOf(track)}>
      {LEVELS.map((each) => (
        <i key={each} data-reached={each <= level} />
      ))}
    </span>
  );
}

function MetropolisHolder({ track }: { track: Track }) {
  const table = useTable();
  const seat = deckOf(track, table)?.metropolis?.seat;
  const label = seat === undefined ? words.metropolisFree : words.metropolisOf(nameOf(seat, table), tracks[track].name);
  return (
    <span className="track-metropolis" role="img" aria-label={label} title={label} data-free={seat === undefined}>
      <Icon>
        <Metropolis color={tracks[track].color} paint={seat === undefined ? undefined : paintOfSeat(seat, table)} />
      </Icon>
      {seat !== undefined && <SeatCrest seat={seat} />}
    </span>
  );
}

function Draws({ upTo }: { upTo: number }) {
  if (upTo === 0) return null;
  const label = words.drawsUpTo(upTo);
  return (
    <span className="track-draws" role="img" aria-label={label} title={label}>
      <Icon>
        <DieFace value={1} red />
      </Icon>
      –
      <Icon>
        <DieFace value={upTo} red />
      </Icon>
    </span>
  );
}

/** Buys the next level. If that wins a metropolis and several cities could take it, it lights them. */
function ImproveButton({ track, level, cannot_improve }: TrackLevel) {
  const table = useTable();
  const { play, pickUp, explain } = useActions();
  const price = priceOf(track, table);
  const [[good, count] = []] = entriesOf(price);
  if (!good) return null;
  const legal = legalOf("improve", table);
  const [move, another] = legal.filter((move) => move.track === track);
  const cost = cardsInWords(price, table);
  // The server can only say why no level at all is for sale.
  const tooDear = !move && legal.length > 0 && words.costs(cost);
  return (
    <Button
      className="button track-button"
      tone={move && "gold"}
      greyed={!move}
      whyNot={cannot_improve ? words.hindrances[cannot_improve] : tooDear}
      aria-label={words.improveTo(tracks[track].name, level + 1, cost)}
      data-track={track}
      onClick={() => (another ? pickUp("improve") : move ? play(move) : explain("improve"))}
    >
      {count}
      <Icon art={goodLook(good, table).art} />
    </Button>
  );
}

function MyTrack({ own, roomy }: { own: TrackLevel; roomy: boolean }) {
  const { me, view } = useTable();
  const { track, has_ability, draws_up_to } = own;
  const { name, help } = words.abilities[track];
  const ability = roomy ? `${name} (${help})` : words.shortAbilities[track];
  return (
    <li className="track" style={colorOf(track)}>
      <Icon art={tracks[track].art} />
      <span className="track-line">
        <b>{tracks[track].name}</b>
        <Pips {...own} />
        <MetropolisHolder track={track} />
      </span>
      <span className="track-line track-facts">
        <Draws upTo={draws_up_to} />
        <span title={`${name}: ${help}`} data-has={has_ability}>
          {has_ability ? `✓ ${ability}` : words.atLevel(ABILITY_LEVEL, ability)}
        </span>
      </span>
      {!view.outcome && !me?.out && <ImproveButton {...own} />}
    </li>
  );
}

function OthersLevels() {
  const table = useTable();
  const { holdings, decks } = realmOf(table);
  return (
    <table className="others-levels" aria-label={words.levels}>
      <thead>
        <tr>
          <td />
          {decks.map(({ track }) => (
            <th key={track} scope="col">
              <Icon art={tracks[track].art} label={tracks[track].name} /> <MetropolisHolder track={track} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...holdings.entries()]
          .filter(([seat]) => seat !== table.seat)
          .map(([seat, { tracks: levels }]) => (
            <tr key={seat}>
              <th scope="row">
                <Who seat={seat} />
              </th>
              {levels.map((level) => (
                <td key={level.track}>
                  <Pips {...level} />
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** On a phone, a sea map's ship takes the place of the wall's button. */
function WallOffer() {
  const table = useTable();
  const { start } = useActions();
  const legal = may(table, "build_wall");
  return (
    <p className="wall-offer">
      <span className="hint">{words.wallHelp}</span>
      <Button tone={legal ? "gold" : undefined} greyed={!legal} onClick={() => start("build_wall")}>
        {words.buildWall} <Cards cards={pricesOf("wall", table)[0] ?? {}} />
      </Button>
    </p>
  );
}

/** On a desktop the others' levels are on their cards, and the side has room for little. */
export function Tracks() {
  const table = useTable();
  const compact = useCompact();
  const mine = holdingsOf(table.seat, table)?.tracks;
  return (
    <>
      {mine && (
        <ul className="tracks">
          {mine.map((own) => (
            <MyTrack key={own.track} own={own} roomy={compact} />
          ))}
        </ul>
      )}
      {compact && mine && isAtSea(table) && !table.view.outcome && <WallOffer />}
      {(compact || !mine) && <OthersLevels />}
    </>
  );
}

/** A player's three levels, on their card. */
export function Levels({ seat }: { seat: number }) {
  const levels = holdingsOf(seat, useTable())?.tracks ?? [];
  const label = levels.map(({ track, level }) => words.level(tracks[track].name, level)).join(", ");
  return (
    <span className="levels" role="img" aria-label={label} title={label}>
      {levels.map(({ track, level }) => (
        <b key={track} style={colorOf(track)} data-level={level}>
          {level}
        </b>
      ))}
    </span>
  );
}
