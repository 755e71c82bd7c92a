#pragma once

#include "rules/cities_knights/actions.hpp"
#include "rules/cities_knights/cities_knights.hpp"
#include "rules/maps/map_file.hpp"
#include "tests/support/scene.hpp"

// Short names for the corners of the classic island, which the larger one has too. On the sea map
// rows 0 and 1 are sea, so the a and c corners are coast, and the b corners touch no land.
//
//                m2          m4          m6
//          |    0,-2   |    1,-2   |    2,-2   |
//    n0 -- n1 -- n2 -- n3 -- n4 -- n5 -- n6 -- n7 -- n8
//    |   -1,-1   |    0,-1   |    1,-1   |    2,-1   |
//    a0 -- a1 -- a2 -- a3 -- a4 -- a5 -- a6 -- a7 -- a8
//    -2,0  |   -1,0    |    0,0    |    1,0    |  2,0
//    b0 -- b1 -- b2 -- b3 -- b4 -- b5 -- b6 -- b7 -- b8
//    |   -2,1    |   -1,1    |    0,1    |    1,1    |
//    c0 -- c1 -- c2 -- c3 -- c4 -- c5 -- c6 -- c7 -- c8
//          |   -2,2    |   -1,2    |    0,2    |
//                d2          d4          d6
namespace hexhold::test::province {

using namespace classic;
using namespace cities_knights;

inline constexpr Name m2 = "0,-2,N", m4 = "1,-2,N", m6 = "2,-2,N";
inline constexpr Name n0 = "-1,-2,S", n1 = "-1,-1,N", n2 = "0,-2,S", n3 = "0,-1,N", n4 = "1,-2,S",
                      n5 = "1,-1,N", n6 = "2,-2,S", n7 = "2,-1,N", n8 = "3,-2,S";
inline constexpr Name a0 = "-2,0,N", a1 = "-1,-1,S", a2 = "-1,0,N", a3 = "0,-1,S", a4 = "0,0,N",
                      a5 = "1,-1,S", a6 = "1,0,N", a7 = "2,-1,S", a8 = "2,0,N";
inline constexpr Name b0 = "-2,0,S", b1 = "-2,1,N", b2 = "-1,0,S", b3 = "-1,1,N", b4 = "0,0,S",
                      b5 = "0,1,N", b6 = "1,0,S", b7 = "1,1,N", b8 = "2,0,S";
inline constexpr Name c0 = "-3,2,N", c1 = "-2,1,S", c2 = "-2,2,N", c3 = "-1,1,S", c4 = "-1,2,N",
                      c5 = "0,1,S", c6 = "0,2,N", c7 = "1,1,S", c8 = "1,2,N";
inline constexpr Name d2 = "-2,2,S", d4 = "-1,2,S", d6 = "0,2,S";

inline constexpr Track science = Track::science, trade = Track::trade, politics = Track::politics;
inline constexpr bool active = true;
/// Enough for several pieces of each kind.
inline constexpr Goods plenty = Goods::of_each_resource(5);

enum class Ground : std::uint8_t { island, sea };
/// The sea map, with no harbour, bonus, robber or pirate.
maps::MapFile strait_file();

/// A game of Cities & Knights, for four unless the staging says otherwise. All land is pasture with
/// a 12, but that the island has a desert at 2,0, with the robber. 16 points win at sea.
class Province : public Scene {
 public:
  explicit Province(const Staging& staging = {}, Ground ground = Ground::island);

  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): to be chained with those below
  using Scene::hand;
  Province& tile(Name at, Terrain terrain, std::optional<int> number = std::nullopt);
  Province& settlement(Seat seat, Name at);
  Province& city(Seat seat, Name at);
  Province& roads(Seat seat, Names corners);
  Province& hand(Seat seat, const Goods& cards);
  Province& cards(Seat seat, std::initializer_list<Card> held);
  Province& play(Seat seat, const Move& move, const Draws& luck = {});
  /// Unlike Scene's, its rolls have an event die.
  Province& skip_to(Seat seat);
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)

  ExpansionState& expansion() { return part_of<ExpansionState>(state.parts); }
  /// A knight from an earlier turn. Longest Road is judged.
  Province& knight(Seat seat, Name at, int strength = basic, bool is_active = false);
  /// An active knight on a road of its own, out of the way. Each seat has room for two.
  Province& guard(Seat seat, int strength);
  /// Ships from an earlier turn, from corner to corner.
  Province& ships(Seat seat, Names corners);
  Province& wall(Seat seat, Name at);
  Province& level(Seat seat, Track track, int level);
  /// A city with a metropolis, and the level that won it.
  Province& metropolis(Seat seat, Name at, Track track, int level = 4);
  Province& defender_points(Seat seat, int points);
  /// The first attack is past.
  Province& landed();
  /// Hands `holder` all that the bank has of a kind, but for `left`.
  Province& drain(Good good, int left, Seat holder = white);

  /// Rolls for the seat on turn. By default the event die does nothing but move the ship to step 1.
  Province& roll(int red_die = 1, int yellow_die = 2);
  Province& roll(int red_die, int yellow_die, EventFace face, const Draws& drawn = {});
  /// Rolls the barbarians' seventh step.
  Province& attack(int red_die = 1, int yellow_die = 2);
  /// Makes the move that a timer would.
  Province& time_out(Seat seat);

  /// A move that names a corner.
  template <class T>
  T at(Name name) const {
    return {corner(name)};
  }
  template <class T>
  Province& play_at(Seat seat, Name name) {
    return play(seat, at<T>(name));
  }
  MoveKnight march(Name from, Name to) const { return {corner(from), corner(to)}; }
  BuildRoad road(Name from, Name to) const { return {edge(from, to)}; }

  Corners corners(Names names) const;
  Hexes hexes(Names names) const;
  /// The edges from each of these corners to the next.
  Edges path(Names names) const;

  template <class T>
  bool can(Seat seat) const {
    return !listed<T>(seat).empty();
  }
  /// The values that one field has in a seat's legal moves.
  template <class Values, class T, class Field>
  Values choices(Seat seat, Field T::* field) const {
    Values found;
    for (const T& move : listed<T>(seat))
      if (const std::optional<typename Values::value_type> value = move.*field) found.add(*value);
    return found;
  }
  template <class T>
  Corners sites(Seat seat) const {
    return choices<Corners>(seat, &T::corner);
  }
  Corners marches(Seat seat) const { return choices<Corners>(seat, &MoveKnight::to); }
  /// Whether the seat is free to build, and so on, on its own turn.
  bool is_free(Seat seat) const { return acting_at(state, Moment::after_roll) == seat; }

  // What a spectator sees.
  ExpansionView expansion_view() const;
  HoldingsView holdings(Seat seat) const { return expansion_view().holdings[index(seat)]; }
  int level(Seat seat, Track track) const { return holdings(seat).tracks[index(track)].level; }
  int deck_size(Track track) const { return expansion_view().decks[index(track)].cards; }
  bool has_metropolis(Seat seat, Name at, Track track) const;
  Goods rates(Seat seat) const { return view(std::nullopt).players[index(seat)].rates; }
  /// As in "2 ready", "1 active" (but not ready) or "3 idle"; "" if the seat has no knight there.
  std::string knight_on(Seat seat, Name at) const;

  /// All that a viewer is sent after the last move.
  std::string sent_to(Viewer viewer) const;
};

/// Red has rolled, and nothing is on the board.
inline Province after_roll(const Staging& staging = {}, Ground ground = Ground::island) {
  Province game{staging, ground};
  game.roll();
  return game;
}

/// The seats that can tell two games apart. A spectator must not be able to.
Seats who_can_tell(const Province& one, const Province& other);

}  // namespace hexhold::test::province
