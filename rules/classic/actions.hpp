#pragma once

#include "rules/classic/classic.hpp"
#include "rules/classic/phrases.hpp"

// The actions and queries from which the classic rules and the variants are built.
namespace hexhold::classic {

template <class... T>
bool is_one_of(const MoveType& type) {
  return ((&type == &Move::type_of<T>) || ...);
}

/// Whether these types of move may be made at `moment`. They must all declare the same moments.
template <class First, class... Rest>
constexpr bool is_moment_for(Moment moment) {
  static_assert(((Rest::traits.when == First::traits.when) && ...));
  return First::traits.when.has(moment);
}

// Cards and the bank: bank.cpp.

/// Pays cards to the bank.
void pay(Play& play, Seat seat, const Goods& cards);
/// Takes cards from the bank, or as many of them as it has.
void take_from_bank(Play& play, Seat seat, const Goods& cards);
/// Takes a random card from a victim who holds one.
void steal(Play& play, Seat thief, Seat victim);
/// Returns to the bank all that a seat holds, as it leaves the game.
void forfeit_hand(Play& play, Seat seat);
/// Each way to pick `count` (1 or 2) cards from `pile`.
List<Goods, 36> picks_from(const Goods& pile, int count);
// What a timer gives and takes. Both leave the most varied hand.
/// Cards from a hand's largest piles.
Goods spare_cards(const Goods& hand, int count);
/// Resources that the bank has, for a seat's smallest piles.
Goods scarce_resources(const State& state, Seat seat, int count);

// Building: building.cpp. Placing a piece costs nothing and checks nothing.

inline constexpr Supply full_supply{.roads = 15, .settlements = 5, .cities = 4};
/// By the pieces that they stand for. A game with fallen cities corrects it in `Classic::supply`.
Supply supply_of(const Player& player);

inline constexpr Refusal cannot_pay{"cannot_pay", phrases.cannot_pay};
inline constexpr Refusal no_settlement_site{"no_site", phrases.no_settlement_site};
/// Pays the first of an item's prices that the seat can.
void buy(Play& play, Seat seat, Item item);

void place_road(Play& play, Seat seat, Edge edge);
void place_settlement(Play& play, Seat seat, Corner corner);
void place_city(Play& play, Seat seat, Corner corner);
void list_builds(const State& state, Seat seat, Moves& moves);

/// Lists one move of type T for each place.
template <class T, class Places>
void list_each(const Places& places, Moves& moves) {
  for (const auto place : places) moves.emplace_back(T{place});
}

// Set-up: opening.cpp.

/// Each pair of seats past four adds the same cards to the bank and the deck again (C3, C20).
inline int extensions(const Setup& setup) { return std::max(0, (setup.seats - 3) / 2); }

/// Queues the road for a building of set-up, if there is room for one.
void queue_opening_road(Play& play, Seat seat, Corner from);
/// The BuildSettlement move with the most pips. A timer picks it, so that a missed set-up does not
/// ruin a game.
Move richest_settlement(const State& state, const Moves& moves);

// Losing pieces: losses.cpp. These measure no road, so call `measure_after_losses` afterwards.

void remove_road(Play& play, Seat seat, Edge edge);
/// Takes a settlement or a city off the board outright.
void remove_building(Play& play, Seat seat, Corner corner);
/// Makes a city a settlement, or removes it when its owner has no settlement piece.
void reduce_city(Play& play, Seat seat, Corner corner);

// The turn: turn.cpp.

inline constexpr Refusal roll_first{"roll_first", phrases.roll_first};
// The three parts of a roll.
Dice throw_dice(Play& play);
void show_roll(Play& play, Dice dice);
/// Production, or the 7.
void resolve_roll(Play& play, Dice dice);
/// Whether the turn has begun and its roll is still to come.
bool awaits_roll(const State& state);
/// Whether a turn and any extra building after it are over, and the next turn is about to begin.
bool is_between_turns(const State& state);
/// The seat that the game waits for at this moment of a turn, if that is where the game stands.
std::optional<Seat> acting_at(const State& state, Moment moment);

// Production: production.cpp.

struct Harvest {
  Hexes hexes;
  Shares owed;  ///< nothing to a seat that is out
};
Harvest harvest_of(const State& state, Hexes hexes);
/// Pays what the bank can (C6), and returns what each seat got.
Shares pay_out(Play& play, const Harvest& harvest);
/// One card for each hex beside a set-up settlement.
void pay_starting_cards(Play& play, Seat seat, Corner corner);

// The volcano, gold and technology options: special_rules.cpp. Each does nothing while it is off.

/// Rolls for each mountain hex of `producing` that yields (O1).
void roll_for_volcanoes(Play& play, Hexes producing);
/// Rolls for each hills hex of `producing` that yields (O2).
void roll_for_gold(Play& play, Hexes producing);
/// How many resources of their choice the roller of doubles takes (O3).
int doubles_picks(const State& state);

// A seven: robber.cpp.

/// Queues the discards of those over their limit.
void call_for_discards(Play& play);
/// The opponents whom the friendly robber spares.
Seats spared_seats(const State& state, Seat mover);
/// Where `seat` may put the robber.
Hexes robber_sites(const State& state, Seat seat);
void list_robber_moves(const State& state, Seat seat, Moves& moves);
/// Lists a T for each of `sites` and each victim there, or with no victim where there is none.
/// `exposed(seat)` gives the hexes from which a seat can be robbed.
template <class T, class Exposed>
void list_thefts(const State& state, Seat thief, const Hexes& sites, Moves& moves,
                 Exposed exposed) {
  std::array<Seats, max_hexes> victims{};
  for (const Seat other : state.playing - thief)
    if (state[other].hand.cards() > 0)
      for (const Hex hex : exposed(other)) victims[index(hex)].add(other);

  for (const Hex hex : sites) {
    if (victims[index(hex)].empty()) moves.emplace_back(T{hex});
    for (const Seat victim : victims[index(hex)]) moves.emplace_back(T{hex, victim});
  }
}
/// The one of `hexes` with the fewest seats beside it, and if possible not the mover. A timer
/// picks it, so that it harms as few as it can.
Hex least_harmful_hex(const State& state, Seat mover, Hexes hexes);

// Development cards: cards.cpp.

inline constexpr int year_of_plenty_cards = 2;
inline constexpr Refusal no_such_card{"no_card", phrases.no_such_card};
/// Why the seat can't play this card as its one card of the turn, if it can't.
std::optional<Refusal> card_refusal(const State& state, Seat seat, Card card);
inline bool can_play(const State& state, Seat seat, Card card) {
  return !state.turn.card_played && state[seat].holds_playable(card);
}
/// Turns a card face up, outside the one-card limit, and updates Largest Army.
void reveal_card(Play& play, Seat seat, Card card);
/// Like `reveal_card`, but it is the turn's one card.
void play_card(Play& play, Seat seat, Card card);
/// Takes up to `most` cards of one kind from each opponent.
void monopolise(Play& play, Seat seat, Good resource, int most);
void list_card_purchases(const State& state, Seat seat, Moves& moves);
void list_card_plays(const State& state, Seat seat, Moves& moves);

// Trade: trade.cpp.

/// Lists the trades of `give` for one card of each other resource that the bank has.
void list_bank_trades(const State& state, const Goods& give, Moves& moves);
bool is_player_trade(const MoveType& type);
void list_player_trades(const State& state, Seat seat, Moves& moves);
/// Withdraws the offers and acceptances that can no longer be honoured.
void prune_offers(Play& play);

// The length of a road: trails.cpp.

/// The longest trail that passes through none of `blocked`.
int trail_length(const Island& island, const Routes& routes, const Corners& blocked);
int trail_length(const State& state, Seat seat);

// The ends of a line of roads or ships: lines.cpp.

enum class PlaceInLine : std::uint8_t {
  open,    ///< at a loose end, or on a ring that may be broken there (F14, F15)
  closed,  ///< on a line between two anchors (F13)
  inner
};
/// `pieces` are one seat's roads or its ships, and `anchors` the corners that hold their ends.
PlaceInLine place_in_line(const Island& island, const Edges& pieces, const Corners& anchors,
                          Edge piece);

// Awards: awards.cpp.

inline constexpr int shortest_longest_road = 5;
inline constexpr int smallest_largest_army = 3;
inline constexpr int award_points = 2;

/// Measures these seats' roads again after pieces came or went, and updates Longest Road.
void measure_roads(Play& play, Seats seats, RoadChange::Cause cause);
/// Those other than `owner` whose trails go on past `corner`. Only these can be cut there.
Seats passing_through(const State& state, Seat owner, Corner corner);
/// Measures the trails that a new building of `seat`'s cuts.
void measure_cut_roads(Play& play, Seat seat, Corner corner);
/// Measures the trails that have lost a road, or a building in their way, since `before`.
void measure_after_losses(Play& play, const Players& before);
void update_largest_army(Play& play);
/// Gives an award to `to`, with an event if its holder changes.
void move_award(Play& play, std::string_view award, std::optional<Seat>& holder,
                std::optional<Seat> to);

/// Those still playing who have the most by `measure`, if that is `least` or more.
template <class Measure>
Seats leaders(const State& state, int least, Measure measure) {
  Seats best;
  for (const Seat seat : state.playing) {
    const int amount = measure(seat);
    if (amount > least) best = {};
    if (amount >= least) best.add(seat);
    least = std::max(least, amount);
  }
  return best;
}

/// Those with the longest roads and the largest armies, if these are enough for the award.
Seats road_leaders(const State& state);
Seats army_leaders(const State& state);

// The end of a game in which nobody can score (G4): stalemate.cpp.

inline constexpr Word stalemate{"stalemate"};
/// Whether the game is to end because nobody can ever score again.
bool is_stalemate(const State& state);
/// Whether only a new road or a knight card could still change a score.
bool only_roads_and_knights_remain(const State& state);
bool can_ever_build_road(const State& state, Seat seat);
/// Whether the knights in a seat's hand would take Largest Army.
bool holds_knights_for_army(const State& state, Seat seat);

// The score and leaving: classic.cpp.

/// The classic score. It is inline for the variants that ask for it several times a move.
inline Score score_of(const State& state, Seat seat) {
  const Player& player = state[seat];
  return {.settlements = player.settlements.size(),
          .cities = 2 * player.cities.size(),
          .longest_road = state.longest_road == seat ? award_points : 0,
          .largest_army = state.largest_army == seat ? award_points : 0,
          .cards = player.cards.points(),
          .other = player.gold};
}
/// The house rule, or else the map's own target.
int points_to_win(const State& state);
/// Those of `seats` who have the most points, hidden ones included.
Seats point_leaders(const State& state, Seats seats);
/// Takes a seat out of the game as C19 says. Its pieces stay.
void retire(Play& play, Seat seat);

}  // namespace hexhold::classic
