#include "rules/thermonuclear/actions.hpp"
#include "rules/thermonuclear/phrases.hpp"

// The turn, the view and the invariants, which draw on all the other files.
namespace hexhold::thermonuclear {
namespace {

using classic::is_moment_for;

Arsenal arsenal_of(const State& state, Seat seat) {
  return {state[seat].hand.missile, static_cast<Count>(ready_missiles(state, seat)),
          static_cast<Count>(missile_cap(state[seat]))};
}

}  // namespace

void Thermonuclear::begin_turn(Play& play) const {
  std::ranges::fill(war(play).unready, Count{0});
  count_turn(play);
  resolve_declaration(play);
  Classic::begin_turn(play);
}

void Thermonuclear::turn_moves(const State& state, Seat seat, Moment moment, Moves& moves) const {
  Classic::turn_moves(state, seat, moment, moves);
  if (in_classic_game(state)) return;

  if (is_moment_for<BuyMissile>(moment) && state[seat].hand.covers(missile_price) &&
      !BuyMissile::refusal_if_unlisted(state, seat))
    moves.emplace_back(BuyMissile{});
  if (!is_moment_for<LaunchMissile, LaunchThermonuclear, CleanUpHex, DeclareVictory>(moment))
    return;

  list_launches(state, seat, std::nullopt, moves);
  list_clean_ups(state, seat, moves);
  if (!DeclareVictory::refusal_if_unlisted(state, seat)) moves.emplace_back(DeclareVictory{});
}

std::optional<Refusal> Thermonuclear::turn_refusal(const State& state, Seat /*seat*/,
                                                   const MoveType& type) const {
  if (in_classic_game(state) && classic::is_one_of<BuyMissile, LaunchMissile, LaunchThermonuclear,
                                                   CleanUpHex, DeclareVictory>(type))
    return Refusal{"classic_first", phrases.classic_first};
  return std::nullopt;
}

void Thermonuclear::after_step(Play& play) const {
  const State& state = play.state();
  if (in_armageddon(state)) review_arsenals(play);
  Classic::after_step(play);
  if (war(state).missile_launched) return;

  if (outcome(state)) {
    play.emit(everyone, PeaceKept{});
  } else if (in_classic_game(state) && !war(state).classic_winner) {
    if (const auto won = Classic::outcome(state)) close_classic_game(play, won->winners.front());
  }
}

void Thermonuclear::annotate(const State& state, View& view) const {
  Classic::annotate(state, view);
  const War& now = war(state);
  const FloodZone flood = flood_zone(state);
  WarReport report{.era = now.era,
                   .classic_winner = now.classic_winner,
                   .climate = climate_of(state),
                   .in_air = now.in_air,
                   .missile_launched = now.missile_launched,
                   .largest_arsenal = now.largest_arsenal,
                   .orphaned_roads = orphaned_roads(state),
                   .lead_to_win = lead_to_win(state),
                   .declared = now.declared & state.playing,
                   .clean_ups = clean_ups_of(state),
                   .wide_missile = wide_missile,
                   .sabotage_odds = sabotage_odds,
                   .targets = missile_targets(state),
                   .irradiable = irradiable(state),
                   .fallout_forecast = fallout_forecast(state),
                   .flood_corners = flood.corners,
                   .flood_edges = flood.edges};
  for (const Seat seat : state.seats()) report.arsenals.push_back(arsenal_of(state, seat));
  if (state.setup.has(round_limit)) report.rounds = WarRounds{now.round, state.setup[round_limit]};
  view.extra = report;
  if (in_classic_game(state)) return;

  view.points_to_win.reset();
  for (PlayerView& player : view.players) player.prices.push_back({"missile", {missile_price}});
}

Fault Thermonuclear::broken_invariant(const State& state) const {
  if (auto broken = Classic::broken_invariant(state)) return broken;

  const War& now = war(state);
  for (const Seat seat : state.playing) {
    const int missiles = state[seat].hand[missile];
    if (missiles > missile_cap(state[seat])) return "a seat holds more missiles than its cap";
    if (now.unready[index(seat)] > missiles) return "a seat has got missiles that it does not hold";
  }
  if ((now.irradiated - state.board.numbered()).any()) return "a hex with no number is irradiated";
  if (now.irradiated.size() >= climate_of(state).flood_at) return "a flood is overdue";
  if (now.largest_arsenal && !state.playing.has(*now.largest_arsenal))
    return "a seat that is out holds an award";

  const bool exchanging = std::ranges::any_of(state.steps, &Step::is<CallForAnswers>);
  if (!state.outcome && exchanging == now.in_air.empty())
    return "missiles are in the air outside an exchange, or an exchange has none";
  return std::nullopt;
}

}  // namespace hexhold::thermonuclear
