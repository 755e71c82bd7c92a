#pragma once

#include <array>

#include "rules/classic/phrases.hpp"
#include "rules/core/option.hpp"
#include "rules/maps/phrases.hpp"

/// The house rules. Each game lists those that it offers in its GameInfo.
namespace hexhold::classic::options {

inline constexpr Option points_to_win{.key = "points_to_win",
                                      .slot = 0,
                                      .label = phrases.points_to_win_label,
                                      .help = phrases.points_to_win_help,
                                      .kind = OptionKind::number,
                                      .standard = 10,
                                      .min = 3,
                                      .max = 20};

inline constexpr Option discard_limit{.key = "discard_limit",
                                      .slot = 1,
                                      .label = phrases.discard_limit_label,
                                      .help = phrases.discard_limit_help,
                                      .kind = OptionKind::number,
                                      .standard = 7,
                                      .min = 5,
                                      .max = 20};

inline constexpr Option friendly_robber{.key = "friendly_robber",
                                        .slot = 2,
                                        .label = phrases.friendly_robber_label,
                                        .help = phrases.friendly_robber_help};

inline constexpr std::array<Choice, 2> dice_choices{
    {{"random", phrases.dice_random}, {"deck", phrases.dice_deck}}};
inline constexpr int dice_deck = 1;
inline constexpr Option dice{.key = "dice",
                             .slot = 3,
                             .label = phrases.dice_label,
                             .help = phrases.dice_help,
                             .kind = OptionKind::choice,
                             .choices = dice_choices};

enum class Layout : std::uint8_t { spiral, random, balanced, beginner };
inline constexpr std::array<Choice, 4> layout_choices{{{"spiral", phrases.layout_spiral},
                                                       {"random", phrases.layout_random},
                                                       {"balanced", phrases.layout_balanced},
                                                       {"beginner", phrases.layout_beginner}}};
inline constexpr Option layout{.key = "layout",
                               .slot = 4,
                               .label = phrases.layout_label,
                               .help = phrases.layout_help,
                               .kind = OptionKind::choice,
                               .choices = layout_choices};

enum class ExtraBuilding : std::uint8_t { special_phase, none, paired };
inline constexpr std::array<Choice, 3> extra_building_choices{
    {{"special_phase", phrases.extra_building_special_phase},
     {"none", phrases.extra_building_none},
     {"paired", phrases.extra_building_paired}}};
inline constexpr Option extra_building{.key = "extra_building",
                                       .slot = 5,
                                       .label = phrases.extra_building_label,
                                       .help = phrases.extra_building_help,
                                       .kind = OptionKind::choice,
                                       .choices = extra_building_choices,
                                       .min_seats = 5};

inline constexpr Option volcano{
    .key = "volcano", .slot = 6, .label = phrases.volcano_label, .help = phrases.volcano_help};

inline constexpr Option gold{
    .key = "gold", .slot = 7, .label = phrases.gold_label, .help = phrases.gold_help};

inline constexpr Option technology{.key = "technology",
                                   .slot = 8,
                                   .label = phrases.technology_label,
                                   .help = phrases.technology_help};

inline constexpr Option head_start{.key = "head_start",
                                   .slot = 9,
                                   .label = phrases.head_start_label,
                                   .help = phrases.head_start_help,
                                   .kind = OptionKind::number,
                                   .min = 1,
                                   .max = 5,
                                   .can_be_off = true};

/// Each key is the name of a file in rules/maps/files/.
inline constexpr std::array<Choice, 5> map_choices{{{"standard", maps::phrases.standard},
                                                    {"islet", maps::phrases.islet},
                                                    {"lagoon", maps::phrases.lagoon},
                                                    {"long_island", maps::phrases.long_island},
                                                    {"clover", maps::phrases.clover}}};
inline constexpr Option map{.key = map_option_key,
                            .slot = 10,
                            .label = maps::phrases.label,
                            .help = maps::phrases.help,
                            .kind = OptionKind::choice,
                            .choices = map_choices,
                            .written_if_standard = false};

/// The first slot that is free for a variant's own options.
inline constexpr std::uint8_t own_slot = map.slot + 1;

}  // namespace hexhold::classic::options
