#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::thermonuclear {

/// Everything that this game's rules say to players.
struct Phrases {
  // The catalog.
  Phrase title{"thermonuclear.title", "Thermonuclear Warfare"};
  Phrase summary_1{"thermonuclear.summary_1",
                   "The mountains hold uranium: build missiles, launch them, and answer in kind."};
  Phrase summary_2{"thermonuclear.summary_2",
                   "A terrorist replaces the robber, and too much fallout sinks the coast."};
  Phrase summary_3{"thermonuclear.summary_3",
                   "Declare a clear lead and keep it for a round, or the dolphins may win."};
  Phrase continuation_label{"thermonuclear.continuation_label", "Continuation"};
  Phrase continuation_help{"thermonuclear.continuation_help",
                           "Play a whole classic game first, and then fight over what it built."};
  Phrase round_limit_label{"thermonuclear.round_limit_label", "Round limit"};
  Phrase round_limit_help{
      "thermonuclear.round_limit_help",
      "After this many rounds of war, the most points win among those who still have a building."};

  // Refusals.
  Phrase missile_cap{"thermonuclear.missile_cap",
                     "You may hold one missile a settlement and two a city, no more."};
  Phrase missiles_sold_out{"thermonuclear.missiles_sold_out", "All twenty missiles are taken."};
  Phrase bad_supplies{"thermonuclear.bad_supplies",
                      "Pick two cards of lumber, brick, wool and grain."};
  Phrase bad_target{
      "thermonuclear.bad_target",
      "Aim at land. An answer must be aimed beside a building of the one it answers."};
  Phrase bad_clean_up{"thermonuclear.bad_clean_up",
                      "Pick an irradiated hex without the terrorist, whose resource you hold."};
  Phrase bad_terrorist_move{"thermonuclear.bad_terrorist_move",
                            "Move the terrorist to another land hex."};
  Phrase bad_road_target{"thermonuclear.bad_road_target",
                         "Pick an opponent's road beside the terrorist."};
  Phrase bad_building_target{"thermonuclear.bad_building_target",
                             "Pick an opponent's building beside the terrorist."};
  Phrase bad_theft{"thermonuclear.bad_theft",
                   "Pick an opponent who has a missile, and a building beside the terrorist."};
  Phrase bad_stolen_target{"thermonuclear.bad_stolen_target",
                           "Aim at the terrorist's hex, or at land next to it."};
  Phrase no_missile{"thermonuclear.no_missile", "You have no missile."};
  Phrase fresh_missile{"thermonuclear.fresh_missile",
                       "A missile can't be launched in the turn that you got it."};
  Phrase salvo_first{"thermonuclear.salvo_first", "Finish your salvo first."};
  Phrase answer_first{"thermonuclear.answer_first",
                      "Missiles are in the air: answer, or hold your fire."};
  Phrase place_first{"thermonuclear.place_first", "Place a free road or settlement first."};
  Phrase classic_over{"thermonuclear.classic_over", "You have won. Now begin Armageddon."};
  Phrase pick_first{"thermonuclear.pick_first", "Pick your two starting cards first."};
  Phrase terrorist_first{"thermonuclear.terrorist_first", "Move the terrorist first."};
  Phrase attack_first{"thermonuclear.attack_first",
                      "Pick a target beside the terrorist, or choose not to attack."};
  Phrase resist_first{"thermonuclear.resist_first",
                      "Spend a knight on a new roll, or accept the attack."};
  Phrase aim_first{"thermonuclear.aim_first", "Aim the stolen missile first."};
  Phrase nothing_irradiated{"thermonuclear.nothing_irradiated", "No hex is irradiated."};
  Phrase no_clean_up_site{"thermonuclear.no_clean_up_site",
                          "Cleaning a hex takes one of its resource, and no terrorist on it."};
  Phrase classic_first{"thermonuclear.classic_first",
                       "That must wait until the classic game has been won."};
  Phrase already_declared{"thermonuclear.already_declared",
                          "You have declared. Keep your lead until your next turn."};
  Phrase no_lead{"thermonuclear.no_lead", "You don't lead every other player by enough points."};

  // Why a map is refused.
  Phrase map_all_coast{"thermonuclear.map_all_coast",
                       "Thermonuclear Warfare needs a hex with land on all six sides, or the first "
                       "flood would sink the whole map."};
};
inline constexpr Phrases phrases;

}  // namespace hexhold::thermonuclear
