#include "rules/classic/actions.hpp"
#include "rules/classic/phrases.hpp"

namespace hexhold::classic {
namespace {

constexpr std::size_t paired_distance = 3;

bool is_card_play(const MoveType& type) {
  return is_one_of<PlayKnight, PlayRoadBuilding, PlayYearOfPlenty, PlayMonopoly>(type);
}

/// Seldom true, and much quicker to ask than to list the plays.
bool can_play_any(const State& state, Seat seat) {
  return std::ranges::any_of(
      std::to_array({Card::knight, Card::road_building, Card::year_of_plenty, Card::monopoly}),
      [&](Card card) { return can_play(state, seat, card); });
}

/// What the moment alone forbids, whatever the seat holds.
std::optional<Refusal> too_soon_or_late(Moment moment, const MoveType& type) {
  const bool builds = is_one_of<BuildRoad, BuildSettlement, BuildCity, BuyCard>(type);
  if (moment == Moment::before_roll && !is_card_play(type))
    return Refusal{"roll_first", phrases.roll_first};
  if (moment == Moment::special_phase && !builds) return Refusal{"build_only", phrases.build_only};
  if (moment == Moment::paired && (is_player_trade(type) || is_one_of<Roll>(type)))
    return Refusal{"paired_turn", phrases.paired_turn};
  return std::nullopt;
}

void queue_extra_building(Play& play) {
  const State& state = play.state();
  auto others = play.seats_from_current();
  others.erase_if([&](Seat seat) { return seat == state.turn.seat; });

  const auto kind = static_cast<options::ExtraBuilding>(state.setup[options::extra_building]);
  if (kind == options::ExtraBuilding::special_phase)
    for (const Seat seat : others) play.then(Act{seat, Moment::special_phase});

  if (kind == options::ExtraBuilding::paired && index(state.playing.size()) > paired_distance) {
    const Seat partner = others[paired_distance - 1];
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

  play.tell(everyone, TurnBegan{next, turn.number});
  rules(state).begin_turn(play);
  play.then(CloseTurn{});
}

void Classic::begin_turn(Play& play) const {
  play.then(Act{play.turn().seat, Moment::before_roll});
  play.then(Act{play.turn().seat, Moment::after_roll});
}

void CloseTurn::run(Play& play) const {
  State& state = play.state();
  state.offers.clear();
  state.turn.active.reset();
  state.turn.card_played = false;

  const BeginTurn next{state.after(state.turn.seat)};
  if (state.setup.seats < options::extra_building.min_seats) {
    next.run(play);
  } else {
    queue_extra_building(play);
    play.then(next);
  }
}

void Classic::turn_moves(const State& state, Seat seat, Moment moment, Moves& moves) const {
  if (moment == Moment::before_roll) {
    moves.emplace_back(Roll{});
    if (can_play_any(state, seat)) list_card_plays(state, seat, moves);
    return;
  }
  moves.emplace_back(EndTurn{});
  list_builds(state, seat, moves);
  list_card_purchases(state, seat, moves);
  if (moment == Moment::special_phase) return;

  if (can_play_any(state, seat)) list_card_plays(state, seat, moves);
  bank_trades(state, seat, moves);
  side_moves(state, seat, moment, moves);
}

void Classic::side_moves(const State& state, Seat seat, Moment moment, Moves& moves) const {
  if (moment == Moment::after_roll) list_player_trades(state, seat, moves);
}

std::optional<Refusal> Classic::veto(const State& /*state*/, Seat /*seat*/,
                                     const MoveType& /*type*/) const {
  return std::nullopt;
}

void Act::list(const State& state, Seat mover, Moves& moves) const {
  rules(state).turn_moves(state, mover, moment, moves);
}

void Act::list_aside(const State& state, Seat mover, Moves& moves) const {
  rules(state).side_moves(state, mover, moment, moves);
}

Refusal Act::why_not(const State& state, Seat mover, const MoveType& type) const {
  if (const std::optional<Refusal> own = rules(state).veto(state, mover, type)) return *own;
  if (mover != seat && !is_player_trade(type)) return not_your_turn;
  if (mover != seat && moment != Moment::after_roll) return {"no_trade_yet", phrases.no_trade_yet};
  if (const std::optional<Refusal> obstacle = too_soon_or_late(moment, type)) return *obstacle;

  const std::optional<Refusal> obstacle =
      type.obstacle != nullptr ? type.obstacle(state, mover) : std::nullopt;
  return obstacle.value_or(Refusal{"not_now", phrases.not_now});
}

void Act::take(Play& play, Seat mover, const Move& move) const {
  if (move.is<Roll>()) {
    ThrowDice{}.run(play);
  } else if (move.is<EndTurn>()) {
    play.turn().active.reset();
  } else {
    move.type()->perform(move, play, mover);
    play.then(*this);
  }
}

bool awaits_roll(const State& state) {
  return std::ranges::any_of(state.steps, [](const Step& step) {
    const auto* act = step.get_if<Act>();
    return act != nullptr && act->moment == Moment::before_roll;
  });
}

std::optional<Refusal> Roll::obstacle(const State& /*state*/, Seat /*seat*/) {
  return Refusal{"already_rolled", phrases.already_rolled};
}

void ThrowDice::run(Play& play) const {
  State& state = play.state();
  const Dice dice = state.setup[options::dice] == options::dice_deck
                        ? play.chance().dice_from_deck(state.dice_dealt)
                        : play.chance().dice();
  state.turn.dice = dice;
  ++state.rolls[index(dice.sum() - 2)];
  play.tell(everyone, Rolled{state.turn.seat, dice});

  if (dice.sum() == 7)
    rules(state).seven(play);
  else
    rules(state).produce(play, dice);
}

}  // namespace hexhold::classic
