#pragma once

#include <memory>
#include <optional>

#include "protocol/journal/stored_view.hpp"
#include "protocol/json/encoded.hpp"

namespace hexhold::protocol {

/// What one viewer is sent of a move's events.
struct SeenEvents {
  Encoded<EventsTag> events;
  std::optional<Encoded<TransfersTag>> transfers;  ///< nothing if no goods moved
};

/// The events of one stored move, with their audiences and transfers. Like a StoredView, they stay
/// JSON.
class StoredEvents {
 public:
  /// An older move gets the transfers that it lacks. `before` is the view before the move: without
  /// it, such a move does not show the hand that a seat forfeited.
  explicit StoredEvents(std::string_view text, const StoredView* before = nullptr);
  ~StoredEvents();
  StoredEvents(const StoredEvents&) = delete;
  StoredEvents& operator=(const StoredEvents&) = delete;

  /// An array of AddressedEvent.
  const Json& json() const { return *entries_; }

  SeenEvents seen_by(Viewer viewer) const;
  SeenEvents with_secrets() const;

 private:
  std::unique_ptr<Json> entries_;
};

}  // namespace hexhold::protocol
