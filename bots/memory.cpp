#include "bots/memory.hpp"

#include "bots/catalog.hpp"

namespace hexhold::bots {
namespace {

// A hand that pays more than was counted held the rest unseen.
void count(Counted& counted, const Transfer& transfer) {
  Goods& held = counted[index(transfer.seat)];
  for (const Good good : resources) held.add(good, std::max(transfer.change[good], -held[good]));
}

}  // namespace

void Memory::note(const Game& game, const AddressedEvents& events) {
  const Judge& judge = judge_of(game);
  for (const AddressedEvent& told : events) {
    note_offer(told.event);
    const Transfers seen = judge.transfers(told.event);
    const Transfers glimpsed = judge.transfers(told.redacted);
    for (const Seat seat : Seats::first(max_seats))
      for (const Transfer& transfer : told.is_open_to(seat) ? seen : glimpsed)
        count(counted_[index(seat)], transfer);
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
