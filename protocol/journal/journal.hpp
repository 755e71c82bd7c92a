#pragma once

#include <span>
#include <string>

#include "protocol/journal/stored_events.hpp"
#include "protocol/json/bad_input.hpp"
#include "protocol/json/encoded.hpp"
#include "protocol/wire/transition.hpp"

namespace hexhold::protocol {

// The text that storage keeps of a game. Reading any of it back runs no rules, so a rule that is
// fixed later breaks no stored game. The readers throw BadInput.

struct JournalOpening {
  std::string board;  ///< as in a record
  std::string view;   ///< the first full view
};
/// `dealt` is the board from which `first` was started. Starting a game may change the board.
JournalOpening write_opening(const Board& dealt, const State& first);

struct JournalEntry {
  std::string move;        ///< as in a record, with its seat and chance
  std::string events;      ///< with their audiences and transfers
  std::string view_patch;  ///< to the full view
};
JournalEntry write_entry(const Transition& transition, Seat seat, const Move& move,
                         const Draws& draws);

std::string write_full_view(const State& state);

std::string write_snapshot(const State& state);
std::string write_state_patch(const State& before, const State& after);

/// The map of a branch's first position. An upload's board may have brought one of its own.
SharedMap map_of_snapshot(const Setup& setup, std::string_view snapshot);
/// The position after a snapshot and the state patches of the moves since, on the setup's map.
State resume(const Setup& setup, std::string_view snapshot,
             std::span<const std::string> state_patches);

/// A stored entry's events as the rules' own types, for the bots' card counting. Unlike the other
/// readers, it throws if the rules no longer have one of the events.
AddressedEvents read_events(const Setup& setup, std::string_view stored_events);

/// A stored entry's events and transfers, as `viewer` was sent them.
SeenEvents events_for(std::string_view stored_events, Viewer viewer);

}  // namespace hexhold::protocol
