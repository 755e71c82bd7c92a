#pragma once

#include "rules/cities_knights/state.hpp"

namespace hexhold::cities_knights {

struct EventRolled {
  EventFace face{};
};
HEXHOLD_EVENT(EventRolled, (face))

struct BarbariansAdvanced {
  int step = 0;
};
HEXHOLD_EVENT(BarbariansAdvanced, (step))

struct BarbariansAttacked {
  int strength = 0;
  List<Count, max_seats> defences;  ///< by seat
  bool catan_wins = false;
  /// If Catan wins, the best defenders, who are rewarded. If it loses, the weakest defenders with a
  /// city to pillage, who each lose one. It may be nobody.
  Seats singled_out;
};
HEXHOLD_EVENT(BarbariansAttacked, (strength, defences, catan_wins, singled_out))

/// A seat gained a Defender point.
struct DefenderNamed {
  Seat seat{};
};
HEXHOLD_EVENT(DefenderNamed, (seat))

struct CityPillaged {
  Seat seat{};
  Corner corner{};
  bool fallen = false;
  bool wall_lost = false;
};
HEXHOLD_EVENT(CityPillaged, (seat, corner, fallen, wall_lost))

/// After the first attack, the robber and any pirate can be moved.
struct RobberAwoke {
  std::optional<Hex> robber, pirate;  ///< where each stands
};
HEXHOLD_EVENT(RobberAwoke, (robber, pirate))

struct KnightBuilt {
  Seat seat{};
  Corner corner{};
  int strength = 0;
  bool active = false;
};
HEXHOLD_EVENT(KnightBuilt, (seat, corner, strength, active))

struct KnightActivated {
  Seat seat{};
  Corner corner{};
};
HEXHOLD_EVENT(KnightActivated, (seat, corner))

struct KnightPromoted {
  Seat seat{};
  Corner corner{};
  int strength = 0;
};
HEXHOLD_EVENT(KnightPromoted, (seat, corner, strength))

struct KnightMoved {
  Seat seat{};
  Corner from{}, to{};
};
HEXHOLD_EVENT(KnightMoved, (seat, from, to))

struct KnightDisplaced {
  Seat seat{};
  Seat victim{};
  Corner corner{};
};
HEXHOLD_EVENT(KnightDisplaced, (seat, victim, corner))

struct KnightRetreated {
  Seat seat{};
  Corner from{}, to{};
};
HEXHOLD_EVENT(KnightRetreated, (seat, from, to))

/// A displaced knight had nowhere to go.
struct KnightRemoved {
  Seat seat{};
  Corner corner{};
};
HEXHOLD_EVENT(KnightRemoved, (seat, corner))

struct KnightDeserted {
  Seat seat{};
  Seat to{};
  Corner corner{};
  int strength = 0;
};
HEXHOLD_EVENT(KnightDeserted, (seat, to, corner, strength))

/// A knight chases the robber or the pirate, whose move follows.
struct KnightChased {
  Seat seat{};
  Corner corner{};
};
HEXHOLD_EVENT(KnightChased, (seat, corner))

struct WallBuilt {
  Seat seat{};
  Corner corner{};
};
HEXHOLD_EVENT(WallBuilt, (seat, corner))

struct CityImproved {
  Seat seat{};
  Track track{};
  int level = 0;
};
HEXHOLD_EVENT(CityImproved, (seat, track, level))

/// With no `seat`, it left the board.
struct MetropolisMoved {
  Track track{};
  std::optional<Seat> from, seat;
  std::optional<Corner> corner;
};
HEXHOLD_EVENT(MetropolisMoved, (track, from, seat, corner))

struct ProgressDrawn {
  Seat seat{};
  Track track{};
  std::optional<Card> card;  ///< shown only to its holder, unless it is a point card
};
HEXHOLD_EVENT(ProgressDrawn, (seat, track, card))

struct ProgressDiscarded {
  Seat seat{};
  Track track{};
  std::optional<Card> card;  ///< shown only to its holder
};
HEXHOLD_EVENT(ProgressDiscarded, (seat, track, card))

struct ProgressShown {
  Seat seat{};
  Seat victim{};
  std::optional<Cards> cards;  ///< shown only to the two
};
HEXHOLD_EVENT(ProgressShown, (seat, victim, cards))

struct ProgressStolen {
  Seat seat{};
  Seat victim{};
  Track track{};
  std::optional<Card> card;  ///< shown only to the two
};
HEXHOLD_EVENT(ProgressStolen, (seat, victim, track, card))

struct AqueductUsed {
  Seat seat{};
  std::optional<Good> resource;  ///< left out if the seat declined
};
HEXHOLD_EVENT(AqueductUsed, (seat, resource))

struct NumbersSwapped {
  Seat seat{};
  List<Tile, 2> tiles;  ///< as they were before
};
HEXHOLD_EVENT(NumbersSwapped, (seat, tiles))

struct MerchantPlaced {
  Seat seat{};
  Hex hex{};
  std::optional<Seat> from;  ///< who held him before
};
HEXHOLD_EVENT(MerchantPlaced, (seat, hex, from))

struct FleetLaunched {
  Seat seat{};
  Good resource{};
};
HEXHOLD_EVENT(FleetLaunched, (seat, resource))

struct HandShown {
  Seat seat{};
  Seat victim{};
  std::optional<Goods> cards;  ///< shown only to the two
};
HEXHOLD_EVENT(HandShown, (seat, victim, cards))

struct CardsPassed {
  Seat from{}, to{};
  int count = 0;
  std::optional<Goods> cards;  ///< shown only to the two
};
HEXHOLD_EVENT(CardsPassed, (from, to, count, cards))

struct HarborOffered {
  Seat seat{};
  Seat to{};
  std::optional<Good> resource;  ///< shown only to the seat that offers it
};
HEXHOLD_EVENT(HarborOffered, (seat, to, resource))

struct HarborAnswered {
  Seat seat{};
  Seat from{};
  bool swapped = false;
  std::optional<Good> resource, commodity;  ///< shown only to the two
};
HEXHOLD_EVENT(HarborAnswered, (seat, from, swapped, resource, commodity))

struct ShipLost {
  Seat seat{};
  Edge edge{};
};
HEXHOLD_EVENT(ShipLost, (seat, edge))

}  // namespace hexhold::cities_knights
