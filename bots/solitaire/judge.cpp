#include "bots/solitaire/judge.hpp"

#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"
#include "rules/solitaire/robber.hpp"
#include "rules/solitaire/solitaire.hpp"

namespace hexhold::bots::solitaire_bot {
namespace {

using namespace solitaire;

namespace weight {
constexpr double last_hex = 10;  // staked on one die
constexpr double shield = 0.25;  // a development card, which is most often a knight
}  // namespace weight

/// Whether moving the robber now could lose the game.
bool last_hex_at_stake(const Board& board) {
  return !robber_in_desert(board) && destroyed_hexes(board).size() + 1 == fatal_destruction;
}

/// Whether the knights in hand would earn Largest Army, with one left over for a seven.
bool army_in_reach(const State& state, Seat seat) {
  const Player& player = state[seat];
  return !state.largest_army &&
         player.knights() + player.cards[Card::knight] > classic::smallest_largest_army;
}

}  // namespace

double SolitaireJudge::value(const State& state, Seat seat) const {
  const bool gambling =
      !state.outcome && state.steps.back().is<ChasingRobber>() && last_hex_at_stake(state.board);
  return Judge::value(state, seat) - (gambling ? weight::last_hex : 0);
}

double SolitaireJudge::holdings(const State& state, Seat seat) const {
  const Player& player = state[seat];
  // Counted played or not, so that it draws the bot to buy a card but never to hoard one.
  const int bought = player.cards.total() + player.played.total() - player.knights();
  return Judge::holdings(state, seat) + (weight::shield * bought);
}

std::optional<Move> SolitaireJudge::obvious(const State& state, Seat seat,
                                            const Moves& moves) const {
  // Their defaults are the sound answers: repel, spare the point cards, head for the desert.
  const Step& step = state.steps.back();
  if (step.is<RobberAlarm>() || step.is<ForfeitingCard>() || step.is<ChasingRobber>())
    return default_move(state, seat);

  const Move knight = classic::PlayKnight{};
  if (std::ranges::count(moves, knight) > 0 && army_in_reach(state, seat) &&
      !last_hex_at_stake(state.board))
    return knight;
  return Judge::obvious(state, seat, moves);
}

void SolitaireJudge::add_traits(const State& state, Portraits& portraits) const {
  const int destroyed = destroyed_hexes(state.board).size();
  Portrait& portrait = portraits[0];
  portrait.add(1.0 * destroyed / fatal_destruction);
  portrait.add(std::max(0, destroyed - 2) / 2.0);
  portrait.add_flag(robber_in_desert(state.board));
  portrait.add_flag(last_hex_at_stake(state.board));
}

}  // namespace hexhold::bots::solitaire_bot
