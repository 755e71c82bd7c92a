#include "server/review/playback.hpp"

#include <boost/algorithm/hex.hpp>

#include "rules/core/engine.hpp"
#include "server/refusal.hpp"
#include "server/rooms/match/seed_stream.hpp"

namespace hexhold::server {

namespace {

protocol::Text complaint(const protocol::Text& why, std::optional<std::size_t> move,
                         std::size_t first_move) {
  return move ? protocol::Text{phrases.illegal_recorded_move, first_move + *move, why} : why;
}

/// A record may list its harbours in any order.
Board with_harbors_sorted(Board board) {
  std::ranges::sort(board.harbors, {}, &Harbor::edge);
  return board;
}

}  // namespace

IllegalGame::IllegalGame(protocol::Text why, std::optional<std::size_t> move)
    : runtime_error{complaint(why, move, 0).english()}, why_{std::move(why)}, move_{move} {}

protocol::Text IllegalGame::text(std::size_t first_move) const {
  return complaint(why_, move_, first_move);
}

std::optional<Secret> seed_of(const protocol::Record& record) {
  if (!record.seed) return std::nullopt;
  Secret seed{};
  boost::algorithm::unhex(record.seed->hex, seed.begin());
  return seed;
}

Playback::Playback(const protocol::Record& record)
    : record_{&record}, seed_{seed_of(record)}, state_{start(record.setup, record.board)} {
  if (!seed_ || record.seed->from) return;
  SeedStream luck{*seed_, 0};
  if (!same(with_harbors_sorted(record.setup.game->deal(record.setup, luck)),
            with_harbors_sorted(record.board)))
    throw IllegalGame{phrases.board_not_from_seed};
}

bool Playback::advance() {
  if (made_ == record_->moves.size()) {
    if (record_->impossible_move) refuse(*record_->impossible_move);
    return false;
  }
  const protocol::RecordedMove& recorded = record_->moves[made_];
  before_ = state_;
  events_.clear();
  try {
    Chance chance{recorded.chance};
    if (const std::optional<Refusal> refused =
            apply(state_, recorded.seat, recorded.move, chance, &events_))
      refuse(refused->phrase);
  } catch (const BadChance& error) {
    refuse(error.phrase());
  }
  check_luck(recorded);
  ++made_;
  return true;
}

void Playback::check_luck(const protocol::RecordedMove& recorded) const {
  if (!seed_ || recorded.chance.empty() || std::cmp_less(made_, record_->seed->from.value_or(0)))
    return;
  SeedStream luck{*seed_, made_ + 1};
  Chance chance{luck};
  State redrawn = before_;
  apply_legal(redrawn, recorded.seat, recorded.move, chance);
  if (chance.draws() != recorded.chance) refuse(phrases.luck_not_from_seed);
}

void Playback::refuse(const protocol::Text& why) const { throw IllegalGame{why, made_}; }

}  // namespace hexhold::server
