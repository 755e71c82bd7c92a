#include "rules/cities_knights/actions.hpp"
#include "rules/cities_knights/cities_knights.hpp"
#include "rules/seafarers/moves.hpp"

namespace hexhold::cities_knights {

ExpansionState starting_state(const State& state) {
  ExpansionState fresh;
  fresh.holdings.resize(state.players.size());
  fresh.metropolises.resize(tracks.size());
  fresh.returned.resize(tracks.size());
  return fresh;
}

void list_turn_moves(const State& state, Seat seat, Moment moment, Moves& moves) {
  if (classic::is_moment_for<DiscardProgress>(moment) && holds_too_many(state, seat)) {
    std::erase(moves, Move{classic::EndTurn{}});
    // The discards come first, because a timer makes the first move that is listed.
    const auto others = std::ssize(moves);
    list_progress_discards(state, seat, moves);
    std::ranges::rotate(moves, moves.begin() + others);
  }
  if (classic::is_moment_for<BuildKnight, ActivateKnight, PromoteKnight, BuildWall, Improve>(
          moment)) {
    list_knight_builds(state, seat, moves);
    if (state[seat].hand.covers(wall_price))
      classic::list_each<BuildWall>(wall_sites(state, seat), moves);
    for (const Improve& purchase : improvements(state, seat)) moves.emplace_back(purchase);
  }
  if (classic::is_moment_for<MoveKnight, Chase, OfferHarbor>(moment)) {
    list_knight_actions(state, seat, moves);
    list_harbor_offers(state, seat, moves);
  }
  list_progress_plays(state, seat, moment, moves);
}

std::optional<Refusal> own_turn_refusal(const State& state, Seat seat, const MoveType& type) {
  if (classic::is_one_of<classic::BuyCard, classic::PlayKnight, classic::PlayYearOfPlenty,
                         classic::PlayMonopoly>(type))
    return Refusal{"no_development_cards", phrases.no_development_cards};
  if (!state.setup.has(map_option) &&
      classic::is_one_of<seafarers::BuildShip, seafarers::MoveShip, seafarers::MovePirate>(type))
    return Refusal{"no_sea", phrases.no_sea};
  if (state.turn.active != seat) return std::nullopt;
  if (classic::is_one_of<classic::EndTurn>(type) && holds_too_many(state, seat))
    return Refusal{"too_many_cards", phrases.discard_progress_first};
  return progress_refusal(state, seat, type);
}

bool might_buy_more(const State& state, Seat seat) {
  const Holdings& holdings = expansion(state)[seat];
  const auto might_pay = [&](const Goods& price) {
    return state[seat].hand.cards() >= price.cards();
  };
  const auto might_raise = [&](const Knight& knight) {
    return (!knight.active && might_pay(activation_price)) ||
           (!promotion_hindrance(holdings, knight) && might_pay(promotion_price));
  };
  const auto might_improve = [&](Track track) {
    return !improvement_hindrance(state, seat, track) &&
           might_pay(improvement_price(state, seat, track));
  };
  return std::ranges::any_of(holdings.knights, might_raise) ||
         std::ranges::any_of(tracks, might_improve) ||
         (might_pay(wall_price) && wall_sites(state, seat).any()) ||
         (might_pay(knight_price) && knights_left(holdings, basic) > 0 &&
          hooks(state).knight_sites(state, seat).any());
}

void close_turn(Play& play, Seat seat) {
  ExpansionState& all = expansion(play);
  for (Knight& knight : all[seat].knights) knight.just_activated = knight.just_promoted = false;
  for (Holdings& holdings : all.holdings) holdings.harbor_offers = 0;
  all.fleets = {};
}

void withdraw_pieces(Play& play, Seat seat) {
  if (play.turn().active == seat) close_turn(play, seat);

  if (const auto* retreat = play.state().steps.back().get_if<Retreating>();
      retreat != nullptr && retreat->seat == seat)
    play.emit(everyone, KnightRemoved{seat, retreat->from});

  ExpansionState& all = expansion(play);
  for (Knight& knight : all[seat].knights) knight.active = false;
  if (all.merchant && all.merchant->seat == seat) all.merchant.reset();
  for (const Track track : tracks) {
    std::optional<Metropolis>& metropolis = all.metropolises[index(track)];
    if (!metropolis || metropolis->seat != seat) continue;
    metropolis.reset();
    play.emit(everyone, MetropolisMoved{track, seat});
  }
}

OwnPoints own_points(const State& state, Seat seat) {
  const ExpansionState& all = expansion(state);
  return {.metropolises = metropolis_points * metropolises_of(state, seat),
          .defender = all[seat].defender_points,
          .cards = state[seat].played[Card::printer] + state[seat].played[Card::constitution],
          .merchant = all.merchant && all.merchant->seat == seat ? 1 : 0};
}

}  // namespace hexhold::cities_knights
