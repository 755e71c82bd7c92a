// Which games take a player's own map, and what they make of it.

#include <doctest/doctest.h>

#include "bots/bot.hpp"
#include "protocol/maps/own_map.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/catalog.hpp"
#include "rules/classic/actions.hpp"
#include "rules/core/audit.hpp"
#include "rules/core/engine.hpp"
#include "rules/maps/built_in.hpp"
#include "rules/thermonuclear/actions.hpp"
#include "tests/server/support/program.hpp"

namespace hexhold::test {
namespace {

using maps::MapFile;
using protocol::OwnSetup;

/// Rows of pinned hexes, each row half a hex further east: forest with a 5, `d`esert or `~` sea.
MapFile drawn_as(std::initializer_list<std::string_view> rows, int max_seats, int points) {
  MapFile file{.min_seats = 1, .max_seats = max_seats, .points = points};
  for (int r = 0; const std::string_view row : rows) {
    for (int q = 0; const char kind : row) {
      const Word at{name_of({q++, r})};
      if (kind == 'L') file.hexes.push_back({at, "forest", 5});
      if (kind == 'd') file.hexes.push_back({at, "desert"});
      if (kind == '~') file.hexes.push_back({at, "sea"});
    }
    ++r;
  }
  return file;
}

/// The standard outline round "2,2", all pinned, with this middle row.
MapFile pinned_hexagon(std::string_view middle) {
  MapFile file = drawn_as({"  LLL", " LLLL", middle, "LLLL", "LLL"}, 4, 10);
  file.harbors = {{"0,2,W", "ore"}};
  return file;
}

MapFile largest_block() {
  constexpr std::string_view row = "LLLLLLLLLL";
  return drawn_as({row, row, row, row, row, row, row, row, row, row, row, row, row, row, row}, 6,
                  10);
}

OwnSetup table_on(const MapFile& file, std::string_view game, int seats,
                  std::string_view options = "{}") {
  return protocol::on_own_map(protocol::read_setup(game, seats, options), file, options);
}

/// Empty if the game takes the map.
std::string why_refused(const MapFile& file, std::string_view game, int seats,
                        std::string_view options = "{}") {
  try {
    std::ignore = table_on(file, game, seats, options);
    return "";
  } catch (const protocol::BadInput& refused) {
    return refused.what();
  }
}

State opening_of(const Setup& setup) {
  SeededRandom random{1};
  return start(setup, setup.game->deal(setup, random));
}

Terrain terrain_at(const State& state, std::string_view hex) {
  return state.board[state.island->hex_named(hex).value()].terrain;
}

std::optional<int> most_points_on(MapFile file, std::string_view game, int seats,
                                  std::string_view options = "{}") {
  file.points = 3;
  const OwnSetup own = table_on(file, game, seats, options);
  return classic::rules(opening_of(own.setup)).most_points(own.setup);
}

TEST_CASE("the standard island deals the same as a player's map as it does built in") {
  for (const char* game : {"classic", "escape", "new_catan", "thermonuclear"}) {
    const OwnSetup own = table_on(maps::built_in_file("standard"), game, 4);
    CHECK(same(opening_of(own.setup).board, opening_of(protocol::read_setup(game, 4, "{}")).board));
  }
}

TEST_CASE("E1 a map's one desert becomes the starship, and what is pinned stays") {
  const OwnSetup own = table_on(pinned_hexagon("LdLLL"), "escape", 3);
  const State state = opening_of(own.setup);
  CHECK(terrain_at(state, "-1,0") == Terrain::starship);
  CHECK(state.board.showing(5).size() == 18);
  REQUIRE(state.board.harbors.size() == 1);
  CHECK(state.board.harbors.front().edge == state.island->edge_named("-2,0,W").value());

  CHECK(contains(why_refused(pinned_hexagon("LLLLL"), "escape", 3), "exactly one desert"));
  CHECK(contains(why_refused(pinned_hexagon("LdLdL"), "escape", 3), "exactly one desert"));
}

TEST_CASE("E8 the Horseman rides round the standard outline only") {
  CHECK(contains(why_refused(pinned_hexagon("Ld LL"), "escape", 3), "outline"));
  MapFile askew = pinned_hexagon(" dLLLL");
  askew.harbors.clear();
  CHECK(contains(why_refused(askew, "escape", 3), "outline"));
  CHECK(contains(why_refused(pinned_hexagon("Ld~LL"), "escape", 3), "needs Seafarers"));
}

TEST_CASE("N1 a map's centre becomes the lake if it is a desert, or is dealt with a pasture") {
  const OwnSetup own = table_on(pinned_hexagon("LLdLL"), "new_catan", 3);
  CHECK(terrain_at(opening_of(own.setup), "0,0") == Terrain::lake);

  MapFile file = pinned_hexagon("LLLLL");
  CHECK(contains(why_refused(file, "new_catan", 3), "Make it a desert"));

  file.hexes[9] = {.at = "2,2", .pool = 0};
  file.hexes[10] = {.at = "3,2", .pool = 0};
  file.pools = {{{"hills", "fields"}, {4, 9}}};
  CHECK(contains(why_refused(file, "new_catan", 3), "the place of a pasture"));

  file.pools = {{{"pasture", "fields"}, {4, 9}}};
  const OwnSetup dealt = table_on(file, "new_catan", 3);
  const State state = opening_of(dealt.setup);
  CHECK(terrain_at(state, "1,0") == Terrain::fields);
  CHECK(state.board.showing(4) == state.board.of(Terrain::fields));
}

TEST_CASE("N2 the outposts need the standard outline, and take the place of a map's harbours") {
  const OwnSetup own = table_on(pinned_hexagon("LLdLL"), "new_catan", 3);
  CHECK(opening_of(own.setup).board.harbors.empty());
  CHECK(contains(why_refused(pinned_hexagon("L dLL"), "new_catan", 3), "outline"));
}

TEST_CASE("T21 a map needs a hex that outlasts the first flood") {
  CHECK(why_refused(drawn_as({" LL", "LLL", "LL"}, 3, 10), "thermonuclear", 3) == "");
  CHECK(contains(why_refused(drawn_as({"LLLLLL", "LLLLLL"}, 3, 10), "thermonuclear", 3), "flood"));
}

TEST_CASE("T21 a map of any size floods, and a hole in it has a coast") {
  MapFile file = largest_block();
  std::erase_if(file.hexes, [](const maps::HexEntry& hex) { return hex.at == Word{"5,7"}; });
  const OwnSetup own = table_on(file, "thermonuclear", 3);
  State state = opening_of(own.setup);
  CHECK(full_view(state).extra.as<thermonuclear::WarReport>().targets.value().size() == 149);

  Chance none{Draws{}};
  Play play{state, none, nullptr};
  thermonuclear::war(play).irradiated = Hexes::first(75);
  thermonuclear::flood_if_due(play);
  CHECK(state.board.of(Terrain::sea).size() == 46 + 6);
}

TEST_CASE("bots play the variants on players' maps") {
  const std::array<std::pair<const char*, MapFile>, 3> cases{
      {{"escape", pinned_hexagon("dLLLL")},
       {"new_catan", pinned_hexagon("LLdLL")},
       {"thermonuclear", largest_block()}}};
  for (const auto& [game, file] : cases) {
    const OwnSetup own = table_on(file, game, 3);
    State state = opening_of(own.setup);
    SeededRandom random{1};
    bots::Memory memory;
    for (int moves = 0; moves < 200 && !state.outcome; ++moves) {
      const Seat seat = bots::next_to_move(state, state.playing).value();
      const Move move = bots::choose(state, seat, bots::Level::normal, memory, random);
      Chance chance{random};
      AddressedEvents events;
      REQUIRE_FALSE(apply(state, seat, move, chance, &events));
      memory.note(events);
    }
    CHECK(state.turn.number > 10);
    CHECK(audit(state, random).value_or("") == "");
  }
}

TEST_CASE("a land map's points are the target, unless the table names its own") {
  const auto target = [](std::string_view game, std::string_view options) {
    const OwnSetup own = table_on(drawn_as({"LLLL", "LLLL", "LLLL"}, 4, 7), game, 3, options);
    return classic::points_to_win(opening_of(own.setup));
  };
  CHECK(target("classic", "{}") == 7);
  CHECK(target("classic", R"({"points_to_win": 10})") == 10);
  CHECK(target("cities_knights", "{}") == 9);
  CHECK(target("cities_knights", R"({"map": "fog"})") == 9);
}

TEST_CASE("a target that nobody could reach is refused, with the most that could be scored") {
  // Three hexes in a row hold 7 buildings, of which a rival has 2: 4 cities and a settlement.
  const MapFile row = drawn_as({"LLL"}, 2, 19);
  CHECK(contains(why_refused(row, "classic", 2), "more than 18 points"));
  CHECK(why_refused(row, "classic", 2, R"({"points_to_win": 18})") == "");
  CHECK(why_refused(drawn_as({"LLL"}, 2, 10), "classic", 2) == "");
  CHECK(contains(why_refused(drawn_as({"LLL"}, 2, 10), "classic", 2, R"({"points_to_win": 20})"),
                 "more than 18 points"));
}

TEST_CASE("the most points count only the two islands that a seat on land can start on") {
  CHECK(most_points_on(drawn_as({"L L L L L L"}, 3, 3), "classic", 3) == 4 + 6 + 9);
  CHECK(most_points_on(drawn_as({"L~L~L~L~L~L"}, 3, 3), "seafarers", 3) == 4 + 9 + 9);
}

TEST_CASE("the most points follow each game's own ways to score and to make room") {
  MapFile row = drawn_as({"LLLLL"}, 3, 3);
  CHECK(most_points_on(row, "classic", 3) == 4 + 7 + 9);
  CHECK(most_points_on(row, "zombies", 3) == 4 + 9 + 9);
  CHECK(most_points_on(row, "cities_knights", 3) == std::nullopt);
  CHECK(most_points_on(row, "classic", 3, R"({"gold": true, "volcano": true})") == 4 + 7 + 9);
  row.hexes[0].terrain = "hills";
  row.hexes[1].terrain = "mountains";
  CHECK(most_points_on(row, "classic", 3, R"({"gold": true})") == std::nullopt);
  CHECK(most_points_on(row, "classic", 3, R"({"volcano": true})") == 4 + 9 + 9);

  MapFile isles = drawn_as({"L~L~L"}, 2, 3);
  isles.bonus = 3;
  CHECK(most_points_on(isles, "seafarers", 2) == 4 + 7 + 9 + (2 * 3));
  CHECK(most_points_on(pinned_hexagon("LLdLL"), "new_catan", 3) == 4 + 9 + 7 + 4);
}

TEST_CASE("F5 a map whose set-up touches nothing that yields is refused") {
  MapFile file = drawn_as({"ddd~L"}, 2, 5);
  CHECK(why_refused(file, "seafarers", 2) == "");
  file.start = {"0,0", "1,0", "2,0"};
  for (const char* game : {"seafarers", "cities_knights"})
    CHECK(contains(why_refused(file, game, 2), "nobody could ever build"));
}

TEST_CASE("every built-in map has a target that can be reached") {
  for (const Game* game : catalog())
    for (const Option& option : game->info().options) {
      if (option.key != map_option_key) continue;
      for (int choice = 0; choice < std::ssize(option.choices); ++choice)
        for (int seats = game->info().min_seats; seats <= game->info().max_seats; ++seats) {
          const Setup setup = Setup{*game, seats}.set(option, choice);
          if (!protocol::map_refusal(setup)) CHECK_FALSE(setup.game->table_refusal(setup));
        }
    }
}

}  // namespace
}  // namespace hexhold::test
