#pragma once

#include <optional>
#include <string>

namespace hexhold::bench {

struct PeerFigures {
  double cpu_us = 0;
  double bytes = 0;
  double kb_a_room = 0;
  double p99_ms = 0;
};

/// Runs another framework's server under the same load, through the `load.js` in the folder that
/// the variable PEERS names: see docs/performance.md. Nothing if it is not set, or if the
/// peer fails three times.
std::optional<PeerFigures> measure_peer(const std::string& kind, int rooms, int moves_a_second,
                                        int seconds);

}  // namespace hexhold::bench
