#include "bots/memory.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include "rules/classic/events.hpp"

namespace hexhold::bots {
namespace {

void count_cards(Counted& counted, const Transfer& transfer) {
  for (const Good good : card_goods) {
    if (transfer.to) counted[index(*transfer.to)].add(good, transfer.goods[good]);
    if (!transfer.from) continue;
    // A face-down card could be of any resource. A hand that gives more than was counted held the
    // rest unseen.
    Goods& held = counted[index(*transfer.from)];
    const int at_most = transfer.face_down ? *transfer.face_down : transfer.goods[good];
    held.add(good, -std::min(at_most, held[good]));
  }
}

}  // namespace

void Memory::note(const AddressedEvents& events) {
  for (const AddressedEvent& addressed : events) {
    note_dealings(addressed.event);
    for (const Transfer& transfer : addressed.transfers)
      for (const Seat seat : Seats::first(max_seats))
        count_cards(counted_[index(seat)],
                    addressed.is_open_to(seat) ? transfer : transfer.redacted());
  }
}

void Memory::note_dealings(const Event& event) {
  if (const auto* turn = event.get_if<classic::TurnBegan>()) {
    auto& asked = dealings_[index(turn->seat)].asked;
    std::ranges::rotate(asked, std::prev(asked.end()));
    asked.front() = {};
  } else if (const auto* offer = event.get_if<classic::Offered>();
             offer != nullptr && !offer->counters) {
    auto& [asked, refused] = dealings_[index(offer->seat)];
    asked.front() |= offer->to;
    if (refused.full()) refused.pop_front();
    refused.push_back({offer->give, offer->get});
  } else if (const auto* trade = event.get_if<classic::Traded>()) {
    const Terms taken{trade->give, trade->get};
    dealings_[index(trade->seat)].refused.erase_if(
        [&](const Terms& terms) { return terms == taken; });
  }
}

Seats Memory::asked_by(Seat maker, int turns) const {
  Seats asked;
  for (const Seats in_turn : std::span{dealings_[index(maker)].asked}.first(index(turns)))
    asked |= in_turn;
  return asked;
}

bool Memory::was_refused(Seat maker, const Goods& give, const Goods& get) const {
  return std::ranges::count(dealings_[index(maker)].refused, Terms{give, get}) > 0;
}

}  // namespace hexhold::bots
