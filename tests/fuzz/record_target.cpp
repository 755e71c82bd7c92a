// Reads a record's file and plays it back, as an upload and `hexhold replay` do.

#include "protocol/journal/journal.hpp"
#include "protocol/record/record_file.hpp"
#include "server/review/playback.hpp"
#include "tests/fuzz/target.hpp"

namespace hexhold::test {
namespace {

std::optional<protocol::Record> read_if_valid(std::string_view file) {
  try {
    return protocol::read_record_file(file);
  } catch (const protocol::BadInput& error) {
    require_sentence(error.what());
    return std::nullopt;
  }
}

/// The last position that the record reaches by legal moves. Nothing if its board is refused.
std::optional<State> play_back(const protocol::Record& record) {
  std::optional<server::Playback> playback;
  try {
    playback.emplace(record);
    while (playback->advance()) continue;
  } catch (const server::IllegalGame& error) {
    require_sentence(error.what());
  }
  return playback ? std::optional{playback->state()} : std::nullopt;
}

void read_and_play(std::string_view file) {
  const auto record = read_if_valid(file);
  const auto state = record ? play_back(*record) : std::nullopt;
  if (!state) return;

  require_valid(*state);
  // Anyone may play on from a position of an upload, so each must survive being stored.
  require(same(protocol::resume(record->setup, protocol::write_snapshot(*state), {}), *state),
          "a position comes back from its snapshot");
}

}  // namespace
}  // namespace hexhold::test

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  hexhold::test::read_and_play({data, size});
  return 0;
}
