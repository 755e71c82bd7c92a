import "./players.css";
import "./playerTiles.css";
import { memo } from "react";
import { DevelopmentCard, Star } from "../../art/cards";
import { Ban, Bot, Offline } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { paintStyle } from "../../art/pieces";
import { entriesOf } from "../../protocol/counts";
import { isDaily } from "../../protocol/daily";
import type { Counts, Player, Room } from "../../protocol/types";
import { useCompact, useMedia } from "../../ui/hooks/useMedia";
import { words } from "../../wording/table";
import { useDraft, useTable } from "../model/context";
import { cardLook, goodLook, resourcesOf } from "../model/looks";
import { nextSeat } from "../model/nextSeat";
import { isRefused, nameOf, paintOfSeat } from "../model/queries";
import type { Stat } from "../model/types";
import { SeatCrest } from "../text/phrases";
import { SeatTarget } from "./SeatTarget";

export const StatChip = memo(function StatChip({ name, art, value, flag }: Stat) {
  return (
    <span className="stat" role="img" title={name} aria-label={`${name}: ${value}`} data-flag={flag}>
      <Icon art={art} />
      {value}
    </span>
  );
});

interface PlayerNameProps {
  occupant?: Room["seats"][number];
  offline: boolean;
  refused: boolean;
  tag: string;
}

const PlayerName = memo(function PlayerName({ occupant, offline, refused, tag }: PlayerNameProps) {
  const name = occupant?.name ?? "";
  return (
    <span className="player-name">
      <bdi title={name}>{name}</bdi>
      {(occupant?.kind === "bot" || occupant?.stand_in) && (
        <span className="player-bot" data-stand-in={occupant.stand_in}>
          <Icon art={Bot} label={words.bot} />
        </span>
      )}
      {offline && (
        <span className="player-offline" title={words.disconnected}>
          <Icon art={Offline} label={words.disconnected} />
        </span>
      )}
      {refused && <Icon art={Ban} label={words.refused} />}
      {tag && <span className="tag">{tag}</span>}
    </span>
  );
});

const Points = memo(function Points({ points, toWin, label }: { points: number; toWin?: number; label: string }) {
  return (
    <span className="player-points" role="img" aria-label={label} title={label}>
      <Icon art={Star} />
      {points}
      {toWin !== undefined && <small>/{toWin}</small>}
    </span>
  );
});

interface PlayerCardProps {
  player: Player;
  seat: number;
  /** The next turn is this player's. */
  next: boolean;
  openHands: boolean;
}

function PlayerCard({ player, seat, next, openHands }: PlayerCardProps) {
  const table = useTable();
  const { view, variant } = table;
  const { nextType } = useDraft();
  const occupant = table.room.seats[seat];
  const hand = view.hands[seat];
  const points = hand?.points ?? player.points;
  const hidden = points - player.points;
  const pointsLabel = hidden > 0 && !view.outcome ? words.hiddenPoints(points, hidden) : words.points(points);
  const presenceMatters = !isDaily(table.room);
  const idle = presenceMatters && occupant?.away && occupant.connected && !view.outcome;
  const mine = seat === table.seat;
  const tags = [mine && words.you, (player.out && words.out) || (idle && words.idle) || (next && words.next)];
  return (
    <li
      className="player paper"
      style={paintStyle(paintOfSeat(seat, table))}
      aria-label={nameOf(seat, table)}
      aria-current={view.waiting.includes(seat)}
      data-mine={mine}
      data-out={player.out}
      data-anchor={seat}
    >
      <span className="player-crest">
        <SeatCrest seat={seat} />
      </span>
      <PlayerName
        occupant={occupant}
        offline={presenceMatters && occupant?.kind === "person" && !occupant.connected}
        refused={isRefused(seat, table)}
        tag={tags.filter(Boolean).join(" · ")}
      />
      {variant.scored && <Points points={points} toWin={view.points_to_win} label={pointsLabel} />}
      <span className="player-stats">
        {variant.stats(seat, table).map((stat) => (
          <StatChip key={stat.name} {...stat} />
        ))}
        {variant.Badges && <variant.Badges seat={seat} />}
        {hand && seat !== table.seat && (openHands || !view.outcome) && (
          <span className="player-hand">
            <span className="player-goods">
              {entriesOf(hand.resources).map(([good, count]) => (
                <StatChip key={good} {...goodLook(good, table)} value={count} />
              ))}
            </span>
            {entriesOf(hand.cards).map(([card, count]) => (
              <StatChip key={card} {...cardLook(card, table)} value={count} />
            ))}
          </span>
        )}
      </span>
      {nextType && <SeatTarget seat={seat} type={nextType} />}
    </li>
  );
}

/** The most players whose full cards fit beside the board. */
const ROOM_FOR_CARDS = { usually: 6, besideTallPanel: 3 };

/** With `openHands` the cards are still shown once the game is over. */
export function Players({ openHands = false }: { openHands?: boolean }) {
  const { view, variant } = useTable();
  const crowded = useMedia("(max-height: 999px)") && variant.hasTallPanel;
  const { players } = view;
  const next = nextSeat(view);
  const tiles = useCompact() || players.length > ROOM_FOR_CARDS[crowded ? "besideTallPanel" : "usually"];
  return (
    <ol className="players" aria-label={words.players} data-count={players.length} data-tiles={tiles}>
      {[...players.entries()].map(([seat, player]) => (
        <PlayerCard key={seat} player={player} seat={seat} next={seat === next} openHands={openHands} />
      ))}
    </ol>
  );
}

export function BankStock() {
  const table = useTable();
  const stock: Counts = table.view.bank;
  const decks = table.variant.decks?.(table) ?? [{ name: words.deck, art: DevelopmentCard, value: table.view.deck }];
  const hidden = table.room.settings?.hide_bank && !table.view.outcome;
  return (
    <section className="bank paper" aria-label={words.bank} data-anchor="bank">
      <b>{words.bank}</b>
      {resourcesOf(table).map((good) => (
        <StatChip key={good} {...goodLook(good, table)} value={hidden ? "?" : (stock[good] ?? 0)} />
      ))}
      {decks.map((deck) => (
        <StatChip key={deck.name} {...deck} />
      ))}
    </section>
  );
}
