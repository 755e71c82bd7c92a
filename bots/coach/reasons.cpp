#include "bots/coach/reasons.hpp"

#include <cmath>

#include "bots/catalog.hpp"
#include "bots/coach/calibrated_chances.hpp"
#include "bots/strategy.hpp"
#include "rules/classic/actions.hpp"

namespace hexhold::bots {
namespace {

using ReasonKind = Reason::Kind;

/// A mean gain of this much, in points or cards, is worth a mention.
constexpr double half = 0.5;

/// Compares the endings of two lines by any measure of a position.
class LineComparison {
 public:
  explicit LineComparison(const Lines& lines) : lines_(lines) {}

  template <class Measure>
  double mean_gain(Measure measure) const {
    return mean_of(lines_.better, measure) - mean_of(lines_.worse, measure);
  }

  /// What the better line gains whatever the luck and the hidden cards.
  template <class Measure>
  int sure_gain(Measure measure) const {
    return range_of(lines_.better, measure).min - range_of(lines_.worse, measure).max;
  }

  /// The gain if it is the same in all endings, and otherwise 0.
  template <class Measure>
  int exact_gain(Measure measure) const {
    const int most = range_of(lines_.better, measure).max - range_of(lines_.worse, measure).min;
    return most == sure_gain(measure) ? most : 0;
  }

  template <class Measure>
  static std::ranges::minmax_result<int> range_of(const Endings& endings, Measure measure) {
    std::vector<int> amounts;
    for (const Ending& ending : endings) amounts.push_back(static_cast<int>(measure(ending.state)));
    return std::ranges::minmax(amounts);
  }

 private:
  const Lines& lines_;
};

/// What a seat's buildings are due in 36 rolls, if the board stays as it is.
struct DueCards {
  Goods goods;
  int picks = 0;

  int cards() const { return goods.cards() + picks; }
};

DueCards cards_due(const State& state, Seat seat) {
  const classic::Classic& game = classic::rules(state);
  DueCards due;
  for (int number = 2; number <= 12; ++number) {
    for (const Hex hex : game.producing(state, number)) {
      const Corners& beside = (*state.island)[hex].corners;
      const Corners settlements = state[seat].settlements & beside;
      const Corners cities = state[seat].cities & beside;
      const Yield& yield = game.yield(state.board[hex].terrain);
      for (int roll = 0; roll < state.board[hex].pips(); ++roll) {
        due.goods += yield.to(settlements, cities);
        due.picks += yield.picks_to(settlements, cities);
      }
    }
  }
  return due;
}

int shown_points(const State& state, Seat seat) { return state.game().score(state, seat).shown(); }

Seats rivals_in(const Lines& lines) {
  return is_cooperative(lines.start.game()) ? Seats{} : lines.start.playing - lines.seat;
}

/// The one of `seats` who shows more points than any other of them.
std::optional<Seat> sole_leader(const State& state, Seats seats) {
  for (const Seat seat : seats)
    if (std::ranges::all_of(seats - seat, [&](Seat other) {
          return shown_points(state, other) < shown_points(state, seat);
        }))
      return seat;
  return std::nullopt;
}

/// The rival who shows the most points of all, if the seat has several rivals to tell apart.
std::optional<Seat> rival_in_front(const Lines& lines) {
  const std::optional<Seat> leader = sole_leader(lines.start, lines.start.playing);
  const Seats rivals = rivals_in(lines);
  return leader && rivals.size() > 1 && rivals.has(*leader) ? leader : std::nullopt;
}

std::optional<Seat> trade_partner(const State& state, const Move& move) {
  if (const auto* confirm = move.get_if<classic::ConfirmTrade>()) return confirm->with;
  if (const auto* accept = move.get_if<classic::AcceptTrade>())
    for (const Offer& offer : state.offers)
      if (offer.number == accept->offer) return offer.maker;
  return std::nullopt;
}

/// The fewest cards that a seat lacks for a settlement or a city that it has a place for.
int cards_short_of_building(const State& state, Seat seat) {
  constexpr int out_of_reach = 5;
  const classic::Classic& game = classic::rules(state);
  int fewest = out_of_reach;
  const auto consider = [&](classic::Item item, const Corners& sites) {
    if (sites.empty()) return;
    for (const Goods& price : game.prices(state, seat, item))
      fewest = std::min(fewest, price.cards() - state[seat].hand.part_of(price).cards());
  };
  consider(classic::Item::settlement, game.settlement_sites(state, seat));
  consider(classic::Item::city, game.city_sites(state, seat));
  return fewest;
}

std::optional<Reason> reason_of_outcome(const Lines& lines) {
  constexpr double clearly_likelier = 0.05;
  const LineComparison compare{lines};
  const auto has_won = [&](const State& state) {
    return state.outcome && state.outcome->winners.has(lines.seat);
  };
  const auto has_lost = [&](const State& state) {
    return !has_won(state) && (state.outcome || !state.playing.has(lines.seat));
  };
  if (compare.mean_gain(has_won) >= clearly_likelier)
    return Reason{LineComparison::range_of(lines.better, has_won).min == 1 ? ReasonKind::wins
                                                                           : ReasonKind::may_win};
  if (-compare.mean_gain(has_lost) >= clearly_likelier) return Reason{ReasonKind::may_lose};
  return std::nullopt;
}

std::optional<Reason> reason_of_trade(const Lines& lines) {
  const std::optional<Seat> leader = rival_in_front(lines);
  if (!leader || trade_partner(lines.start, lines.worse_move) != leader) return std::nullopt;
  const double gain = LineComparison{lines}.mean_gain(
      [&](const State& state) { return calibrated_chances(state)[index(*leader)]; });
  return gain < 0 ? std::optional{Reason{ReasonKind::helps_leader}} : std::nullopt;
}

std::optional<Reason> reason_of_points(const Lines& lines) {
  const LineComparison compare{lines};
  const Seat seat = lines.seat;
  if (compare.sure_gain([&](const State& state) { return state.longest_road == seat; }) > 0)
    return Reason{ReasonKind::longest_road};
  if (compare.sure_gain([&](const State& state) { return state.largest_army == seat; }) > 0)
    return Reason{ReasonKind::largest_army};

  const int points =
      compare.exact_gain([&](const State& state) { return shown_points(state, seat); });
  if (points > 0) return Reason{ReasonKind::points, points};
  if (compare.mean_gain(
          [&](const State& state) { return state.game().score(state, seat).total(); }) >= half)
    return Reason{ReasonKind::may_score};
  for (const Seat rival : rivals_in(lines))
    if (compare.sure_gain([&](const State& state) { return -shown_points(state, rival); }) > 0)
      return Reason{ReasonKind::rival_scores};
  return std::nullopt;
}

std::optional<Reason> reason_of_limit(const Lines& lines) {
  const auto held = [&](const State& state) { return state[lines.seat].hand.cards(); };
  const auto is_safe = [&](const State& state) {
    const std::optional<int> limit = classic::rules(state).discard_limit(state, lines.seat);
    return !limit || held(state) <= *limit;
  };
  const auto [fewest, most] = LineComparison::range_of(lines.worse, held);
  if (fewest != most || LineComparison{lines}.sure_gain(is_safe) <= 0) return std::nullopt;
  return Reason{ReasonKind::over_limit, most};
}

/// A smaller difference in 36 rolls explains nothing.
constexpr int telling_income = 2;

template <class Measure>
int rounded_gain(const Lines& lines, Measure measure) {
  return static_cast<int>(std::lround(LineComparison{lines}.mean_gain(measure)));
}

std::optional<Reason> reason_of_takings(const Lines& lines) {
  constexpr int telling_cards = 3;
  const int taken = -rounded_gain(lines, [&](const State& state) {
    int cards = 0;
    for (const Seat rival : rivals_in(lines)) cards += state[rival].hand.cards();
    return cards;
  });
  if (taken < telling_cards) return std::nullopt;
  return Reason{ReasonKind::takes_cards, taken};
}

std::optional<Reason> reason_of_income(const Lines& lines) {
  const int gain =
      rounded_gain(lines, [&](const State& state) { return cards_due(state, lines.seat).cards(); });
  if (gain >= telling_income) return Reason{ReasonKind::income, gain};
  for (const Good good : {Good::grain, Good::ore, Good::brick, Good::lumber, Good::wool}) {
    const auto earns = [&](const State& state) {
      return cards_due(state, lines.seat).goods[good] > 0;
    };
    if (LineComparison{lines}.sure_gain(earns) > 0)
      return Reason{.kind = ReasonKind::new_resource, .resource = good};
  }
  return std::nullopt;
}

std::optional<Reason> reason_of_harm(const Lines& lines) {
  const auto* better = lines.better_move.get_if<classic::MoveRobber>();
  const auto* worse = lines.worse_move.get_if<classic::MoveRobber>();
  const std::optional<Seat> leader = rival_in_front(lines);
  if (leader && better != nullptr && worse != nullptr && better->victim == leader &&
      worse->victim != leader)
    return Reason{ReasonKind::robs_leader};

  const auto loss_to = [&](Seats seats) {
    return -rounded_gain(lines, [&](const State& state) {
      int cards = 0;
      for (const Seat seat : seats) cards += cards_due(state, seat).cards();
      return cards;
    });
  };
  const Seats rivals = rivals_in(lines);
  if (const std::optional<Seat> strongest = sole_leader(lines.start, rivals))
    if (const int loss = loss_to({*strongest}); loss >= telling_income)
      return Reason{ReasonKind::slows_leader, loss};
  const int loss = loss_to(rivals);
  if (loss >= telling_income) return Reason{ReasonKind::slows_rivals, loss};
  return std::nullopt;
}

std::optional<Reason> reason_of_prospects(const Lines& lines) {
  constexpr double better_site = 0.1;  // in the evaluator's points
  const LineComparison compare{lines};
  const Evaluator& evaluator = *strategy_of(lines.start.game()).evaluator;
  const Seat seat = lines.seat;
  const auto discounts = [&](const State& state) {
    return -evaluator.lasting_rates(state, seat).cards();
  };
  const auto room = [&](const State& state) { return evaluator.expansion_value(state, seat); };

  if (compare.sure_gain(discounts) > 0) return Reason{ReasonKind::harbor};
  if (compare.mean_gain(room) >= better_site) return Reason{ReasonKind::site};
  for (const Seat rival : rivals_in(lines)) {
    const auto reach = [&](const State& state) { return evaluator.expansion_value(state, rival); };
    if (-compare.mean_gain(reach) >= better_site) return Reason{ReasonKind::blocks};
  }
  if (compare.sure_gain([&](const State& state) { return state[seat].knights(); }) > 0)
    return Reason{ReasonKind::knight};
  return std::nullopt;
}

std::optional<Reason> reason_of_holdings(const Lines& lines) {
  const LineComparison compare{lines};
  const Seat seat = lines.seat;
  if (compare.exact_gain([&](const State& state) { return state[seat].cards.total(); }) == 1)
    return Reason{ReasonKind::card};
  if (compare.sure_gain([&](const State& state) { return state[seat].road_length; }) > 0)
    return Reason{ReasonKind::road};
  if (-compare.mean_gain(
          [&](const State& state) { return cards_short_of_building(state, seat); }) >= half)
    return Reason{ReasonKind::hand};
  return std::nullopt;
}

/// Cards are no merit in themselves, so this counts only once nothing else tells the lines apart.
std::optional<Reason> reason_of_waste(const Lines& lines) {
  const int cards = LineComparison{lines}.exact_gain(
      [&](const State& state) { return state[lines.seat].hand.cards(); });
  if (cards <= 0) return std::nullopt;
  return Reason{ReasonKind::more_cards, cards};
}

/// The lines keep as many cards to play, but not the same ones.
std::optional<Reason> reason_of_kept_card(const Lines& lines) {
  const LineComparison compare{lines};
  const auto cards = [&](const State& state) { return state[lines.seat].cards; };
  if (std::abs(compare.mean_gain([&](const State& state) { return cards(state).total(); })) >= half)
    return std::nullopt;
  for (std::size_t card = 0; card < Cards{}.counts.size(); ++card)
    if (compare.sure_gain([&](const State& state) { return cards(state).counts[card]; }) > 0)
      return Reason{ReasonKind::better_card};
  return std::nullopt;
}

template <bool IsMinor>
std::optional<Reason> reason_of_advantage(const Lines& lines) {
  for (const Advantage& advantage : strategy_of(lines.start.game()).advantages) {
    const auto measure = [&](const State& state) { return advantage.measure(state, lines.seat); };
    if (advantage.is_minor == IsMinor && LineComparison{lines}.mean_gain(measure) >= half)
      return Reason{.kind = ReasonKind::advantage, .advantage = &advantage};
  }
  return std::nullopt;
}

/// The lines hold different cards, and the better one has those that are harder to come by.
std::optional<Reason> reason_of_scarcity(const Lines& lines) {
  const Goods due = cards_due(lines.start, lines.seat).goods;
  const auto gain = [&](Good good) {
    return LineComparison{lines}.sure_gain(
        [&](const State& state) { return state[lines.seat].hand[good]; });
  };
  const auto loss = [&](Good good) {
    return LineComparison{lines}.sure_gain(
        [&](const State& state) { return -state[lines.seat].hand[good]; });
  };
  for (const Good kept : resources)
    for (const Good spent : resources)
      if (due[kept] < due[spent] && gain(kept) > 0 && loss(spent) > 0)
        return Reason{.kind = ReasonKind::scarce, .resource = kept, .other_resource = spent};
  return std::nullopt;
}

/// When two roads differ in nothing else, a slightly better site is the reason.
std::optional<Reason> reason_of_direction(const Lines& lines) {
  constexpr double slightly_better_site = 0.01;
  const Evaluator& evaluator = *strategy_of(lines.start.game()).evaluator;
  const auto room = [&](const State& state) {
    return evaluator.expansion_value(state, lines.seat);
  };
  const bool are_roads =
      lines.better_move.is<classic::BuildRoad>() && lines.worse_move.is<classic::BuildRoad>();
  if (!are_roads || LineComparison{lines}.mean_gain(room) < slightly_better_site)
    return std::nullopt;
  return Reason{ReasonKind::site};
}

}  // namespace

Reason reason_for(const Lines& lines) {
  for (const auto find :
       {reason_of_outcome, reason_of_trade, reason_of_points, reason_of_limit, reason_of_takings,
        reason_of_income, reason_of_harm, reason_of_advantage<false>, reason_of_prospects,
        reason_of_holdings, reason_of_kept_card, reason_of_advantage<true>, reason_of_waste,
        reason_of_scarcity, reason_of_direction})
    if (const std::optional<Reason> reason = find(lines)) return *reason;
  return {};
}

}  // namespace hexhold::bots
