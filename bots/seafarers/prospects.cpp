#include "bots/seafarers/prospects.hpp"

#include "rules/seafarers/actions.hpp"

namespace hexhold::bots::seafarers_bot {
namespace {

// These are in victory points, unless they are called a share.
namespace worth {
constexpr double site = 0.45;        // the share of a settlement's value that its site has
constexpr double step = 0.66;        // the share of a goal's value left after each piece on the way
constexpr double next_goal = 0.5;    // each further goal's share of the one before it
constexpr double in_set_up = 0.45;   // the share that counts while income matters most
constexpr double new_region = 3.0;   // what a site in one promises, besides the map's bonus
constexpr double foothold = 1.7;     // what is left of that once it is settled
constexpr double fog_hex = 0.55;     // what a hex of land under the fog adds to a site
constexpr double fog_site = 0.5;     // the point for a site that only fog could turn into land
constexpr double fog_behind = 0.45;  // what each further hex of fog behind it adds
constexpr double fog_lifted = 0.45;  // each hex, or a bot would prefer the promise to the find
constexpr double piece_cost = 0.15;  // the cards for a road or a ship
constexpr double in_hand = 0.7;      // the share of the next piece's gain that its cards have
}  // namespace worth

constexpr int longest_way_by_road = 4;

/// The chance that a fog hex hides land that pays.
double chance_of_land(const Board& board) {
  if (!board.fog || board.fog->terrains.empty()) return 0;
  return static_cast<double>(board.fog->numbers.size()) /
         static_cast<double>(board.fog->terrains.size());
}

/// How many more hexes of fog lie behind the one at a corner. Only the first few can be reached.
int fog_behind(const State& state, Corner corner) {
  constexpr int most = 3;
  const Island& island = *state.island;
  const auto is_fog = [&](Hex hex) { return state.board[hex].terrain == Terrain::fog; };
  const Hex nearest = island[corner].hexes.where(is_fog).front();
  return std::min(most, island[nearest].neighbours.where(is_fog).size());
}

}  // namespace

Prospects::Prospects(const Evaluator& evaluator, const State& state, Seat seat)
    : state_(state), seat_(seat), chart_(state) {
  const classic::Classic& game = classic::rules(state);
  const Goods& hand = state[seat].hand;
  saved_for_[index(Piece::road)] =
      progress_towards(hand, game.prices(state, seat, classic::Item::road).front());
  saved_for_[index(Piece::ship)] = progress_towards(hand, seafarers::ship_price);

  const Supply supply = game.supply(state, seat);
  if (supply.settlements == 0 && supply.cities == 0) return;

  const Corners open = game.open_corners(state);
  const Corners with_bonus = chart_.bonus_corners(seat) & open;
  const SiteValuer site_value{evaluator, state, seat};
  const double land = chance_of_land(state.board);
  const auto worth_of = [&](Corner corner) {
    if (!chart_.fog().has(corner)) return site_value(corner);
    const double known = open.has(corner) ? site_value(corner) : land * worth::fog_site;
    return known + (land * (worth::fog_hex + (worth::fog_behind * fog_behind(state, corner))));
  };

  for (const Piece piece : both_pieces) {
    const int max_steps = piece == Piece::ship ? longest_way : longest_way_by_road;
    const Rings& rings = rings_[index(piece)] = chart_.rings(seat, piece, max_steps);
    for (int steps = 0; steps < std::ssize(rings); ++steps)
      for (const Corner corner : rings[index(steps)] & (open | chart_.fog()))
        goals_.push_back({corner, piece, steps, worth_of(corner), with_bonus.has(corner)});
  }
}

double Prospects::value() const {
  const seafarers::Seas& sea = seafarers::seas(state_);
  double sum = (worth::fog_lifted * sea.discovered.size()) +
               (worth::foothold * (sea.flags & state_[seat_].buildings()).size());
  double share = state_.turn.number == 0 ? worth::in_set_up : 1;
  for (const Choice& choice : best_of(goals_)) {
    sum += share * choice.value;
    share *= worth::next_goal;
  }
  return sum;
}

Edges Prospects::next_steps(Piece piece) const {
  Goals ahead;
  for (const Goal& goal : goals_)
    if (goal.piece == piece && goal.steps > 0) ahead.push_back(goal);

  Edges edges;
  for (const auto& [goal, value] : best_of(ahead))
    edges |= chart_.first_steps(rings_[index(piece)], piece, goal.corner, goal.steps);
  return edges;
}

// Cards for the next piece count for a share of what it would gain, so that a bot trades for them,
// and yet does better to build it.
double Prospects::value_of(const Goal& goal) const {
  const double bonus = goal.earns_bonus ? worth::new_region + state_.board.bonus.value() : 0;
  double value = worth::site * (goal.worth + bonus);
  double gain = 0;
  for (int step = 0; step < goal.steps; ++step) {
    gain = value * (1 - worth::step);
    value -= gain;
  }
  return value +
         (worth::in_hand * saved_for_[index(goal.piece)] * std::max(0.0, gain - worth::piece_cost));
}

List<Prospects::Choice, 3> Prospects::best_of(Goals goals) const {
  const Island& island = *state_.island;
  List<Choice, 3> best;
  Corners excluded;
  while (!best.full()) {
    Choice choice;
    for (const Goal& goal : goals)
      if (!excluded.has(goal.corner))
        if (const double value = value_of(goal); value > choice.value) choice = {goal, value};
    if (choice.value == 0) break;

    best.push_back(choice);
    const Corner taken = choice.goal.corner;
    excluded |= island[taken].neighbours | Corners{taken};
    if (!choice.goal.earns_bonus || best.full()) continue;
    const Corners same_region = island.corners_of(seafarers::region_at(state_, taken));
    for (Goal& goal : goals)
      if (same_region.has(goal.corner)) goal.earns_bonus = false;
  }
  return best;
}

}  // namespace hexhold::bots::seafarers_bot
