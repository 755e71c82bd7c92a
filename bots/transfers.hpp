#pragma once

#include "rules/core/values/goods.hpp"
#include "rules/reflect/box.hpp"

namespace hexhold::bots {

/// A seat's cards changed by this much, for all to see.
struct Transfer {
  Seat seat{};
  Goods change;
};
using Transfers = List<Transfer, max_seats + 1>;

Transfers between(Seat from, Seat to, const Goods& cards);
/// The cards that an event of the classic game moves, for those who count them.
Transfers classic_transfers(const Event& event);

}  // namespace hexhold::bots
