#pragma once

#include "protocol/json/bad_input.hpp"
#include "protocol/wire/server_messages.hpp"
#include "protocol/wire/transition.hpp"

namespace hexhold::protocol {

/// The caller adds the `log`.
out::State state_for(const State& state, std::int64_t seq, Viewer viewer);
out::Update update_for(const Transition& transition, std::int64_t seq, Viewer viewer);
std::string write_update(const out::Update& update);
/// Adds an `ack` to a written update.
std::string acknowledging(std::string_view update, const std::string& id);

/// Reads a client's move. Throws BadInput, also if it names a `seat` or a `chance`.
Move read_move(const Setup& setup, std::string_view json);
std::string write_move(const Setup& setup, const Move& move);

/// The game's move type with this name, or null.
const MoveType* find_move_type(const Game& game, std::string_view name);

}  // namespace hexhold::protocol
