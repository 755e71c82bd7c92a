// Reads a map's file, reports on it and begins its games. It is linked twice: fuzz_map mutates our
// JSON value by value, and fuzz_pioneers mutates the bytes of a .game file.

#include "protocol/json/writer.hpp"
#include "protocol/maps/map_json.hpp"
#include "protocol/maps/map_problems.hpp"
#include "protocol/maps/map_reading.hpp"
#include "protocol/maps/own_map.hpp"
#include "rules/catalog.hpp"
#include "rules/core/engine.hpp"
#include "tests/fuzz/target.hpp"

namespace hexhold::test {
namespace {

/// Deals a map and makes the default moves, through set-up and into the first turns.
void play_opening(const Setup& setup) {
  SeededRandom random{1};
  State state = start(setup, setup.game->deal(setup, random));
  while (!state.outcome && state.turn.number < 3) {
    const Seat seat = waiting(state).front();
    Chance chance{random};
    require(!apply(state, seat, default_move(state, seat).value(), chance), "a default is legal");
  }
  require_valid(state);
}

/// Checks a file as the editor has it checked, and says whether the report lets it be played.
bool report_has_no_error(std::string_view file) {
  protocol::MapDraft draft;
  try {
    draft = protocol::read_map_draft(file);
  } catch (const protocol::BadInput&) {
    return false;
  }
  const protocol::MapReport report = protocol::report_on(draft.file, 1);
  require(nlohmann::json::accept(protocol::write({}, report)), "a report is JSON");
  require(report.board.has_value() != report.games.empty(), "games are listed just if a map deals");
  return std::ranges::all_of(report.problems, &protocol::MapProblem::is_warning);
}

/// Reads a map's file as `hexhold map` does, and begins every game that accepts it.
void read_and_begin(std::string_view file) {
  const bool is_playable = report_has_no_error(file);
  protocol::LoadedMap loaded;
  try {
    loaded = protocol::read_map_file(file);
  } catch (const protocol::BadInput& error) {
    require_sentence(error.what());
    require(!is_playable, "the report has a problem for a map that is refused");
    return;
  }
  require(is_playable, "the report has only warnings for a map that is read");
  for (const protocol::Text& note : loaded.left_out) require_sentence(note.english());
  const std::string written = protocol::write_map(loaded.file);
  require(protocol::write_map(protocol::read_map_file(written).file) == written,
          "a map comes back from its file");

  int games = 0;
  for (const Game* game : catalog()) {
    const Setup usual{*game, protocol::usual_seats_on(*game, *loaded.map)};
    protocol::OwnSetup own;
    try {
      own = protocol::on_own_map(usual, loaded.file);
    } catch (const protocol::BadInput& error) {
      require_sentence(error.what());
      continue;
    }
    play_opening(own.setup);
    ++games;
  }
  require(games > 0, "some game accepts a map that was read");
}

}  // namespace
}  // namespace hexhold::test

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  hexhold::test::read_and_begin({data, size});
  return 0;
}
