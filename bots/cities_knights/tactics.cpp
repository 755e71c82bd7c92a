#include "bots/cities_knights/tactics.hpp"

#include "bots/cities_knights/hand.hpp"
#include "bots/cities_knights/shortlist.hpp"
#include "bots/search/thefts.hpp"

namespace hexhold::bots::cities_knights_bot {
namespace {

using namespace cities_knights;

/// Whether the next draw could cost the seat a progress card.
bool is_hand_full(const State& state, Seat seat) {
  return state[seat].cards.total() >= progress_limit;
}

State after_harvest(State state, int number) {
  const classic::Harvest harvest =
      classic::harvest_of(state, classic::rules(state).producing(state, number));
  for (const Seat seat : state.playing) state[seat].hand += harvest.owed[index(seat)];
  return state;
}

/// The decks from which the red die would let the seat draw, less a share of the rivals' draws.
double draws_on(const State& state, Seat seat, Dice dice) {
  double draws = 0;
  for (const Seat drawer : state.playing)
    for (const Track track : tracks)
      if (dice.first <= draws_up_to(expansion(state)[drawer].level(track)))
        draws += drawer == seat ? 1 : -0.2;
  return draws;
}

/// An Alchemist names the number that pays best, unless that pays too little to spend it on.
Move alchemist_or_roll(const State& state, Seat seat, const Moves& legal,
                       const ValueFunction& value_of) {
  constexpr double draw_worth = 0.06;  // The event die shows a given deck once in six rolls.
  constexpr int least_cards = 3;
  Move best = classic::Roll{};
  double best_value = std::numeric_limits<double>::lowest();
  for (const Move& move : legal) {
    const auto* alchemist = move.get_if<PlayAlchemist>();
    if (alchemist == nullptr) continue;
    const Dice dice{alchemist->dice[0], alchemist->dice[1]};
    const State after = after_harvest(state, dice.sum());
    const int cards = after[seat].hand.cards() - state[seat].hand.cards();
    if (cards < (is_hand_full(state, seat) ? 1 : least_cards)) continue;

    const double value = value_of(after) + (draw_worth * draws_on(state, seat, dice));
    if (value > best_value) best = move;
    best_value = std::max(best_value, value);
  }
  return best;
}

/// A Merchant Fleet is played when spare cards would pay for two trades.
std::optional<Move> fleet_move(const State& state, Seat seat) {
  const Goods spare = spare_cards(state, seat);
  const Goods rates = classic::rules(state).rates(state, seat);
  const auto tradeable = [&](Good good) { return rates[good] > 2 ? spare[good] : 0; };
  const Good good = std::ranges::max(card_goods, {}, tradeable);
  if (tradeable(good) < (is_hand_full(state, seat) ? 2 : 4)) return std::nullopt;
  return PlayMerchantFleet{good};
}

bool is_time_for_harbor(const State& state, Seat seat) {
  const Goods spare = spare_cards(state, seat);
  int spare_resources = 0;
  for (const Good good : resources) spare_resources += spare[good];
  const int partners = opponents_holding(state, seat, 3).size();
  const int enough = is_hand_full(state, seat) ? 1 : std::min(2, state.playing.size() - 1);
  return std::min(spare_resources, partners) >= enough;
}

/// Offers the resource of which the seat has most to spare, first to the largest hand.
std::optional<Move> harbor_offer(const State& state, Seat seat, const Moves& legal) {
  const Goods spare = spare_cards(state, seat);
  std::optional<Move> best;
  std::pair best_merit{0, 0};
  for (const Move& move : legal) {
    const auto* offer = move.get_if<OfferHarbor>();
    if (offer == nullptr || spare[offer->resource] == 0) continue;
    const std::pair merit{spare[offer->resource], state[offer->to].hand.cards()};
    if (merit > best_merit) best = move;
    best_merit = std::max(best_merit, merit);
  }
  return best;
}

}  // namespace

std::optional<Move> KnightsTactics::obvious_move(const State& /*state*/, Seat /*seat*/,
                                                 const Moves& legal) const {
  if (includes<classic::Roll>(legal) && !includes<PlayAlchemist>(legal)) return classic::Roll{};
  // The decks are listed from the best down. A few sampled draws would only add noise.
  if (legal.front().is<DrawProgress>()) return legal.front();
  return std::nullopt;
}

void KnightsTactics::shortlist(const State& state, Seat seat, const Evaluator& /*evaluator*/,
                               Moves& moves) const {
  shortlist_pieces(state, seat, moves);
  shortlist_progress(state, seat, moves);
  shortlist_robber(state, seat, moves);
}

bool KnightsTactics::is_delayed(const State& /*state*/, const Move& move) const {
  return classic::is_one_of<PlayAlchemist, PlayMerchantFleet, PlayCommercialHarbor, OfferHarbor>(
      *move.type());
}

std::optional<Move> KnightsTactics::delayed_move(const State& state, Seat seat, const Moves& legal,
                                                 const ValueFunction& value_of) const {
  if (includes<PlayAlchemist>(legal)) return alchemist_or_roll(state, seat, legal, value_of);
  if (includes<OfferHarbor>(legal))
    if (const auto offer = harbor_offer(state, seat, legal)) return offer;
  if (includes<PlayCommercialHarbor>(legal) && is_time_for_harbor(state, seat))
    return PlayCommercialHarbor{};
  if (includes<PlayMerchantFleet>(legal)) return fleet_move(state, seat);
  return std::nullopt;
}

}  // namespace hexhold::bots::cities_knights_bot
