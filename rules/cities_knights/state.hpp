#pragma once

#include "rules/core/play.hpp"

// What Cities & Knights adds to the state.
namespace hexhold::cities_knights {

/// A kind of city improvement. Each has a commodity, a deck and a metropolis.
enum class Track : std::uint8_t { science, trade, politics };
HEXHOLD_ENUM(Track, science, trade, politics)

inline constexpr auto tracks = std::to_array({Track::science, Track::trade, Track::politics});

constexpr Good commodity_of(Track track) { return commodities[index(track)]; }

inline constexpr int basic = 1, strong = 2, mighty = 3;
inline constexpr int knights_a_strength = 2;
inline constexpr std::size_t knights_a_seat = 6;
inline constexpr std::size_t walls_a_seat = 3;
inline constexpr std::size_t cities_a_seat = 4;
inline constexpr std::size_t cards_a_deck = 18;

struct Knight {
  Corner corner{};
  Count strength = basic;
  bool active = false;
  bool just_activated = false;  ///< in this turn
  bool just_promoted = false;   ///< in this turn

  bool ready() const { return active && !just_activated; }
};
HEXHOLD_DATA(Knight, (corner, strength, active, just_activated, just_promoted))

/// What one seat has.
struct Holdings {
  List<Knight, knights_a_seat> knights;
  List<Corner, walls_a_seat> walls;
  /// City pieces that count as settlements (K16). They are among the Player's settlements too.
  List<Corner, cities_a_seat> fallen;
  List<Count, tracks.size()> levels{0, 0, 0};  ///< by track
  Count defender_points = 0;
  Count harbor_offers = 0;  ///< how many more may be made to this seat in this turn (K56)

  int level(Track track) const { return levels[index(track)]; }
};
HEXHOLD_DATA(Holdings, (knights, walls, fallen, levels, defender_points, harbor_offers))

struct Metropolis {
  Seat seat{};
  Corner corner{};
};
HEXHOLD_DATA(Metropolis, (seat, corner))

struct Merchant {
  Seat seat{};
  Hex hex{};
};
HEXHOLD_DATA(Merchant, (seat, hex))

/// A progress card that has gone back under its deck (K38).
struct ReturnedCard {
  Card card{};
  Seats hidden_in;  ///< the seat that put it there face down; nobody, for a card that was played
};
HEXHOLD_DATA(ReturnedCard, (card, hidden_in))

using ReturnedCards = List<ReturnedCard, cards_a_deck>;
using GoodKinds = Set<Good, std::uint16_t>;

/// The expansion's part of the state.
struct ExpansionState {
  List<Holdings, max_seats> holdings;                           ///< by seat
  List<std::optional<Metropolis>, tracks.size()> metropolises;  ///< by track
  /// By track, the next to be drawn first. State::deck counts them too. Partly secret.
  List<ReturnedCards, tracks.size()> returned;
  std::optional<Merchant> merchant;
  std::optional<EventFace> event_die;
  Count barbarians = 0;  ///< the steps that their ship has come
  bool have_landed = false;
  GoodKinds fleets;    ///< what Merchant Fleets have named in this turn
  Goods harbor_offer;  ///< the resource that awaits an answer under K56; secret
  /// On a sea map, where the two will start after the first attack (K82).
  std::optional<Hex> robber_start, pirate_start;

  const Holdings& operator[](Seat seat) const { return holdings[index(seat)]; }
  Holdings& operator[](Seat seat) { return holdings[index(seat)]; }
};
HEXHOLD_DESCRIBE_AS(extra, ExpansionState, "Realm",
                    (holdings, metropolises, returned, merchant, event_die, barbarians, have_landed,
                     fleets, harbor_offer, robber_start, pirate_start))

inline const ExpansionState& expansion(const State& state) {
  return part_of<ExpansionState>(state.parts);
}
inline ExpansionState& expansion(Play& play) { return part_of<ExpansionState>(play.state().parts); }

}  // namespace hexhold::cities_knights
