#include "rules/new_catan/new_catan.hpp"

namespace hexhold::new_catan {
namespace {

using classic::is_moment_for;

constexpr int merchants_rate = 2;
constexpr int alike_in_generic_trade = 3;

void give_extra_cards(Play& play, Seat seat, const Goods& produced) {
  const State& state = play.state();
  for (const Good resource : resources) {
    if (produced[resource] == 0 || state.bank[resource] == 0) continue;
    if (!can_use(state, seat, extra_of(resource))) continue;
    play.emit(everyone, GreenFolkGave{seat, resource});
    play.transfer(the_bank, seat, Goods::of(resource), TransferCause::other);
  }
}

}  // namespace

void NewCatan::begin_turn(Play& play) const {
  renew_benefits(play);
  Classic::begin_turn(play);
}

void NewCatan::turn_moves(const State& state, Seat seat, Moment moment, Moves& moves) const {
  Classic::turn_moves(state, seat, moment, moves);
  if (is_moment_for<BuildFreeSettlement, ConvertFreeSettlement, BuildAtShortDistance>(moment))
    list_scientists_builds(state, seat, moves);
  if (is_moment_for<BanishPirate, RelocatePirate>(moment)) list_anti_pirate(state, seat, moves);
  if (is_moment_for<TakeHelpingHand, BuySpecialPoints, Persuade>(moment))
    list_diplomacy(state, seat, moves);
}

void NewCatan::any_seat_moves(const State& state, Seat seat, Moment moment, Moves& moves) const {
  Classic::any_seat_moves(state, seat, moment, moves);
  if (is_moment_for<SetReliefPassing>(moment)) list_relief_setting(state, seat, moves);
}

void NewCatan::produce(Play& play, Dice dice) const {
  const State& state = play.state();
  const auto gains = pay_out(play, classic::harvest_of(state, producing(state, dice.sum())));
  for (const Seat seat : play.seats_from_current()) {
    if (!gains[index(seat)].empty())
      give_extra_cards(play, seat, gains[index(seat)]);
    else if (can_use(state, seat, Benefit::relief_fund))
      play.then(OfferingRelief{seat});
  }
}

Goods NewCatan::rates(const State& state, Seat seat) const {
  Goods best;
  for (const Good resource : resources)
    best.add(resource, can_use(state, seat, trade_of(resource)) ? merchants_rate
                                                                : alike_in_generic_trade + 1);
  return best;
}

void NewCatan::bank_trades(const State& state, Seat seat, Moves& moves) const {
  const Goods& hand = state[seat].hand;
  for (const Good main : resources) {
    if (hand[main] < merchants_rate) continue;
    if (can_use(state, seat, trade_of(main))) {
      classic::list_bank_trades(state, Goods::of(main, merchants_rate), moves);
    } else if (hand[main] >= alike_in_generic_trade) {
      const Goods alike = Goods::of(main, alike_in_generic_trade);
      for (const Good odd : resources)
        if (hand[odd] > alike[odd]) classic::list_bank_trades(state, alike + Goods::of(odd), moves);
    }
  }
}

// A benefit can be gained by four different moves, so its event is emitted here, for all of them.
void NewCatan::after_step(Play& play) const {
  Classic::after_step(play);
  const State& state = play.state();
  Corners held;  // a city's benefit was gained by its settlement
  for (const Player& player : state.players) held |= player.settlements;
  held -= colony(state).free_settlements;

  Benefits& claimed = colony(play).claimed;
  for (const auto& [benefit, corner] : outposts(state).tokens) {
    if (!held.has(corner) || claimed.has(benefit)) continue;
    claimed.add(benefit);
    play.emit(everyone, BenefitGained{state.owner(corner).value(), benefit});
  }
}

Score NewCatan::score(const State& state, Seat seat) const {
  Score sum = Classic::score(state, seat);
  sum.settlements = (state[seat].settlements - colony(state).free_settlements).size();
  sum.other = points_bought(state, seat);
  return sum;
}

bool NewCatan::points_can_change(const State& state) const {
  if (Classic::points_can_change(state)) return true;
  if (colony(state).infiltrator) {
    // It moves on at a later 7, so it keeps nobody from a corner for good.
    State unblocked = state;
    unblocked.extra.as<Colony>().infiltrator.reset();
    return points_can_change(unblocked);
  }
  return std::ranges::any_of(state.playing, [&](Seat seat) {
    return has_scientists_site(state, seat) || (owns(state, seat, Benefit::points_for_sale) &&
                                                colony(state).points_sold < special_points);
  });
}

void NewCatan::annotate(const State& state, View& view) const {
  Classic::annotate(state, view);
  view.extra = view_of_colony(state);
  for (const Seat seat : state.seats()) {
    auto& tags = view.players[index(seat)].prices;
    if (owns(state, seat, Benefit::free_settlements))
      tags.push_back({"free_settlement", {free_settlement_price}});
    if (owns(state, seat, Benefit::points_for_sale)) {
      tags.push_back({"special_point", {point_price}});
      tags.push_back({"two_special_points", {pair_price}});
    }
  }
}

}  // namespace hexhold::new_catan
