#pragma once

#include <string>
#include <vector>

#include "protocol/json/bad_input.hpp"
#include "protocol/wire/catalog.hpp"
#include "rules/core/state.hpp"

namespace hexhold::protocol {

/// Throws BadInput for an unknown game, a number of seats that it does not take, an option that it
/// does not offer, a map that does not suit, or an unknown revision.
/// `seats` defaults to the game's usual number.
Setup read_setup(std::string_view variant, std::optional<int> seats, std::string_view options_json,
                 int revision = newest_revision);

/// The fewest and the most seats that the chosen map has, in any of its sizes.
std::pair<int, int> seats_of_map(Setup setup);
/// Why the chosen map does not suit the game or its number of seats, if it does not.
std::optional<Text> map_refusal(const Setup& setup);

/// Sets one option from "KEY=VALUE". Throws BadInput.
void set_option(Setup& setup, std::string_view assignment);

/// Writes every option that is offered to this many seats, even those at their standard values, so
/// that a later change of a standard value leaves stored games as they were. Left out are a number
/// that is switched off and the standard map, as in the games from before those options, and the
/// `map` of a board that brought its own.
std::string write_options(const Setup& setup);

/// Describes each game and its options, for the lobby's forms.
std::vector<CatalogEntry> describe_catalog();

}  // namespace hexhold::protocol
