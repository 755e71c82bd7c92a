#include "server/cli/replay.hpp"

#include <fmt/core.h>

#include "protocol/json/writer.hpp"
#include "protocol/record/trace.hpp"
#include "server/cli/record_command.hpp"
#include "server/review/playback.hpp"

namespace hexhold::server {
namespace {

void print_summary(const protocol::Record& record, const State& state) {
  fmt::print("{}: {} moves, {} turns, {}\n", state.game().info().title.english, record.moves.size(),
             state.turn.number,
             state.outcome ? fmt::format("over ({})", std::string_view{state.outcome->reason})
                           : "not finished");
  for (const Seat seat : state.seats()) {
    // Quoted, so that a name can't pass for a line of ours or steer the terminal.
    const std::string name = protocol::write({}, record.players[index(seat)]);
    const bool won = state.outcome && state.outcome->winners.has(seat);
    fmt::print("  seat {} {}: {} points{}\n", index(seat), name,
               state.game().score(state, seat).total(), won ? ", won" : "");
  }
}

void print_seed_check(const protocol::Record& record) {
  const std::optional<Secret> seed = seed_of(record);
  if (!seed) {
    fmt::print("The record has no seed, so its luck was not checked.\n");
    return;
  }
  const auto from = record.seed->from;
  fmt::print(
      "{} came from the seed whose SHA-256 is\n  {}\n",
      from ? fmt::format("All luck after the first {} moves", *from) : "The board and all luck",
      hash_seed(*seed));
}

}  // namespace

int run(const ReplayOptions& options) {
  return with_record(options.file, [&](const protocol::Record& record) {
    Playback playback{record};
    while (playback.advance())
      if (options.trace)
        fmt::print("{}\n", protocol::write_trace(playback.state(), playback.moves_made() - 1));

    if (!options.trace) {
      print_summary(record, playback.state());
      print_seed_check(record);
    }
    return 0;
  });
}

}  // namespace hexhold::server
