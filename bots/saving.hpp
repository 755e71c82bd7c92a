#pragma once

#include "rules/classic/classic.hpp"

namespace hexhold::bots {

/// Whether `move` is a trade with the bank that leaves the seat fewer cards short of `item`.
inline bool helps_to_pay(const State& state, Seat seat, const Move& move, classic::Item item) {
  const auto* trade = move.get_if<classic::TradeBank>();
  if (trade == nullptr) return false;

  const Goods& hand = state[seat].hand;
  const Goods& price = classic::rules(state).prices(state, seat, item).front();
  return (hand - trade->give + trade->get).part_of(price).cards() > hand.part_of(price).cards();
}

}  // namespace hexhold::bots
