#pragma once

#include "rules/core/state.hpp"

namespace hexhold::classic {

struct TurnBegan {
  Seat seat{};
  std::int32_t number = 0;
};
HEXHOLD_EVENT(TurnBegan, (seat, number))

struct Rolled {
  Seat seat{};
  Dice dice;
};
HEXHOLD_EVENT(Rolled, (seat, dice))

/// Goods by seat.
using Shares = List<Goods, max_seats>;

/// What a roll, or a second settlement, paid out.
struct Produced {
  Hexes hexes;
  Shares gains;
  Goods withheld;  ///< owed, but more than the bank could pay
};
HEXHOLD_EVENT(Produced, (hexes, gains, withheld))

struct RoadBuilt {
  Seat seat{};
  Edge edge{};
};
HEXHOLD_EVENT(RoadBuilt, (seat, edge))

struct SettlementBuilt {
  Seat seat{};
  Corner corner{};
};
HEXHOLD_EVENT(SettlementBuilt, (seat, corner))

struct CityBuilt {
  Seat seat{};
  Corner corner{};
};
HEXHOLD_EVENT(CityBuilt, (seat, corner))

struct RoadLost {
  Seat seat{};
  Edge edge{};
};
HEXHOLD_EVENT(RoadLost, (seat, edge))

/// A settlement or a city left the board.
struct BuildingLost {
  Seat seat{};
  Corner corner{};
};
HEXHOLD_EVENT(BuildingLost, (seat, corner))

/// A city became a settlement.
struct CityReduced {
  Seat seat{};
  Corner corner{};
};
HEXHOLD_EVENT(CityReduced, (seat, corner))

/// A seat has lost its last piece, and is out.
struct WipedOut {
  Seat seat{};
};
HEXHOLD_EVENT(WipedOut, (seat))

struct VolcanoStirred {
  Hex hex{};
  int die = 0;
  bool erupted = false;
};
HEXHOLD_EVENT(VolcanoStirred, (hex, die, erupted))

struct GoldSought {
  Seat seat{};
  Hex hex{};
  int die = 0;
  bool found = false;
};
HEXHOLD_EVENT(GoldSought, (seat, hex, die, found))

/// Cards went to the bank, for the thing that the next event names.
struct Paid {
  Seat seat{};
  Goods cards;
};
HEXHOLD_EVENT(Paid, (seat, cards))

/// Cards came from the bank, other than by production or trade.
struct Took {
  Seat seat{};
  Goods cards;
};
HEXHOLD_EVENT(Took, (seat, cards))

struct Discarded {
  Seat seat{};
  Goods cards;
};
HEXHOLD_EVENT(Discarded, (seat, cards))

struct RobberMoved {
  Seat seat{};
  Hex hex{};
};
HEXHOLD_EVENT(RobberMoved, (seat, hex))

struct Stole {
  Seat seat{};
  Seat victim{};
  std::optional<Good> resource;  ///< shown only to the thief and the victim
};
HEXHOLD_EVENT(Stole, (seat, victim, resource))

struct CardBought {
  Seat seat{};
  std::optional<Card> card;  ///< shown only to those who see the buyer's hand
};
HEXHOLD_EVENT(CardBought, (seat, card))

struct CardPlayed {
  Seat seat{};
  Card card{};
};
HEXHOLD_EVENT(CardPlayed, (seat, card))

struct Monopolised {
  Seat seat{};
  Good resource{};
  List<Count, max_seats> taken;  ///< by seat
};
HEXHOLD_EVENT(Monopolised, (seat, resource, taken))

struct BankTraded {
  Seat seat{};
  Goods give, get;
};
HEXHOLD_EVENT(BankTraded, (seat, give, get))

struct Offered {
  Seat seat{};
  std::int32_t offer = 0;
  Goods give, get;
  Seats to;
  std::optional<std::int32_t> counters;
};
HEXHOLD_EVENT(Offered, (seat, offer, give, get, to, counters))

struct OfferAnswered {
  Seat seat{};
  std::int32_t offer = 0;
  bool accepted = false;
};
HEXHOLD_EVENT(OfferAnswered, (seat, offer, accepted))

struct OfferWithdrawn {
  Seat seat{};
  std::int32_t offer = 0;
};
HEXHOLD_EVENT(OfferWithdrawn, (seat, offer))

struct Traded {
  Seat seat{};
  Seat with{};
  Goods give, get;  ///< as `seat` sees them
};
HEXHOLD_EVENT(Traded, (seat, with, give, get))

struct AwardMoved {
  Word award;  ///< "longest_road", "largest_army", or a game's own
  std::optional<Seat> from, to;
};
HEXHOLD_EVENT(AwardMoved, (award, from, to))

struct Resigned {
  Seat seat{};
};
HEXHOLD_EVENT(Resigned, (seat))

}  // namespace hexhold::classic
