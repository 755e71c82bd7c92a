#pragma once

#include <optional>

#include "rules/core/values/goods.hpp"
#include "rules/core/values/list.hpp"

namespace hexhold {

/// Who holds goods: a seat, or the bank.
using Holder = std::optional<Seat>;
inline constexpr Holder the_bank;

enum class TransferCause : std::uint8_t {
  yield,    ///< production, and the cards for a settlement placed during set-up
  payment,  ///< the price of something
  grant,    ///< free cards from the bank, as for a Year of Plenty
  trade,    ///< one side of a trade with a seat or with the bank
  theft,    ///< by the robber or a Monopoly
  discard,
  forfeit,  ///< the hand of a seat that leaves the game
  other     ///< a variant's own rule, which the transfer's event names
};
HEXHOLD_ENUM(TransferCause, yield, payment, grant, trade, theft, discard, forfeit, other)

/// Goods changed hands.
struct Transfer {
  Holder from, to;
  Goods goods;
  TransferCause cause{};
  /// For a viewer who may not see the goods, `goods` is empty and this says how many there were.
  std::optional<Count> face_down;

  Transfer redacted() const { return {from, to, {}, cause, static_cast<Count>(goods.total())}; }
};
// In the schema, "Transfer" is the name of a row of the statistics.
HEXHOLD_DESCRIBE_AS(data, Transfer, "GoodsTransfer", (from, to, goods, cause, face_down))

/// The transfers of one event. Production has the most, with one for each seat.
using Transfers = List<Transfer, max_seats>;

}  // namespace hexhold
