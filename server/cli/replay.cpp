#include "server/cli/replay.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <iostream>

#include "protocol/record.hpp"
#include "protocol/writer.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::server {
namespace {

constexpr int illegal_move = 1;
constexpr int no_record = 2;
constexpr std::size_t max_record_bytes = std::size_t{8} << 20U;

std::string read_all(std::istream& in) {
  std::string text;
  std::array<char, 1U << 16U> block{};
  while (in.read(block.data(), block.size()) || in.gcount() > 0) {
    text.append(block.data(), static_cast<std::size_t>(in.gcount()));
    if (text.size() > max_record_bytes) throw protocol::BadInput("A record may be 8 MiB at most.");
  }
  return text;
}

std::string read_file(const std::string& path) {
  if (path == "-") return read_all(std::cin);
  std::ifstream file{path, std::ios::binary};
  if (!file || std::filesystem::is_directory(path))
    throw protocol::BadInput("This is not a file that can be read.");
  return read_all(file);
}

/// Why a move can't be made, if it can't.
std::optional<std::string> play(State& state, const protocol::RecordedMove& recorded) {
  try {
    Chance chance{recorded.chance};
    if (const Obstacle refused = apply(state, recorded.seat, recorded.move, chance))
      return std::string{refused->message};
    return std::nullopt;
  } catch (const BadChance& error) {
    return error.what();
  }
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

int refuse(std::size_t move, std::string_view why) {
  fmt::print(stderr, "move {} is illegal: {}\n", move, why);
  return illegal_move;
}

}  // namespace

int run(const ReplayOptions& options) {
  protocol::Record record;
  try {
    record = protocol::read_record(read_file(options.file));
  } catch (const protocol::BadInput& error) {
    fmt::print(stderr, "{}: {}\n", options.file, error.what());
    return no_record;
  }

  State state = start(record.setup, record.board);
  for (std::size_t i = 0; i < record.moves.size(); ++i) {
    if (const auto why = play(state, record.moves[i])) return refuse(i, *why);
    if (options.trace) fmt::print("{}\n", protocol::write_trace(state, i));
  }
  if (record.impossible_move) return refuse(record.moves.size(), *record.impossible_move);

  if (!options.trace) sum_up(record, state);
  return 0;
}

}  // namespace hexhold::server
