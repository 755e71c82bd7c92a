#include "rules/classic/actions.hpp"

namespace hexhold::classic {
namespace {

constexpr std::array<std::pair<Item, const char*>, 4> item_names{{{Item::road, "road"},
                                                                  {Item::settlement, "settlement"},
                                                                  {Item::city, "city"},
                                                                  {Item::card, "card"}}};

}  // namespace

void Classic::after_step(Play& play) const {
  if (!play.state().offers.empty()) prune_offers(play);
}

Score Classic::score(const State& state, Seat seat) const { return score_of(state, seat); }

int points_to_win(const State& state) {
  const int chosen = state.setup[options::points_to_win];
  if (chosen != 0) return chosen;
  const Parameters& usual = rules(state).parameters();
  const auto own = state.board.points ? state.board.points : state.setup.map->fixed.points;
  return own ? *own + usual.points_beyond_map : usual.points_to_win;
}

Seats point_leaders(const State& state, Seats seats) {
  return leaders(state, 0, [&](Seat seat) {
    return seats.has(seat) ? state.game().score(state, seat).total() : -1;
  });
}

std::optional<Outcome> Classic::outcome(const State& state) const {
  if (const auto seat = state.turn.active; seat && state.playing.has(*seat))
    if (score(state, *seat).total() >= points_to_win(state)) return Outcome{{*seat}, "points"};
  if (state.playing.empty()) return Outcome{{}, "nobody_left"};
  if (state.setup.seats > 1 && state.playing.has_one())
    return Outcome{state.playing, "last_player"};
  if (is_stalemate(state)) return Outcome{point_leaders(state, state.playing), stalemate};
  return std::nullopt;
}

void Classic::resign(Play& play, Seat seat) const {
  play.emit(everyone, Resigned{seat});
  retire(play, seat);
}

void retire(Play& play, Seat seat) {
  State& state = play.state();
  Player& player = state[seat];
  state.playing.remove(seat);
  forfeit_hand(play, seat);
  state.removed += std::exchange(player.cards, {});
  player.fresh = {};

  measure_roads(play, {seat}, RoadChange::Cause::lost);
  update_largest_army(play);
}

Seats Classic::hand_viewers(const State& /*state*/, Seat seat) const { return {seat}; }

void Classic::annotate(const State& state, View& view) const {
  view.points_to_win = points_to_win(state);
  view.harbor_rates = harbor_rates;
  Yields& paying = view.yields.emplace();
  for (std::size_t terrain = 0; terrain < reflection::words<Terrain>.size(); ++terrain)
    if (const Yield& paid = yield(static_cast<Terrain>(terrain));
        !paid.settlement.empty() || paid.picks)
      paying.push_back(paid);

  for (const Seat seat : state.seats()) {
    PlayerView& player = view.players[index(seat)];
    player.supply = supply(state, seat);
    player.discard_limit = discard_limit(state, seat);
    player.rates = rates(state, seat);
    if (state.setup.has(options::gold)) player.gold = state[seat].gold;
    for (const auto& [item, name] : item_names)
      if (item != Item::card || parameters_.has_development_cards)
        player.prices.push_back({name, prices(state, seat, item)});
  }
}

}  // namespace hexhold::classic
