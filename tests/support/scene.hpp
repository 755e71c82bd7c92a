#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <ostream>
#include <string_view>

#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::test {

inline constexpr Seat red{0}, blue{1}, orange{2}, white{3}, green{4}, purple{5}, black{6}, pink{7};

using Name = std::string_view;
using Names = std::initializer_list<Name>;

struct Staging {
  int seats = 0;  ///< 0: the game's usual number
  int round = 1;
  std::vector<std::pair<Option, int>> options;
  /// Begin at the first set-up move, rather than at red's turn with no piece placed.
  bool opening = false;
  /// Keep the island as dealt. Otherwise it has no harbours, and each numbered hex is a pasture
  /// with a 12, so that only what a test paints with `tile` produces.
  bool dealt = false;
  std::uint64_t seed = 1;
  int revision = newest_revision;
  const Map* map = nullptr;  ///< in place of the one that the options name
};

/// A position that a test sets up and plays on. Cards come from the bank and the deck, and the
/// game's invariants are checked after every move.
class Scene {
 public:
  explicit Scene(const Game& game, const Staging& staging = {});

  Hex hex(Name name) const { return state.island->hex_named(name).value(); }
  Corner corner(Name name) const { return state.island->corner_named(name).value(); }
  Edge edge(Name name) const { return state.island->edge_named(name).value(); }
  Edge edge(Name from, Name to) const;

  Scene& tile(Name at, Terrain terrain, std::optional<int> number = std::nullopt);
  Scene& harbor(Name at, HarborTrade trade);
  Scene& robber(Name at);
  Scene& settlement(Seat seat, Name at);
  Scene& city(Seat seat, Name at);
  /// Roads from corner to corner. Longest Road is judged.
  Scene& roads(Seat seat, Names corners);
  Scene& hand(Seat seat, const Goods& cards);
  /// Cards held since an earlier turn.
  Scene& cards(Seat seat, std::initializer_list<Card> held);
  /// Takes all cards of the deck but `kept` out of the game.
  Scene& deck(std::initializer_list<Card> kept);
  /// Knights played earlier. Largest Army is judged.
  Scene& knights(Seat seat, int count);
  /// Any other change: `change` is called with a Play.
  template <class Change>
  Scene& set(Change change) {
    Chance none{Draws{}};
    Play play{state, none, nullptr};
    change(play);
    return *this;
  }

  /// Makes a move that must be legal and must use exactly `luck`.
  Scene& play(Seat seat, const Move& move, const Draws& luck = {});
  Scene& roll(Seat seat, int first, int second, const Draws& more_luck = {});
  /// Rolls a number that no hex shows, unless the test has painted a 3.
  Scene& roll_nothing(Seat seat) { return roll(seat, 1, 2); }
  /// Makes default moves, rolling nothing, until `seat` is next about to roll.
  Scene& skip_to(Seat seat);

  bool offers(Seat seat, const Move& move) const { return !refusal(state, seat, move); }
  /// The reason for which a move is refused, or "".
  std::string_view refuses(Seat seat, const Move& move) const;
  template <class T>
  std::vector<T> listed(Seat seat) const {
    std::vector<T> found;
    for (const Move& move : legal_moves(state, seat))
      if (move.is<T>()) found.push_back(move.as<T>());
    return found;
  }
  /// The events of this type that the last move showed to `viewer`.
  template <class T>
  std::vector<T> seen(Viewer viewer = std::nullopt) const {
    std::vector<T> found;
    for (const Event& event : seen_by(events, viewer))
      if (event.is<T>()) found.push_back(event.as<T>());
    return found;
  }

  const Player& operator[](Seat seat) const { return state[seat]; }
  Goods hand(Seat seat) const { return state[seat].hand; }
  int points(Seat seat) const { return state.game().score(state, seat).total(); }
  Seats waiting() const { return hexhold::waiting(state); }
  Seats winners() const { return state.outcome ? state.outcome->winners : Seats{}; }
  std::string_view ending() const;
  View view(Viewer viewer) const { return seen_by(full_view(state), viewer); }

  State state;
  AddressedEvents events;  ///< of the last move
};

}  // namespace hexhold::test

namespace hexhold {
doctest::String toString(const Goods& goods);  // NOLINT(*-identifier-naming): doctest's name
}  // namespace hexhold
