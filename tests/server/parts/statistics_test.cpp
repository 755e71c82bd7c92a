#include "server/review/statistics.hpp"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/classic/events.hpp"
#include "rules/seafarers/events.hpp"
#include "rules/seafarers/seafarers.hpp"
#include "tests/support/random_game.hpp"

namespace hexhold::test {
namespace {

TEST_CASE("a game that was stored without transfers and yields has the same statistics") {
  for (const Setup& setup : short_games_of_first_release()) {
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

/// The cards that the rules paid out in a game.
struct Payouts {
  std::vector<int> by_roll;
  std::set<TransferCause> causes_of_gold;

  void note(const AddressedEvent& entry) {
    if (entry.event.is<classic::Rolled>()) by_roll.push_back(0);
    for (const Transfer& transfer : entry.transfers) {
      if (entry.event.is<seafarers::GoldPicked>()) causes_of_gold.insert(transfer.cause);
      if (transfer.cause == TransferCause::yield && !by_roll.empty())
        by_roll.back() += transfer.goods.cards();
    }
  }
};

TEST_CASE("picked gold counts for the roll that owed it, unless it was found in the fog") {
  Setup setup{seafarers::game(), 3};
  storage::Room room{.variant = "seafarers"};
  room.seats.resize(3);

  Payouts paid;
  for (std::uint64_t seed = 1; seed <= 60 && paid.causes_of_gold.size() < 2; ++seed) {
    protocol::set_option(setup, seed % 2 == 0 ? "map=fog" : "map=new_world");
    SeededRandom random{seed};
    const State first = start(setup, setup.game->deal(setup, random));
    storage::GameLog log{.first_view = protocol::write_full_view(first)};
    paid.by_roll.clear();
    play_random_game(first, random, [&](const PlayedMove& move) {
      log.moves.push_back({.events = move.stored.events, .view_change = move.stored.view_patch});
      for (const AddressedEvent& entry : move.transition.events()) paid.note(entry);
    });

    std::vector<int> produced;
    for (const auto& roll : server::statistics_of(room, log).rolls) {
      int& sum = produced.emplace_back();
      for (const protocol::RollYield& yield : roll.yields) sum += yield.produced;
      if (roll.dice.sum() == 7) CHECK(sum == 0);
    }
    CHECK(produced == paid.by_roll);
  }
  CHECK(paid.causes_of_gold == std::set{TransferCause::yield, TransferCause::grant});
}

}  // namespace
}  // namespace hexhold::test
