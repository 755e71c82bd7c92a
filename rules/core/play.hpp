#pragma once

#include <vector>

#include "rules/core/state.hpp"

namespace hexhold {

/// Who is looking: a seat, or nobody's seat for a spectator.
using Viewer = std::optional<Seat>;

/// Who may know something.
struct Audience {
  std::optional<Seats> only;  ///< left out: everyone, spectators too

  bool includes(Viewer viewer) const { return !only || (viewer && only->has(*viewer)); }
};
inline constexpr Audience everyone{};

/// An event with its audience, and what all others are told in its place, if anything.
struct AddressedEvent {
  Event event;
  std::optional<Seats> only;
  Event cover;
};
HEXHOLD_DATA(AddressedEvent, (event, only, cover))
using AddressedEvents = std::vector<AddressedEvent>;

/// All that the rules may touch while one move resolves.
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

  template <MemberOf<Family::event> T>
  void tell(Audience audience, const T& event) {
    if (events_ != nullptr) events_->push_back({event, audience.only, {}});
  }
  template <MemberOf<Family::event> T>
  void tell(Audience audience, const T& event, const T& cover) {
    if (events_ != nullptr) events_->push_back({event, audience.only, cover});
  }

 private:
  State* state_;
  Chance* chance_;
  AddressedEvents* events_;
  std::size_t queued_ = 0;
};

}  // namespace hexhold
