#include "server/cli/suggest.hpp"

#include <fmt/core.h>

#include "bots/bot.hpp"
#include "server/cli/record_command.hpp"
#include "server/review/playback.hpp"

namespace hexhold::server {

int run(const SuggestOptions& options) {
  return with_record(options.file, [&](const protocol::Record& record) {
    const auto level = bots::level_named(options.level);
    if (!level)
      throw protocol::BadInput(fmt::format("There is no bot level \"{}\".", options.level));
    if (options.seat < 0 || options.seat >= record.setup.seats)
      throw protocol::BadInput(fmt::format("This game has no seat {}.", options.seat));
    const auto seat = static_cast<Seat>(options.seat);

    Playback playback{record};
    bots::Memory memory;
    while (playback.advance()) memory.note(*record.setup.game, playback.events());
    if (!bots::next_to_move(playback.state(), {seat}))
      throw Impossible{
          fmt::format("Seat {} has no move to make at the record's end.", options.seat)};

    SeededRandom random{options.seed};
    const Move move = bots::choose(playback.state(), seat, *level, memory, random);
    fmt::print("{}\n", protocol::write_recorded_move(record.setup, {seat, move, {}}));
    return 0;
  });
}

}  // namespace hexhold::server
