#include "bots/transfers.hpp"

#include "rules/classic/events.hpp"

namespace hexhold::bots {
namespace {

constexpr Goods nothing{};

Transfers transfers_of(const classic::Produced& produced) {
  Transfers all;
  for (const Seat seat : Seats::first(produced.gains.size()))
    all.push_back({seat, produced.gains[index(seat)]});
  return all;
}

Transfers transfers_of(const classic::Monopolised& monopoly) {
  Transfers all;
  Goods haul;
  for (const Seat seat : Seats::first(monopoly.taken.size())) {
    const Goods taken = Goods::of(monopoly.resource, monopoly.taken[index(seat)]);
    all.push_back({seat, nothing - taken});
    haul += taken;
  }
  all.push_back({monopoly.seat, haul});
  return all;
}

// To those who did not see the card, it could have been any of the victim's.
Transfers transfers_of(const classic::Stole& theft) {
  if (theft.resource) return between(theft.victim, theft.seat, Goods::of(*theft.resource));
  return {{theft.victim, Goods::of_each_resource(-1)}};
}

}  // namespace

Transfers between(Seat from, Seat to, const Goods& cards) {
  return {{from, nothing - cards}, {to, cards}};
}

Transfers classic_transfers(const Event& event) {
  if (const auto* it = event.get_if<classic::Produced>()) return transfers_of(*it);
  if (const auto* it = event.get_if<classic::Monopolised>()) return transfers_of(*it);
  if (const auto* it = event.get_if<classic::Stole>()) return transfers_of(*it);
  if (const auto* it = event.get_if<classic::Paid>()) return {{it->seat, nothing - it->cards}};
  if (const auto* it = event.get_if<classic::Discarded>()) return {{it->seat, nothing - it->cards}};
  if (const auto* it = event.get_if<classic::Took>()) return {{it->seat, it->cards}};
  if (const auto* it = event.get_if<classic::BankTraded>()) return {{it->seat, it->get - it->give}};
  if (const auto* it = event.get_if<classic::Traded>())
    return between(it->seat, it->with, it->give - it->get);
  return {};
}

}  // namespace hexhold::bots
