#include "tests/support/random_game.hpp"

#include <nlohmann/json.hpp>

#include "protocol/json/reader.hpp"
#include "rules/catalog.hpp"
#include "rules/classic/moves.hpp"

namespace hexhold::test {
namespace {

constexpr int moves_between_resignations = 450;

template <class Items>
auto pick_from(const Items& items, Random& random) {
  return items[index(random.below(static_cast<int>(items.size())))];
}

Seat pick_seat(Seats seats, Random& random) { return seats.nth(random.below(seats.size())); }

/// The type is picked first, so that a rare move is as likely as any road.
Move pick_listed_move(const State& state, Seat seat, Random& random) {
  Moves moves = legal_moves(state, seat);
  std::vector<const MoveType*> types;
  for (const Move& move : moves) {
    const bool can_send = !is_open(move) || move.type()->fill != nullptr;
    if (can_send && std::ranges::count(types, move.type()) == 0) types.push_back(move.type());
  }
  // The first type is the one that ends the turn, and a game gets further if that comes last.
  if (types.size() > 1 && random.below(4) > 0) types.erase(types.begin());
  const MoveType* type = pick_from(types, random);
  std::erase_if(moves, [&](const Move& move) { return move.type() != type; });

  const Move move = pick_from(moves, random);
  return is_open(move) ? type->fill(move, state, seat, random) : move;
}

std::pair<Seat, Move> pick_move(const State& state, Random& random) {
  const Seat anyone = pick_seat(state.playing, random);
  const Move trade = state.offers.empty()
                         ? Move{classic::OfferTrade{Goods::of(pick_from(all_goods, random)),
                                                    Goods::of(pick_from(resources, random))}}
                         : Move{classic::AcceptTrade{state.offers.front().number}};
  if (random.below(2) == 0 && !refusal(state, anyone, trade)) return {anyone, trade};

  const Seat seat = pick_seat(waiting(state), random);
  return {seat, pick_listed_move(state, seat, random)};
}

}  // namespace

std::vector<Setup> short_games() {
  std::vector<Setup> setups;
  for (const Game* game : catalog()) {
    Setup& setup = setups.emplace_back(*game, game->info().usual_seats);
    for (const Option& option : game->info().options) {
      if (option.key == "points_to_win") setup.set(option, 7);
      if (option.key == "volcano" || option.key == "technology") setup.set(option, 1);
    }
  }
  return setups;
}

std::vector<Setup> short_games_of_first_release() {
  constexpr auto released = std::to_array<std::string_view>(
      {"classic", "zombies", "solitaire", "escape", "new_catan", "thermonuclear"});
  std::vector<Setup> setups = short_games();
  std::erase_if(setups, [&](const Setup& setup) {
    return std::ranges::count(released, setup.game->info().id) == 0;
  });
  return setups;
}

void play_random_game(State state, Random& random,
                      const std::function<void(const PlayedMove&)>& on_move) {
  for (int number = 1; !state.outcome; ++number) {
    const auto [seat, move] =
        number % moves_between_resignations == 0
            ? std::pair<Seat, Move>{pick_seat(state.playing, random), Resign{}}
            : pick_move(state, random);
    const State before = state;
    Chance chance{random};
    AddressedEvents events;
    apply_legal(state, seat, move, chance, &events);
    const protocol::Transition transition{before, state, events};
    on_move(
        {before, state, transition, protocol::write_entry(transition, seat, move, chance.draws())});
  }
}

std::string without_transfers(std::string_view stored_events) {
  protocol::Json entries = protocol::parse(stored_events);
  for (protocol::Json& entry : entries) entry.erase("transfers");
  return entries.dump();
}

}  // namespace hexhold::test
