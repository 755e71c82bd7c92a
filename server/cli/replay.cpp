#include "server/cli/replay.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <iostream>

#include "protocol/record_file.hpp"
#include "protocol/writer.hpp"
#include "server/review/playback.hpp"

namespace hexhold::server {
namespace {

constexpr int impossible_game = 1;
constexpr int no_record = 2;

/// Stops soon after the limit, which is enough for the file to be refused.
std::string read_all(std::istream& in) {
  std::string bytes;
  std::array<char, 1U << 16U> block{};
  while (bytes.size() <= protocol::max_record_bytes &&
         (in.read(block.data(), block.size()) || in.gcount() > 0))
    bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
  return bytes;
}

std::string read_file(const std::string& path) {
  if (path == "-") return read_all(std::cin);
  std::ifstream file{path, std::ios::binary};
  if (!file || std::filesystem::is_directory(path))
    throw protocol::BadInput("This is not a file that can be read.");
  return read_all(file);
}

void sum_up(const protocol::Record& record, const State& state) {
  fmt::print("{}: {} moves, {} turns, {}\n", state.game().info().title, record.moves.size(),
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

void tell_of_luck(const protocol::Record& record) {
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
  try {
    const protocol::Record record = protocol::read_record_file(read_file(options.file));
    Playback playback{record};
    while (playback.advance())
      if (options.trace)
        fmt::print("{}\n", protocol::write_trace(playback.state(), playback.moves_made() - 1));

    if (!options.trace) {
      sum_up(record, playback.state());
      tell_of_luck(record);
    }
    return 0;
  } catch (const Impossible& error) {
    fmt::print(stderr, "{}\n", error.what());
    return impossible_game;
  } catch (const protocol::BadInput& error) {
    fmt::print(stderr, "{}: {}\n", options.file, error.what());
    return no_record;
  }
}

}  // namespace hexhold::server
