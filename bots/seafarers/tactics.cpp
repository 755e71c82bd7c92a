#include "bots/seafarers/tactics.hpp"

#include "bots/seafarers/prospects.hpp"
#include "rules/core/engine.hpp"
#include "rules/seafarers/actions.hpp"

namespace hexhold::bots::seafarers_bot {
namespace {

using classic::BuildRoad;
using classic::MoveRobber;
using seafarers::BuildShip;
using seafarers::MovePirate;
using seafarers::MoveShip;
using seafarers::PickGold;

/// Moves with their merits, of which only the best are wanted.
class Ranking {
 public:
  void add(const Move& move, double merit) { entries_.emplace_back(merit, move); }

  /// Of equal moves, it takes those that were added first.
  void append_best(std::size_t count, Moves& moves) {
    std::ranges::stable_sort(entries_, std::greater{}, &Entry::first);
    for (std::size_t i = 0; i < std::min(count, entries_.size()); ++i)
      moves.push_back(entries_[i].second);
  }

 private:
  using Entry = std::pair<double, Move>;
  std::vector<Entry> entries_;
};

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

/// What the robber on a hex would cost a seat in 36 rolls.
int robbed_income(const State& state, Seat seat, Hex hex) {
  const Corners& beside = (*state.island)[hex].corners;
  const Player& player = state[seat];
  return state.board[hex].pips() *
         ((player.settlements & beside).size() + (2 * (player.cities & beside).size()));
}

/// What a move costs the rivals, of whom the victim counts twice, less what it costs the thief.
template <class Theft, class Loss>
int harm_of(const State& state, Seat thief, const Theft& theft, Loss loss_to) {
  constexpr int own_loss_factor = 4;
  int harm = theft.victim ? loss_to(*theft.victim, theft.hex) : 0;
  for (const Seat rival : state.playing - thief) harm += loss_to(rival, theft.hex);
  return harm - (own_loss_factor * loss_to(thief, theft.hex));
}

/// Keeps the `count` most harmful moves of one type for each victim, and as many with no victim.
template <class Theft, class Loss>
void keep_most_harmful(const State& state, Seat thief, std::size_t count, Moves& moves,
                       Loss loss_to) {
  std::array<Ranking, max_seats> by_victim;  // The thief's own place is for no victim.
  for (const Move& move : moves)
    if (const auto* theft = move.get_if<Theft>())
      by_victim[index(theft->victim.value_or(thief))].add(move,
                                                          harm_of(state, thief, *theft, loss_to));
  std::erase_if(moves, [](const Move& move) { return move.is<Theft>(); });
  for (Ranking& ranking : by_victim) ranking.append_best(count, moves);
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
  if (!state.steps.back().is<classic::Robbing>()) return;

  keep_most_harmful<MoveRobber>(state, seat, 2, moves, [&](Seat robbed, Hex hex) {
    return robbed_income(state, robbed, hex);
  });

  std::array<Edges, max_seats> leading;
  for (const Seat owner : state.playing) leading[index(owner)] = leading_ships(state, owner);
  keep_most_harmful<MovePirate>(state, seat, 1, moves, [&](Seat robbed, Hex hex) {
    const Island::HexInfo& waters = (*state.island)[hex];
    return (waters.edges.meets(leading[index(robbed)]) ? 2 : 0) +
           (waters.corners.meets(state[robbed].buildings()) ? 1 : 0);
  });
}

}  // namespace hexhold::bots::seafarers_bot
