#pragma once

#include <string>
#include <vector>

#include "rules/core/board/fault.hpp"
#include "rules/core/view.hpp"

namespace hexhold {
namespace maps {
struct MapFile;
}  // namespace maps

/// The goods, cards and terrains that a game has besides those of the classic game. No message or
/// record of a game may name any other.
struct AddedKinds {
  Set<Good, std::uint16_t> goods;
  Set<Card, std::uint64_t> cards;
  Terrains terrains;

  bool allow(Good good) const { return good <= Good::ore || goods.has(good); }
  bool allow(Card card) const { return card <= Card::great_hall || cards.has(card); }
  bool allow(Terrain terrain) const { return terrain <= Terrain::sea || terrains.has(terrain); }
};

/// Every move, step, event and extra that a game can produce, so that they can be read back.
class Vocabulary {
 public:
  template <class... T>
  Vocabulary& add() {
    (types_.push_back(type_of<T>()), ...);
    return *this;
  }
  const std::vector<const Type*>& types() const { return types_; }

 private:
  template <class T>
  static const Type* type_of() {
    if constexpr (MemberOf<T, Family::move>) return &Move::type_of<T>;
    if constexpr (MemberOf<T, Family::step>) return &Step::type_of<T>;
    if constexpr (MemberOf<T, Family::event>) return &Event::type_of<T>;
    if constexpr (MemberOf<T, Family::extra>) return &Extra::type_of<T>;
  }

  std::vector<const Type*> types_;
};

struct GameInfo {
  std::string_view id;
  Phrase title;
  std::string_view designer;  ///< empty where none is known
  std::array<Phrase, 3> summary;
  int min_seats = 0, max_seats = 0, usual_seats = 0;
  std::vector<Option> options;
  AddedKinds added;
  /// Whether a board says all about its map, so that a record may bring one that no option names.
  bool board_carries_map = false;
  std::vector<Phrase> phrases;  ///< all that the game can show, those that it inherits included
  Vocabulary vocabulary;
};

/// What is wrong with a position, if anything. Only developers read it.
using Fault = std::optional<std::string>;

/// What the engine asks of a game. Games hold no state: there is one constant object of each.
/// The hooks that variants override are those of classic::Classic.
class Game {
 public:
  explicit Game(GameInfo info) : info_(std::move(info)) {}
  virtual ~Game() = default;

  const GameInfo& info() const { return info_; }

  /// The rules that a setup's options call for: these, unless an option adds an expansion. They
  /// have the same id and the same options.
  virtual const Game& chosen_by(const Setup& /*setup*/) const { return *this; }
  /// The map that a setup's options name, in the size for its seats if it comes in one.
  virtual const Map& map(const Setup& setup) const = 0;
  /// Why the game can't be played on a map, whatever the number of players.
  virtual std::optional<Phrase> map_refusal(const Map& map) const = 0;
  /// Makes the map of a sound file that `map_refusal` lets pass, with the game's own changes to it.
  /// Throws BadMap, whose phrase is a whole sentence, if the file does not allow them.
  virtual SharedMap map_from(const maps::MapFile& file) const = 0;
  /// Why these seats and options can't play on a map from `map_from`, as a whole sentence.
  virtual std::optional<BoardFault> table_refusal(const Setup& setup) const = 0;
  virtual Board deal(const Setup& setup, Random& random) const = 0;
  /// Checks the board of an uploaded record.
  virtual std::optional<BoardFault> board_fault(const Setup& setup, const Board& board) const = 0;

  /// Fills the bank and the deck, and queues the first steps. It may use no luck.
  virtual void begin_game(Play& play) const = 0;
  /// Applies the rules that hold at any moment. It runs after every move and every step.
  virtual void after_step(Play& play) const = 0;
  /// Asked after each `after_step`.
  virtual std::optional<Outcome> outcome(const State& state) const = 0;
  virtual void resign(Play& play, Seat seat) const = 0;

  virtual Score score(const State& state, Seat seat) const = 0;
  /// Who may see `seat`'s hand.
  virtual Seats hand_viewers(const State& state, Seat seat) const = 0;
  /// What a card lets `seat` look at just now.
  virtual std::optional<Glimpse> glimpse(const State& state, Seat seat) const = 0;
  /// Deals again the cards of the `hidden` seats, and any others that `viewer` can't know.
  virtual void redraw_cards(State& state, Seats hidden, Viewer viewer, Chance& chance) const = 0;
  /// Adds what follows from the rules, such as prices, to a view. It must add no secret.
  virtual void annotate(const State& state, View& view) const = 0;
  /// The first invariant that a position breaks, if any.
  virtual Fault broken_invariant(const State& state) const = 0;

 private:
  GameInfo info_;
};

}  // namespace hexhold
