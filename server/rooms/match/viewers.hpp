#pragma once

#include <array>
#include <string>

#include "rules/core/play.hpp"

namespace hexhold::server {

/// The seats that someone watches from, each once, and one empty entry for all the spectators.
using Viewers = List<Viewer, max_seats + 1>;

/// The `update` message that each viewer gets, with no `ack`.
class UpdatesByViewer {
 public:
  std::string& operator[](Viewer viewer) { return updates_[viewer ? index(*viewer) : max_seats]; }

 private:
  std::array<std::string, max_seats + 1> updates_;
};

}  // namespace hexhold::server
