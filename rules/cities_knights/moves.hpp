#pragma once

#include "rules/cities_knights/phrases.hpp"
#include "rules/cities_knights/state.hpp"

// The moves of Cities & Knights, but for those of its cards: see progress/moves.hpp.
namespace hexhold::cities_knights {

/// When knights act and progress cards are played (K22, K41, K76).
inline constexpr Moments acting{Moment::after_roll, Moment::paired};

// Knights: see pieces/knights.cpp and pieces/marching.cpp.

struct BuildKnight {
  Corner corner{};

  static constexpr MoveTraits traits{.when = moments::building,
                                     .reversible = true,
                                     .bad_choice = {"bad_spot", phrases.bad_knight}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(BuildKnight, (corner))

struct ActivateKnight {
  Corner corner{};

  static constexpr MoveTraits traits{.when = moments::building,
                                     .reversible = true,
                                     .bad_choice = {"bad_spot", phrases.bad_activation}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(ActivateKnight, (corner))

struct PromoteKnight {
  Corner corner{};

  static constexpr MoveTraits traits{.when = moments::building,
                                     .reversible = true,
                                     .bad_choice = {"bad_spot", phrases.bad_promotion}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PromoteKnight, (corner))

/// It displaces a knight that stands at `to`.
struct MoveKnight {
  Corner from{}, to{};

  static constexpr MoveTraits traits{
      .when = acting, .reversible = true, .bad_choice = {"bad_spot", phrases.bad_knight_move}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(MoveKnight, (from, to))

struct Chase {
  Corner corner{};

  static constexpr MoveTraits traits{
      .when = acting, .reversible = true, .bad_choice = {"bad_spot", phrases.no_chase}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(Chase, (corner))

struct RetreatKnight {
  Corner corner{};

  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(RetreatKnight, (corner))

// Cities: see pieces/cities.cpp and pieces/improvements.cpp.

struct BuildWall {
  Corner corner{};

  static constexpr MoveTraits traits{
      .when = moments::building, .reversible = true, .bad_choice = {"bad_spot", phrases.bad_wall}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(BuildWall, (corner))

struct Improve {
  Track track{};
  std::optional<Corner> corner;  ///< the city for a metropolis that the level wins

  static constexpr MoveTraits traits{.when = moments::building,
                                     .reversible = true,
                                     .bad_choice = {"bad_spot", phrases.bad_improvement}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(Improve, (track, corner))

// Answers to a roll: see turn/.

struct LoseCity {
  Corner corner{};

  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(LoseCity, (corner))

struct UseAqueduct {
  std::optional<Good> resource;

  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(UseAqueduct, (resource))

}  // namespace hexhold::cities_knights
