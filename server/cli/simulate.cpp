#include "server/cli/simulate.hpp"

#include <fmt/core.h>

#include <ctime>
#include <filesystem>
#include <fstream>
#include <map>

#include "bots/self_play.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/maps/map_reading.hpp"
#include "protocol/maps/own_map.hpp"
#include "protocol/record/record.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/core/audit.hpp"
#include "server/cli/cli_phrases.hpp"
#include "server/cli/map_command.hpp"

namespace hexhold::server {
namespace {

using protocol::BadInput;

constexpr int breached = 1;
constexpr int bad_setting = 2;

class Breach : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

Setup usual_setup(const SimulateOptions& options, const SharedMap& map) {
  std::optional<int> players = options.players;
  if (!players && !options.bots.empty()) players = static_cast<int>(options.bots.size());
  if (!players && map)
    players = protocol::usual_seats_on(*protocol::read_setup(options.variant, {}, "{}").game, *map);
  Setup setup = protocol::read_setup(options.variant, players, "{}");
  for (const std::string& option : options.options) protocol::set_option(setup, option);
  return setup;
}

/// A record with no board yet, which keeps the map of --map.
protocol::Record blank_record(const SimulateOptions& options) {
  if (options.map.empty()) return {.setup = usual_setup(options, nullptr)};

  protocol::ObjectWriter named;
  for (const std::string& option : options.options) {
    if (option.starts_with("map=")) throw BadInput(cli_phrases.two_maps);
    named.add(option.substr(0, option.find('=')), "null");
  }
  const protocol::LoadedMap loaded = load_map(options.map);
  const Setup usual = usual_setup(options, loaded.map);
  const protocol::OwnSetup own = protocol::on_own_map(usual, loaded.file, named.finish());
  return {.setup = own.setup, .own_map = loaded.file, .map = own.map};
}

std::vector<bots::Level> levels_from(const SimulateOptions& options, int seats) {
  std::vector<bots::Level> levels;
  for (const std::string& name : options.bots) {
    const auto level = bots::level_named(name);
    if (!level) throw BadInput(cli_phrases.no_such_level, name);
    levels.push_back(*level);
  }
  if (levels.empty()) levels.resize(index(seats), bots::Level::random);
  if (std::ssize(levels) != seats) throw BadInput(cli_phrases.levels_needed, seats);
  return levels;
}

class Simulation {
 public:
  explicit Simulation(const SimulateOptions& options)
      : options_(&options),
        blank_(blank_record(options)),
        setup_(blank_.setup),
        levels_(levels_from(options, setup_.seats)),
        seeds_(options.seed),
        wins_(levels_.size()),
        wins_by_seat_(levels_.size()),
        decisions_(levels_.size()),
        only_counts_(!options.check && options.records.empty() &&
                     std::ranges::all_of(
                         levels_, [](bots::Level level) { return level == bots::Level::random; })) {
  }

  void play_all() {
    if (!options_->records.empty()) std::filesystem::create_directories(options_->records);
    for (game_ = 0; game_ < options_->games; ++game_) play_one();
  }

  std::string json(double cpu_seconds) const {
    protocol::ObjectWriter endings;
    for (const auto& [reason, count] : endings_) endings.add(reason, std::to_string(count));
    return protocol::ObjectWriter{}
        .add("games", std::to_string(options_->games))
        .add("finished", std::to_string(finished_))
        .add("moves", std::to_string(moves_))
        .add("turns", std::to_string(turns_))
        .add("cpu_seconds", fmt::format("{:.6f}", cpu_seconds))
        .add("wins", protocol::write({}, wins_))
        .add("wins_by_seat", protocol::write({}, wins_by_seat_))
        .add("mean_other_points", fmt::format("{:.3f}", mean_other_points()))
        .add("decisions", protocol::write({}, decisions_))
        .add("endings", endings.finish())
        .finish();
  }

  void print(double cpu_seconds) const {
    fmt::print("{} games, {} finished, {} turns, {} moves, {:.2f} s of CPU\n", options_->games,
               finished_, turns_, moves_, cpu_seconds);
    for (std::size_t i = 0; i < levels_.size(); ++i)
      fmt::print("  bot {} ({}) won {}\n", i, bots::name_of(levels_[i]), wins_[i]);
    for (const auto& [reason, count] : endings_) fmt::print("  {} ended by {}\n", count, reason);
  }

 private:
  /// Which of the bots sits in a seat: they move round by one each game.
  std::size_t bot_in(Seat seat) const { return (index(seat) + index(game_)) % levels_.size(); }

  /// The points from a game's own ways to score, such as island bonuses, for each player and game.
  double mean_other_points() const {
    return static_cast<double>(other_points_) / std::max(1, options_->games) / setup_.seats;
  }

  void play_one() {
    bots::SelfPlay game{setup_, seeds_};
    if (only_counts_) game.skip_checks_and_memory();
    const State& state = game.state();
    protocol::Record record{.setup = setup_, .board = game.board()};

    List<bots::Level, max_seats> levels;
    for (const Seat seat : state.seats()) levels.push_back(levels_[bot_in(seat)]);
    const auto on_move = [&](Seat seat, const Move& move, const Chance& chance) {
      ++moves_;
      ++decisions_[bot_in(seat)];
      if (!options_->records.empty()) record.moves.push_back({seat, move, chance.draws()});
      return options_->check ? audit(state, game.checking()) : std::nullopt;
    };
    const Fault breach = game.play(levels, options_->max_turns, on_move);

    if (!options_->records.empty()) save(record);
    if (breach)
      throw Breach(fmt::format("game {}, turn {}: {}", game_, state.turn.number, *breach));
    count(state);
  }

  void count(const State& state) {
    turns_ += std::min(state.turn.number, options_->max_turns);
    for (const Seat seat : state.seats()) other_points_ += state.game().score(state, seat).other;
    if (!state.outcome) return;
    ++finished_;
    ++endings_[std::string{state.outcome->reason}];
    for (const Seat seat : state.outcome->winners) {
      ++wins_[bot_in(seat)];
      ++wins_by_seat_[index(seat)];
    }
  }

  void save(protocol::Record& record) const {
    record.own_map = blank_.own_map;
    for (const Seat seat : Seats::first(levels_.size()))
      record.players.push_back(
          fmt::format("{} {}", bots::name_of(levels_[bot_in(seat)]), bot_in(seat)));

    const auto path = std::filesystem::path{options_->records} / fmt::format("{:06}.json", game_);
    std::ofstream file{path};
    if (!(file << protocol::write_record(record)).flush())
      throw BadInput(cli_phrases.unwritable_file, path.string());
  }

  const SimulateOptions* options_;
  protocol::Record blank_;
  Setup setup_;
  std::vector<bots::Level> levels_;
  SeededRandom seeds_;
  int game_ = 0;
  int finished_ = 0;
  std::int64_t moves_ = 0, turns_ = 0, other_points_ = 0;
  std::vector<int> wins_, wins_by_seat_;
  std::vector<std::int64_t> decisions_;
  bool only_counts_;  ///< no move is checked or kept, and no bot remembers it
  std::map<std::string, int> endings_;
};

}  // namespace

int run(const SimulateOptions& options) {
  try {
    Simulation simulation{options};
    const std::clock_t began = std::clock();
    simulation.play_all();
    const double cpu_seconds = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;

    if (options.json)
      fmt::print("{}\n", simulation.json(cpu_seconds));
    else
      simulation.print(cpu_seconds);
    return 0;
  } catch (const Breach& breach) {
    fmt::print(stderr, "{}\n", breach.what());
    return breached;
  } catch (const BadInput& error) {
    fmt::print(stderr, "{}\n", error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    fmt::print(stderr, "Can't make the folder {}: {}.\n", options.records, error.code().message());
  }
  return bad_setting;
}

}  // namespace hexhold::server
