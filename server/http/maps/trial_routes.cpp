#include "server/http/maps/trial_routes.hpp"

#include <algorithm>

#include "bots/self_play.hpp"
#include "protocol/maps/map_file_phrases.hpp"
#include "protocol/maps/own_map.hpp"
#include "protocol/wire/setup.hpp"
#include "server/http/maps/posted_map.hpp"
#include "server/http/parameters.hpp"

namespace hexhold::server {
namespace {

constexpr int games_in_a_trial = 20;
constexpr int rounds_in_a_trial_game = 100;
/// Long games end a trial early, so that its answer comes before a proxy gives up on it.
constexpr int turns_in_a_trial = 4000;
constexpr int last_trial_batch = 1'000'000;

struct Trial {
  protocol::OwnSetup own;
  SeededRandom seeds;
  protocol::MapTrial tally;
  int turns_played = 0;

  bool is_over() const {
    return tally.games == games_in_a_trial || turns_played >= turns_in_a_trial;
  }

  void play_one(const std::stop_token& stop) {
    const Setup& setup = own.setup;
    const std::vector levels(index(setup.seats), bots::Level::normal);
    bots::SelfPlay game{setup, seeds};
    const Fault fault =
        game.play(levels, rounds_in_a_trial_game * setup.seats, [&](const auto&...) {
          throw_if_cancelled(stop);
          return Fault{};
        });
    if (fault) throw std::logic_error{*fault};

    const State& state = game.state();
    ++tally.games;
    turns_played += state.turn.number;
    if (!state.outcome) return;
    ++tally.finished;
    tally.turns += state.turn.number;
    for (const Seat seat : state.outcome->winners) ++tally.wins[index(seat)];
  }
};

Trial read_trial(const HttpRequest& request, const Maximums& max) {
  const auto seats = static_cast<int>(require_number(request, "seats", 1, max_seats));
  const std::int64_t batch = find_number(request, "batch", 0, last_trial_batch).value_or(0);
  const maps::MapFile file = read_posted_map(request, max).file;
  const auto on_map = [&] {
    const Setup setup =
        protocol::read_setup(request.parameter("variant").value_or(""), seats, "{}");
    return protocol::on_own_map(setup, file);
  };
  return {.own = or_bad_request(on_map),
          .seeds = SeededRandom{static_cast<std::uint64_t>(batch)},
          .tally = {.wins = std::vector<int>(index(seats))}};
}

/// The trials under way. Only the event loop may use it.
class Trials {
 public:
  Continuation<HttpResponse> post(const ApiCall& call) {
    return OnWorker{[this, call] {
      auto trial = std::make_shared<Trial>(read_trial(*call.request, call.services.settings.max));
      return OnLoop{[this, call, trial] { return play_on(start(call), trial, call.request); }};
    }};
  }

 private:
  struct Running {
    std::weak_ptr<Job> job;
    std::string address;
  };

  /// A cancelled trial does not count, so that the editor can start the next one at once.
  bool has_trial_from(const std::string& address) const {
    return std::ranges::any_of(running_, [&](const Running& trial) {
      const std::shared_ptr<Job> job = trial.job.lock();
      return trial.address == address && job && !job->stop_token().stop_requested();
    });
  }

  std::shared_ptr<Job> start(const ApiCall& call) {
    std::erase_if(running_, [](const Running& trial) { return trial.job.expired(); });
    const std::string& address = call.request->peer.address;
    const int most = call.services.settings.max.trials;
    if (most == 0) throw RefusalError{"server_full", protocol::map_file_phrases.no_trials};
    if (std::ssize(running_) >= most)
      throw RefusalError{"server_full", protocol::map_file_phrases.too_many_trials};
    // A trial needs no token, so without this one visitor could hold every place.
    if (!call.services.settings.no_rate_limits && has_trial_from(address))
      throw RefusalError{"rate_limited", protocol::map_file_phrases.too_many_trials};
    std::shared_ptr<Job> job = call.services.jobs.start({}, call.request->hung_up);
    running_.push_back({job, address});
    return job;
  }

  /// A step is one game, so that the jobs take turns.
  Continuation<HttpResponse> play_on(const std::shared_ptr<Job>& job,
                                     const std::shared_ptr<Trial>& trial,
                                     const SharedRequest& request) {
    const auto step = [=, this](const std::stop_token& stop) -> Continuation<HttpResponse> {
      trial->play_one(stop);
      if (!trial->is_over()) return play_on(job, trial, request);
      // The client may ask for its next batch before this thread has let go of the job.
      return OnLoop{[=, this] {
        std::erase_if(running_, [&](const Running& other) { return other.job.lock() == job; });
        return json_response(*request, trial->tally);
      }};
    };
    return InBackground{job, step};
  }

  std::vector<Running> running_;
};

}  // namespace

ApiRoutes trial_routes() {
  return {{"POST", "/api/map-trials", [trials = std::make_shared<Trials>()](const ApiCall& call) {
             return trials->post(call);
           }}};
}

}  // namespace hexhold::server
