#pragma once

#include <memory>
#include <string>
#include <vector>

#include "protocol/json/reader.hpp"
#include "rules/core/play.hpp"

namespace hexhold::protocol {

/// Applies what `write_patch` wrote.
void apply_patch(Json& value, const Json& patch);

/// A stored game's full view, followed from move to move. It stays JSON, so that the game looks
/// the same after any change to the rules or their types.
class StoredView {
 public:
  explicit StoredView(std::string_view first_view);
  ~StoredView();
  StoredView(const StoredView&) = delete;
  StoredView& operator=(const StoredView&) = delete;

  const Json& json() const { return *view_; }
  /// Without the hands that `viewer` may not see.
  std::string seen_by(Viewer viewer) const;

  /// Applies a move's stored patch.
  void advance(std::string_view patch);
  /// Like `advance`, and returns the patch that `viewer` was sent.
  std::string advance_for(std::string_view patch, Viewer viewer);

 private:
  Seats hidden_from(Viewer viewer) const;

  std::unique_ptr<Json> view_;
};

}  // namespace hexhold::protocol
