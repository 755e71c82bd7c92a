#include "bots/tuning/tune.hpp"

#include <fmt/core.h>

#include <cmath>
#include <deque>
#include <fstream>

#include "bots/catalog.hpp"
#include "bots/levels.hpp"
#include "bots/painter.hpp"
#include "bots/tuning/table.hpp"
#include "bots/tuning/trainer.hpp"

namespace hexhold::bots {
namespace {

constexpr int max_turns = 400;
constexpr std::size_t games_kept = 12'000;
constexpr int games_a_report = 1000;
constexpr int games_a_step = 4;

Network read_weights(const std::string& path) {
  std::ifstream file{path};
  Network::Stored stored{};
  for (char comma = 0; std::int16_t& weight : stored) file >> weight >> comma;
  if (!file) throw std::runtime_error(path + " does not hold a network's weights");
  return Network::from(stored);
}

void write_weights(const Network& network, const std::string& path) {
  std::ofstream file{path};
  for (const Network::Layer& row : network.rows) {
    for (const float weight : row) file << std::lround(weight / Network::stored_unit) << ',';
    file << '\n';
  }
  if (!file.flush()) throw std::runtime_error("can't write " + path);
}

Lesson play(const Setup& setup, std::span<const Style> styles, Random& random) {
  const Judge& judge = judge_of(*setup.game);
  Lesson lesson{.as_team = judge.plays_as_team()};
  Table table{setup, setup.game->deal(setup, random)};
  const State& state = table.state();
  const auto note_position = [&] {
    const Portraits portraits = portray(judge, state);
    lesson.positions.push_back({{portraits.begin(), portraits.end()}, state.playing});
  };

  while (!state.outcome && state.turn.number <= max_turns) {
    const Seat seat = next_to_move(state, state.playing).value();
    const Move move = choose(state, seat, styles[index(seat)], table.memory(), random);
    if (move.is<classic::EndTurn>()) note_position();

    const Turn before = state.turn;
    Chance chance{random};
    if (table.play(seat, move, chance)) throw std::logic_error("a bot's move is refused");
    if (before.number == 0 && (state.turn.seat != before.seat || state.turn.number > 0))
      note_position();
  }
  if (state.outcome) lesson.result = chances_from(*state.outcome, lesson.as_team);
  return lesson;
}

/// Sums over the games since the last report.
struct Report {
  double loss = 0, positions = 0, wins = 0, learners = 0;
};

}  // namespace

void tune(const Game& game, const Tuning& tuning, Random& random) {
  Trainer trainer{tuning.from.empty() ? random_network(random) : read_weights(tuning.from)};
  const Style learner{.judge = &judge_of(game),
                      .network = judge_of(game).beats_network() ? nullptr : &trainer.network(),
                      .reach = {.depth = tuning.depth, .width = 1, .samples = 1}};
  const auto draw = [&](const auto& items) -> const auto& {
    return items[index(random.below(static_cast<int>(items.size())))];
  };

  std::deque<Lesson> lessons;
  Report report;
  for (int played = -tuning.warm_up; played < tuning.games;) {
    const Setup setup{game, draw(tuning.seats)};
    // Half the tables never trade, like some people and most other programs.
    const int offers_a_turn = random.below(2);
    std::vector<Style> styles(index(setup.seats), learner);
    Seats learners;
    for (const Seat seat : Seats::first(styles.size())) {
      Style& style = styles[index(seat)];
      if (played < 0 || random.below(tuning.others_one_in) == 0)
        style = style_of(random.below(4) == 0 ? Level::easy : Level::normal, game);
      else
        learners.add(seat);
      style.offers_a_turn = offers_a_turn;
    }

    const Lesson& lesson = lessons.emplace_back(play(setup, styles, random));
    report.loss += trainer.study(lesson, tuning.lambda);
    report.positions += static_cast<double>(lesson.positions.size());
    for (const Seat seat : learners) report.wins += lesson.result[index(seat)];
    report.learners += learners.size();

    const float left =
        1 - (0.9F * static_cast<float>(std::max(0, played)) / static_cast<float>(tuning.games));
    for (int review = 1; review <= tuning.reviews; ++review) {
      trainer.study(draw(lessons), tuning.lambda);
      if (review % games_a_step == 0) trainer.step(tuning.rate * left);
    }
    if (lessons.size() > games_kept) lessons.pop_front();

    if (++played % games_a_report != 0) continue;
    fmt::print("{} games: log loss {:.3f}, {:.0f} positions a game, learners win {:.1f}%\n", played,
               report.loss / games_a_report, report.positions / games_a_report,
               100 * report.wins / std::max(1.0, report.learners));
    std::fflush(stdout);
    report = {};
    write_weights(trainer.network(), tuning.to);
  }
  write_weights(trainer.network(), tuning.to);
}

}  // namespace hexhold::bots
