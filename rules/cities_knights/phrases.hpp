#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::cities_knights {

/// Everything that this game's rules say to players.
struct Phrases {
  // The catalog.
  Phrase title{"cities_knights.title", "Cities & Knights"};
  Phrase summary_1{"cities_knights.summary_1",
                   "Cities yield commodities, which buy improvements and progress cards."};
  Phrase summary_2{"cities_knights.summary_2",
                   "Keep knights ready, or the barbarians will pillage a city."};
  Phrase summary_3{"cities_knights.summary_3",
                   "The first to 13 points wins. Pick a sea map to add Seafarers."};
  Phrase no_map{"cities_knights.no_map", "Classic island"};
  Phrase map_help{"cities_knights.map_help", "A sea map adds the rules of Seafarers."};
  Phrase points_to_win_help{"cities_knights.points_to_win_help",
                            "Usually 13, or two more than a sea map asks."};

  // Refusals.
  Phrase no_sea{"cities_knights.no_sea", "The classic island has no ships and no pirate."};
  Phrase no_development_cards{"cities_knights.no_development_cards",
                              "This game has progress cards in place of development cards."};
  Phrase city_first{"cities_knights.city_first", "Place your city first."};
  Phrase lose_city_first{"cities_knights.lose_city_first",
                         "Pick the city that the barbarians pillage first."};
  Phrase aqueduct_first{"cities_knights.aqueduct_first",
                        "Pick a resource for your aqueduct first, or decline."};
  Phrase retreat_first{"cities_knights.retreat_first", "Move your displaced knight first."};
  Phrase chase_first{"cities_knights.chase_first", "Move what your knight is chasing first."};
  Phrase draw_first{"cities_knights.draw_first", "Pick a deck to draw from first."};
  Phrase discard_progress_first{
      "cities_knights.discard_progress_first",
      "You may keep only four progress cards. Play or discard one first."};
  Phrase harbor_first{"cities_knights.harbor_first", "Answer the Commercial Harbour first."};
  Phrase take_first{"cities_knights.take_first", "Pick two cards from that hand first."};
  Phrase give_first{"cities_knights.give_first", "Pick two cards for the wedding first."};
  Phrase desert_first{"cities_knights.desert_first", "Pick the knight that deserts first."};
  Phrase place_knight_first{"cities_knights.place_knight_first",
                            "Place your new knight first, or decline."};
  Phrase spy_first{"cities_knights.spy_first",
                   "Take one of those progress cards first, or decline."};
  Phrase no_basic_knight{"cities_knights.no_basic_knight",
                         "Both of your basic knights are on the board. Promote one first."};
  Phrase no_knight_site{"cities_knights.no_knight_site",
                        "A knight needs an empty corner on one of your roads."};
  Phrase bad_knight{"cities_knights.bad_knight", "Pick an empty corner on one of your roads."};
  Phrase no_inactive_knight{"cities_knights.no_inactive_knight", "You have no inactive knight."};
  Phrase bad_activation{"cities_knights.bad_activation", "Pick one of your inactive knights."};
  Phrase no_promotion{"cities_knights.no_promotion", "None of your knights can be promoted now."};
  Phrase bad_promotion{"cities_knights.bad_promotion",
                       "A knight is promoted once a turn, to a piece that you have left. Mighty "
                       "needs politics level 3."};
  Phrase no_ready_knight{"cities_knights.no_ready_knight",
                         "Only a knight that was active before this turn can act."};
  Phrase no_knight_move{"cities_knights.no_knight_move", "Your knights have nowhere to go."};
  Phrase bad_knight_move{
      "cities_knights.bad_knight_move",
      "A ready knight goes along your roads, to an empty corner or a weaker knight."};
  Phrase no_chase{"cities_knights.no_chase",
                  "Only a ready knight beside the robber or the pirate can chase him."};
  Phrase before_first_attack{"cities_knights.before_first_attack",
                             "The robber stays where he is until the barbarians have landed once."};
  Phrase no_wall_site{"cities_knights.no_wall_site", "You have no city without a wall."};
  Phrase bad_wall{"cities_knights.bad_wall", "Pick one of your cities that has no wall."};
  Phrase no_city{"cities_knights.no_city", "You need a city to buy an improvement."};
  Phrase no_improvement{"cities_knights.no_improvement",
                        "Levels 4 and 5 need a city with no metropolis, and level 5 is the last."};
  Phrase bad_improvement{"cities_knights.bad_improvement",
                         "Pick a level that you can pay for, and a city if it wins a metropolis."};
  Phrase few_progress_cards{"cities_knights.few_progress_cards",
                            "You may discard a progress card only while you hold more than four."};
  Phrase no_harbor_offer{"cities_knights.no_harbor_offer",
                         "You need a Commercial Harbour played this turn, a resource, and an "
                         "opponent with a card who has had no offer yet."};

  // What a progress card needs (K43).
  Phrase alchemist_needs{"cities_knights.alchemist_needs",
                         "The Alchemist is played in place of your roll."};
  Phrase crane_needs{"cities_knights.crane_needs",
                     "The Crane needs a level that you could buy for one commodity less."};
  Phrase engineer_needs{"cities_knights.engineer_needs",
                        "The Engineer needs a wall piece, and a city without a wall."};
  Phrase inventor_needs{"cities_knights.inventor_needs",
                        "The Inventor needs two different numbers other than 2, 6, 8 and 12."};
  Phrase irrigation_needs{"cities_knights.irrigation_needs",
                          "Irrigation needs a building beside fields, and grain in the bank."};
  Phrase medicine_needs{"cities_knights.medicine_needs",
                        "Medicine needs a settlement to upgrade, 1 grain and 2 ore."};
  Phrase mining_needs{"cities_knights.mining_needs",
                      "Mining needs a building beside mountains, and ore in the bank."};
  Phrase opponent_needs_card{"cities_knights.opponent_needs_card", "No opponent holds a card."};
  Phrase master_merchant_needs{
      "cities_knights.master_merchant_needs",
      "The Master Merchant needs an opponent with more points and a card."};
  Phrase merchant_needs{"cities_knights.merchant_needs",
                        "The merchant needs a land hex beside one of your buildings."};
  Phrase deserter_needs{"cities_knights.deserter_needs", "No opponent has a knight."};
  Phrase diplomat_needs{"cities_knights.diplomat_needs", "No road lies at the open end of a line."};
  Phrase intrigue_needs{"cities_knights.intrigue_needs",
                        "No opponent's knight stands on one of your roads."};
  Phrase saboteur_needs{
      "cities_knights.saboteur_needs",
      "The Saboteur needs an opponent with as many points or more, and two cards."};
  Phrase spy_needs{"cities_knights.spy_needs", "No opponent holds a progress card."};
  Phrase wedding_needs{"cities_knights.wedding_needs",
                       "The Wedding needs an opponent with more points and a card."};

  // The coach's reasons for a better move.
  Phrase more_improvements{"cities_knights.more_improvements",
                           "The better move ends the turn with more city improvements."};
  Phrase stronger_defence{"cities_knights.stronger_defence",
                          "The better move leaves a stronger defence against the barbarians."};
  Phrase stronger_knights{"cities_knights.stronger_knights",
                          "The better move ends the turn with more or stronger knights."};
  Phrase more_walls{"cities_knights.more_walls",
                    "The better move ends the turn with more city walls."};
  Phrase more_commodities{"cities_knights.more_commodities",
                          "The better move leaves more commodities for city improvements."};
};
inline constexpr Phrases phrases;

}  // namespace hexhold::cities_knights
