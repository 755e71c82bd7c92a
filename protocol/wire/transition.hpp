#pragma once

#include <array>
#include <string>

#include "protocol/json/encoded.hpp"
#include "rules/core/view.hpp"

namespace hexhold::protocol {

/// One move and all that it did, as JSON. What is the same for every viewer is written once. It
/// borrows `after` and `events`.
class Transition {
 public:
  Transition(const State& before, const State& after, const AddressedEvents& events);

  const State& after() const { return *after_; }
  const AddressedEvents& events() const { return *events_; }

  std::string events_for(Viewer viewer) const;
  /// Nothing if no goods moved.
  std::optional<Encoded<TransfersTag>> transfers_for(Viewer viewer) const;
  /// The patch to the view that `viewer` has.
  std::string patch_for(Viewer viewer) const;
  /// The patch to the full view, which is the one that is stored.
  std::string full_patch() const;

 private:
  const State* after_;
  const AddressedEvents* events_;
  HandViews hands_before_, hands_after_;
  std::string public_patch_;                         ///< to all of the view except the hands
  std::array<std::string, max_seats> hand_patches_;  ///< for whoever sees that hand throughout
  bool has_secrets_;
  // What a spectator is sent, which serves everyone unless an event is secret.
  std::string public_events_;
  std::optional<Encoded<TransfersTag>> public_transfers_;
};

}  // namespace hexhold::protocol
