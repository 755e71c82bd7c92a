#include <doctest/doctest.h>

#include <cstdlib>
#include <set>

#include "bots/bot.hpp"
#include "protocol/maps/map_json.hpp"
#include "protocol/maps/map_reading.hpp"
#include "protocol/maps/own_map.hpp"
#include "rules/catalog.hpp"
#include "rules/classic/classic.hpp"
#include "rules/core/audit.hpp"
#include "rules/core/engine.hpp"
#include "rules/maps/built_in.hpp"
#include "tests/server/support/program.hpp"

namespace hexhold::test {
namespace {

/// Draws maps whose pools add up, so that many are accepted. All else is left to luck.
class MapDrawer {
 public:
  explicit MapDrawer(Random& random) : random_(&random) {}

  maps::MapFile draw() && {
    file_.min_seats = 1;
    file_.max_seats = 1 + random_->below(one_in(3) ? 8 : 3);
    file_.spiral = one_in(2);
    file_.pools.resize(2);
    is_at_sea_ = one_in(2);
    file_.points = 3 + random_->below(18);

    if (!is_at_sea_ && one_in(5))
      add_standard_outline();
    else
      add_block();
    if (!file_.hexes.empty()) add_features();
    return std::move(file_);
  }

 private:
  bool one_in(int odds) { return random_->below(odds) == 0; }

  template <class Items>
  auto pick(const Items& items) {
    return items[index(random_->below(static_cast<int>(items.size())))];
  }

  Terrain pick_terrain() {
    if (is_at_sea_ && one_in(3)) return one_in(4) ? Terrain::gold : Terrain::sea;
    return one_in(10) ? Terrain::desert : static_cast<Terrain>(random_->below(5));
  }

  void add_block() {
    const int side = one_in(8) ? 13 : 6;
    const int columns = 1 + random_->below(side);
    const int rows = 2 + random_->below(side);
    for (int i = 0; i < columns * rows; ++i)
      if (!one_in(8)) add_hex({i % columns, i / columns});
  }

  /// Two games take no other.
  void add_standard_outline() {
    file_.max_seats = 3 + random_->below(2);
    const Axial centre{random_->below(5), -random_->below(5)};
    for (const maps::HexEntry& hex : maps::built_in_file("standard").hexes)
      add_hex(axial_named(hex.at).value() + centre);
  }

  void add_hex(Axial at) {
    maps::HexEntry& hex = file_.hexes.emplace_back(maps::HexEntry{Word{name_of(at)}});
    const Terrain terrain = pick_terrain();
    const Word word{reflection::words<Terrain>[index(terrain)]};
    std::optional<int> number;
    if (takes_number(terrain)) number = pick(std::array{2, 3, 4, 5, 6, 8, 9, 10, 11, 12});

    if (one_in(3)) {
      hex.terrain = word;
      hex.number = number;
      return;
    }
    if (is_at_sea_ && one_in(10))
      hex.terrain = "fog";
    else
      hex.pool = random_->below(2);
    maps::PoolEntry& pool = hex.pool ? file_.pools[index(*hex.pool)] : file_.fog;
    if (hex.pool && one_in(4))
      hex.terrain = word;
    else
      pool.terrains.push_back(word);
    if (number) pool.numbers.push_back(*number);
  }

  void add_features() {
    for (int harbors = random_->below(8); harbors > 0; --harbors)
      file_.harbor_pool.emplace_back(pick(reflection::words<HarborTrade>));
    if (one_in(6)) file_.harbors.push_back({Word{std::string{pick(file_.hexes).at} + ",W"}, "ore"});
    if (one_in(6)) file_.robber = pick(file_.hexes).at;
    if (one_in(10)) file_.pirate = pick(file_.hexes).at;
    if (one_in(6)) file_.regions = {{pick(file_.hexes).at}, {pick(file_.hexes).at}};
    if (one_in(2)) file_.bonus = random_->below(3);
    if (!one_in(3)) return;
    for (const maps::HexEntry& hex : file_.hexes)
      if (hex.number) file_.start.push_back(hex.at);
  }

  Random* random_;
  maps::MapFile file_;
  bool is_at_sea_ = false;
};

/// The largest table that the game accepts.
std::optional<protocol::OwnSetup> setup_if_accepted(const Game& game,
                                                    const protocol::LoadedMap& loaded,
                                                    Random& random) {
  for (int seats = game.info().max_seats; seats >= game.info().min_seats; --seats) {
    Setup setup{game, seats};
    for (const Option& option : game.info().options)
      if (option.key == "layout" && loaded.map->count(Terrain::sea) == 0)
        setup.set(option, random.below(static_cast<int>(option.choices.size())));
    try {
      return protocol::on_own_map(setup, loaded.file);
    } catch (const protocol::BadInput& error) {
      CHECK(std::string_view{error.what()}.ends_with('.'));
    }
  }
  return std::nullopt;
}

/// Random players are quick, and build what no bot would. But one with an ore harbour may trade its
/// ore away for ever, so in a long game the bots take over for 100 turns in each 1,000.
bots::Level level_for(const Turn& turn) {
  return turn.number % 1000 < 900 ? bots::Level::random : bots::Level::normal;
}

/// Returns the number of turns.
int play_to_the_end(const Setup& setup, Random& random) {
  constexpr int max_turns = 50'000;
  constexpr int max_moves_a_turn = 1000;
  const Board board = setup.game->deal(setup, random);
  CHECK_FALSE(setup.game->board_fault(setup, board));
  State state = start(setup, board);
  bots::Memory memory;
  for (int moves = 0, moves_in_turn = 0; !state.outcome && state.turn.number <= max_turns;
       ++moves) {
    const Turn turn = state.turn;
    const Seat seat = bots::next_to_move(state, state.playing).value();
    const Move move = bots::choose(state, seat, level_for(turn), memory, random);
    Chance chance{random};
    AddressedEvents events;
    if (apply(state, seat, move, chance, &events)) FAIL("a bot's move is refused");
    memory.note(events);

    moves_in_turn = state.turn.number == turn.number ? moves_in_turn + 1 : 0;
    if (moves_in_turn == max_moves_a_turn) FAIL("the turn does not pass");
    if (moves % 200 == 0) REQUIRE(audit(state, random).value_or("") == "");
  }
  REQUIRE(audit(state, random).value_or("") == "");
  CHECK_MESSAGE(state.outcome, "the game does not end");
  const std::optional<int> most = classic::rules(state).most_points(setup);
  for (const Seat seat : state.seats())
    if (most) CHECK(setup.game->score(state, seat).total() <= *most);
  return state.turn.number;
}

int maps_to_draw() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread
  if (const char* count = std::getenv("HEXHOLD_RANDOM_MAPS")) return std::stoi(count);
  return is_program_sanitized() ? 12 : 1000;
}

TEST_CASE(
    "a random map is refused with a reason, or plays to an end in every game that accepts it") {
  int refused = 0;
  std::vector<int> turns;
  std::set<const Game*> games;
  const int count = maps_to_draw();
  for (int seed = 0; seed < count; ++seed) {
    SeededRandom random{index(seed)};
    const std::string file = protocol::write_map(MapDrawer{random}.draw());
    CAPTURE(file);
    protocol::LoadedMap loaded;
    try {
      loaded = protocol::read_map_file(file);
    } catch (const protocol::BadInput& error) {
      CHECK(contains(error.what(), "map"));
      ++refused;
      continue;
    }
    const std::size_t played_before = turns.size();
    for (const Game* game : catalog()) {
      const auto own = setup_if_accepted(*game, loaded, random);
      if (!own) continue;
      INFO(std::string{game->info().id}, ", seed ", seed);
      games.insert(own->setup.game);
      turns.push_back(play_to_the_end(own->setup, random));
    }
    CHECK(turns.size() > played_before);
  }
  REQUIRE_FALSE(turns.empty());
  std::ranges::sort(turns);
  MESSAGE(count, " maps, ", refused, " refused; ", turns.size(), " games; turns: median ",
          turns[turns.size() / 2], ", 99th percentile ", turns[turns.size() * 99 / 100], ", most ",
          turns.back());
  CHECK(refused > 0);
  // Cities & Knights has one set of rules on land, and another at sea.
  if (count >= 200) CHECK(games.size() == catalog().size() + 1);
}

}  // namespace
}  // namespace hexhold::test
