#pragma once

#include "protocol/bad_input.hpp"
#include "protocol/messages.hpp"
#include "rules/core/view.hpp"

namespace hexhold::protocol {

/// One move and all that it did. It borrows its arguments.
struct Transition {
  Transition(const State& from, const State& to, const Story& told)
      : before(&from),
        after(&to),
        story(&told),
        view_before(full_view(from)),
        view_after(full_view(to)) {}

  const State* before;
  const State* after;
  const Story* story;
  View view_before, view_after;
};

/// The caller adds the `log`.
out::State state_for(const State& state, std::int64_t seq, Viewer viewer);
/// The caller adds the `ack`.
out::Update update_for(const Transition& transition, std::int64_t seq, Viewer viewer);

/// Reads a client's move. Throws BadInput, also if it names a `seat` or a `chance`.
Move read_move(const Setup& setup, std::string_view json);
std::string write_move(const Setup& setup, const Move& move);

/// The game's move type with this name, or null.
const MoveType* find_move_type(const Game& game, std::string_view name);

}  // namespace hexhold::protocol
