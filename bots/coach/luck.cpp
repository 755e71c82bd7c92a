#include "bots/coach/luck.hpp"

#include "bots/catalog.hpp"
#include "bots/coach/calibrated_chances.hpp"
#include "bots/search/beam_search.hpp"
#include "bots/search/decision.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

/// Finishes a turn as `normal` would. Most rolls leave a seat with the same hand, and it then makes
/// the same moves without another search.
class QuickPlayer {
 public:
  explicit QuickPlayer(const State& start)
      : strategy_(strategy_of(start.game())), turn_(start.turn) {}

  std::optional<Move> next_move(const State& state, Seat seat, std::span<const Move> made) {
    if (state.turn.number != turn_.number || state.turn.seat != turn_.seat) return std::nullopt;
    const Move move = choose(state, seat, made);
    return is_pass(move) ? std::nullopt : std::optional{move};
  }

 private:
  struct KnownMove {
    Seat seat{};
    Goods hand;
    Cards cards;
    Moves made;
    Move move;
  };

  Move choose(const State& state, Seat seat, std::span<const Move> made) {
    const Player& player = state[seat];
    for (const KnownMove& known : known_)
      if (known.seat == seat && known.hand == player.hand && known.cards == player.cards &&
          std::ranges::equal(known.made, made) && !refusal(state, seat, known.move))
        return known.move;

    SeededRandom random{0};
    const Move move =
        decide({&state, 1}, seat, strategy_, in_playout(strategy_.normal, true), {}, random);
    known_.push_back({seat, player.hand, player.cards, {made.begin(), made.end()}, move});
    return move;
  }

  const Strategy& strategy_;
  Turn turn_;
  std::vector<KnownMove> known_;
};

}  // namespace

// Both sides are played out in the same way. The network's own estimate before a roll would be
// quicker, but whatever it overlooks, such as a card about to be played, would then count as luck.
Chances luck_of(const State& before, Seat seat, const Move& move, const State& after,
                std::uint64_t seed) {
  constexpr int samples_of_the_move = 32;
  constexpr int samples_after_it = 8;
  QuickPlayer player{before};
  const auto playout = [&](const State& start, int samples, std::size_t moves_before) {
    return Playout{
        {&start, 1},
        samples,
        seed,
        [&player, moves_before](std::span<const State> alike, Seat mover, const Path& path) {
          return player.next_move(alike.front(), mover,
                                  std::span{path.moves}.subspan(moves_before));
        }};
  };

  Chances luck = mean_chances(playout(after, samples_after_it, 0).run());
  const Chances usual = mean_chances(playout(before, samples_of_the_move, 1).run_after(seat, move));
  std::ranges::transform(luck, usual, luck.begin(), std::minus{});
  return luck;
}

}  // namespace hexhold::bots
