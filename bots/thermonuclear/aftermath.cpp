#include "bots/thermonuclear/aftermath.hpp"

#include "bots/saving.hpp"
#include "bots/thermonuclear/evaluator.hpp"
#include "rules/core/engine.hpp"
#include "rules/thermonuclear/actions.hpp"

namespace hexhold::bots::thermonuclear_bot {
namespace {

using namespace thermonuclear;
using classic::Item;
using classic::rules;

/// What a seat builds next on the shortest way to a point. The terrorist will have moved on by
/// then.
std::optional<Item> next_build(State state, Seat seat) {
  state.board.robber.reset();
  if (rules(state).city_sites(state, seat).any()) return Item::city;
  if (rules(state).settlement_sites(state, seat).any()) return Item::settlement;
  if (rules(state).road_sites(state, seat).any()) return Item::road;
  return std::nullopt;
}

/// On a lone hex the terrorist stays, and stops all building.
bool has_room_to_build(const State& state) { return state.board.land().size() > 1; }

bool can_grow(const State& state, Seat seat) {
  const Hexes clean = state.board.numbered() - war(state).irradiated;
  return has_room_to_build(state) && state.island->hexes_at(state[seat].buildings()).meets(clean) &&
         next_build(state, seat);
}

/// Whether a seat would have a winning lead if its rivals lost every building.
bool could_outlast_rivals(State state, Seat seat) {
  for (const Seat rival : state.playing - seat) state[rival].settlements = state[rival].cities = {};
  return winning_margin(state, seat) >= 0;
}

bool leads_to_site(State state, Seat seat, Edge road) {
  state[seat].roads.add(road);
  return next_build(state, seat) == Item::settlement;
}

template <class Predicate>
std::optional<Move> first_of(const Moves& legal, Predicate is_wanted) {
  const auto found = std::ranges::find_if(legal, is_wanted);
  return found != legal.end() ? std::optional{*found} : std::nullopt;
}

std::optional<Move> build_of(Item item, const State& state, Seat seat, const Moves& legal) {
  if (item == Item::city) return first_of(legal, std::mem_fn(&Move::is<classic::BuildCity>));
  if (item == Item::settlement)
    return first_of(legal, std::mem_fn(&Move::is<classic::BuildSettlement>));

  const std::optional<Move> to_site = first_of(legal, [&](const Move& move) {
    const auto* road = move.get_if<classic::BuildRoad>();
    return road != nullptr && leads_to_site(state, seat, road->edge);
  });
  return to_site ? to_site : first_of(legal, std::mem_fn(&Move::is<classic::BuildRoad>));
}

}  // namespace

bool can_still_win(const State& state, Seat seat) {
  return state[seat].buildings().any() && (state.setup.has(round_limit) || can_grow(state, seat) ||
                                           could_outlast_rivals(state, seat));
}

std::optional<Move> bystander_move(const State& state, Seat seat, const Moves& legal) {
  // Levelling the others would only make all lose, but any ending is better than none.
  if (state[seat].buildings().any() ||
      std::ranges::none_of(state.playing, [&](Seat other) { return can_still_win(state, other); }))
    return std::nullopt;

  // Every 7 brings it uranium, which the others can't earn once the bank has none left.
  const std::optional<Move> hand_back = first_of(legal, [&](const Move& move) {
    const auto* trade = move.get_if<classic::TradeBank>();
    return trade != nullptr && trade->give[uranium] > 0 &&
           state.bank[uranium] < state.playing.size();
  });
  return hand_back ? hand_back : default_move(state, seat);
}

std::optional<Move> rebuilding_move(const State& state, Seat seat, const Moves& legal) {
  if (survivors(state) != Seats{seat} || !state.steps.back().is<classic::Act>())
    return std::nullopt;
  const std::optional<Item> item = next_build(state, seat);
  if (!item) return std::nullopt;
  if (const std::optional<Move> build = build_of(*item, state, seat, legal)) return build;

  return first_of(legal, [&](const Move& move) { return helps_to_pay(state, seat, move, *item); });
}

}  // namespace hexhold::bots::thermonuclear_bot
