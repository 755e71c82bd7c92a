#include "rules/classic/actions.hpp"
#include "rules/classic/phrases.hpp"

namespace hexhold::classic {
namespace {

/// How far to the left the paired player sits (C18, C20).
std::size_t paired_distance(const State& state) { return state.playing.size() < 7 ? 3 : 4; }

/// This is seldom true, and it is much quicker than listing the plays.
bool can_play_any(const State& state, Seat seat) {
  return std::ranges::any_of(
      std::to_array({Card::knight, Card::road_building, Card::year_of_plenty, Card::monopoly}),
      [&](Card card) { return can_play(state, seat, card); });
}

/// Why a move that is limited to `allowed` can't be made at `moment`, whatever the seat holds.
std::optional<Refusal> moment_refusal(Moment moment, Moments allowed) {
  if (allowed.has(moment)) return std::nullopt;
  if (moment == Moment::before_roll) return roll_first;
  if (moment == Moment::special_phase) return Refusal{"build_only", phrases.build_only};
  if (allowed.empty()) return std::nullopt;  // Only a step lists this move, so it explains itself.
  if (moment == Moment::paired) return Refusal{"paired_turn", phrases.paired_turn};
  return Refusal{"already_rolled", phrases.already_rolled};
}

bool has_extra_building(const State& state) {
  return state.setup.seats >= options::extra_building.min_seats;
}

void queue_extra_building(Play& play) {
  const State& state = play.state();
  auto others = play.seats_from_current();
  others.erase_if([&](Seat seat) { return seat == state.turn.seat; });

  const auto kind = static_cast<options::ExtraBuilding>(state.setup[options::extra_building]);
  if (kind == options::ExtraBuilding::special_phase)
    for (const Seat seat : others) play.then(Act{seat, Moment::special_phase});

  if (kind == options::ExtraBuilding::paired &&
      index(state.playing.size()) > paired_distance(state)) {
    const Seat partner = others[paired_distance(state) - 1];
    play.turn().active = partner;
    play.then(Act{partner, Moment::paired});
  }
}

}  // namespace

void BeginTurn::run(Play& play) const {
  State& state = play.state();
  const Seat next = state.playing.has(seat) ? seat : state.after(seat);
  Turn& turn = state.turn;
  if (turn.number == 0 || next <= turn.seat) ++turn.round;
  ++turn.number;
  turn.active = turn.seat = next;
  turn.card_played = false;
  for (Player& player : state.players) player.fresh = {};

  play.emit(everyone, TurnBegan{next, turn.number});
  rules(state).begin_turn(play);
  play.then(CloseTurn{});
}

void Classic::begin_turn(Play& play) const {
  play.then(Act{play.turn().seat, Moment::before_roll});
  if (play.turn().round == 1 && play.state().setup.has(options::head_start))
    play.then(HeadStart{play.turn().seat});
  play.then(Act{play.turn().seat, Moment::after_roll});
}

void CloseTurn::run(Play& play) const {
  State& state = play.state();
  state.offers.clear();
  state.turn.active.reset();
  state.turn.card_played = false;

  const BeginTurn next{state.after(state.turn.seat)};
  if (has_extra_building(state)) {
    queue_extra_building(play);
    play.then(next);
  } else {
    next.run(play);
  }
}

bool is_between_turns(const State& state) {
  const Step& next = state.steps.back();
  return next.is<BeginTurn>() || (next.is<CloseTurn>() && !has_extra_building(state));
}

std::optional<Seat> acting_at(const State& state, Moment moment) {
  const Act* act = state.outcome ? nullptr : state.steps.back().get_if<Act>();
  return act != nullptr && act->moment == moment ? std::optional{act->seat} : std::nullopt;
}

void Classic::turn_moves(const State& state, Seat seat, Moment moment, Moves& moves) const {
  if (is_moment_for<Roll>(moment)) moves.emplace_back(Roll{});
  if (is_moment_for<EndTurn>(moment)) moves.emplace_back(EndTurn{});
  if (is_moment_for<BuildRoad, BuildSettlement, BuildCity, BuyCard>(moment)) {
    list_builds(state, seat, moves);
    if (parameters_.has_development_cards) list_card_purchases(state, seat, moves);
  }
  if (is_moment_for<PlayKnight, PlayRoadBuilding, PlayYearOfPlenty, PlayMonopoly>(moment) &&
      can_play_any(state, seat) && parameters_.has_development_cards)
    list_card_plays(state, seat, moves);
  if (is_moment_for<TradeBank>(moment)) bank_trades(state, seat, moves);
  any_seat_moves(state, seat, moment, moves);
}

void Classic::any_seat_moves(const State& state, Seat seat, Moment moment, Moves& moves) const {
  if (is_moment_for<OfferTrade, InviteOffers, CounterTrade, AcceptTrade, DeclineTrade, CancelTrade,
                    ConfirmTrade>(moment) &&
      !parameters_.player_trade_refusal)
    list_player_trades(state, seat, moves);
}

std::optional<Refusal> Classic::turn_refusal(const State& /*state*/, Seat /*seat*/,
                                             const MoveType& /*type*/) const {
  return std::nullopt;
}

void Act::list(const State& state, Seat mover, Moves& moves) const {
  rules(state).turn_moves(state, mover, moment, moves);
}

void Act::list_for_others(const State& state, Seat mover, Moves& moves) const {
  rules(state).any_seat_moves(state, mover, moment, moves);
}

Refusal Act::refusal_if_unlisted(const State& state, Seat mover, const MoveType& type) const {
  const Classic& game = rules(state);
  const std::optional<Refusal>& no_trade = game.parameters().player_trade_refusal;
  if (no_trade && is_player_trade(type)) return *no_trade;
  if (const std::optional<Refusal> refused = game.turn_refusal(state, mover, type)) return *refused;

  if (mover != seat && !is_player_trade(type)) return not_your_turn;
  if (mover != seat && !type.when.has(moment)) return {"no_trade_yet", phrases.no_trade_yet};
  if (const std::optional<Refusal> refused = moment_refusal(moment, type.when)) return *refused;
  return type.refusal_if_unlisted(state, mover).value_or(Refusal{"not_now", phrases.not_now});
}

void Act::perform(Play& play, Seat mover, const Move& move) const {
  if (move.is<Roll>()) {
    rules(play).roll(play);
  } else if (move.is<EndTurn>()) {
    play.turn().active.reset();
    rules(play).end_turn(play, mover);
  } else {
    move.type()->perform(move, play, mover);
    if (!move.type()->replaces_roll) play.then(*this);
  }
}

bool awaits_roll(const State& state) {
  return std::ranges::any_of(state.steps, [](const Step& step) {
    const auto* act = step.get_if<Act>();
    return act != nullptr && act->moment == Moment::before_roll;
  });
}

void Classic::end_turn(Play& /*play*/, Seat /*seat*/) const {}

void ThrowDice::run(Play& play) const { rules(play).roll(play); }

void Classic::roll(Play& play) const {
  const Dice dice = throw_dice(play);
  show_roll(play, dice);
  resolve_roll(play, dice);
}

Dice throw_dice(Play& play) {
  State& state = play.state();
  return state.setup[options::dice] == options::dice_deck
             ? play.chance().dice_from_deck(state.dice_dealt)
             : play.chance().dice();
}

void show_roll(Play& play, Dice dice) {
  State& state = play.state();
  state.turn.dice = dice;
  ++state.rolls[index(dice.sum() - 2)];
  play.emit(everyone, Rolled{state.turn.seat, dice});
}

void resolve_roll(Play& play, Dice dice) {
  if (dice.sum() == 7)
    rules(play).seven(play);
  else
    rules(play).produce(play, dice);
}

}  // namespace hexhold::classic
