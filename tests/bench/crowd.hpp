#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include "tests/bench/line.hpp"
#include "tests/bench/usage.hpp"

namespace hexhold::bench {

/// What a stretch of play took. A move's delay lasts until all four players have its update.
struct Stretch {
  std::vector<Milliseconds> delays;
  std::size_t bytes_received = 0;
  Microseconds server_cpu{};
  double pages_written = 0;

  double moves() const { return static_cast<double>(delays.size()); }
};

/// Tables of four who play on a server, each picking uniformly among their legal moves and
/// offering no trade. A table whose game ends opens a new room. Any error from the server throws.
class Crowd {
 public:
  /// Returns once every table's game has started.
  Crowd(const test::Server& server, int tables, std::string variant = "classic");
  ~Crowd();
  Crowd(const Crowd&) = delete;
  Crowd& operator=(const Crowd&) = delete;

  /// Plays until the tables are spread evenly from `least` moves to `most`.
  void spread(int least, int most);
  /// Keeps 64 moves in flight.
  Stretch play_flat_out(std::chrono::seconds time);
  Stretch play_at(int moves_a_second, std::chrono::seconds time);
  /// Plays until each table has finished so many games.
  Stretch play_games(int games);

 private:
  using Clock = std::chrono::steady_clock;
  struct Table;

  struct Player {
    Player(Table& its_table, std::uint16_t port) : table{its_table}, line{port} {}

    Table& table;
    Line line;
  };

  struct Table {
    int number = 0;
    std::deque<Player> players;  ///< The first is the host.
    int awaited = 0;             ///< Players who have yet to hear the last thing that happened.
    std::string code;
    const Player* mover = nullptr;  ///< Null while there is no game to move in.
    std::string move;
    Clock::time_point moved_at;
    int moves = 0;  ///< In this game.
    int games_finished = 0;
  };

  /// Gives each table turns for as long as it `wants` one, whenever another `may_begin`.
  Stretch play(const std::function<bool(const Table&)>& wants,
               const std::function<bool()>& may_begin = {});
  void begin_turn(Table& table);
  void listen();
  void on_message(Player& player, std::string_view message);
  void on_lobby(Table& table, std::string_view message) const;
  void choose_move(Player& player, std::string_view message);
  std::string new_move_id();

  const test::Server& server_;
  std::string variant_;
  int poller_;
  std::deque<Table> tables_;
  std::deque<Table*> ready_;  ///< With nothing in flight, the longest idle first.
  int in_flight_ = 0;
  Stretch stretch_;
  Clock::time_point last_heard_;
  std::mt19937_64 random_{1};  // NOLINT(bugprone-random-generator-seed): nothing here is secret
};

}  // namespace hexhold::bench
