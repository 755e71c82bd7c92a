#pragma once

#include <array>

#include "rules/core/option.hpp"

/// The house rules. Each game lists those that it offers in its GameInfo.
namespace hexhold::classic::options {

inline constexpr Option points_to_win{.key = "points_to_win",
                                      .slot = 0,
                                      .label = "Points to win",
                                      .help = "Fewer points make a shorter game.",
                                      .kind = OptionKind::number,
                                      .standard = 10,
                                      .min = 3,
                                      .max = 20};

inline constexpr Option discard_limit{.key = "discard_limit",
                                      .slot = 1,
                                      .label = "Safe hand size",
                                      .help = "With more cards than this, a 7 costs you half.",
                                      .kind = OptionKind::number,
                                      .standard = 7,
                                      .min = 5,
                                      .max = 20};

inline constexpr Option friendly_robber{
    .key = "friendly_robber",
    .slot = 2,
    .label = "Friendly robber",
    .help = "The robber spares players who show 2 points or fewer."};

inline constexpr std::array<Choice, 2> dice_choices{{{"random", "Dice"}, {"deck", "Deck of 36"}}};
inline constexpr int dice_deck = 1;
inline constexpr Option dice{.key = "dice",
                             .slot = 3,
                             .label = "Rolls",
                             .help = "A deck deals every pair of dice once before any comes again.",
                             .kind = OptionKind::choice,
                             .choices = dice_choices};

enum class Layout : std::uint8_t { spiral, random, balanced, beginner };
inline constexpr std::array<Choice, 4> layout_choices{{{"spiral", "Spiral"},
                                                       {"random", "Random"},
                                                       {"balanced", "Balanced"},
                                                       {"beginner", "Beginner"}}};
inline constexpr Option layout{
    .key = "layout",
    .slot = 4,
    .label = "Island",
    .help = "Balanced evens out resources and corners. Beginner is one fixed, fair island.",
    .kind = OptionKind::choice,
    .choices = layout_choices};

enum class ExtraBuilding : std::uint8_t { special_phase, none, paired };
inline constexpr std::array<Choice, 3> extra_building_choices{
    {{"special_phase", "Special phase"}, {"none", "None"}, {"paired", "Paired turns"}}};
inline constexpr Option extra_building{
    .key = "extra_building",
    .slot = 5,
    .label = "Extra building",
    .help = "A chance to build between your turns, so that a big table keeps moving.",
    .kind = OptionKind::choice,
    .choices = extra_building_choices,
    .min_seats = 5};

inline constexpr Option volcano{
    .key = "volcano",
    .slot = 6,
    .label = "Volcanoes",
    .help = "Mountains that yield erupt one time in six, and wreck what stands round them."};

inline constexpr Option gold{
    .key = "gold",
    .slot = 7,
    .label = "Gold",
    .help = "Hills that yield give the roller a victory point one time in six."};

inline constexpr Option technology{.key = "technology",
                                   .slot = 8,
                                   .label = "Technology",
                                   .help = "Doubles give the roller a resource of their choice."};

/// The first slot that is free for a variant's own options.
inline constexpr std::uint8_t own_slot = technology.slot + 1;

}  // namespace hexhold::classic::options
