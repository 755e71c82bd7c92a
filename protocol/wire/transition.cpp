#include "protocol/wire/transition.hpp"

#include <algorithm>
#include <utility>

#include "protocol/json/patch.hpp"
#include "protocol/json/writer.hpp"

namespace hexhold::protocol {
namespace {

constexpr Viewer spectator;

/// Each transfer is an array, because field names would take most of its bytes.
std::optional<Encoded<TransfersTag>> write_transfers(const Context& context,
                                                     const std::vector<Transfer>& transfers) {
  if (transfers.empty()) return std::nullopt;
  std::string json;
  const auto add = [&]<class T>(const char* punctuation, const T& value) {
    append(json += punctuation, context, shape_of<T>, &value);
  };
  for (const Transfer& transfer : transfers) {
    add(json.empty() ? "[[" : "],[", transfer.from);
    add(",", transfer.to);
    if (transfer.face_down)
      add(",", transfer.face_down);
    else
      add(",", transfer.goods);
    add(",", transfer.cause);
  }
  return Encoded<TransfersTag>{std::move(json) + "]]"};
}

std::string write_hand_patch(const Context& context, const HandViews& from, const HandViews& to,
                             std::size_t seat) {
  return write_patch(context, from[seat], to[seat], "hands/" + std::to_string(seat));
}

}  // namespace

Transition::Transition(const State& before, const State& after, const AddressedEvents& events)
    : after_(&after),
      events_(&events),
      has_secrets_(std::ranges::any_of(events, &AddressedEvent::is_secret)),
      public_events_(write(after.setup, seen_by(events, spectator))),
      public_transfers_(write_transfers(after.setup, transfers_seen_by(events, spectator))) {
  View from = full_view(before);
  View to = full_view(after);
  hands_before_ = from.hands;
  hands_after_ = to.hands;
  from.hands.clear();
  to.hands.clear();
  public_patch_ = write_patch(after.setup, from, to);
  for (std::size_t seat = 0; seat < hands_after_.size(); ++seat)
    hand_patches_[seat] = write_hand_patch(after.setup, hands_before_, hands_after_, seat);
}

std::string Transition::events_for(Viewer viewer) const {
  return has_secrets_ ? write(after_->setup, seen_by(*events_, viewer)) : public_events_;
}

std::optional<Encoded<TransfersTag>> Transition::transfers_for(Viewer viewer) const {
  return has_secrets_ ? write_transfers(after_->setup, transfers_seen_by(*events_, viewer))
                      : public_transfers_;
}

std::string Transition::patch_for(Viewer viewer) const {
  std::string patch = public_patch_;
  for (std::size_t seat = 0; seat < hands_after_.size(); ++seat) {
    const bool saw = may_see(viewer, hands_before_[seat]);
    const bool sees = may_see(viewer, hands_after_[seat]);
    if (saw && sees)
      merge_into(patch, hand_patches_[seat]);
    else if (saw || sees)
      merge_into(patch, write_hand_patch(after_->setup, seen_by(hands_before_, viewer),
                                         seen_by(hands_after_, viewer), seat));
  }
  return patch;
}

std::string Transition::full_patch() const {
  std::string patch = public_patch_;
  for (std::size_t seat = 0; seat < hands_after_.size(); ++seat)
    merge_into(patch, hand_patches_[seat]);
  return patch;
}

}  // namespace hexhold::protocol
