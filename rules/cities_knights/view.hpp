#pragma once

#include "rules/cities_knights/state.hpp"

// What Cities & Knights adds to the view.
namespace hexhold::cities_knights {

/// Why something can't be done, by what all can see. A price is never among the reasons.
enum class Hindrance : std::uint8_t {
  inactive,
  just_activated,
  already_promoted,
  strongest,
  needs_fortress,  ///< politics level 3 (K33)
  no_piece,
  nowhere_to_go,
  nothing_to_chase,
  before_first_attack,
  no_city,
  no_free_city,  ///< one with no metropolis (K37)
  top_level
};
HEXHOLD_ENUM(Hindrance, inactive, just_activated, already_promoted, strongest, needs_fortress,
             no_piece, nowhere_to_go, nothing_to_chase, before_first_attack, no_city, no_free_city,
             top_level)

struct BarbariansView {
  Count step = 0, steps = 0;
  Count strength = 0, defence = 0;
  bool have_landed = false;
  // What would happen if they landed now, as in BarbariansAttacked.
  bool catan_wins = false;
  Seats singled_out;  ///< who would be rewarded if Catan won, or lose a city if it lost
};
HEXHOLD_DATA(BarbariansView, (step, steps, strength, defence, have_landed, catan_wins, singled_out))

struct DeckView {
  Track track{};
  Good commodity{};
  Count cards = 0;
  std::optional<Metropolis> metropolis;
};
HEXHOLD_DATA(DeckView, (track, commodity, cards, metropolis))

struct TrackView {
  Track track{};
  Count level = 0;
  std::optional<Count> price;  ///< of the next level, in the track's commodity
  Count draws_up_to = 0;       ///< the highest red die that draws a card
  bool has_ability = false;
  Count cards = 0;  ///< held from the track's deck
  std::optional<Hindrance> cannot_improve;
};
HEXHOLD_DATA(TrackView, (track, level, price, draws_up_to, has_ability, cards, cannot_improve))

struct KnightView {
  Corner corner{};
  Count strength = 0;
  bool active = false, ready = false;
  std::optional<Hindrance> cannot_promote, cannot_move, cannot_chase;
};
HEXHOLD_DATA(KnightView,
             (corner, strength, active, ready, cannot_promote, cannot_move, cannot_chase))

struct HoldingsView {
  List<TrackView, 3> tracks;
  List<KnightView, knights_a_seat> knights;
  List<Count, 3> knight_supply;  ///< basic, strong and mighty
  List<Corner, walls_a_seat> walls;
  Count wall_supply = 0;
  List<Corner, cities_a_seat> fallen;
  Count defence = 0;
  Count defender_points = 0;
};
HEXHOLD_DATA(HoldingsView,
             (tracks, knights, knight_supply, walls, wall_supply, fallen, defence, defender_points))

/// The expansion's part of the view.
struct ExpansionView {
  BarbariansView barbarians;
  std::optional<EventFace> event_die;
  List<DeckView, 3> decks;
  std::optional<Merchant> merchant;
  GoodKinds fleets;
  Seats harbor_offers;                     ///< who may still be made an offer under K56
  List<HoldingsView, max_seats> holdings;  ///< by seat
};
HEXHOLD_DESCRIBE_AS(extra, ExpansionView, "RealmView",
                    (barbarians, event_die, decks, merchant, fleets, harbor_offers, holdings))

}  // namespace hexhold::cities_knights
