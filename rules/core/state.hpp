#pragma once

#include <functional>
#include <optional>

#include "rules/core/board/map.hpp"
#include "rules/core/chance.hpp"
#include "rules/core/option.hpp"
#include "rules/core/revision.hpp"
#include "rules/core/step.hpp"

namespace hexhold {

class Game;

/// Which game is played, by how many, on which map, under which revision of the rules and which
/// house rules.
struct Setup {
  const Game* game = nullptr;
  const Map* map = nullptr;  ///< the one that the options name, unless a board brings its own
  int seats = 0;
  int revision = newest_revision;
  std::array<std::optional<std::uint8_t>, 16> values{};  ///< by slot

  Setup() = default;
  /// With every option at its standard value.
  Setup(const Game& chosen, int seat_count);

  /// An option that the game does not offer has its standard value.
  int operator[](const Option& option) const {
    return values[option.slot] ? *values[option.slot] : option.standard;
  }
  bool has(const Option& flag) const { return (*this)[flag] != 0; }
  Setup& set(const Option& option, int value);
  Setup on(const Map& other) const {
    Setup moved = *this;
    moved.map = &other;
    return moved;
  }
};

struct Player {
  Pieces<Edges> roads;
  Pieces<Corners> settlements;
  Pieces<Corners> cities;
  Goods hand;    ///< secret, but for its size
  Cards cards;   ///< unplayed; secret, but for their number
  Cards fresh;   ///< those of `cards` that were bought this turn
  Cards played;  ///< face up
  Count road_length = 0;
  Count gold = 0;        ///< points found in the hills (O2)
  HarborTrades harbors;  ///< not stored: see State::update_derived

  Corners buildings() const { return settlements | cities; }
  bool has_building(Corner corner) const { return settlements.has(corner) || cities.has(corner); }
  int knights() const { return played[Card::knight]; }
  bool holds_playable(Card card) const { return cards[card] > fresh[card]; }
};
HEXHOLD_DATA_EXCEPT(Player,
                    (roads, settlements, cities, hand, cards, fresh, played, road_length, gold),
                    (harbors))

using Players = List<Player, max_seats>;

struct Turn {
  Seat seat{};
  /// Who may play a card and win: usually `seat`, and nobody during set-up or between turns.
  std::optional<Seat> active;
  std::int32_t number = 0;   ///< from 1; 0 during set-up
  std::int32_t round = 0;    ///< from 1; 0 during set-up
  std::optional<Dice> dice;  ///< the last roll for production, maybe an earlier turn's
  bool card_played = false;
};
HEXHOLD_DATA(Turn, (seat, active, number, round, dice, card_played))

struct Offer {
  std::int32_t number = 0;
  Seat maker{};
  Goods give, get;  ///< as its maker sees them; with no `get`, it invites counter-offers
  Seats to, accepted, declined;
  std::optional<std::int32_t> counters;  ///< the number of the offer that this one answers

  Seats unanswered() const { return to - accepted - declined; }
};
HEXHOLD_DATA(Offer, (number, maker, give, get, to, accepted, declined, counters))

inline constexpr std::size_t max_offers_a_seat = 4;
using Offers = List<Offer, max_offers_a_seat * max_seats>;

/// How often each sum has been rolled for production, from 2 to 12.
using RollCounts = List<std::int32_t, 11>;

struct Outcome {
  Seats winners;  ///< maybe nobody
  Word reason;
};
HEXHOLD_DATA(Outcome, (winners, reason))

/// A whole position. It holds no shuffled deck and no seed, so it gives away no luck to come.
struct State {
  Setup setup;
  const Island* island = nullptr;

  Board board;
  Players players;
  Seats playing;  ///< those who have not resigned or been knocked out
  Seats earners;  ///< those with a building beside a number; not stored: see update_derived
  Goods bank;
  Cards deck;     ///< secret, but for its size
  Cards removed;  ///< left the game unplayed; secret
  std::optional<Seat> longest_road, largest_army;
  Turn turn;
  RollCounts rolls{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
  std::int64_t dice_dealt = 0;  ///< see Chance::dice_from_deck
  Offers offers;
  std::int32_t offers_made = 0;
  List<Step, 24> steps;  ///< a stack: the last is next
  Extra extra;
  Parts parts;
  std::optional<Outcome> outcome;

  const Game& game() const { return *setup.game; }
  Player& operator[](Seat seat) { return players[index(seat)]; }
  const Player& operator[](Seat seat) const { return players[index(seat)]; }

  Seats seats() const { return Seats::first(players.size()); }
  /// Those still playing, in turn order from `first`, who comes first if still among them.
  List<Seat, max_seats> order_from(Seat first) const;
  /// The next seat after `seat` that is still playing.
  Seat after(Seat seat) const;

  Edges roads() const { return of_all<Edges>(&Player::roads); }
  Corners buildings() const {
    return of_all<Corners>([](const Player& player) { return player.buildings(); });
  }
  Corners cities() const { return of_all<Corners>(&Player::cities); }
  std::optional<Seat> owner(Corner corner) const;
  std::optional<Seat> owner(Edge edge) const;
  /// Those still playing who have a building on one of `corners`.
  Seats built_on(const Corners& corners) const;

  /// The kinds of harbour on which a seat has a building.
  HarborTrades find_harbors(Seat seat) const;
  /// Finds `earners` and each seat's harbours again, which are kept because most moves need them.
  /// Call it whenever a harbour or a number comes or goes.
  void update_derived();
  /// The same for one seat, whenever it gains or loses a building.
  void update_derived(Seat seat);

 private:
  template <class Places, class Part>
  Places of_all(Part part) const {
    Places all;
    for (const Player& player : players) all |= std::invoke(part, player);
    return all;
  }
};
// The setup is stored with the room, and the island is its map's.
HEXHOLD_DATA_EXCEPT(State,
                    (board, players, playing, bank, deck, removed, longest_road, largest_army, turn,
                     rolls, dice_dealt, offers, offers_made, steps, extra, parts, outcome),
                    (setup, island, earners))

static_assert(std::is_trivially_copyable_v<State>);

}  // namespace hexhold
