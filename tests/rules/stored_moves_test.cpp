// A stored move must give each viewer what the live move gave them, over whole games of every kind.

#include <deque>
#include <nlohmann/json.hpp>

#include "protocol/journal/older_games.hpp"
#include "protocol/journal/stored_events.hpp"
#include "protocol/json/writer.hpp"
#include "rules/catalog.hpp"
#include "tests/support/random_game.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

using protocol::parse;

/// The same text for equal JSON, whatever the order of its members.
std::string canonical(std::string_view json) { return parse(json).dump(); }

std::string canonical(const std::optional<protocol::Encoded<protocol::TransfersTag>>& transfers) {
  return transfers ? canonical(transfers->json) : "none";
}

/// One viewer, who follows the stored game.
struct Follower {
  Follower(Viewer who, const State& first) : viewer(who), view(protocol::write_full_view(first)) {}

  void check_view(const State& state) const {
    REQUIRE(view.seen_by(viewer) ==
            canonical(protocol::write(state.setup, seen_by(full_view(state), viewer))));
  }

  void check_move(const PlayedMove& move, const protocol::StoredEvents& events) {
    INFO("viewer ", viewer ? static_cast<int>(*viewer) : -1, ", move ", move.stored.move);
    const protocol::SeenEvents seen = events.seen_by(viewer);
    REQUIRE(seen.events.json == canonical(move.transition.events_for(viewer)));
    REQUIRE(canonical(seen.transfers) == canonical(move.transition.transfers_for(viewer)));
    REQUIRE(view.advance_for(move.stored.view_patch, viewer) ==
            canonical(move.transition.patch_for(viewer)));
    // Equal patches keep equal views equal, so the whole view is compared only now and then.
    if (move.after.outcome || move.after.turn.round != move.before.turn.round)
      check_view(move.after);
  }

  Viewer viewer;
  protocol::StoredView view;
};

TEST_CASE("G1 the live and the stored secrecy filters agree for every viewer") {
  std::vector<Setup> setups = short_games();
  const Game& escape = *find_game("escape");
  setups.push_back(Setup{escape, 3}.set(escape.info().options.front(), 0));  // with closed hands
  int secret_events = 0;

  for (const Setup& setup : setups) {
    INFO(setup.game->info().id);
    SeededRandom random{1};
    const State first = start(setup, setup.game->deal(setup, random));
    std::deque<Follower> followers;
    followers.emplace_back(std::nullopt, first).check_view(first);
    for (const Seat seat : first.seats()) followers.emplace_back(seat, first).check_view(first);

    play_random_game(first, random, [&](const PlayedMove& move) {
      const protocol::StoredEvents events{move.stored.events};
      for (Follower& follower : followers) follower.check_move(move, events);
      for (const AddressedEvent& entry : move.transition.events())
        secret_events += entry.is_secret() ? 1 : 0;
    });
  }
  CHECK(secret_events > 50);
}

void check_transfers_explain_hands(const PlayedMove& move) {
  State state = move.before;
  for (const AddressedEvent& entry : move.transition.events()) {
    for (const Transfer& transfer : entry.transfers) {
      if (transfer.from) state[*transfer.from].hand -= transfer.goods;
      if (transfer.to) state[*transfer.to].hand += transfer.goods;
    }
  }
  for (const Seat seat : state.seats()) REQUIRE(state[seat].hand == move.after[seat].hand);
}

TEST_CASE("a move's transfers explain every hand, and an older move's are decoded to the same") {
  Set<TransferCause, std::uint8_t> causes;
  for (const Setup& setup : short_games_of_first_release()) {
    INFO(setup.game->info().id);
    SeededRandom random{2};
    const State first = start(setup, setup.game->deal(setup, random));
    protocol::StoredView view{protocol::write_full_view(first)};
    CHECK(view.json().at("yields").dump() == protocol::yields_of_older_view().dump());

    play_random_game(first, random, [&](const PlayedMove& move) {
      INFO(move.stored.events);
      check_transfers_explain_hands(move);
      const protocol::StoredEvents older{without_transfers(move.stored.events), &view};
      REQUIRE(older.json().dump() == canonical(move.stored.events));
      view.advance(move.stored.view_patch);
      for (const AddressedEvent& entry : move.transition.events())
        for (const Transfer& transfer : entry.transfers) causes.add(transfer.cause);
    });
  }
  CHECK(index(causes.size()) == reflection::words<TransferCause>.size());
}

TEST_CASE("a stolen card is sent face up to the two seats, and face down to the rest") {
  Scene game{classic::game()};
  game.robber("0,2").settlement(blue, "0,0,N").hand(blue, {.ore = 1}).roll(red, 3, 4);
  const State before = game.state;
  game.play(red, classic::MoveRobber{game.hex("0,0"), blue}, {Good::ore});
  const protocol::Transition transition{before, game.state, game.events};

  for (const Seat seat : {red, blue})
    CHECK(transition.transfers_for(seat).value().json == R"([[1,0,{"ore":1},"theft"]])");
  for (const Viewer viewer : {Viewer{white}, Viewer{}})
    CHECK(transition.transfers_for(viewer).value().json == R"([[1,0,1,"theft"]])");
}

TEST_CASE("a game whose stored view lacks the newer fields can be played on, through a flood") {
  const Setup setup{*find_game("thermonuclear"), 4};
  SeededRandom random{3};
  int flooded_games = 0;
  for (int game = 0; game < 8; ++game) {
    const State first = start(setup, setup.game->deal(setup, random));
    protocol::Json older = parse(protocol::write_full_view(first));
    for (const char* field : {"yields", "harbor_rates"}) REQUIRE(older.erase(field) == 1);
    for (const char* field : {"targets", "irradiable", "fallout_forecast"})
      REQUIRE(older["extra"].erase(field) == 1);

    protocol::StoredView view{older.dump()};
    play_random_game(first, random, [&](const PlayedMove& move) {
      for (const char* path :
           {"/yields", "/harbor_rates", "/targets/", "/irradiable/", "/fallout_forecast/"})
        REQUIRE(move.stored.view_patch.find(path) == std::string::npos);
      view.advance(move.stored.view_patch);
    });
    CHECK(view.json().contains("outcome"));
    if (view.json().at("extra").contains("targets")) ++flooded_games;
  }
  CHECK(flooded_games > 0);
}

}  // namespace
}  // namespace hexhold::test
