#include "bots/search/bargainer.hpp"

#include "bots/search/beam_search.hpp"
#include "bots/search/trader.hpp"
#include "bots/search/valuation.hpp"
#include "rules/classic/actions.hpp"

namespace hexhold::bots {
namespace {

constexpr int guesses = 4;
/// Nobody knows how a rival judges a deal. This often it is as `hard` does, and else as `normal`.
constexpr double share_like_hard = 0.7;
constexpr double least_chance = 0.25;
constexpr std::size_t most_deals_searched = 12;
/// A deal that looks this much worse than none may still pay once the turn is searched.
constexpr double hidden_gain = 0.15;
constexpr SearchBudget turn_budget{.depth = 3, .width = 1, .samples = 1};

/// A guess may have dealt the partner other cards than those that it gives.
State after_deal(State state, Seat seat, Seat partner, const Goods& give, const Goods& get) {
  Goods& theirs = state[partner].hand;
  const Goods held = theirs.part_of(get);
  theirs -= held;
  theirs -= classic::spare_cards(theirs, std::min(theirs.cards(), (get - held).cards()));
  theirs += give;
  state[seat].hand += get - give;
  return state;
}

/// Each way to pick one or two cards.
std::vector<Goods> small_bundles(const Goods& pile) {
  std::vector<Goods> bundles;
  for (const Good first : card_goods) {
    if (pile[first] == 0) continue;
    bundles.push_back(Goods::of(first));
    for (const Good second : card_goods)
      if (const Goods pair = Goods::of(first) + Goods::of(second);
          second >= first && pile.covers(pair))
        bundles.push_back(pair);
  }
  return bundles;
}

}  // namespace

Bargainer::Bargainer(const Strategy& strategy, const ValueFunction& value_of, const State& guess,
                     Seat seat, const Memory& memory, Random& random)
    : strategy_(strategy),
      value_of_(value_of),
      state_(guess),
      seat_(seat),
      memory_(memory),
      random_(random) {
  state_.offers.clear();
  state_.turn.card_played = true;  // A development card would only slow the searches down.
}

std::vector<Bargainer::Deal> Bargainer::possible_deals() const {
  Goods in_other_hands;
  for (const Seat rival : state_.playing - seat_) in_other_hands += state_[rival].hand;

  std::vector<Deal> deals;
  const std::vector<Goods> wanted = small_bundles(in_other_hands);
  for (const Goods& give : small_bundles(state_[seat_].hand))
    for (const Goods& get : wanted)
      if (give.part_of(get).empty() && !memory_.was_refused(seat_, give, get))
        deals.push_back({give, get});
  return deals;
}

void Bargainer::estimate_chances(std::vector<Deal>& deals, Seat partner) {
  for (int guessed = 0; guessed < guesses; ++guessed) {
    State guess = redraw_secrets(state_, seat_, random_, memory_.counted_by(seat_));
    const Goods mine = guess[seat_].hand;
    const Goods theirs = guess[partner].hand;
    const auto judge_as = [&](const Skill& skill, double share) {
      const ValueFunction value_of = value_function(strategy_, skill, partner);
      const auto value_with = [&](const Goods& change) {
        guess[seat_].hand = mine - change;
        guess[partner].hand = theirs + change;
        return value_of(guess);
      };
      const double enough = value_with({}) + min_gain_to_accept;
      for (Deal& deal : deals)
        if (theirs.covers(deal.get) && value_with(deal.give - deal.get) >= enough)
          deal.chance += share / guesses;
    };
    judge_as(strategy_.hard, share_like_hard);
    judge_as(strategy_.normal, 1 - share_like_hard);
  }
}

void Bargainer::keep_most_promising(std::vector<Deal>& deals, Seat partner) const {
  std::erase_if(deals, [](const Deal& deal) { return deal.chance < least_chance; });
  if (deals.size() <= most_deals_searched) return;
  const double present = value_of_(state_);
  for (Deal& deal : deals) {
    const double gain =
        value_of_(after_deal(state_, seat_, partner, deal.give, deal.get)) - present;
    deal.promise = deal.chance * (gain + hidden_gain);
  }
  std::ranges::stable_sort(deals, std::greater{}, &Deal::promise);
  deals.resize(most_deals_searched);
}

double Bargainer::turn_value(const State& state) const {
  SeededRandom same_luck{1};
  BeamSearch search{strategy_, value_of_, seat_, turn_budget, same_luck};
  double best = value_of_(state);
  for (const Plan& plan : search.plans_for(state, search.candidates(state)))
    best = std::max(best, plan.value);
  return best;
}

// It asks one rival at a time, which leaves the others for its next turns. Everyone sees who is
// asked, so that goes by the size of their hands alone (G1).
std::optional<Move> Bargainer::propose() {
  const Evaluator& evaluator = *strategy_.evaluator;
  const Seats rivals = askable(state_, seat_, evaluator, memory_);
  if (rivals.empty() || evaluator.is_about_to_win(state_, seat_)) return std::nullopt;
  const Seat partner =
      std::ranges::max(rivals, {}, [&](Seat rival) { return state_[rival].hand.cards(); });

  std::vector<Deal> deals = possible_deals();
  estimate_chances(deals, partner);
  keep_most_promising(deals, partner);
  if (deals.empty()) return std::nullopt;

  const double without = turn_value(state_);
  std::optional<Move> best;
  double best_gain = min_gain_to_offer;
  for (const Deal& deal : deals) {
    const double with = turn_value(after_deal(state_, seat_, partner, deal.give, deal.get));
    const double gain = deal.chance * (with - without);
    if (gain > best_gain) best = classic::OfferTrade{deal.give, deal.get, Seats{partner}};
    best_gain = std::max(best_gain, gain);
  }
  return best;
}

Move Bargainer::close(const Offer& offer) const {
  Move best = classic::CancelTrade{offer.number};
  if (offer.accepted.empty() || !state_[seat_].hand.covers(offer.give)) return best;
  double best_value = turn_value(state_);
  for (const Seat partner : offer.accepted) {
    if (strategy_.evaluator->is_about_to_win(state_, partner)) continue;
    const double value = turn_value(after_deal(state_, seat_, partner, offer.give, offer.get));
    if (value > best_value) best = classic::ConfirmTrade{offer.number, partner};
    best_value = std::max(best_value, value);
  }
  return best;
}

}  // namespace hexhold::bots
