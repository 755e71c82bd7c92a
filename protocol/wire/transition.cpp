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

/// Each transfer is an array, because field names would take most of its bytes.
std::optional<Encoded<TransfersTag>> write_transfers(const Context& context,
                                                     const std::vector<Transfer>& transfers) {
  if (transfers.empty()) return std::nullopt;
  std::vector<std::string> arrays;
  arrays.reserve(transfers.size());
  for (const auto& [from, to, goods, cause, face_down] : transfers)
    arrays.push_back(array_of(std::array{
        write(context, from), write(context, to),
        face_down ? write(context, face_down) : write(context, goods), write(context, cause)}));
  return Encoded<TransfersTag>{array_of(arrays)};
}

}  // namespace

Transition::Transition(const State& before, const State& after, const AddressedEvents& events)
    : after_(&after),
      events_(&events),
      view_before_(full_view(before)),
      view_after_(full_view(after)),
      shared_patch_(
          write_patch(after.setup, without_hands(view_before_), without_hands(view_after_))),
      has_secrets_(std::ranges::any_of(events, &AddressedEvent::is_secret)),
      public_events_(write(after.setup, seen_by(events, spectator))),
      public_transfers_(write_transfers(after.setup, transfers_seen_by(events, spectator))) {}

std::string Transition::events_for(Viewer viewer) const {
  return has_secrets_ ? write(after_->setup, seen_by(*events_, viewer)) : public_events_;
}

std::optional<Encoded<TransfersTag>> Transition::transfers_for(Viewer viewer) const {
  return has_secrets_ ? write_transfers(after_->setup, transfers_seen_by(*events_, viewer))
                      : public_transfers_;
}

std::string Transition::patch_for(Viewer viewer) const {
  return with_hands(seen_by(view_before_, viewer), seen_by(view_after_, viewer));
}

std::string Transition::full_patch() const { return with_hands(view_before_, view_after_); }

std::string Transition::with_hands(const View& from, const View& to) const {
  return merged(shared_patch_, write_patch(after_->setup, from.hands, to.hands, "hands"));
}

}  // namespace hexhold::protocol
