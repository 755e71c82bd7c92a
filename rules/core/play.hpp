#pragma once

#include <vector>

#include "rules/core/state.hpp"
#include "rules/core/transfer.hpp"

namespace hexhold {

/// Who is looking: a seat, or no seat for a spectator.
using Viewer = std::optional<Seat>;

/// Who may know something.
struct Audience {
  std::optional<Seats> only;  ///< left out: everyone, spectators too

  bool includes(Viewer viewer) const { return !only || (viewer && only->has(*viewer)); }
};
inline constexpr Audience everyone{};

/// An event, who may see it, and the goods that it moved.
struct AddressedEvent {
  Event event;
  std::optional<Seats> audience;  ///< left out: everyone
  Event redacted;                 ///< what those outside the audience see instead, if anything
  Transfers transfers;            ///< those outside the audience see the goods face down

  bool is_secret() const { return audience.has_value(); }
  bool is_open_to(Viewer viewer) const { return Audience{audience}.includes(viewer); }
};
HEXHOLD_DATA(AddressedEvent, (event, audience, redacted, transfers))
HEXHOLD_FIELD_AS(AddressedEvent, audience, "only")
HEXHOLD_FIELD_AS(AddressedEvent, redacted, "cover")

using AddressedEvents = std::vector<AddressedEvent>;

/// What the rules work with while one move is made: the state, the luck and the events.
class Play {
 public:
  /// With no `events`, as when a bot looks ahead, events are dropped.
  Play(State& state, Chance& chance, AddressedEvents* events)
      : state_(&state), chance_(&chance), events_(events) {}

  State& state() const { return *state_; }
  Player& operator[](Seat seat) const { return state()[seat]; }
  Turn& turn() const { return state().turn; }
  Chance& chance() const { return *chance_; }
  List<Seat, max_seats> seats_from_current() const { return state().order_from(turn().seat); }

  /// Queues a step: after those that the acting step has queued so far, before all older ones.
  void then(const Step& step) {
    auto& steps = state().steps;
    steps.insert(steps.size() - queued_++, step);
  }
  /// Forgets all that was still to happen, for a game that moves on to another phase.
  void drop_steps() {
    state().steps.clear();
    queued_ = 0;
  }
  /// Takes the next step off the stack so that it can act.
  Step pop_step() {
    const Step step = state().steps.back();
    state().steps.pop_back();
    queued_ = 0;
    return step;
  }

  /// Reports an event to its audience. The second form shows everyone else a redacted one.
  template <MemberOf<Family::event> T>
  void emit(Audience audience, const T& event) {
    if (events_ != nullptr) events_->push_back({event, audience.only});
  }
  template <MemberOf<Family::event> T>
  void emit(Audience audience, const T& event, const T& redacted) {
    if (events_ != nullptr) events_->push_back({event, audience.only, redacted});
  }

  /// Moves goods, which nothing else may do. Call it just after the event that explains the
  /// transfer, because the transfer is kept with that event and has its audience.
  void transfer(Holder from, Holder to, Goods goods, TransferCause cause) {
    goods_of(from) -= goods;
    goods_of(to) += goods;
    if (events_ != nullptr) record(from, to, goods, cause);
  }
  /// Two transfers: `give` goes from `seat` to `other`, and `get` comes back.
  void exchange(Seat seat, Holder other, const Goods& give, const Goods& get, TransferCause cause) {
    transfer(seat, other, give, cause);
    transfer(other, seat, get, cause);
  }

 private:
  Goods& goods_of(Holder holder) const { return holder ? state()[*holder].hand : state().bank; }
  [[gnu::noinline]] void record(Holder from, Holder to, Goods goods, TransferCause cause) {
    if (events_->empty()) throw std::logic_error("a transfer comes before its event");
    if (!goods.empty()) events_->back().transfers.push_back({from, to, goods, cause});
  }

  State* state_;
  Chance* chance_;
  AddressedEvents* events_;
  std::size_t queued_ = 0;
};

}  // namespace hexhold
