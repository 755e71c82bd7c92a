#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {
namespace {

/// Whether the seat's next level brings it the track's metropolis (K35, K36, K78).
bool wins_metropolis(const ExpansionState& all, Seat seat, Track track) {
  const int level = all[seat].level(track) + 1;
  const std::optional<Metropolis>& held = all.metropolises[index(track)];
  if (!held) return level >= metropolis_level;
  return held->seat != seat && level == top_level && all[held->seat].level(track) < top_level;
}

}  // namespace

std::optional<Hindrance> improvement_hindrance(const State& state, Seat seat, Track track) {
  const int level = expansion(state)[seat].level(track);
  if (level == top_level) return Hindrance::top_level;
  if (state[seat].cities.empty()) return Hindrance::no_city;

  const std::optional<Metropolis>& held = expansion(state).metropolises[index(track)];
  const bool holds_it = held && held->seat == seat;
  const bool needs_room = level + 1 >= metropolis_level && !holds_it;
  if (needs_room && plain_cities(state, seat).empty()) return Hindrance::no_free_city;
  return std::nullopt;
}

Goods improvement_price(const State& state, Seat seat, Track track, int discount) {
  return Goods::of(commodity_of(track), expansion(state)[seat].level(track) + 1 - discount);
}

Improvements improvements(const State& state, Seat seat, int discount) {
  Improvements open;
  for (const Track track : tracks) {
    if (!state[seat].hand.covers(improvement_price(state, seat, track, discount)) ||
        improvement_hindrance(state, seat, track))
      continue;
    if (wins_metropolis(expansion(state), seat, track))
      for (const Corner city : plain_cities(state, seat)) open.push_back({track, city});
    else
      open.push_back({track});
  }
  return open;
}

void improve(Play& play, Seat seat, const Improve& purchase, int discount) {
  const Track track = purchase.track;
  if (const Goods price = improvement_price(play.state(), seat, track, discount); !price.empty())
    classic::pay(play, seat, price);
  Count& level = expansion(play)[seat].levels[index(track)];
  ++level;
  play.emit(everyone, CityImproved{seat, track, level});
  if (!purchase.corner) return;

  std::optional<Metropolis>& metropolis = expansion(play).metropolises[index(track)];
  const std::optional<Seat> from = metropolis ? std::optional{metropolis->seat} : std::nullopt;
  metropolis = Metropolis{seat, *purchase.corner};
  play.emit(everyone, MetropolisMoved{track, from, seat, purchase.corner});
}

int metropolises_of(const State& state, Seat seat) {
  return static_cast<int>(std::ranges::count_if(
      expansion(state).metropolises,
      [&](const auto& metropolis) { return metropolis && metropolis->seat == seat; }));
}

std::optional<Refusal> Improve::refusal_if_unlisted(const State& state, Seat seat) {
  if (state[seat].cities.empty()) return Refusal{"no_city", phrases.no_city};
  for (const Track open : tracks)
    if (!improvement_hindrance(state, seat, open)) return classic::cannot_pay;
  return Refusal{"no_level", phrases.no_improvement};
}

void Improve::perform(Play& play, Seat seat) const { improve(play, seat, *this); }

}  // namespace hexhold::cities_knights
