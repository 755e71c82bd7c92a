#pragma once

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
  /// To the view that `viewer` has.
  std::string patch_for(Viewer viewer) const;
  /// To the full view.
  std::string full_patch() const;

 private:
  /// The shared patch, and what became of the hands that two views show.
  std::string with_hands(const View& from, const View& to) const;

  const State* after_;
  const AddressedEvents* events_;
  View view_before_, view_after_;
  std::string shared_patch_;
  bool has_secrets_;
  // What a spectator is sent, which serves everyone unless an event is secret.
  std::string public_events_;
  std::optional<Encoded<TransfersTag>> public_transfers_;
};

}  // namespace hexhold::protocol
