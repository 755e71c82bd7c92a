#pragma once

#include "rules/classic/classic.hpp"
#include "rules/zombies/phrases.hpp"

/// Christian Busch's variant: docs/rules/zombies.md.
namespace hexhold::zombies {

inline constexpr Option discard_on_seven{.key = "discard_on_seven",
                                         .slot = classic::options::own_slot,
                                         .label = phrases.discard_on_seven_label,
                                         .help = phrases.discard_on_seven_help};

const classic::Classic& game();

}  // namespace hexhold::zombies
