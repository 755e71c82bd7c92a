#pragma once

#include <string>
#include <vector>

#include "protocol/json/bad_input.hpp"
#include "rules/core/state.hpp"

namespace hexhold::protocol {

struct RecordedMove {
  Seat seat{};
  Move move;
  Draws chance;
};

/// Where a game's luck came from.
struct RecordedSeed {
  std::string hex;
  /// Set if the board and this many moves were taken over from another game, with their luck.
  std::optional<int> from;
};

/// A game as a file: see docs/record.md.
struct Record {
  Setup setup;
  std::vector<std::string> players;
  Board board;
  std::vector<RecordedMove> moves;
  /// Set if the file goes on with a move that names something the game does not have. Such a
  /// move is illegal, and the record before it is sound.
  std::optional<Text> impossible_move;
  std::optional<RecordedSeed> seed;
};

inline constexpr std::size_t max_record_moves = 50'000;

/// Reads UTF-8 text, with keys and words in any letter case. Throws BadInput.
Record read_record(std::string_view text);

/// A record's parts as the text that storage keeps (journal.hpp).
struct RecordParts {
  std::string variant, options;
  std::vector<std::string> players;
  std::string board;
  std::vector<std::string> moves;
  std::optional<RecordedSeed> seed;
};

std::string write_record(const Record& record);
/// It needs no rules.
std::string join_record(const RecordParts& parts);

std::string write_recorded_move(const Setup& setup, const RecordedMove& move);

/// The line that `replay --trace` prints after the move numbered `move`.
std::string write_trace(const State& state, std::size_t move);

}  // namespace hexhold::protocol
