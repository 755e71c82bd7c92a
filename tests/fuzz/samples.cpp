#include "tests/fuzz/samples.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "protocol/wire/setup.hpp"
#include "rules/classic/moves.hpp"
#include "rules/core/engine.hpp"
#include "tests/support/rule_sets.hpp"

namespace hexhold::test {
namespace {

constexpr int tables_per_game = 8;
constexpr std::size_t max_moves = 1500;

using SamplesByType = std::map<std::string_view, Sample>;

std::string_view type_name(const Move& move) { return move.type()->record().description.name; }

int between(int min, int max, Random& random) { return min + random.below(max - min + 1); }

Setup any_setup(const Game& rules, Random& random) {
  const GameInfo& info = rules.info();
  Setup setup{*find_game(info.id), between(info.min_seats, info.max_seats, random)};
  for (const Option& option : info.options) {
    if (setup.seats < option.min_seats || !option.applies) continue;
    const int last_choice = static_cast<int>(option.choices.size()) - 1;
    setup.set(option, between(option.min, last_choice < 0 ? option.max : last_choice, random));
    if (protocol::map_refusal(setup)) setup.set(option, option.standard);
  }
  return setup;
}

/// The map that is drawn may call for other rules, and is then drawn again.
Setup random_setup(const Game& rules, Random& random) {
  for (;;)
    if (const Setup setup = any_setup(rules, random); setup.game == &rules) return setup;
}

/// A list of legal moves has only the open form of an offer, so offers are made up here.
Moves random_offers(const State& state, Random& random) {
  const auto random_card = [&] { return Goods::of(resources.at(index(random.below(5)))); };
  const Goods give = random_card();
  const Goods get = random_card();
  if (state.offers.empty()) return {classic::OfferTrade{give, get}, classic::InviteOffers{give}};
  return {classic::CounterTrade{state.offers.back().number, give, get}};
}

std::vector<protocol::RecordedMove> choices(const State& state, Random& random) {
  std::vector<protocol::RecordedMove> found;
  const Moves offers = random.below(16) == 0 ? random_offers(state, random) : Moves{};
  for (const Seat seat : state.playing) {
    for (const Move& move : legal_moves(state, seat)) {
      if (!is_open(move))
        found.push_back({seat, move});
      else if (move.type()->fill != nullptr)
        found.push_back({seat, move.type()->fill(move, state, seat, random)});
    }
    for (const Move& offer : offers)
      if (!refusal(state, seat, offer)) found.push_back({seat, offer});
  }
  return found;
}

void play(const Setup& setup, Random& random, SamplesByType& shortest) {
  protocol::Record record{.setup = setup,
                          .players = std::vector<std::string>(index(setup.seats), "Zoë"),
                          .board = setup.game->deal(setup, random)};
  State state = start(setup, record.board);
  while (!state.outcome && record.moves.size() < max_moves) {
    auto candidates = choices(state, random);
    random.shuffle(candidates);
    // A type of move that has not been seen comes first.
    const auto& next = *std::ranges::min_element(candidates, {}, [&](const auto& choice) {
      return shortest.contains(type_name(choice.move));
    });

    const State before = state;
    Chance chance{random};
    apply_legal(state, next.seat, next.move, chance);
    record.moves.push_back({next.seat, next.move, chance.draws()});

    const std::string_view type = state.outcome ? "the last move" : type_name(next.move);
    const auto known = shortest.find(type);
    if (known == shortest.end() || record.moves.size() < known->second.record.moves.size())
      shortest.insert_or_assign(type, Sample{record, before});
  }
}

}  // namespace

std::vector<Sample> play_samples() {
  SeededRandom random{1};
  std::vector<Sample> samples;
  for (const Setup& usual : table_of_each_rule_set()) {
    SamplesByType shortest;
    for (int table = 0; table < tables_per_game; ++table)
      play(random_setup(*usual.game, random), random, shortest);
    for (auto& [type, sample] : shortest) samples.push_back(std::move(sample));
  }
  return samples;
}

}  // namespace hexhold::test
