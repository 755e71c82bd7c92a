#pragma once

#include "rules/core/ids.hpp"
#include "rules/reflect/describe.hpp"

namespace hexhold {

/// A part of a turn in which a seat chooses freely what to do. The last two are the extra building
/// of games with five players or more.
enum class Moment : std::uint8_t { before_roll, after_roll, special_phase, paired };
HEXHOLD_ENUM(Moment, before_roll, after_roll, special_phase, paired)

using Moments = Set<Moment, std::uint8_t>;

/// The usual values of MoveTraits::when.
namespace moments {

inline constexpr Moments before_roll{Moment::before_roll};
inline constexpr Moments after_roll{Moment::after_roll};
inline constexpr Moments bank_trading{Moment::after_roll, Moment::paired};
inline constexpr Moments building{Moment::after_roll, Moment::special_phase, Moment::paired};
inline constexpr Moments own_turn{Moment::before_roll, Moment::after_roll, Moment::paired};

}  // namespace moments
}  // namespace hexhold
