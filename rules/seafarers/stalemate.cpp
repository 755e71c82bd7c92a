#include "rules/classic/stalemate.hpp"

#include "rules/seafarers/actions.hpp"
#include "rules/seafarers/prospects.hpp"

// Ships move for free, and so for ever. G4 asks whether that could lead to anything. Wherever this
// file can't tell, it says that it could.
namespace hexhold::seafarers {
namespace {

using classic::Item;
using classic::PlaceInLine;
using classic::rules;

/// After this turn, moving ships no longer keeps a game going. Otherwise the longest trade route
/// could change hands for ever, while nobody comes near the target.
constexpr int last_turn_that_sailing_counts = 1000;

bool can_ever_add_ship(const State& state, Seat seat) {
  return ships_left(state, seat) > 0 &&
         (classic::can_ever_pay(state, ship_price) || classic::has_free_road(state, seat));
}

/// The edges that the pirate blocks wherever he goes. Only a sea of one or two hexes has any.
Edges barred_for_ever(const State& state) {
  Edges barred = pirate_waters(state);
  for (const Hex hex : state.board.of(Terrain::sea)) barred &= (*state.island)[hex].edges;
  return barred;
}

class Fleets {
 public:
  Fleets(const State& state, const AnchorsBySeat& anchors) : state_(&state) {
    for (const Seat seat : state.playing) {
      const Edges& ships = seas(state).of(seat);
      for (const Edge ship : ships) {
        const PlaceInLine place =
            classic::place_in_line(island(), ships, anchors[index(seat)], ship);
        if (place != PlaceInLine::closed) loose_.add(ship);
        if (place == PlaceInLine::open && edges_to_sail(state, seat, ships - ship).any())
          can_move_ = true;
      }
    }
  }

  bool can_move() const { return can_move_; }

  /// Whether moves could bring a seat's ships to fog or to a site, or free an edge for it.
  bool could_open_way(Seat seat) const {
    const State& state = *state_;
    const Edges range = range_of(seat);
    const Corners reached = island().ends_of(range);
    if (island().hexes_at(reached).meets(state.board.of(Terrain::fog))) return true;
    if (can_ever_add_ship(state, seat) && (range.any() || edges_at_moorings(seat).meets(loose_)))
      return true;

    const Supply supply = rules(state).supply(state, seat);
    if (supply.settlements > 0 && reached.meets(rules(state).open_corners(state)) &&
        classic::can_ever_pay(state, seat, Item::settlement))
      return true;
    const Corners road_ends = state[seat].buildings() | passable(seat, state[seat].roads);
    return supply.roads > 0 &&
           (island().edges_at(road_ends) & loose_).meets(island().edges_of(state.board.land())) &&
           (classic::can_ever_pay(state, seat, Item::road) || classic::has_free_road(state, seat));
  }

  bool could_move_award() const {
    const State& state = *state_;
    int enough = classic::shortest_longest_road;
    if (const auto holder = state.longest_road) {
      if (loose_of(*holder).any() && lasting_trail(*holder) < enough) return true;
      enough = lasting_trail(*holder) + 1;
    }
    return std::ranges::any_of(state.playing, [&](Seat seat) {
      return state.longest_road != seat && longest_possible_trail(seat) >= enough;
    });
  }

 private:
  const Island& island() const { return *state_->island; }
  Edges loose_of(Seat seat) const { return seas(*state_).of(seat) & loose_; }

  Corners passable(Seat seat, const Edges& pieces) const {
    return island().ends_of(pieces) - rules(*state_).blockers(*state_, seat);
  }

  /// The corners at which a line of the seat's loose ships can always begin.
  Corners moorings(Seat seat) const {
    return (*state_)[seat].buildings() | passable(seat, seas(*state_).of(seat) - loose_);
  }
  Edges edges_at_moorings(Seat seat) const { return island().edges_at(moorings(seat)); }

  /// The edges on which the seat's loose ships could ever lie.
  Edges range_of(Seat seat) const {
    const Edges fixed = state_->roads() | (seas(*state_).all_ships() - loose_);
    const Edges waters = (island().edges() - fixed).where([&](Edge edge) {
      return touches_sea(state_->board, island()[edge]);
    });
    const auto spread = [&](Edges range, const Edges& over, int steps) {
      for (Edges before; steps > 0; --steps) {
        const Corners ends = moorings(seat) | passable(seat, range);
        before = std::exchange(range, range | (island().edges_at(ends) & over));
        if (range == before) break;
      }
      return range;
    };

    const Edges own = loose_of(seat);
    // Ships that a rival's building has cut off hold on to each other, and can creep any distance.
    const bool are_adrift = spread({}, own, own.size()) != own;
    return are_adrift ? spread(own, waters, waters.size()) : spread({}, waters, own.size());
  }

  int lasting_trail(Seat seat) const {
    classic::Routes routes = rules(*state_).routes(*state_, seat);
    routes.ships -= loose_;
    return classic::trail_length(island(), routes, rules(*state_).blockers(*state_, seat));
  }

  int longest_possible_trail(Seat seat) const {
    if (loose_of(seat).empty()) return (*state_)[seat].road_length;
    return rules(*state_).routes(*state_, seat).all().size();
  }

  const State* state_;
  Edges loose_;  ///< the ships that are not closed, of the seats still playing
  bool can_move_ = false;
};

}  // namespace

bool do_ships_still_matter(const State& state, const AnchorsBySeat& anchors) {
  // The card for a gold field that a ship has just found may be the one that was missing.
  if (std::ranges::any_of(state.steps, &Step::is<PickingGold>)) return true;
  const Edges barred = barred_for_ever(state);
  for (const Seat seat : state.playing)
    if (can_ever_add_ship(state, seat) &&
        (edges_to_sail(state, seat, seas(state).of(seat)) - barred).any())
      return true;

  if (state.turn.number > last_turn_that_sailing_counts) return false;
  const Fleets fleets{state, anchors};
  return fleets.can_move() &&
         (fleets.could_move_award() || std::ranges::any_of(state.playing, [&](Seat seat) {
            return fleets.could_open_way(seat);
          }));
}

}  // namespace hexhold::seafarers
