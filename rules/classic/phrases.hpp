#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::classic {

/// Everything that this game's rules say to players.
struct Phrases {
  // The catalog.
  Phrase title{"classic.title", "Classic"};
  Phrase summary_1{"classic.summary_1", "Settle an island with roads, settlements and cities."};
  Phrase summary_2{"classic.summary_2", "The dice pay out resources: trade for what you lack."};
  Phrase summary_3{"classic.summary_3", "The first to ten points wins."};
  Phrase points_to_win_label{"classic.points_to_win_label", "Points to win"};
  Phrase points_to_win_help{"classic.points_to_win_help", "Fewer points make a shorter game."};
  Phrase discard_limit_label{"classic.discard_limit_label", "Safe hand size"};
  Phrase discard_limit_help{"classic.discard_limit_help",
                            "With more cards than this, a 7 costs you half."};
  Phrase friendly_robber_label{"classic.friendly_robber_label", "Friendly robber"};
  Phrase friendly_robber_help{"classic.friendly_robber_help",
                              "The robber spares players who show 2 points or fewer."};
  Phrase dice_random{"classic.dice_random", "Dice"};
  Phrase dice_deck{"classic.dice_deck", "Deck of 36"};
  Phrase dice_label{"classic.dice_label", "Rolls"};
  Phrase dice_help{"classic.dice_help",
                   "A deck deals every pair of dice once before any comes again."};
  Phrase layout_spiral{"classic.layout_spiral", "Spiral"};
  Phrase layout_random{"classic.layout_random", "Random"};
  Phrase layout_balanced{"classic.layout_balanced", "Balanced"};
  Phrase layout_beginner{"classic.layout_beginner", "Beginner"};
  Phrase layout_label{"classic.layout_label", "Island"};
  Phrase layout_help{
      "classic.layout_help",
      "Balanced evens out resources and corners. Beginner is one fixed, fair island."};
  Phrase extra_building_special_phase{"classic.extra_building_special_phase", "Special phase"};
  Phrase extra_building_none{"classic.extra_building_none", "None"};
  Phrase extra_building_paired{"classic.extra_building_paired", "Paired turns"};
  Phrase extra_building_label{"classic.extra_building_label", "Extra building"};
  Phrase extra_building_help{
      "classic.extra_building_help",
      "A chance to build between your turns, so that a big table keeps moving."};
  Phrase head_start_label{"classic.head_start_label", "Head start"};
  Phrase head_start_help{"classic.head_start_help",
                         "Everyone begins with a knight, and takes this many of each resource "
                         "after their first roll."};
  Phrase volcano_label{"classic.volcano_label", "Volcanoes"};
  Phrase volcano_help{
      "classic.volcano_help",
      "Mountains that yield erupt one time in six, and wreck what stands round them."};
  Phrase gold_label{"classic.gold_label", "Gold"};
  Phrase gold_help{"classic.gold_help",
                   "Hills that yield give the roller a victory point one time in six."};
  Phrase technology_label{"classic.technology_label", "Technology"};
  Phrase technology_help{"classic.technology_help",
                         "Doubles give the roller a resource of their choice."};

  // Refusals.
  Phrase cannot_pay{"classic.cannot_pay", "You don't have the cards to pay for that."};
  Phrase no_settlement_site{"classic.no_settlement_site",
                            "First build a road to a free corner, two edges from every building."};
  Phrase no_such_card{"classic.no_such_card", "You don't hold that card."};
  Phrase no_pieces{"classic.no_pieces", "You have none of those pieces left."};
  Phrase no_road_site{"classic.no_road_site", "There is no room for a road of yours."};
  Phrase no_city_site{"classic.no_city_site", "You have no settlement that can become a city."};
  Phrase fresh_card{"classic.fresh_card",
                    "You bought that card this turn. It can be played on your next."};
  Phrase one_card_a_turn{"classic.one_card_a_turn", "You have already played a card this turn."};
  Phrase deck_empty{"classic.deck_empty", "No development cards are left."};
  Phrase no_free_road_site{"classic.no_free_road_site",
                           "You have no road left, or no room for one."};
  Phrase bank_empty{"classic.bank_empty", "The bank has no cards left."};
  Phrase bad_road{"classic.bad_road", "A road must lead on from your own road or building."};
  Phrase bad_settlement{"classic.bad_settlement",
                        "Pick a corner that you can reach, with no building on it or next to it."};
  Phrase bad_city{"classic.bad_city", "A city must replace one of your settlements."};
  Phrase bad_pick{"classic.bad_pick", "Pick a resource that the bank has."};
  Phrase bad_discard{"classic.bad_discard",
                     "Discard exactly half of your cards, from those that you hold."};
  Phrase bad_robber_move{
      "classic.bad_robber_move",
      "Pick another open hex, and an opponent there who holds a card if there is one."};
  Phrase bad_price{"classic.bad_price", "Pay one of the card's prices."};
  Phrase bad_year_of_plenty{"classic.bad_year_of_plenty", "Pick two cards that the bank has."};
  Phrase bad_bank_trade{
      "classic.bad_bank_trade",
      "Trade at your best rate, for one card of another resource that the bank has."};
  Phrase bad_offer{"classic.bad_offer",
                   "Offer cards that you hold, and ask for at least one card of another kind."};
  Phrase bad_invitation{"classic.bad_invitation",
                        "Offer cards that you hold, to players whom you may trade with."};
  Phrase no_such_offer{"classic.no_such_offer", "That offer is no longer open to you."};
  Phrase cannot_accept{"classic.cannot_accept",
                       "You can accept only an open offer that asks for cards you hold."};
  Phrase not_accepted{"classic.not_accepted", "Pick a player who has accepted your offer."};
  Phrase settlement_first{"classic.settlement_first", "Place your settlement first."};
  Phrase road_first{"classic.road_first", "Place a road beside your new settlement first."};
  Phrase pick_first{"classic.pick_first", "Pick your free resource first."};
  Phrase discard_first{"classic.discard_first", "Discard half of your cards first."};
  Phrase robber_first{"classic.robber_first", "Move the robber first."};
  Phrase free_road_first{"classic.free_road_first", "Place your free road first."};
  Phrase below_bank_rate{"classic.below_bank_rate",
                         "You don't have enough of any one resource to meet the bank's rate."};
  Phrase nothing_to_offer{"classic.nothing_to_offer", "You have no card to offer."};
  Phrase roll_first{"classic.roll_first", "Roll the dice first."};
  Phrase build_only{"classic.build_only", "Between turns you may only build and buy."};
  Phrase paired_turn{"classic.paired_turn",
                     "On a paired turn you don't roll, and trade only with the bank."};
  Phrase no_trade_yet{"classic.no_trade_yet",
                      "You can trade once the player whose turn it is has rolled."};
  Phrase not_now{"classic.not_now", "You can't do that now."};
  Phrase already_rolled{"classic.already_rolled", "You have already rolled."};

  // Why an uploaded board is refused. Each is part of a longer sentence.
  Phrase no_harbors{"classic.no_harbors", "this game has no harbours"};
  Phrase robber_missing{"classic.robber_missing", "the robber is missing"};
  Phrase robber_unwanted{"classic.robber_unwanted", "this game starts with no robber on the board"};
};
inline constexpr Phrases phrases;

}  // namespace hexhold::classic
