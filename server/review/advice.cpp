#include "server/review/advice.hpp"

#include "bots/bot.hpp"
#include "protocol/wire/seat_messages.hpp"
#include "rules/core/engine.hpp"
#include "server/async/jobs.hpp"
#include "server/review/playback.hpp"

namespace hexhold::server {

namespace {

bool was_only_legal_move(const State& state, const protocol::RecordedMove& made) {
  const Moves moves = legal_moves(state, made.seat);
  return moves.size() == 1 && moves.front() == made.move;
}

}  // namespace

protocol::Advice advise(const protocol::Record& record, std::size_t move,
                        const std::stop_token& stop) {
  Playback playback{record};
  bots::Memory memory;
  while (playback.moves_made() + 1 < move && playback.advance()) {
    throw_if_cancelled(stop);
    memory.note(playback.events());
  }

  const State& state = playback.state();
  const protocol::RecordedMove& made = record.moves.at(move - 1);
  protocol::Advice advice{.seat = made.seat,
                          .played{protocol::write_move(record.setup, made.move)},
                          .forced = was_only_legal_move(state, made)};
  if (bots::next_to_move(state, {made.seat})) {
    SeededRandom random{move};
    advice.suggested = {protocol::write_move(
        record.setup, bots::choose(state, made.seat, bots::Level::hard, memory, random))};
  }
  return advice;
}

}  // namespace hexhold::server
