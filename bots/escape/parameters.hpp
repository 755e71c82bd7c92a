#pragma once

namespace hexhold::bots::escape_bot {

/// The evaluator's parameters, which `hexhold-tune climb` prints in this order. Values and costs
/// are in cards that the team is short of.
struct Parameters {
  double future_income = 1.14;   ///< What a card still to be rolled counts, against one in hand.
  double wasted_rolls = 4.9;     ///< The last rolls come too late for their cards to be of use.
  double uncertainty = 1.54;     ///< It scales the doubt about each resource's future income.
  double surplus = 0.166;        ///< The value of a card that nothing needs.
  double harbor = 0.4;           ///< The value of each card that a harbour saves.
  double hold = 7.73;            ///< The value of a stocked hold, whose cards are safe from a 7.
  double undocked_hold = 0.125;  ///< The share of that for a seat that can't stock the ship yet.
  double draw = 0.793;           ///< The cost of each card in the deck, while a manual is in it.
  double berth = 1.78;           ///< The value of the first settlement beside the starship.
  double ship_city = 4.55;       ///< The value of the first city beside it.
  double network = 4.1;          ///< The cost of each separate road network.
  double missing_road = 1.27;    ///< The cost of a road still to be built, besides its price.
  double road_income = 0.14;     ///< The weight of a seat's own lumber and brick in set-up.
  double site = 0.285;           ///< The share of a settlement's gain that its site has.
  double road_discount = 0.388;  ///< The share of a site's value left after each road to it.
  double saving = 0.181;         ///< The share of a goal's gain earned as its cards come together.
  double affordable = 0.159;     ///< The further share earned once they are all in one hand.
  double discard = 0.457;        ///< The share of a hand's value that a 7 takes.
  double at_limit = 0.302;       ///< The share of that risk for a hand at the discard limit itself.
  double progress_card = 0.836;  ///< The value of an unplayed Road Building or Year of Plenty.
  double urgency = 15;           ///< How much `berth` and `ship_city` grow by the last round.
};

}  // namespace hexhold::bots::escape_bot
