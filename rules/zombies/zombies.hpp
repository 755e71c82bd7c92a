#pragma once

#include "rules/classic/classic.hpp"

/// Christian Busch's variant: docs/rules/zombies.md.
namespace hexhold::zombies {

inline constexpr Option discard_on_seven{
    .key = "discard_on_seven",
    .slot = classic::options::own_slot,
    .label = "Discard on a 7",
    .help = "Big hands lose half their cards before the zombies attack."};

const classic::Classic& game();

}  // namespace hexhold::zombies
