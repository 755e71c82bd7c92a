#include "server/cli/suggest.hpp"

#include <fmt/core.h>

#include "bots/bot.hpp"
#include "server/cli/cli_phrases.hpp"
#include "server/cli/record_command.hpp"
#include "server/review/playback.hpp"

namespace hexhold::server {

int run(const SuggestOptions& options) {
  return with_record(options.file, [&](const protocol::Record& record) {
    const auto level = bots::level_named(options.level);
    if (!level) throw protocol::BadInput(cli_phrases.no_such_level, options.level);
    if (options.seat < 0 || options.seat >= record.setup.seats)
      throw protocol::BadInput(cli_phrases.no_such_seat, options.seat);
    const auto seat = static_cast<Seat>(options.seat);

    Playback playback{record};
    bots::Memory memory;
    while (playback.advance()) memory.note(playback.events());
    if (!bots::next_to_move(playback.state(), {seat}))
      throw IllegalGame{{cli_phrases.no_move_to_make, options.seat}};

    SeededRandom random{options.seed};
    const Move move = bots::choose(playback.state(), seat, *level, memory, random);
    fmt::print("{}\n", protocol::write_recorded_move(record.setup, {seat, move, {}}));
    return 0;
  });
}

}  // namespace hexhold::server
