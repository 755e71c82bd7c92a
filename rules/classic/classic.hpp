#pragma once

#include "rules/classic/events.hpp"
#include "rules/classic/options.hpp"
#include "rules/classic/steps.hpp"
#include "rules/core/game.hpp"

namespace hexhold::classic {

/// Whether the island is the fixed one for beginners. A variant must then deal nothing at random.
bool is_beginners(const Setup& setup);

inline constexpr Count bank_rate = 4;
inline constexpr HarborRates harbor_rates{
    .lumber = 2, .brick = 2, .wool = 2, .grain = 2, .ore = 2, .any = 3};

enum class Item : std::uint8_t { road, settlement, city, card };

/// The bank and the deck at the start of a game.
struct Stock {
  Goods bank;
  Cards deck;
};

/// The pieces along which a seat's trail runs.
struct Routes {
  Edges roads, ships;
  Corners joins;  ///< where a trail may change between the two

  Edges all() const { return roads | ships; }
};

/// Why Longest Road may change hands.
struct RoadChange {
  enum class Cause : std::uint8_t { lengthened, cut, lost };
  Cause cause;
  Seats seats;  ///< whose length changed, or who left the game
};

/// The rules that a variant changes by giving another value, with no hook to override.
struct Parameters {
  bool robber_starts_on_board = true;
  bool has_longest_road = true;
  bool has_development_cards = true;
  /// The target where neither a house rule nor the map sets one, and what is added to a map's.
  int points_to_win = options::points_to_win.standard;
  int points_beyond_map = 0;
  /// False for a game that comes to an end whatever its players do, and so has no use for G4.
  bool can_stall = true;
  /// How many resources of their choice the roller of doubles takes, before any house rule.
  int doubles_picks = 0;
  /// If this is set, players can't trade with each other, and it says why.
  std::optional<Refusal> player_trade_refusal;
};

/// Klaus Teuber's base game. A variant derives from it and overrides the hooks that differ, and an
/// expansion does the same to any game. The pieces to build them from are in actions.hpp.
class Classic : public Game {
 public:
  explicit Classic(GameInfo info, const Parameters& parameters = {})
      : Game(std::move(info)), parameters_(parameters) {}

  const Parameters& parameters() const { return parameters_; }

  // The board: layout.cpp.
  const Map& map(const Setup& setup) const override;
  std::optional<Phrase> map_refusal(const Map& map) const override;
  SharedMap map_from(const maps::MapFile& file) const override;
  Board deal(const Setup& setup, Random& random) const override;
  std::optional<BoardFault> board_fault(const Setup& setup, const Board& board) const override;

  // A target that nobody could reach: target.cpp.
  std::optional<BoardFault> table_refusal(const Setup& setup) const override;
  /// No score can pass this on any board of the setup's map. Nothing if scores have no limit, or if
  /// the game has no target.
  virtual std::optional<int> most_points(const Setup& setup) const;

  // Set-up: opening.cpp.
  void begin_game(Play& play) const override;
  virtual Stock stock(const State& state) const;
  /// Queues set-up and the first turn.
  virtual void queue_opening(Play& play) const;
  /// The step in which a seat places a building during set-up.
  virtual Step opening_building(Seat seat, bool second) const;
  /// Where a settlement may be placed during set-up.
  virtual Corners opening_sites(const State& state) const;
  /// Pays for a settlement placed during set-up, which may be the seat's `second`.
  virtual void starting_cards(Play& play, Seat seat, Corner corner, bool second) const;

  // The turn: turn.cpp.
  /// Queues the turn's steps. `play.turn()` has moved on already.
  virtual void begin_turn(Play& play) const;
  /// Rolls the dice, and does or queues all that follows.
  virtual void roll(Play& play) const;
  /// A seat has ended its turn, or its extra building.
  virtual void end_turn(Play& play, Seat seat) const;
  virtual void turn_moves(const State& state, Seat seat, Moment moment, Moves& moves) const;
  /// The moves that any seat may make during a turn, whether it is theirs or not.
  virtual void any_seat_moves(const State& state, Seat seat, Moment moment, Moves& moves) const;
  /// A game's own reason why a turn lists no move of this type, which overrides the classic ones.
  virtual std::optional<Refusal> turn_refusal(const State& state, Seat seat,
                                              const MoveType& type) const;

  // Any roll but a 7: production.cpp.
  virtual void produce(Play& play, Dice dice) const;
  /// The hexes that produce when `number` is rolled.
  virtual Hexes producing(const State& state, int number) const;
  /// What a hex pays each kind of building. Production, bots and the view all ask here.
  virtual const Yield& yield(Terrain terrain) const;

  // A 7: robber.cpp.
  virtual void seven(Play& play) const;
  virtual std::optional<int> discard_limit(const State& state, Seat seat) const;
  /// The ways to move the robber, after a 7 or a knight.
  virtual void robber_moves(const State& state, Seat seat, Moves& moves) const;
  /// The hexes from which the robber can take a card of `victim`'s.
  virtual Hexes robbable(const State& state, Seat victim) const;

  // Development cards: cards.cpp.
  /// Takes Road Building out of a hand.
  virtual void spend_road_building(Play& play, Seat seat) const;
  /// What a Knight and a Monopoly do. The card has left the hand already.
  virtual void knight(Play& play, Seat seat) const;
  virtual void monopoly(Play& play, Seat seat, Good resource) const;
  std::optional<Glimpse> glimpse(const State& state, Seat seat) const override;
  void redraw_cards(State& state, Seats hidden, Viewer viewer, Chance& chance) const override;

  // Building: building.cpp. Sites say where a piece could go, whatever it costs.
  virtual const Prices& prices(const State& state, Seat seat, Item item) const;
  virtual Supply supply(const State& state, Seat seat) const;
  virtual Edges road_sites(const State& state, Seat seat) const;
  virtual Corners settlement_sites(const State& state, Seat seat) const;
  virtual Corners city_sites(const State& state, Seat seat) const;
  /// Where a settlement could stand if a road led there.
  virtual Corners open_corners(const State& state) const;
  /// The corners that a seat can't build through, and that cut its trails.
  virtual Corners blockers(const State& state, Seat seat) const;
  virtual Routes routes(const State& state, Seat seat) const;
  /// What follows from a new piece, besides the length of the trails that it adds to or cuts.
  virtual void road_placed(Play& play, Seat seat, Edge edge) const;
  virtual void settlement_placed(Play& play, Seat seat, Corner corner) const;
  virtual void city_placed(Play& play, Seat seat, Corner corner) const;
  /// Where set-up and Road Building could place a piece for free, and their moves on `edges`.
  virtual Edges free_route_sites(const State& state, Seat seat) const;
  virtual void free_routes(const State& state, Seat seat, const Edges& edges, Moves& moves) const;
  virtual void place_free_route(Play& play, Seat seat, const Move& move) const;
  /// Whether `seat` might buy anything in the special building phase, by what all can see (G1).
  virtual bool might_buy(const State& state, Seat seat) const;

  // Trade: trade.cpp.
  virtual Goods rates(const State& state, Seat seat) const;
  virtual void bank_trades(const State& state, Seat seat, Moves& moves) const;
  /// Moves the goods of a confirmed offer.
  virtual void exchange(Play& play, const Offer& offer, Seat partner) const;

  // Awards: awards.cpp.
  /// Who holds Longest Road after a change.
  virtual std::optional<Seat> road_holder(const State& state, RoadChange change) const;

  // The score and the end: classic.cpp.
  void after_step(Play& play) const override;
  Score score(const State& state, Seat seat) const override;
  std::optional<Outcome> outcome(const State& state) const override;
  void resign(Play& play, Seat seat) const override;
  Seats hand_viewers(const State& state, Seat seat) const override;
  void annotate(const State& state, View& view) const override;

  // The stalemate of G4: stalemate.cpp.
  /// Whether anything but a road or a knight could ever again add a point or take one away.
  virtual bool points_can_change(const State& state) const;
  /// Whether a roll could ever again give someone a card, with the buildings as they are.
  virtual bool has_income(const State& state) const;

  // invariants.cpp.
  Fault broken_invariant(const State& state) const override;
  /// Whether two buildings may stand one edge apart.
  virtual bool allows_adjacent_buildings(const State& state) const;

 private:
  Parameters parameters_;
};

/// Every type of the classic game, for a variant to add to.
Vocabulary vocabulary();
/// The phrases of the engine and of the classic game, after a variant's own.
std::vector<Phrase> all_phrases(std::vector<Phrase> own = {});

const Classic& game();

/// The hooks of the game being played. Every game derives from Classic.
inline const Classic& rules(const State& state) {
  return static_cast<const Classic&>(state.game());  // NOLINT(*-static-cast-downcast)
}
inline const Classic& rules(const Play& play) { return rules(play.state()); }

}  // namespace hexhold::classic
