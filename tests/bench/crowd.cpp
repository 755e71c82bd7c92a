#include "tests/bench/crowd.hpp"

#include <fmt/core.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <span>
#include <utility>

namespace hexhold::bench {

namespace {

constexpr int seats = 4;
constexpr int most_in_flight = 64;
constexpr std::chrono::seconds patience{60};
// Random players can wall each other in so that nobody can win. Then they resign.
constexpr int longest_game = 5000;

// Messages are searched, not parsed: four JSON trees a move would make this the slower program.

/// What follows `key`, or nothing if it is not there.
std::string_view after(std::string_view message, std::string_view key) {
  const std::size_t found = message.rfind(key);
  return found == std::string_view::npos ? "" : message.substr(found + key.size());
}

/// The object that `text` begins with. No string in a move has a brace.
std::string_view first_object(std::string_view text) {
  std::size_t size = 1;
  for (int depth = 1; depth > 0; ++size) {
    if (text.at(size) == '{') ++depth;
    if (text.at(size) == '}') --depth;
  }
  return text.substr(0, size);
}

std::vector<std::string_view> complete_moves(std::string_view legal) {
  std::vector<std::string_view> moves;
  while (legal.starts_with('{')) {
    const std::string_view move = first_object(legal);
    if (!test::contains(move, R"("open":true)")) moves.push_back(move);
    legal.remove_prefix(move.size() + 1);
  }
  return moves;
}

void allow_many_sockets() {
  if (rlimit descriptors{}; getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
  }
}

}  // namespace

Crowd::Crowd(const test::Server& server, int tables, std::string variant)
    : server_{server}, variant_{std::move(variant)}, poller_{epoll_create1(EPOLL_CLOEXEC)} {
  allow_many_sockets();
  for (int number = 0; number < tables; ++number) {
    Table& table = tables_.emplace_back(Table{.number = number, .awaited = seats});
    ++in_flight_;
    for (int seat = 0; seat < seats; ++seat) {
      Player& player = table.players.emplace_back(table, server.port());
      epoll_event interest{.events = EPOLLIN, .data = {.ptr = &player}};
      if (epoll_ctl(poller_, EPOLL_CTL_ADD, player.line.descriptor(), &interest) != 0)
        throw std::system_error{errno, std::generic_category(), "epoll_ctl"};
      player.line.send(fmt::format(R"({{"type":"hello","protocol":1,"name":"Player {}"}})", seat));
    }
    if (in_flight_ == most_in_flight) play([](const Table&) { return false; });
  }
  play([](const Table& table) { return table.mover == nullptr; });
}

Crowd::~Crowd() { close(poller_); }

void Crowd::spread(int least, int most) {
  play([&](const Table& table) {
    const auto goal = least + (std::int64_t{most - least} * table.number / std::ssize(tables_));
    return table.games_finished == 0 && table.moves < goal;
  });
}

Stretch Crowd::play_flat_out(std::chrono::seconds time) {
  return play([end = Clock::now() + time](const Table&) { return Clock::now() < end; });
}

Stretch Crowd::play_at(int moves_a_second, std::chrono::seconds time) {
  const Clock::time_point start = Clock::now();
  return play([&](const Table&) { return Clock::now() < start + time; },
              [&] {
                const std::chrono::duration<double> elapsed = Clock::now() - start;
                return stretch_.moves() + in_flight_ < elapsed.count() * moves_a_second;
              });
}

Stretch Crowd::play_games(int games) {
  return play([&](const Table& table) { return table.games_finished < games; });
}

Stretch Crowd::play(const std::function<bool(const Table&)>& wants,
                    const std::function<bool()>& may_begin) {
  stretch_ = {};
  last_heard_ = Clock::now();
  const Microseconds cpu_before = cpu_time(server_);
  const double pages_before = pages_written(server_);

  std::deque<Table*> resting;
  while (!ready_.empty() || in_flight_ > 0) {
    while (!ready_.empty() && (may_begin ? may_begin() : in_flight_ < most_in_flight)) {
      Table* table = ready_.front();
      ready_.pop_front();
      wants(*table) ? begin_turn(*table) : resting.push_back(table);
    }
    listen();
  }
  ready_ = std::move(resting);
  stretch_.server_cpu = cpu_time(server_) - cpu_before;
  stretch_.pages_written = pages_written(server_) - pages_before;
  return std::move(stretch_);
}

void Crowd::begin_turn(Table& table) {
  ++in_flight_;
  table.awaited = seats;
  if (table.mover == nullptr) {
    table.code.clear();
    table.moves = 0;
    table.players.front().line.send(
        fmt::format(R"({{"type":"create","variant":"{}","seats":4}})", variant_));
    return;
  }
  if (++table.moves > longest_game) table.move = R"({"type":"resign"})";
  table.moved_at = Clock::now();
  std::exchange(table.mover, nullptr)
      ->line.send(
          fmt::format(R"({{"type":"move","id":"{}","move":{}}})", new_move_id(), table.move));
}

void Crowd::listen() {
  std::array<epoll_event, 256> events{};
  const int count = epoll_wait(poller_, events.data(), events.size(), 1);
  if (count > 0) last_heard_ = Clock::now();
  if (Clock::now() > last_heard_ + patience) throw std::runtime_error{"The server is silent."};

  for (const epoll_event& event : std::span{events}.first(std::max(count, 0))) {
    Player& player = *static_cast<Player*>(event.data.ptr);
    stretch_.bytes_received +=
        player.line.receive([&](std::string_view message) { on_message(player, message); });
  }
}

void Crowd::on_message(Player& player, std::string_view message) {
  Table& table = player.table;
  const std::string_view type = message.substr(std::string_view{R"({"type":")"}.size());
  if (type.starts_with("room")) {
    if (&player == &table.players.front() && test::contains(message, R"("status":"lobby")"))
      on_lobby(table, message);
    return;
  }
  const bool is_update = type.starts_with("update");
  if (is_update || type.starts_with("state"))
    choose_move(player, message);
  else if (!type.starts_with("welcome"))
    throw std::runtime_error{"The server said " + std::string{message}};

  if (--table.awaited > 0) return;
  if (is_update) stretch_.delays.emplace_back(Clock::now() - table.moved_at);
  if (is_update && table.mover == nullptr) ++table.games_finished;
  --in_flight_;
  ready_.push_back(&table);
}

void Crowd::on_lobby(Table& table, std::string_view message) const {
  if (table.code.empty()) {
    const std::string_view code = after(message, R"("code":")");
    table.code = code.substr(0, code.find('"'));
    for (const Player& player : table.players)
      if (&player != &table.players.front())
        player.line.send(fmt::format(R"({{"type":"join","room":"{}"}})", table.code));
  }
  if (!test::contains(message, R"("kind":"empty")"))
    table.players.front().line.send(R"({"type":"start"})");
}

void Crowd::choose_move(Player& player, std::string_view message) {
  const std::string_view legal = after(message, R"("legal":[)");
  const std::string_view fallback = after(legal, R"("default":)");
  if (fallback.empty()) return;  // The game waits for someone else.

  const std::vector<std::string_view> moves = complete_moves(legal);
  player.table.mover = &player;
  player.table.move = moves.empty() ? first_object(fallback) : moves[random_() % moves.size()];
}

/// As long and as random as the web client's, since ids take up disk.
std::string Crowd::new_move_id() {
  constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";
  std::string id(20, ' ');
  for (char& digit : id) digit = digits[random_() % digits.size()];
  return id;
}

}  // namespace hexhold::bench
