#pragma once

#include "rules/maps/map_file.hpp"
#include "rules/seafarers/actions.hpp"
#include "rules/seafarers/seafarers.hpp"
#include "tests/support/scene.hpp"

// The map on which Seafarers is tested, with short names for its corners. Hexes in brackets are
// land. The mainland goes on for two more rows to the north, and nothing else is listed.
//
//          n0 -- n1 -- n2 -- n3 -- n4 -- n5 -- n6 -- n7 -- n8
//        [0,-1]  |   [1,-1]  |   [2,-1]  |   [3,-1]  |   [4,-1]
//          a0 -- a1 -- a2 -- a3 -- a4 -- a5 -- a6 -- a7 -- a8
//          |    0,0    |    1,0    |    2,0    |    3,0    |
//          b0 -- b1 -- b2 -- b3 -- b4 -- b5 -- b6 -- b7 -- b8
//         -1,1   |    0,1    |    1,1    |    2,1    |    3,1
//          c0 -- c1 -- c2 -- c3 -- c4 -- c5 -- c6 -- c7 -- c8
//          |   [-1,2]  |    0,2    |   [1,2]   |   [2,2]   |
namespace hexhold::test::chart {

inline constexpr Name n0 = "0,-1,N", n1 = "1,-2,S", n2 = "1,-1,N", n3 = "2,-2,S", n4 = "2,-1,N",
                      n5 = "3,-2,S", n6 = "3,-1,N", n7 = "4,-2,S", n8 = "4,-1,N";
inline constexpr Name a0 = "0,-1,S", a1 = "0,0,N", a2 = "1,-1,S", a3 = "1,0,N", a4 = "2,-1,S",
                      a5 = "2,0,N", a6 = "3,-1,S", a7 = "3,0,N", a8 = "4,-1,S";
inline constexpr Name b0 = "-1,1,N", b1 = "0,0,S", b2 = "0,1,N", b3 = "1,0,S", b4 = "1,1,N",
                      b5 = "2,0,S", b6 = "2,1,N", b7 = "3,0,S", b8 = "3,1,N";
inline constexpr Name c0 = "-1,1,S", c1 = "-1,2,N", c2 = "0,1,S", c3 = "0,2,N", c4 = "1,1,S",
                      c5 = "1,2,N", c6 = "2,1,S", c7 = "2,2,N", c8 = "3,1,S";

/// Enough for several pieces of each kind.
inline constexpr Goods plenty = Goods::of_each_resource(5);
inline constexpr Goods ship_cards{.lumber = 1, .wool = 1};

/// All land is pasture with a 12. There is no harbour, bonus, robber or pirate, and 14 points win.
inline maps::MapFile chart_file() {
  maps::MapFile file{.max_seats = 6, .points = 14};
  const auto add_row = [&](int first_q, int r, std::string_view row) {
    for (int q = first_q; const char kind : row) {
      const Word at{name_of({q++, r})};
      file.hexes.push_back(kind == 'L' ? maps::HexEntry{at, "pasture", 12}
                                       : maps::HexEntry{at, "sea"});
    }
  };
  add_row(1, -3, "LLLLL");
  add_row(1, -2, "LLLLL");
  add_row(0, -1, "LLLLL");
  add_row(0, 0, "~~~~");
  add_row(-1, 1, "~~~~~");
  add_row(-1, 2, "L~LL");
  return file;
}

/// A game of Seafarers on that map.
class Voyage : public Scene {
 public:
  explicit Voyage(const Staging& staging = {}) : Scene(seafarers::game(), on_chart(staging)) {}

  /// Ships from corner to corner, built in an earlier turn. The trade route is judged.
  Voyage& ships(Seat seat, Names corners) {
    set([&](Play& play) {
      for (const Edge each : path(corners)) seafarers::place_ship(play, seat, each);
      seafarers::seas(play).new_ships = {};
    });
    return *this;
  }
  Voyage& pirate(Name at) {
    state.board.pirate = hex(at);
    return *this;
  }
  Voyage& fog(Names over, const FogPool& pool) {
    for (const Name at : over) tile(at, Terrain::fog);
    state.board.fog = pool;
    return *this;
  }
  /// Hands `holder` all the bank's cards but these.
  Voyage& bank(const Goods& left, Seat holder) {
    hand(holder, hand(holder) + state.bank - left);
    return *this;
  }

  Hexes hexes(Names names) const {
    Hexes found;
    for (const Name name : names) found.add(hex(name));
    return found;
  }
  Corners corners(Names names) const {
    Corners found;
    for (const Name name : names) found.add(corner(name));
    return found;
  }
  /// The edges from each of these corners to the next.
  Edges path(Names names) const {
    const std::vector<Name> stops{names};
    Edges found;
    for (std::size_t i = 1; i < stops.size(); ++i) found.add(edge(stops[i - 1], stops[i]));
    return found;
  }

  classic::BuildRoad road(Name from, Name to) const { return {edge(from, to)}; }
  classic::BuildSettlement settle(Name at) const { return {corner(at)}; }
  seafarers::BuildShip ship(Name from, Name to) const { return {edge(from, to)}; }
  seafarers::MoveShip sail(Names from, Names to) const {
    return {path(from).front(), path(to).front()};
  }

  Edges road_sites(Seat seat) const { return listed_as<Edges>(seat, &classic::BuildRoad::edge); }
  Edges ship_sites(Seat seat) const { return listed_as<Edges>(seat, &seafarers::BuildShip::edge); }
  Corners settlement_sites(Seat seat) const {
    return listed_as<Corners>(seat, &classic::BuildSettlement::corner);
  }
  Edges movable(Seat seat) const { return listed_as<Edges>(seat, &seafarers::MoveShip::from); }
  Edges landings(Seat seat) const { return listed_as<Edges>(seat, &seafarers::MoveShip::to); }
  Hexes robber_sites(Seat seat) const { return listed_as<Hexes>(seat, &classic::MoveRobber::hex); }
  Hexes pirate_sites(Seat seat) const {
    return listed_as<Hexes>(seat, &seafarers::MovePirate::hex);
  }
  /// How many cards a seat is asked to pick for gold, or 0.
  int to_pick(Seat seat) const {
    const auto forms = listed<seafarers::OpenPickGold>(seat);
    return forms.empty() ? 0 : forms.front().count;
  }

  /// What a spectator sees.
  seafarers::SeaView sea() const {
    const View seen = view(std::nullopt);
    return part_of<seafarers::SeaView>(seen.parts);
  }
  seafarers::Fleet fleet(Seat seat) const { return sea().fleets[index(seat)]; }
  /// The view's reason why a ship can't move, or "".
  std::string_view stuck(Name from, Name to) const {
    const seafarers::SeaView seen = sea();
    for (const seafarers::StuckShip& each : seen.stuck)
      if (each.edge == edge(from, to))
        return reflection::words<seafarers::WhyStuck>[index(each.why)];
    return "";
  }

  /// Makes the move, and tells whether it could be taken back.
  bool play_reversibly(Seat seat, const Move& move, const Draws& luck = {}) {
    const State before = state;
    play(seat, move, luck);
    return can_take_back(before, state, seat, move, luck, events);
  }

 private:
  static Staging on_chart(Staging staging) {
    static const SharedMap map = maps::make_map(chart_file());
    if (staging.map == nullptr) staging.map = map.get();
    staging.dealt = true;
    return staging;
  }

  template <class Places, class T, class Place>
  Places listed_as(Seat seat, Place T::* place) const {
    Places found;
    for (const T& move : listed<T>(seat)) found.add(move.*place);
    return found;
  }
};

}  // namespace hexhold::test::chart
