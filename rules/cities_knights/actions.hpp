#pragma once

#include "rules/cities_knights/events.hpp"
#include "rules/cities_knights/progress/moves.hpp"
#include "rules/cities_knights/steps.hpp"
#include "rules/cities_knights/view.hpp"
#include "rules/classic/actions.hpp"

// The actions and queries from which the rules of Cities & Knights are built.
namespace hexhold::cities_knights {

/// The rules that differ on a sea map. The defaults are those of the island.
class Hooks {
 public:
  virtual ~Hooks() = default;

  /// Where a new knight could go, whatever it costs: pieces/knights.cpp.
  virtual Corners knight_sites(const State& state, Seat seat) const;
  /// Whether a knight is beside anything to chase, and the ways to move it: pieces/marching.cpp.
  virtual bool can_chase_from(const State& state, Corner corner) const;
  virtual void chase_moves(const State& state, Seat seat, Corner corner, Moves& moves) const;
  /// Called during the first attack: turn/barbarians.cpp.
  virtual void wake_robber(Play& play) const;
  /// progress/trade.cpp.
  virtual Hexes merchant_sites(const State& state, Seat seat) const;
  /// progress/politics.cpp.
  virtual void diplomat_moves(const State& state, Seat seat, Moves& moves) const;
  virtual void diplomat(Play& play, Seat seat, const PlayDiplomat& move) const;
};
inline const Hooks& hooks(const State& state) { return dynamic_cast<const Hooks&>(state.game()); }

// Commodities: turn/commodities.cpp.

/// What a hex pays under K3, if that differs from the classic game.
const Yield* commodity_yield(Terrain terrain);
/// Adds the commodities, and the rates of K32, K59 and K71, to a seat's classic `rates`.
Goods improved_rates(const State& state, Seat seat, Goods rates);
void list_trades_at(const State& state, Seat seat, const Goods& rates, Moves& moves);

// The roll: turn/roll.cpp.

/// Rolls the event die beside `dice`, and queues all that follows (K8).
void roll_event(Play& play, Dice dice);

// The barbarians: turn/barbarians.cpp.

inline constexpr int barbarian_steps = 7;
int defence_of(const State& state, Seat seat);
/// The attack that would come if they landed now (K11 to K14).
BarbariansAttacked attack_now(const State& state);
void advance_barbarians(Play& play);

// Building knights: pieces/knights.cpp.

inline constexpr Goods knight_price{.wool = 1, .ore = 1};
inline constexpr Goods activation_price{.grain = 1};
inline constexpr Goods promotion_price = knight_price;

Corners knights_of(const State& state, Seat seat);
Corners all_knights(const State& state);
std::optional<Seat> knight_owner(const State& state, Corner corner);
/// The seat must have a knight there.
const Knight& knight_at(const Holdings& holdings, Corner corner);
Knight& knight_at(Holdings& holdings, Corner corner);
int knights_left(const Holdings& holdings, int strength);
std::optional<Hindrance> promotion_hindrance(const Holdings& holdings, const Knight& knight);
void list_knight_builds(const State& state, Seat seat, Moves& moves);
// These cost nothing and check nothing. They keep the trails measured, but leave Longest Road to be
// judged once the whole action is complete (K28).
void put_knight(Play& play, Seat seat, const Knight& knight);
Knight lift_knight(Play& play, Seat seat, Corner corner);
void activate_knight(Play& play, Seat seat, Corner corner);
void promote_knight(Play& play, Seat seat, Corner corner);

// What knights do: pieces/marching.cpp.

/// Where a knight could move or displace, were it ready (K23, K24).
Corners destinations(const State& state, Seat seat, const Knight& knight);
std::optional<Hindrance> move_hindrance(const State& state, Seat seat, const Knight& knight);
std::optional<Hindrance> chase_hindrance(const State& state, const Knight& knight);
void list_knight_actions(const State& state, Seat seat, Moves& moves);
/// Takes an opponent's knight off its corner, and has it retreat (K25). Any knight that takes its
/// place must be put there before the next step.
void displace(Play& play, Seat seat, Corner corner);

// Walls and pillage: pieces/cities.cpp.

inline constexpr Goods wall_price{.brick = 2};
inline constexpr int cards_a_wall = 2;
/// None, if the seat has no wall left.
Corners wall_sites(const State& state, Seat seat);
void place_wall(Play& play, Seat seat, Corner corner);
/// A seat's cities that have no metropolis.
Corners plain_cities(const State& state, Seat seat);
Corners fallen_cities(const State& state, Seat seat);
void pillage(Play& play, Seat seat, Corner corner);

// Improvements and metropolises: pieces/improvements.cpp.

inline constexpr int ability_level = 3;
inline constexpr int metropolis_level = 4;
inline constexpr int top_level = 5;
inline constexpr int metropolis_points = 2;
inline bool has_ability(const Holdings& holdings, Track track) {
  return holdings.level(track) >= ability_level;
}
/// The highest red die on which a level draws a card (K39).
constexpr int draws_up_to(int level) { return level == 0 ? 0 : level + 1; }
std::optional<Hindrance> improvement_hindrance(const State& state, Seat seat, Track track);
/// Of the seat's next level, with `discount` commodities off.
Goods improvement_price(const State& state, Seat seat, Track track, int discount = 0);
using Improvements = List<Improve, tracks.size() * cities_a_seat>;
/// The purchases that a seat may make and can pay for.
Improvements improvements(const State& state, Seat seat, int discount = 0);
void improve(Play& play, Seat seat, const Improve& purchase, int discount = 0);
int metropolises_of(const State& state, Seat seat);

// The table of cards: progress/catalog.cpp.

/// All 54 cards.
Cards progress_cards();
Track track_of(Card card);
constexpr bool is_point_card(Card card) {
  return card == Card::printer || card == Card::constitution;
}
/// Those of `cards` that belong to a track's deck.
Cards on_track(const Cards& cards, Track track);
/// Each card of a pile, in the order of K46 to K70.
std::vector<Card> in_table_order(const Cards& cards);
void list_progress_plays(const State& state, Seat seat, Moment moment, Moves& moves);
/// Why no move of `type` is listed, if that is the move of a progress card.
std::optional<Refusal> progress_refusal(const State& state, Seat seat, const MoveType& type);

// The decks: progress/decks.cpp.

inline constexpr int progress_limit = 4;
/// The part of a deck that lies above the cards that have come back.
Cards undrawn_cards(const State& state, Track track);
/// Does nothing if the deck is empty.
void draw_progress(Play& play, Seat seat, Track track);
/// Shows a card from the hand, and puts it under its deck.
void spend_progress(Play& play, Seat seat, Card card);
/// Puts a seat's whole hand under the decks, face down.
void return_progress(Play& play, Seat seat);
inline bool holds_too_many(const State& state, Seat seat) {
  return state[seat].cards.total() > progress_limit;
}
void list_progress_discards(const State& state, Seat seat, Moves& moves);

// What the cards share: progress/opponents.cpp.

/// The opponents who hold `cards` cards or more.
Seats opponents_holding(const State& state, Seat seat, int cards);
/// Those of `seats` who have at least `lead` more points than `seat`.
Seats ahead_of(const State& state, Seat seat, Seats seats, int lead);
/// How many cards a Master Merchant takes, and a Wedding's guest gives.
inline constexpr int cards_handed_over = 2;
/// Moves cards between two hands, unseen by the others.
void pass_cards(Play& play, Seat from, Seat to, Goods cards);

// Single cards: progress/trade.cpp and progress/politics.cpp.

void list_harbor_offers(const State& state, Seat seat, Moves& moves);
/// The corners between which a line of a seat's pieces is closed (K72, K86).
Corners anchors_of(const State& state, Seat seat);
/// Those of a seat's roads, or of its ships, that a Diplomat can remove.
Edges open_pieces(const State& state, Seat owner, const Edges& pieces);

// Secrets: progress/secrets.cpp.

std::optional<Glimpse> glimpse_of(const State& state, Seat seat);
void redraw_progress(State& state, Seats hidden, Viewer viewer, Chance& chance);

// The turn and the score: turn/turn.cpp.

ExpansionState starting_state(const State& state);
/// Adds this game's moves to those of the game beneath, and takes out what K42 forbids.
void list_turn_moves(const State& state, Seat seat, Moment moment, Moves& moves);
std::optional<Refusal> own_turn_refusal(const State& state, Seat seat, const MoveType& type);
/// Whether a seat might buy one of this game's things, by what all can see (G1).
bool might_buy_more(const State& state, Seat seat);
/// Forgets what holds for one turn.
void close_turn(Play& play, Seat seat);
/// What K78 says of the knights, merchant and metropolises of a seat that has resigned.
void withdraw_pieces(Play& play, Seat seat);

/// The points that this game adds.
struct OwnPoints {
  int metropolises = 0, defender = 0, cards = 0, merchant = 0;

  int total() const { return metropolises + defender + cards + merchant; }
};
OwnPoints own_points(const State& state, Seat seat);

// view.cpp.

void add_to_view(const State& state, View& view);

// invariants.cpp.

Fault broken_own_invariant(const State& state);

}  // namespace hexhold::cities_knights
