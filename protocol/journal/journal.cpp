#include "protocol/journal/journal.hpp"

#include <nlohmann/json.hpp>

#include "protocol/journal/stored_events.hpp"
#include "protocol/journal/stored_view.hpp"
#include "protocol/json/patch.hpp"
#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/record/board.hpp"
#include "protocol/record/record.hpp"
#include "protocol/text/input_phrases.hpp"

namespace hexhold::protocol {
namespace {

constexpr int snapshot_version = 1;

/// Stored text that is not built as we wrote it is bad input like any other.
template <class Read>
auto reading_stored(Read read) {
  try {
    return read();
  } catch (const Json::exception&) {
    throw BadInput(input_phrases.stored_game_damaged);
  }
}

}  // namespace

JournalOpening write_opening(const Board& dealt, const State& first) {
  return {write(first.setup, dealt), write_full_view(first)};
}

JournalEntry write_entry(const Transition& transition, Seat seat, const Move& move,
                         const Draws& draws) {
  const Setup& setup = transition.after().setup;
  return {write_recorded_move(setup, {seat, move, draws}), write(setup, transition.events()),
          transition.full_patch()};
}

std::string write_full_view(const State& state) { return write(state.setup, full_view(state)); }

std::string write_snapshot(const State& state) {
  return ObjectWriter{}
      .add("version", write({}, snapshot_version))
      .add("state", write(state.setup, state))
      .finish();
}

std::string write_state_patch(const State& before, const State& after) {
  return write_patch(after.setup, before, after);
}

SharedMap map_of_snapshot(const Setup& setup, std::string_view snapshot) {
  if (!setup.game->info().board_carries_map) return setup.map->shared_from_this();
  return reading_stored(
      [&] { return map_of_board(setup, parse(snapshot).at("state").at("board")); });
}

State resume(const Setup& setup, std::string_view snapshot,
             std::span<const std::string> state_patches) {
  const Json stored = parse(snapshot);
  if (member(stored, "version", input_phrases.a_snapshot) != snapshot_version)
    throw BadInput(input_phrases.stored_game_newer);

  Json json = member(stored, "state", input_phrases.a_snapshot);
  reading_stored([&] {
    for (const std::string& patch : state_patches) apply_patch(json, parse(patch));
  });

  auto state = Reader{setup, Reader::Missing::keep_default}.read<State>(json, "state");
  state.setup = setup;
  state.island = &setup.map->island;

  const bool whole = std::cmp_equal(state.players.size(), setup.seats) &&
                     std::cmp_equal(state.board.hexes.size(), state.island->hexes().size());
  const bool waits = !state.steps.empty() && state.steps.back().type()->waits_for != nullptr;
  if (!whole || (!waits && !state.outcome)) throw BadInput(input_phrases.stored_game_damaged);
  state.update_derived();
  return state;
}

AddressedEvents read_events(const Setup& setup, std::string_view stored_events) {
  return reading_stored([&] {
    return Reader{setup, Reader::Missing::keep_default}.read<AddressedEvents>(
        StoredEvents{stored_events}.json(), "events");
  });
}

SeenEvents events_for(std::string_view stored_events, Viewer viewer) {
  return reading_stored([&] { return StoredEvents{stored_events}.seen_by(viewer); });
}

}  // namespace hexhold::protocol
