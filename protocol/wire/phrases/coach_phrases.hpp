#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::protocol {

/// What the coach says. A reason compares two moves by where they lead at the end of the turn.
struct CoachPhrases {
  Phrase wins{"coach.wins", "The better move wins the game in this turn."};
  Phrase may_win{"coach.may_win", "The better move is likelier to win the game in this turn."};
  Phrase may_lose{"coach.may_lose", "The better move is less likely to lose the game on the spot."};
  Phrase longest_road{"coach.longest_road", "The better move ends the turn with Longest Road."};
  Phrase largest_army{"coach.largest_army", "The better move ends the turn with Largest Army."};
  Phrase one_point{"coach.one_point", "The better move ends the turn with one more point."};
  Phrase points{"coach.points", "The better move ends the turn with {} more points."};
  Phrase may_score{"coach.may_score", "The better move scores more in this turn, on average."};
  Phrase rival_scores{"coach.rival_scores", "The better move keeps a rival from a point."};
  Phrase helps_leader{"coach.helps_leader",
                      "The weaker move is a trade that helps the player who has the most points."};
  Phrase robs_leader{"coach.robs_leader",
                     "The better move takes a card from the player who has the most points."};
  Phrase income{"coach.income",
                "After the better move, the dice bring about {} more cards in 36 rolls."};
  Phrase new_resource{"coach.new_resource", "Only after the better move do the dice bring {}."};
  Phrase slows_leader{"coach.slows_leader",
                      "The better move costs the leading rival about {} more cards in 36 rolls."};
  Phrase slows_rivals{"coach.slows_rivals",
                      "The better move costs the rivals about {} more cards in 36 rolls."};
  Phrase over_limit{"coach.over_limit",
                    "The weaker move leaves {} cards in hand, and a 7 would take half of them."};
  Phrase takes_cards{"coach.takes_cards",
                     "The better move leaves the rivals about {} cards fewer."};
  Phrase site{"coach.site", "The better move leaves a better place to settle within reach."};
  Phrase blocks{"coach.blocks", "The better move leaves a rival a worse place to settle."};
  Phrase harbor{"coach.harbor", "The better move gets a better rate from the bank."};
  Phrase card{"coach.card", "The better move keeps one more card to play in a later turn."};
  Phrase better_card{"coach.better_card",
                     "The better move keeps a more useful card for a later turn."};
  Phrase knight{"coach.knight", "The better move adds a knight to the army."};
  Phrase road{"coach.road", "The better move makes for a longer road."};
  Phrase one_more_card{
      "coach.one_more_card",
      "The weaker move ends the turn a card poorer, with too little to show for it."};
  Phrase more_cards{
      "coach.more_cards",
      "The weaker move ends the turn {} cards poorer, with too little to show for it."};
  Phrase hand{"coach.hand",
              "The better move leaves a hand that is nearer to a settlement or a city."};
  Phrase scarce{
      "coach.scarce",
      "The better move ends the turn with more {}, which the dice bring less often than {}."};
  Phrase overall{"coach.overall",
                 "The better move leaves a stronger position, for no single reason."};

  Phrase lumber{"coach.lumber", "lumber"};
  Phrase brick{"coach.brick", "brick"};
  Phrase wool{"coach.wool", "wool"};
  Phrase grain{"coach.grain", "grain"};
  Phrase ore{"coach.ore", "ore"};

  Phrase not_judged{"coach.not_judged",
                    "The coach can't judge an offer or giving up. Try another move."};
};
inline constexpr CoachPhrases coach_phrases;

}  // namespace hexhold::protocol
