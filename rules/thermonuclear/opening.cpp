#include "rules/thermonuclear/actions.hpp"

// The ways into Armageddon: T1 to T3, and T31.
namespace hexhold::thermonuclear {
namespace {

using classic::BuildRoad;
using classic::BuildSettlement;
using classic::rules;

constexpr int starting_uranium = 3;
constexpr int starting_picks = 2;

/// This is mostly true, and it is much quicker than finding all the sites.
bool has_road_site_at_settlement(const State& state, Seat seat) {
  return classic::supply_of(state[seat]).roads > 0 &&
         (state.island->edges_at(state[seat].settlements) - state.roads()).any();
}

bool can_place(const State& state, Seat seat) {
  return has_road_site_at_settlement(state, seat) || rules(state).road_sites(state, seat).any() ||
         rules(state).settlement_sites(state, seat).any();
}

bool is_fully_settled(const Player& player) {
  return player.settlements.size() == classic::full_supply.settlements;
}

/// Asked between rounds. A seat never regains room, so that is as good as after each placement.
bool has_anyone_run_out_of_room(const State& state) {
  // Revision 1: a seat was found to have no room only at its own go.
  if (state.setup.revision < 2) return false;
  return !std::ranges::all_of(state.playing, [&](Seat seat) { return can_place(state, seat); });
}

void drop_point_cards(Cards& pile) {
  for (const Card card : point_cards) pile.add(card, -pile[card]);
}

void show_point_cards(Play& play, Seat seat) {
  Player& player = play[seat];
  if (player.cards.points() == 0) return;

  play.emit(everyone, PointCardsShown{seat, player.cards.points()});
  for (const Card card : point_cards) player.played.add(card, player.cards[card]);
  drop_point_cards(player.cards);
  drop_point_cards(player.fresh);
}

/// Changes the classic game's bank and deck into those of the war (T31).
void convert_stock(Play& play) {
  State& state = play.state();
  for (const Seat seat : state.playing) {
    show_point_cards(play, seat);
    if (const int ore = state[seat].hand[Good::ore]; ore > 0)
      classic::pay(play, seat, Goods::of(Good::ore, ore));
  }
  drop_point_cards(state.deck);
  drop_point_cards(state.removed);
  state.deck.add(thermonuclear_card, 1);
  state.bank.add(missile, missile_supply);
}

}  // namespace

void Thermonuclear::begin_game(Play& play) const {
  State& state = play.state();
  state.extra = War{};
  war(play).unready.resize(state.players.size());
  if (!state.setup.has(continuation)) {
    war(play).era = WarEra::civilization;
    war(play).terrorist_start = std::exchange(state.board.robber, std::nullopt);
  }
  Classic::begin_game(play);
}

classic::Stock Thermonuclear::stock(const State& state) const {
  classic::Stock contents = Classic::stock(state);
  if (in_classic_game(state)) return contents;

  contents.bank.add(missile, missile_supply);
  contents.deck.add(thermonuclear_card, 1);
  // The only point cards left are those that a classic game laid face up.
  drop_point_cards(contents.deck);
  for (const Player& player : state.players)
    for (const Card card : point_cards) contents.deck.add(card, player.played[card]);
  return contents;
}

void Thermonuclear::queue_opening(Play& play) const {
  play.then(classic::Opening{});
  if (!in_classic_game(play.state())) {
    play.then(Civilization{});
    play.then(Armageddon{});
    play.then(TakingWarSupplies{play.state().seats()});
  }
  play.then(classic::BeginTurn{});
}

void Thermonuclear::starting_cards(Play& play, Seat seat, Corner corner, bool second) const {
  if (in_classic_game(play.state())) Classic::starting_cards(play, seat, corner, second);
}

void Civilization::run(Play& play) const {
  const State& state = play.state();
  const auto seat = static_cast<Seat>(placement % state.setup.seats);
  bool ending = last_round || std::ranges::any_of(state.players, is_fully_settled);
  const bool is_round_over = placement > 0 && seat == Seat{};
  if (is_round_over && (ending || has_anyone_run_out_of_room(state))) return;

  if (state.playing.has(seat) && can_place(state, seat)) {
    play.turn().seat = seat;
    play.then(Civilizing{seat});
  } else if (state.playing.has(seat)) {
    ending = true;
  }
  play.then(Civilization{placement + 1, ending});
}

// Settlements come first, so that a timer places one when it can.
void Civilizing::list(const State& state, Seat mover, Moves& moves) const {
  classic::list_each<BuildSettlement>(rules(state).settlement_sites(state, mover), moves);
  classic::list_each<BuildRoad>(rules(state).road_sites(state, mover), moves);
}

void Civilizing::perform(Play& play, Seat mover, const Move& move) const {
  if (const auto* road = move.get_if<BuildRoad>())
    classic::place_road(play, mover, road->edge);
  else
    classic::place_settlement(play, mover, move.as<BuildSettlement>().corner);
}

void Armageddon::run(Play& play) const {
  play.emit(everyone, ArmageddonBegan{});
  if (in_classic_game(play.state()))
    convert_stock(play);
  else
    play.state().board.robber = std::exchange(war(play).terrorist_start, std::nullopt);

  war(play).era = WarEra::armageddon;
  for (const Seat seat : play.state().playing)
    classic::take_from_bank(play, seat, Goods::of(uranium, starting_uranium));
}

void TakingWarSupplies::list(const State& state, Seat /*mover*/, Moves& moves) const {
  Goods pile = state.bank;
  pile.ore = 0;
  classic::list_each<TakeWarSupplies>(classic::picks_from(pile, starting_picks), moves);
}

void TakingWarSupplies::perform(Play& play, Seat mover, const Move& move) const {
  classic::take_from_bank(play, mover, move.as<TakeWarSupplies>().cards);
  play.then(TakingWarSupplies{owed - mover});
}

void close_classic_game(Play& play, Seat winner) {
  State& state = play.state();
  war(play).classic_winner = winner;
  play.emit(everyone, ClassicGameWon{winner, rules(state).score(state, winner).total()});

  state.offers.clear();
  state.turn.active.reset();
  play.drop_steps();
  play.then(AwaitingArmageddon{winner});
  play.then(Armageddon{});
  play.then(classic::BeginTurn{state.after(winner)});
}

void AwaitingArmageddon::list(const State& /*state*/, Seat /*mover*/, Moves& moves) const {
  moves.emplace_back(BeginArmageddon{});
}

// The next step does the work, so that the war begins even if the winner resigns.
void AwaitingArmageddon::perform(Play& /*play*/, Seat /*mover*/, const Move& /*move*/) const {}

}  // namespace hexhold::thermonuclear
