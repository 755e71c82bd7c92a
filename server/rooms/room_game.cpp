#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "protocol/record/record.hpp"
#include "protocol/wire/seat_messages.hpp"
#include "rules/core/engine.hpp"
#include "server/rooms/room.hpp"

namespace hexhold::server {

namespace {

bool has_free_seat(const storage::Room& room) {
  return std::ranges::any_of(room.seats, &storage::Seat::is_free);
}

}  // namespace

void Room::handle(const Errand& errand, const protocol::in::Start& /*start*/) {
  asker(errand).require_host_in_lobby();
  if (has_free_seat(stored_))
    throw Refused{"seats_free", "Fill every seat first, with a friend or a bot."};

  const auto match = std::make_shared<Match>(stored_);
  services_.store.write(
      [room = stored_.id, code = stored_.code, opening = match->opening(), moves = match->moves(),
       viewers = audience_.viewers()](storage::Database& database) {
        // The admin may just have erased a player, and the room not have heard yet.
        if (const auto lobby = storage::find_room(database, code); !lobby || has_free_seat(*lobby))
          throw storage::Error{"the lobby has changed"};
        storage::add_game(database, room, opening);
        std::map<Viewer, Log> logs;  // Only a branch has a past.
        for (const Viewer& viewer : viewers) logs[viewer] = read_log(database, room, moves, viewer);
        return logs;
      },
      [this, errand, match](std::map<Viewer, Log> logs) {
        match_ = match;
        std::exchange(preview_, {});  // Assigning would keep its memory.
        spdlog::info("Room {} starts {} for {}", stored_.id, stored_.variant, stored_.seats.size());
        audience_.send_room(description());
        for (const Client* client : audience_.clients())
          send_state(*client, logs[audience_.viewer(*client)]);
        carry_on();
      },
      on_unstored(errand));
}

void Room::handle(const Errand& errand, const protocol::in::Move& move) {
  handle(errand, protocol::in::MoveBatch{.id = move.id, .moves = {move.move}});
}

void Room::handle(const Errand& errand, const protocol::in::MoveBatch& batch) {
  const Seat seat = require_mover(errand, batch.id);
  if (batch.moves.empty()) throw Refused{"bad_message", "Send at least one move."};

  std::vector<SeatMove> moves;
  for (const protocol::EncodedMove& encoded : batch.moves) {
    const Move move = protocol::read_move(match_->state().setup, encoded.json);
    if (move.is<Abandon>()) throw Refused{"needs_vote", "It takes a vote to abandon a game."};
    if (!move.is<Resign>()) require_play_to_go_on();
    moves.push_back({.seat = seat, .move = move, .may_undo = stored_.settings.undo});
  }
  moves.back().id = batch.id;
  play(errand, moves);
}

void Room::handle(const Errand& errand, const protocol::in::Undo& undo) {
  const Seat seat = require_mover(errand, undo.id);
  require_play_to_go_on();
  const auto retreat =
      std::make_shared<PreparedUndo>(match_->prepare_undo(seat, undo.id, audience_.viewers()));
  services_.store.write(
      [room = stored_.id, retreat](storage::Database& database) {
        storage::undo_move(database, room, retreat->entry);
      },
      [this, errand, retreat] {
        match_->commit(*retreat);
        audience_.send_updates(retreat->updates, &errand.client(), retreat->entry.id);
        follow(TurnClock::Change::undo);
        carry_on();
      },
      on_unstored(errand));
}

void Room::handle(const Errand& errand, const protocol::in::Explain& explain) {
  const State& state = asker(errand).require_game();
  const Seat seat = asker(errand).require_seat();
  const MoveType* type = protocol::find_move_type(state.game(), explain.move_type);
  if (type == nullptr) throw Refused{"bad_message", "This game has no move of that type."};

  const Refusal why = hexhold::explain(state, seat, *type)
                          .value_or(Refusal{"allowed", {"allowed", "You can do that now."}});
  errand.client().send(protocol::out::Explanation{.id = explain.id,
                                                  .reason = std::string{why.reason},
                                                  .message = std::string{why.phrase.english}});
}

// No move, so it is neither stored nor numbered.
void Room::handle(const Errand& errand, const protocol::in::Point& point) {
  const Island& island = *asker(errand).require_game().island;
  const Seat seat = asker(errand).require_seat();
  const std::string& place = point.place;
  if (!island.hex_named(place) && !island.corner_named(place) && !island.edge_named(place))
    throw Refused{"bad_message", "Point at a hex, a corner or an edge of the island."};
  audience_.send_to_all(protocol::out::Pointed{seat, place});
}

Seat Room::require_mover(const Errand& errand, const std::optional<std::string>& id) const {
  const Asker mover = asker(errand);
  mover.require_game();
  const Seat seat = mover.require_seat();
  // Before anything else: a move that went through is seldom legal a second time.
  if (id && match_->has_made(seat, *id))
    throw Refused{"duplicate", "That move has been made already."};
  return seat;
}

void Room::require_play_to_go_on() const {
  if (!is_running()) return;
  if (is_too_long())
    throw Refused{"game_too_long",
                  "This game has had all the moves that the server allows. Resign, or abandon it."};
  if (stored_.paused_by) throw Refused{"paused", "The game is paused. Resume it first."};
}

bool Room::is_too_long() const {
  // After a last batch and everyone's resigning, the record must still be one that we read.
  constexpr int most = protocol::max_record_moves - protocol::max_batch_moves - max_seats;
  return match_->seq() >= std::min(services_.settings.max.moves, most);
}

void Room::play(const Errand& errand, std::span<const SeatMove> moves) {
  const auto advances =
      std::make_shared<std::vector<PreparedMove>>(match_->prepare(moves, audience_.viewers()));
  services_.store.write(
      [room = stored_.id, advances](storage::Database& database) {
        for (const PreparedMove& advance : *advances)
          storage::add_move(database, room, advance.entry);
      },
      [this, errand, advances] {
        const Client* mover = errand.request ? &errand.client() : nullptr;
        for (PreparedMove& advance : *advances) {
          match_->commit(advance);
          ++services_.counters.moves;
          audience_.send_updates(advance.updates, mover, advance.entry.id);
          follow(advance.drew_luck ? TurnClock::Change::lucky_move : TurnClock::Change::move);
        }
        if (match_->is_over())
          spdlog::info("Room {} has finished after {} moves", stored_.id, match_->moves());
        carry_on();
      },
      on_unstored(errand));
}

void Room::follow(TurnClock::Change change) {
  if (clock_) clock_->follow(match_->state(), change, Clock::now());
  if (bots_) bots_->plan();
}

}  // namespace hexhold::server
