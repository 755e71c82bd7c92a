#include "protocol/wire/transition.hpp"

#include <algorithm>

#include "protocol/json/patch.hpp"
#include "protocol/json/writer.hpp"

namespace hexhold::protocol {
namespace {

constexpr Viewer spectator;

/// Taken from a spectator's view, so that nothing in it can be secret.
View without_hands(const View& full) {
  View view = seen_by(full, spectator);
  view.hands.clear();
  return view;
}

}  // namespace

Transition::Transition(const State& before, const State& after, const AddressedEvents& events)
    : after_(&after),
      events_(&events),
      view_before_(full_view(before)),
      view_after_(full_view(after)),
      shared_patch_(
          write_patch(after.setup, without_hands(view_before_), without_hands(view_after_))) {
  if (std::ranges::none_of(events,
                           [](const AddressedEvent& told) { return told.only.has_value(); }))
    shared_events_ = events_for(spectator);
}

std::string Transition::events_for(Viewer viewer) const {
  return shared_events_ ? *shared_events_ : write(after_->setup, seen_by(*events_, viewer));
}

std::string Transition::patch_for(Viewer viewer) const {
  return with_hands(seen_by(view_before_, viewer), seen_by(view_after_, viewer));
}

std::string Transition::full_patch() const { return with_hands(view_before_, view_after_); }

std::string Transition::with_hands(const View& from, const View& to) const {
  return merged(shared_patch_, write_patch(after_->setup, from.hands, to.hands, "hands"));
}

}  // namespace hexhold::protocol
