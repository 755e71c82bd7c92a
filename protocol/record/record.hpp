#pragma once

#include <string>
#include <vector>

#include "protocol/json/bad_input.hpp"
#include "rules/core/state.hpp"
#include "rules/maps/map_file.hpp"

namespace hexhold::protocol {

struct RecordedMove {
  Seat seat{};
  Move move;
  Draws chance;
};

/// The seed from which a server drew a game's board and luck.
struct RecordedSeed {
  std::string hex;
  /// Set if the board and this many moves come from another game, and so not from this seed.
  std::optional<int> from;
};

/// A game as a file: see docs/record.md.
struct Record {
  Setup setup;
  std::vector<std::string> players;
  Board board;
  std::vector<RecordedMove> moves;
  /// Set if the move after the last of `moves` names a place or an amount that the game does not
  /// have. That makes the move illegal, but the moves before it can still be replayed.
  std::optional<Text> impossible_move;
  std::optional<RecordedSeed> seed;
  /// The player's map from which the board was dealt, if it was.
  std::optional<maps::MapFile> own_map;
  /// Set if that file or the board brings the map. The positions of this game point at it.
  SharedMap map;
};

inline constexpr std::size_t max_record_moves = 50'000;

/// One of a record's moves cannot be read.
class BadMove : public BadInput {
 public:
  BadMove(std::size_t index, const BadInput& cause) : BadInput{cause}, index_{index} {}

  /// In `moves`, from 0.
  std::size_t index() const { return index_; }

 private:
  std::size_t index_;
};

/// Reads UTF-8 text, with keys and words in any letter case. Throws BadInput.
Record read_record(std::string_view text);

/// A record's parts, as the JSON text that the database keeps. See journal/journal.hpp.
struct RecordParts {
  std::string variant, options;
  std::vector<std::string> players;
  std::string board;
  std::vector<std::string> moves;
  std::optional<RecordedSeed> seed;
  int revision = first_revision;
  std::optional<std::string> own_map;
};

std::string write_record(const Record& record);
/// Writes a record without reading its parts, so it works even if the rules have changed.
std::string join_record(const RecordParts& parts);

std::string write_recorded_move(const Setup& setup, const RecordedMove& move);

}  // namespace hexhold::protocol
