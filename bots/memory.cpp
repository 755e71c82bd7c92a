#include "bots/memory.hpp"

#include "rules/classic/events.hpp"

namespace hexhold::bots {
namespace {

void count_cards(Counted& counted, const Transfer& transfer) {
  for (const Good good : resources) {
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
    note_offer(addressed.event);
    for (const Transfer& transfer : addressed.transfers)
      for (const Seat seat : Seats::first(max_seats))
        count_cards(counted_[index(seat)],
                    addressed.is_open_to(seat) ? transfer : transfer.redacted());
  }
}

void Memory::note_offer(const Event& event) {
  if (event.is<classic::TurnBegan>()) offers_.clear();
  const auto* offered = event.get_if<classic::Offered>();
  if (offered == nullptr) return;

  if (offers_.full()) offers_.pop_front();
  offers_.push_back({.maker = offered->seat, .give = offered->give, .get = offered->get});
}

int Memory::offers_this_turn(Seat maker) const {
  return static_cast<int>(std::ranges::count(offers_, maker, &Offer::maker));
}

bool Memory::has_offered(Seat maker, const Goods& give, const Goods& get) const {
  return std::ranges::any_of(offers_, [&](const Offer& offer) {
    return offer.maker == maker && offer.give == give && offer.get == get;
  });
}

}  // namespace hexhold::bots
