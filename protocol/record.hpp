#pragma once

#include <span>
#include <string>
#include <vector>

#include "protocol/bad_input.hpp"
#include "rules/core/state.hpp"

namespace hexhold::protocol {

struct RecordedMove {
  Seat seat{};
  Move move;
  Draws chance;
};

/// A game as a file: see docs/record.md.
struct Record {
  Setup setup;
  std::vector<std::string> players;
  Board board;
  std::vector<RecordedMove> moves;
  /// Set if the file goes on with a move that names something the game does not have. Such a
  /// move is illegal, and the record before it is sound.
  std::optional<std::string> impossible_move;
};

/// Throws BadInput.
Record read_record(std::string_view text);

std::string write_record(const Record& record);
/// The same from the text that storage keeps (journal.hpp).
std::string write_record(const Setup& setup, std::span<const std::string> players,
                         std::string_view board, std::span<const std::string> moves);

std::string write_recorded_move(const Setup& setup, const RecordedMove& move);

/// The line that `replay --trace` prints after the move numbered `move`.
std::string write_trace(const State& state, std::size_t move);

}  // namespace hexhold::protocol
