// What live games cost the server: see docs/performance.md.

#include <doctest/doctest.h>

#include <array>
#include <cstdlib>

#include "tests/bench/crowd.hpp"
#include "tests/bench/peers.hpp"
#include "tests/bench/report.hpp"

namespace hexhold::bench {
namespace {

using namespace std::chrono_literals;

constexpr int usual_rooms = 500;
/// Tables are spread over so many moves, so that openings and endings count in proportion.
constexpr int whole_game = 1000;

/// It works out notices as a host's server does, though nobody here has asked for any. The long
/// idle time is for crowds that wait while another plays.
test::Server start_server(std::optional<std::string> program = std::nullopt) {
  return test::Server{
      {"--no-rate-limits", "--idle-timeout", "3600"},
      {.environment = {"HEXHOLD_NOTICE_HOSTS=notices.invalid"}, .program = std::move(program)}};
}

void report_peer(std::string_view name, const PeerFigures& peer) {
  report(fmt::format("{}, storing nothing: CPU, memory and bytes", name),
         fmt::format("{:.0f} µs, {:.0f} KB, {:.0f} B", peer.cpu_us, peer.kb_a_room, peer.bytes));
}

/// A figure whose target is a share of Colyseus's.
void report_against(std::string_view what, double own, std::optional<double> peer, double share,
                    std::string_view unit) {
  std::string measured = fmt::format("{:.1f} {}", own, unit);
  if (peer) measured += fmt::format(", {:.2f} of {:.1f} {}", own / *peer, *peer, unit);
  report(what, measured, fmt::format("at most {} of Colyseus", share),
         peer ? std::optional{own <= share * *peer} : std::nullopt);
}

TEST_CASE("a move") {
  constexpr int rate = 1000;
  constexpr auto time = 8s;
  Stretch paced;
  Stretch flat_out;
  double kb_a_room = 0;
  {
    const test::Server server = start_server();
    const double empty_kb = resident_kb(server);
    Crowd crowd{server, usual_rooms};
    crowd.spread(0, whole_game);
    paced = crowd.play_at(rate, time);
    flat_out = crowd.play_flat_out(time);
    kb_a_room = (resident_kb(server) - empty_kb) / usual_rooms;
  }
  const auto colyseus = measure_peer("colyseus", usual_rooms, rate, time.count());
  // boardgame.io cannot keep up with the full rate, and its delay is not compared.
  const auto boardgame_io = measure_peer("bgio", usual_rooms, rate / 2, time.count());

  report_against("CPU for a stored move, 500 rooms of four, 64 in flight",
                 flat_out.server_cpu.count() / flat_out.moves(),
                 colyseus ? std::optional{colyseus->cpu_us} : std::nullopt, 0.8, "µs");
  report("moves a second in that run", fmt::format("{:.0f}", flat_out.moves() / time.count()));
  report("pages written a move", fmt::format("{:.2f}", flat_out.pages_written / flat_out.moves()));
  report("memory for a live room of four", fmt::format("{:.1f} KB", kb_a_room), "at most 50 KB",
         kb_a_room <= 50);
  const double bytes = static_cast<double>(flat_out.bytes_received) / flat_out.moves();
  report("bytes a move, all four players", fmt::format("{:.0f}", bytes), "at most 1800",
         bytes <= 1800);
  report_against("delay at 1,000 moves a second, 99th percentile", percentile(paced.delays, 0.99),
                 colyseus ? std::optional{colyseus->p99_ms} : std::nullopt, 0.5, "ms");
  report("delay at 1,000 moves a second, median",
         fmt::format("{:.1f} ms", percentile(paced.delays, 0.5)));
  if (colyseus) report_peer("Colyseus", *colyseus);
  if (boardgame_io) report_peer("boardgame.io", *boardgame_io);
}

struct Load {
  int rooms = usual_rooms;
  int least_moves = 0, most_moves = whole_game;  ///< The tables are spread between these.
  std::string variant = "classic";
  std::optional<std::string> program;
};

/// A server with a crowd, which plays a second at a time.
class Hall {
 public:
  explicit Hall(const Load& load)
      : server_{start_server(load.program)}, crowd_{server_, load.rooms, load.variant} {
    crowd_.spread(load.least_moves, load.most_moves);
  }

  void play() {
    const Stretch stretch = crowd_.play_flat_out(1s);
    cpu_ += stretch.server_cpu;
    moves_ += stretch.moves();
    bytes_ += stretch.bytes_received;
  }
  double cpu_us_a_move() const { return cpu_.count() / moves_; }
  double bytes_a_move() const { return static_cast<double>(bytes_) / moves_; }

 private:
  test::Server server_;
  Crowd crowd_;
  Microseconds cpu_{};
  double moves_ = 0;
  std::size_t bytes_ = 0;
};

/// They play in turns, so that a machine whose speed drifts treats both alike.
double compare_cpu(Hall& first, Hall& second) {
  for (int turn = 0; turn < 8; ++turn) {
    first.play();
    second.play();
  }
  return first.cpu_us_a_move() / second.cpu_us_a_move();
}

TEST_CASE("against the first release") {
  const char* baseline = std::getenv("BASELINE");  // NOLINT(*-mt-unsafe): nothing sets variables
  if (baseline == nullptr || *baseline == '\0') return;

  std::array<double, 5> ratios{};
  for (double& ratio : ratios) {
    Hall own{Load{}};
    Hall released{{.program = baseline}};
    ratio = compare_cpu(own, released);
    report("CPU a move against version 0.1.0: one run",
           fmt::format("{:.0f} µs, {:.2f} of {:.0f} µs", own.cpu_us_a_move(), ratio,
                       released.cpu_us_a_move()));
  }
  std::ranges::sort(ratios);
  const double median = ratios[ratios.size() / 2];
  report("CPU a move against version 0.1.0: the median", fmt::format("{:.2f}", median),
         "at most 0.75", median <= 0.75);
}

TEST_CASE("the expansions") {
  constexpr int rooms = 200;
  for (const std::string variant : {"seafarers", "cities_knights"}) {
    Hall classic{{.rooms = rooms}};
    Hall expansion{{.rooms = rooms, .variant = variant}};
    const double ratio = compare_cpu(expansion, classic);
    report(variant + ": CPU a stored move, against classic's",
           fmt::format("{:.0f} µs, {:.2f} of {:.0f} µs", expansion.cpu_us_a_move(), ratio,
                       classic.cpu_us_a_move()));
    report(variant + ": bytes a move", fmt::format("{:.0f}", expansion.bytes_a_move()));
  }
}

TEST_CASE("many rooms") {
  // The rooms are past their openings, and due their snapshots at different times.
  Hall large{{.rooms = 2500, .least_moves = 20, .most_moves = 84}};
  Hall small{{.rooms = 250, .least_moves = 20, .most_moves = 84}};
  const double ratio = compare_cpu(large, small);
  report("CPU a move with 2,500 rooms, against 250",
         fmt::format("{:.0f} µs, {:.2f} of {:.0f} µs", large.cpu_us_a_move(), ratio,
                     small.cpu_us_a_move()),
         "within 1.3 times", ratio <= 1.3);
}

}  // namespace
}  // namespace hexhold::bench
