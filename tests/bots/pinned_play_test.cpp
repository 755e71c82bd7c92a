// The figures below pin the bots' moves and the chances that they rate, so that no change alters
// them by accident. A change that is meant to alter their play replaces them.

#include <doctest/doctest.h>

#include <cmath>
#include <vector>

#include "bots/bot.hpp"
#include "bots/tuning/local_game.hpp"
#include "bots/win_chances.hpp"
#include "rules/catalog.hpp"

namespace hexhold::test {
namespace {

/// FNV-1a, over whole numbers.
class Digest {
 public:
  void add(std::size_t number) { hash_ = (hash_ ^ static_cast<std::uint32_t>(number)) * 16777619U; }

  void add(const State& state) {
    for (const Player& player : state.players) {
      for (const Good good : resources) add(index(player.hand[good]));
      for (const Edge edge : player.roads) add(index(edge));
      for (const Corner corner : player.settlements) add(index(corner));
      for (const Corner corner : player.cities) add(index(corner));
      add(index(player.cards.total()));
    }
    if (state.board.robber) add(index(*state.board.robber));
    add(state.offers.size());
  }

  /// In thousandths, as the review shows them.
  void add(const bots::Chances& chances, Seats seats) {
    for (const Seat seat : seats) add(index(std::lround(1000 * chances[index(seat)])));
  }

  std::uint32_t value() const { return hash_; }

 private:
  std::uint32_t hash_ = 2166136261U;
};

struct GameSummary {
  int moves = 0;
  std::uint32_t positions = 0;  ///< the digest of every position
  std::uint32_t chances = 0;    ///< the digest of the chances to win in some of them
};

SeededRandom next_stream(Random& seeds) {
  const std::uint64_t high = seeds.next();
  return SeededRandom{(high << 32U) | seeds.next()};
}

/// Plays the game of `hexhold simulate --games 1` with this seed and these bots.
GameSummary play_seeded(const Game& game, const std::vector<bots::Level>& levels,
                        std::uint64_t seed) {
  constexpr int moves_between_ratings = 50;
  constexpr int last_turn = 1000;
  SeededRandom seeds{seed};
  SeededRandom luck = next_stream(seeds);
  SeededRandom thought = next_stream(seeds);
  SeededRandom rating = next_stream(seeds);

  Setup setup{game, static_cast<int>(levels.size())};
  setup.revision = first_revision;
  bots::LocalGame local{setup, game.deal(setup, luck)};
  const State& state = local.state();
  Digest positions;
  Digest chances;
  int moves = 0;
  while (!state.outcome && state.turn.number <= last_turn) {
    const Seat seat = bots::next_to_move(state, state.playing).value();
    const Move move = bots::choose(state, seat, levels[index(seat)], local.memory(), thought);
    Chance chance{luck};
    REQUIRE_FALSE(local.play(seat, move, chance));
    positions.add(state);
    if (++moves % moves_between_ratings == 0)
      chances.add(bots::win_chances(state, rating), state.seats());
  }
  return {moves, positions.value(), chances.value()};
}

TEST_CASE("every level plays every game as it did before") {
  using enum bots::Level;
  struct Pinned {
    std::string_view game;
    std::vector<bots::Level> levels;
    std::uint64_t seed;
    GameSummary summary;
  };
  const std::vector<Pinned> games{
      {"classic", {hard, normal, easy, random}, 5, {229, 1783323957, 3757454481}},
      {"zombies", {hard, normal, easy, random}, 2, {412, 219505331, 2087112717}},
      {"solitaire", {hard}, 2, {82, 3476263038, 4245545863}},
      {"solitaire", {normal}, 2, {124, 3602110774, 3078352192}},
      {"solitaire", {easy}, 2, {101, 4051414612, 3380528823}},
      {"solitaire", {random}, 2, {115, 1350367527, 3844367654}},
      {"escape", {hard, normal, easy, random}, 3, {248, 2036466074, 4159033541}},
      {"new_catan", {hard, normal, easy, random}, 3, {225, 1989239167, 2031069650}},
      {"thermonuclear", {hard, normal, easy, random}, 3, {254, 100778511, 4287955710}},
      {"seafarers", {hard, normal, easy, random}, 3, {446, 3481966534, 2583138689}},
      {"cities_knights", {hard, normal, easy, random}, 3, {314, 2350558820, 2766396252}},
  };
  for (const Pinned& pinned : games) {
    INFO(pinned.game, ", seed ", pinned.seed);
    const GameSummary played = play_seeded(*find_game(pinned.game), pinned.levels, pinned.seed);
    CHECK(played.moves == pinned.summary.moves);
    CHECK(played.positions == pinned.summary.positions);
    CHECK(played.chances == pinned.summary.chances);
  }
}

}  // namespace
}  // namespace hexhold::test
