#include "tests/bench/peers.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "tests/bench/report.hpp"
#include "tests/storage/temp_folder.hpp"

namespace hexhold::bench {

// NOLINTBEGIN(concurrency-mt-unsafe, bugprone-command-processor): one thread, and our own command
std::optional<PeerFigures> measure_peer(const std::string& kind, int rooms, int moves_a_second,
                                        int seconds) {
  const char* folder = std::getenv("PEERS");
  if (folder == nullptr || *folder == '\0') return std::nullopt;

  const test::TempFolder scratch;
  const std::string command =
      fmt::format(R"(node "$PEERS/load.js" {} {} {} {} > "{}")", kind, rooms, moves_a_second,
                  seconds, (scratch / "out").string());
  // It gives up if the peer falls half a second behind, as one hiccup of the machine can make it.
  for (int tries = 1; std::system(command.c_str()) != 0; ++tries) {
    if (tries < 3) continue;
    report(kind, "failed three times");
    return std::nullopt;
  }

  nlohmann::json idle;
  nlohmann::json paced;
  nlohmann::json flat_out;
  std::ifstream{scratch / "out"} >> idle >> paced >> flat_out;
  return PeerFigures{.cpu_us = flat_out.at("cpuUs"),
                     .bytes = flat_out.at("bytesDown"),
                     .kb_a_room = flat_out.at("kbPerRoom"),
                     .p99_ms = paced.at("p99Ms")};
}
// NOLINTEND(concurrency-mt-unsafe, bugprone-command-processor)

}  // namespace hexhold::bench
