#include "bots/seafarers/tactics.hpp"

#include "bots/seafarers/prospects.hpp"
#include "bots/search/thefts.hpp"
#include "rules/core/engine.hpp"
#include "rules/seafarers/actions.hpp"

namespace hexhold::bots::seafarers_bot {
namespace {

using classic::BuildRoad;
using seafarers::BuildShip;
using seafarers::MovePirate;
using seafarers::MoveShip;
using seafarers::PickGold;

/// Each way to add one card of the bank's to one of `picks`.
Moves with_one_more_card(const Moves& picks, const Goods& bank) {
  Moves larger;
  for (const Move& pick : picks) {
    for (const Good good : resources) {
      const PickGold next{pick.as<PickGold>().cards + Goods::of(good)};
      if (bank.covers(next.cards) && std::ranges::count(larger, Move{next}) == 0)
        larger.emplace_back(next);
    }
  }
  return larger;
}

/// Whether a few more pieces could take the Longest Trade Route, or are needed to keep it.
bool is_in_route_race(const State& state, Seat seat) {
  constexpr int few = 3;
  int to_beat = classic::shortest_longest_road - 1;
  for (const Seat rival : state.playing - seat)
    to_beat = std::max<int>(to_beat, state[rival].road_length);
  return std::abs(state[seat].road_length - to_beat) < few;
}

}  // namespace

// A large pick grows card by card from the best smaller ones, or there could be thousands.
void fill_in_gold(const State& state, Seat seat, const Evaluator& evaluator, Moves& moves) {
  constexpr std::size_t most_picks = 15;  // It is every pick of two cards.
  if (!includes<seafarers::OpenPickGold>(moves)) return;
  const int count = moves.front().as<seafarers::OpenPickGold>().count;

  State after = state;
  moves = {PickGold{}};
  for (int picked = 0; picked < count; ++picked) {
    Ranking ranking;
    for (const Move& pick : with_one_more_card(moves, state.bank)) {
      after[seat].hand = state[seat].hand + pick.as<PickGold>().cards;
      ranking.add(pick, evaluator.hand_value(after, seat));
    }
    moves.clear();
    ranking.append_best(most_picks, moves);
  }
}

void shortlist_routes(const State& state, Seat seat, const Evaluator& evaluator, Moves& moves) {
  if (!includes<BuildRoad>(moves) && !includes<BuildShip>(moves) && !includes<MoveShip>(moves))
    return;

  const Prospects prospects{evaluator, state, seat};
  Edges roads = prospects.next_steps(Piece::road);
  Edges ships = prospects.next_steps(Piece::ship);
  if (is_in_route_race(state, seat) || (roads | ships).empty()) {
    const Island& island = *state.island;
    const classic::Routes routes = classic::rules(state).routes(state, seat);
    const Edges onward =
        island.edges_at(loose_ends(island, routes.roads) | loose_ends(island, routes.ships));
    roads |= onward;
    ships |= onward;
  }

  const auto leads_nowhere = [&](const Move& move) {
    if (const auto* road = move.get_if<BuildRoad>()) return !roads.has(road->edge);
    if (const auto* ship = move.get_if<BuildShip>()) return !ships.has(ship->edge);
    const auto* moved = move.get_if<MoveShip>();
    return moved != nullptr && !ships.has(moved->to);
  };
  // A free piece must go somewhere.
  if (!std::ranges::all_of(moves, leads_nowhere)) std::erase_if(moves, leads_nowhere);
}

void shortlist_ship_moves(const State& state, Seat seat, const Evaluator& evaluator, Moves& moves) {
  constexpr std::size_t most_moves = 2;
  constexpr double least_gain = 0.02;
  if (!includes<MoveShip>(moves)) return;

  const Corners fog = Chart{state}.fog();
  const auto is_plain_move = [&](const Move& move) {
    return move.is<MoveShip>() && !(*state.island)[move.as<MoveShip>().to].ends.meets(fog);
  };
  const auto value_of = [&](const State& position) {
    return evaluator.public_value(position, seat) + evaluator.expansion_value(position, seat);
  };
  const double present_value = value_of(state);
  Ranking ranking;
  for (const Move& move : moves) {
    if (!is_plain_move(move)) continue;
    State after = state;
    Chance none{Draws{}};
    apply_legal(after, seat, move, none);
    if (const double gain = value_of(after) - present_value; gain >= least_gain)
      ranking.add(move, gain);
  }
  std::erase_if(moves, is_plain_move);
  ranking.append_best(most_moves, moves);
}

void shortlist_thefts(const State& state, Seat seat, Moves& moves) {
  shortlist_robber(state, seat, moves);
  if (!includes<MovePirate>(moves)) return;

  std::array<Edges, max_seats> leading;
  for (const Seat owner : state.playing) leading[index(owner)] = leading_ships(state, owner);
  keep_most_harmful<MovePirate>(state, seat, 1, moves, [&](Seat robbed, Hex hex) {
    const Island::HexInfo& waters = (*state.island)[hex];
    return (waters.edges.meets(leading[index(robbed)]) ? 2 : 0) +
           (waters.corners.meets(state[robbed].buildings()) ? 1 : 0);
  });
}

}  // namespace hexhold::bots::seafarers_bot
