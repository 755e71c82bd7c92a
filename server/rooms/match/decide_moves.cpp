#include "server/rooms/match/decide_moves.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "protocol/wire/seat_messages.hpp"
#include "rules/core/engine.hpp"
#include "server/refusal.hpp"
#include "server/rooms/guards.hpp"
#include "server/rooms/presence/seat_history.hpp"

namespace hexhold::server {

namespace in = protocol::in;

namespace {

Seat require_mover(const Table& table, const Sender& sender, const std::optional<std::string>& id) {
  require_game(table);
  const Seat seat = require_seat(table, sender);
  // This comes before the rules, which would usually call a repeated move illegal instead.
  if (id && table.match()->has_made(seat, *id))
    throw RefusalError{"duplicate", phrases.duplicate_move};
  return seat;
}

void require_not_halted(const Table& table) {
  if (table.is_over()) return;  // The rules refuse the move then, with a better reason.
  if (table.is_too_long()) throw RefusalError{"game_too_long", phrases.game_too_long};
  if (table.stored_room().paused_by) throw RefusalError{"paused", phrases.paused};
}

void add_updates(Messages& messages, const Table& table, UpdatesByViewer updates,
                 std::optional<ConnectionId> mover, const std::optional<std::string>& id) {
  const std::vector<Member>& members = table.presence().members();
  messages.list.reserve(messages.list.size() + members.size());
  for (const Member& member : members) {
    const std::string& update = updates[table.seat_of(member.player)];
    const bool gets_ack = id && member.connection == mover;
    messages.add_json(member.connection, gets_ack ? protocol::acknowledging(update, *id) : update);
  }
}

/// A player who skips the special building phase does so until their own turn begins.
void end_skipping(const Table& table, Change& change) {
  const Turn& turn = change.moves.back().state->turn;
  if (turn.number == table.match()->state().turn.number ||
      !table.stored_room().seats[index(turn.seat)].skips_building)
    return;
  change.room = table.stored_room();
  change.room->seats[index(turn.seat)].skips_building = false;
  change.announces_room = true;
}

/// A batch is made whole or not at all, and its last move carries its id.
Change decide_batch(const Table& table, const Sender& sender,
                    std::span<const protocol::EncodedMove> batch,
                    const std::optional<std::string>& id) {
  const Seat seat = require_mover(table, sender, id);
  if (batch.empty()) throw RefusalError{"bad_message", phrases.empty_batch};

  std::vector<SeatMove> moves;
  for (const protocol::EncodedMove& encoded : batch) {
    const Move move = protocol::read_move(table.match()->state().setup, encoded.json);
    if (move.is<Abandon>()) throw RefusalError{"needs_vote", phrases.needs_vote};
    if (!move.is<Resign>()) require_not_halted(table);
    moves.push_back({.seat = seat, .move = move, .may_undo = table.stored_room().settings.undo});
  }
  moves.back().id = id;
  return decide_moves(table, moves, sender.sent_at, sender.connection);
}

}  // namespace

Change decide(const Table& table, const Sender& sender, const in::Move& move) {
  return decide_batch(table, sender, {&move.move, 1}, move.id);
}

Change decide(const Table& table, const Sender& sender, const in::MoveBatch& batch) {
  return decide_batch(table, sender, batch.moves, batch.id);
}

Change decide_moves(const Table& table, std::span<const SeatMove> moves, Instant now,
                    std::optional<ConnectionId> mover) {
  const storage::Room& room = table.stored_room();
  MoveContext context;
  if (!table.is_halted()) context = {automatic_passes(room), discard_plans(room)};
  if (table.schedule()) context.at = now.unix_seconds;
  Change change{.moves = table.match()->prepare(moves, table.presence().viewers(room), context)};
  end_skipping(table, change);
  for (PreparedMove& move : change.moves)
    add_updates(change.messages, table, std::move(move.updates), mover, move.stored.id);
  return change;
}

Change decide(const Table& table, const Sender& sender, const in::Undo& undo) {
  const Seat seat = require_mover(table, sender, undo.id);
  require_not_halted(table);

  storage::Room room = table.stored_room();
  rewind_history(room, table.match()->moves() - 1);
  Change change = edit_room(table, std::move(room));
  change.undo =
      table.match()->prepare_undo(seat, undo.id, table.presence().viewers(table.stored_room()));
  add_updates(change.messages, table, std::move(change.undo->updates), sender.connection, undo.id);
  return change;
}

Change decide(const Table& table, const Sender& sender, const in::Explain& explain) {
  const State& state = require_game(table);
  const Seat seat = require_seat(table, sender);
  const MoveType* type = protocol::find_move_type(state.game(), explain.move_type);
  if (type == nullptr) throw RefusalError{"bad_message", phrases.no_such_move_type};

  const Refusal answer =
      hexhold::explain(state, seat, *type).value_or(Refusal{"allowed", phrases.allowed});
  Change change;
  change.messages.add(sender.connection,
                      protocol::make_explanation(answer.reason, answer.phrase, explain.id));
  return change;
}

Change decide(const Table& table, const Sender& sender, const in::ReadLog& read_log) {
  require_game(table);
  require_present(table, sender);
  return {.log_request =
              LogRequest{.connection = sender.connection,
                         .viewer = table.seat_of(sender.player),
                         .before = std::clamp(read_log.before, 1, table.match()->moves() + 1)}};
}

}  // namespace hexhold::server
