#include "bots/cities_knights/shortlist.hpp"

#include "bots/cities_knights/evaluator.hpp"
#include "bots/search/ranking.hpp"
#include "bots/search/thefts.hpp"
#include "rules/cities_knights/actions.hpp"

namespace hexhold::bots::cities_knights_bot {
namespace {

using namespace cities_knights;

int pips_at(const State& state, Corner corner) {
  return state.board.pips((*state.island)[corner].hexes);
}

/// Whether the distance rule would allow a settlement.
bool is_site(const State& state, Corner corner) {
  return pips_at(state, corner) > 0 && !(*state.island)[corner].neighbours.meets(state.buildings());
}

bool cuts_rival_road(const State& state, Seat seat, Corner corner) {
  return ((*state.island)[corner].edges & (state.roads() - state[seat].roads)).size() == 2;
}

/// A knight should guard the seat's hexes, and keep off the corners that it could settle.
double post_merit(const State& state, Seat seat, Corner corner) {
  const Corners others = knights_of(state, seat) - corner;
  return guarded_pips(state, seat, others | Corners{corner}) - guarded_pips(state, seat, others) +
         (cuts_rival_road(state, seat, corner) ? 15 : 0) - (is_site(state, corner) ? 20 : 0);
}

/// It is 0 for a move that neither frees a site, displaces a knight nor cuts a road.
double march_merit(const State& state, Seat seat, const MoveKnight& move) {
  const bool has_purpose = (is_site(state, move.from) && !is_site(state, move.to)) ||
                           knight_owner(state, move.to) || cuts_rival_road(state, seat, move.to);
  if (!has_purpose) return 0;
  return 100 + post_merit(state, seat, move.to) - post_merit(state, seat, move.from);
}

/// Keeps each track's purchase, with any metropolis on the richest city, which it will protect.
template <class Purchase>
void keep_richest_city(const State& state, Moves& moves) {
  std::array<std::optional<Corner>, tracks.size()> richest;
  for (const Move& move : moves) {
    const auto* purchase = move.get_if<Purchase>();
    if (purchase == nullptr || !purchase->corner) continue;
    auto& city = richest[index(purchase->track)];
    if (!city || pips_at(state, *purchase->corner) > pips_at(state, *city)) city = purchase->corner;
  }
  std::erase_if(moves, [&](const Move& move) {
    const auto* purchase = move.get_if<Purchase>();
    return purchase != nullptr && purchase->corner != richest[index(purchase->track)];
  });
}

/// The cards that a hex pays the seat on each roll, less a share of what it pays the rivals.
double stake_in(const State& state, Seat seat, Hex hex) {
  double stake = 0;
  for (const Seat owner : state.playing)
    stake += cards_from(state, owner, hex) * (owner == seat ? 1 : -0.2);
  return stake;
}

double swap_merit(const State& state, Seat seat, const PlayInventor& move) {
  const Hex first = move.hexes.front();
  const Hex second = move.hexes.nth(1);
  return (stake_in(state, seat, first) - stake_in(state, seat, second)) *
         (state.board[second].pips() - state.board[first].pips());
}

double bishop_merit(const State& state, Seat seat, const PlayBishop& move) {
  constexpr int stolen_card = 8;
  constexpr int own_loss_factor = 4;
  int merit = -own_loss_factor * robbed_income(state, seat, move.hex);
  for (const Seat rival : state.built_on((*state.island)[move.hex].corners) - seat)
    merit += robbed_income(state, rival, move.hex) + (state[rival].hand.empty() ? 0 : stolen_card);
  return merit;
}

/// A Diplomat shortens the longest line of a rival's, or takes an own piece to a site.
double diplomat_merit(const State& state, Seat seat, const PlayDiplomat& move) {
  double merit = 0;
  if (move.to) {
    for (const Corner end : (*state.island)[*move.to].ends)
      if (is_site(state, end)) merit = std::max(merit, pips_at(state, end) / 2.0);
    return merit;
  }
  for (const Seat rival : state.playing - seat)
    if (classic::rules(state).routes(state, rival).all().has(move.edge))
      merit = state[rival].road_length;
  return merit;
}

}  // namespace

void shortlist_pieces(const State& state, Seat seat, Moves& moves) {
  keep_best<BuildKnight>(
      moves, 2, [&](const BuildKnight& move) { return post_merit(state, seat, move.corner); });
  keep_best<PlaceKnight>(moves, 3, [&](const PlaceKnight& move) {
    return move.corner ? post_merit(state, seat, *move.corner) : -100;
  });
  std::erase_if(moves, [&](const Move& move) {
    return move.is<MoveKnight>() && march_merit(state, seat, move.as<MoveKnight>()) == 0;
  });
  keep_best<MoveKnight>(moves, 3,
                        [&](const MoveKnight& move) { return march_merit(state, seat, move); });
  keep_best<BuildWall>(moves, 1,
                       [&](const BuildWall& move) { return pips_at(state, move.corner); });
  keep_richest_city<Improve>(state, moves);
}

void shortlist_progress(const State& state, Seat seat, Moves& moves) {
  if (state[seat].cards.total() == 0) return;
  keep_richest_city<PlayCrane>(state, moves);
  keep_best<PlayEngineer>(moves, 1,
                          [&](const PlayEngineer& move) { return pips_at(state, move.corner); });
  keep_best<PlayInventor>(moves, 3,
                          [&](const PlayInventor& move) { return swap_merit(state, seat, move); });
  keep_best<PlaySmith>(moves, 4, [](const PlaySmith& move) { return move.corners.size(); });
  keep_best<PlayBishop>(moves, 2,
                        [&](const PlayBishop& move) { return bishop_merit(state, seat, move); });
  keep_best<PlayDiplomat>(
      moves, 4, [&](const PlayDiplomat& move) { return diplomat_merit(state, seat, move); });
}

}  // namespace hexhold::bots::cities_knights_bot
