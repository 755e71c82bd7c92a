#include "server/review/statistics.hpp"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "tests/support/random_game.hpp"

namespace hexhold::test {
namespace {

TEST_CASE("a game that was stored without transfers and yields has the same statistics") {
  for (const Setup& setup : short_games()) {
    storage::Room room{.variant = std::string{setup.game->info().id}};
    room.seats.resize(index(setup.seats));
    CAPTURE(room.variant);
    SeededRandom random{4};
    const State first = start(setup, setup.game->deal(setup, random));

    storage::GameLog today{.first_view = protocol::write_full_view(first)};
    protocol::Json older_view = protocol::parse(today.first_view);
    REQUIRE(older_view.erase("yields") == 1);
    storage::GameLog older{.first_view = older_view.dump()};
    play_random_game(first, random, [&](const PlayedMove& move) {
      today.moves.push_back({.events = move.stored.events, .view_change = move.stored.view_patch});
      older.moves.push_back(
          {.events = without_transfers(move.stored.events), .view_change = move.stored.view_patch});
    });

    const protocol::Statistics statistics = server::statistics_of(room, today);
    CHECK(statistics.transfers.size() > 10);
    CHECK(protocol::write(setup, server::statistics_of(room, older)) ==
          protocol::write(setup, statistics));
  }
}

}  // namespace
}  // namespace hexhold::test
