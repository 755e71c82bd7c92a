#include <spdlog/spdlog.h>

#include "protocol/seat_messages.hpp"
#include "rules/core/engine.hpp"
#include "server/rooms/room.hpp"

namespace hexhold::server {

namespace {

constexpr std::chrono::seconds pause_after_bot_failure{2};

}  // namespace

void Room::handle(const Errand& errand, const protocol::in::Move& move) {
  const Match& match = require_match();
  const Seat seat = require_seat(errand.client());
  // Before anything else: a move that went through is seldom legal a second time.
  if (move.id && match.has_made(seat, *move.id))
    throw Refused{"duplicate", "That move has been made already."};
  play({.seat = seat,
        .move = protocol::read_move(match.state().setup, move.move.json),
        .id = move.id},
       errand.baton, errand.request);
}

void Room::handle(const Errand& errand, const protocol::in::Explain& explain) {
  const State& state = require_match().state();
  const Seat seat = require_seat(errand.client());
  const MoveType* type = protocol::find_move_type(state.game(), explain.move_type);
  if (type == nullptr) throw Refused{"bad_message", "This game has no move of that type."};

  const Refusal why =
      hexhold::explain(state, seat, *type).value_or(Refusal{"allowed", "You can do that now."});
  errand.client().send(protocol::out::Explanation{
      .id = explain.id, .reason = std::string{why.reason}, .message = std::string{why.message}});
}

// No move, so it is neither stored nor numbered.
void Room::handle(const Errand& errand, const protocol::in::Point& point) {
  const Island& island = *require_match().state().island;
  const Seat seat = require_seat(errand.client());
  const std::string& place = point.place;
  if (!island.hex_named(place) && !island.corner_named(place) && !island.edge_named(place))
    throw Refused{"bad_message", "Point at a hex, a corner or an edge of the island."};
  audience_.send_to_all(protocol::out::Pointed{seat, place});
}

// `request` is null for a bot's move.
void Room::play(const SeatMove& move, const Baton& baton, const RequestPtr& request) {
  const auto advance = std::make_shared<Advance>(match_->prepare(move, audience_.viewers()));
  services_.store.write(
      [room = stored_.id, advance](storage::Database& database) {
        storage::add_move(database, room, advance->entry);
      },
      [this, advance, baton, request] {
        match_->commit(*advance);
        audience_.send_updates(*advance, request ? &request->client() : nullptr);
        if (match_->is_over()) {
          spdlog::info("Room {} has finished after {} moves", stored_.id, match_->seq());
          audience_.send_room(status());
        }
        wake_bots();
      },
      [this, request](const std::string& reason) {
        if (request) {
          refuse_unstored(request)(reason);
          return;
        }
        spdlog::error("Room {} cannot store a bot's move: {}", stored_.id, reason);
        if (bots_) bots_->plan(pause_after_bot_failure);
      });
}

void Room::play_for_bot(int seq, const SeatMove& move) {
  queue_.push(shared_from_this(), [this, seq, move](const Baton& baton) {
    if (seq != match_->seq()) return;  // Someone was quicker, and the bots have planned anew.
    try {
      play(move, baton, nullptr);
    } catch (const std::exception& fault) {
      spdlog::error("Room {} cannot make a bot's move: {}", stored_.id, fault.what());
      if (bots_) bots_->plan(pause_after_bot_failure);
    }
  });
}

void Room::wake_bots() {
  if (audience_.empty() || match_->is_over()) {
    bots_.reset();
    return;
  }
  if (!bots_)
    bots_ = std::make_shared<BotDriver>(
        services_, stored_, *match_,
        [this](int seq, const SeatMove& move) { play_for_bot(seq, move); });
  bots_->plan();
}

Match& Room::require_match() const {
  if (!match_) throw Refused{"not_started", "The game has not started yet."};
  return *match_;
}

}  // namespace hexhold::server
