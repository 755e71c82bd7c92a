#pragma once

#include "rules/new_catan/moves.hpp"

namespace hexhold::new_catan {

/// A seat's building has come to stand at a benefit, which works from the next turn.
struct BenefitGained {
  Seat seat{};
  Benefit benefit{};
};
HEXHOLD_EVENT(BenefitGained, (seat, benefit))

struct GreenFolkGave {
  Seat seat{};
  Good resource{};
};
HEXHOLD_EVENT(GreenFolkGave, (seat, resource))

struct InfiltratorMoved {
  Seat seat{};
  Corner corner{};
  Benefit benefit{};
};
HEXHOLD_EVENT(InfiltratorMoved, (seat, corner, benefit))

/// The other pirate was moved (N8).
struct PirateLeft {
  Pirate pirate{};
};
HEXHOLD_EVENT(PirateLeft, (pirate))

struct PirateBanished {
  Seat seat{};
  Pirate pirate{};
};
HEXHOLD_EVENT(PirateBanished, (seat, pirate))

/// Says which benefit the events that follow come from.
struct BenefitUsed {
  Seat seat{};
  Benefit benefit{};
};
HEXHOLD_EVENT(BenefitUsed, (seat, benefit))

struct FreeSettlementBuilt {
  Seat seat{};
  Corner corner{};
};
HEXHOLD_EVENT(FreeSettlementBuilt, (seat, corner))

struct FreeSettlementConverted {
  Seat seat{};
  Corner corner{};
};
HEXHOLD_EVENT(FreeSettlementConverted, (seat, corner))

struct ReliefTaken {
  Seat seat{};
  Good give{}, get{};
};
HEXHOLD_EVENT(ReliefTaken, (seat, give, get))

struct SpecialPointsBought {
  Seat seat{};
  int count = 0;
};
HEXHOLD_EVENT(SpecialPointsBought, (seat, count))

struct PersuasionTried {
  Seat seat{};
  Seat opponent{};
  Good give{}, get{};
  bool swapped = false;
};
HEXHOLD_EVENT(PersuasionTried, (seat, opponent, give, get, swapped))

}  // namespace hexhold::new_catan
