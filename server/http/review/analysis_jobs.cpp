#include "server/http/review/analysis_jobs.hpp"

#include <algorithm>
#include <atomic>
#include <optional>
#include <utility>

#include "server/http/review/lookups.hpp"
#include "server/review/analyzer.hpp"
#include "server/review/stored_record.hpp"
#include "storage/tables/games/games.hpp"

namespace hexhold::server {

using protocol::AnalysisStatus;
using storage::Database;

/// What an analysis keeps through a pause. While a job runs, the loop reads only `percent`.
struct AnalysisProgress {
  std::optional<Analyzer> analyzer;
  std::atomic<int> percent = 0;
};

namespace {

// An analysis gives up its thread after this many moves, so that the jobs take turns.
constexpr int moves_per_step = 4;
// Analyses may take a quarter of --max-jobs, which leaves room for uploads and backups.
constexpr int jobs_per_analysis = 4;
constexpr int max_analyses_per_address = 4;
constexpr int max_paused_analyses = 32;
constexpr std::chrono::minutes longest_pause{10};

using SharedProgress = std::shared_ptr<AnalysisProgress>;

Continuation<Done> analyze_further(const std::shared_ptr<Job>& job, const SharedProgress& progress,
                                   storage::RoomId room) {
  const auto step = [job, progress, room](const std::stop_token& /*stop*/) -> Continuation<Done> {
    Analyzer& analyzer = progress->analyzer.value();
    if (analyzer.work(moves_per_step)) {
      progress->percent = analyzer.percent();
      return analyze_further(job, progress, room);
    }
    return OnWriter{[room, analysis = analyzer.finish()](Database& database) {
      storage::put_analysis(database, room, Analyzer::method, analysis);
      return Done{};
    }};
  };
  return InBackground{job, step};
}

Continuation<Done> analyze(const std::shared_ptr<Job>& job, const SharedProgress& progress,
                           storage::RoomId room, PlayableGames& playable) {
  if (progress->analyzer) return analyze_further(job, progress, room);
  return OnReader{[=, &playable](Database& database) -> Continuation<Done> {
    // An earlier job may have finished since the request found nothing stored.
    if (storage::find_analysis(database, room, Analyzer::method)) return Done{};
    const storage::ArchivedGame game = require_finished_game(database, job->room());
    const OwnMoves own_moves{game.room, storage::timed_out_moves(database, room, 1, game.moves)};
    auto begin = [=, &playable, stored = StoredRecord{database, game}](
                     const std::stop_token& stop) -> Continuation<Done> {
      std::optional<protocol::Record> record = stored.playable(stop);
      playable.note(room, record.has_value());
      if (!record) return Done{};
      progress->analyzer.emplace(std::move(*record), own_moves);
      return analyze_further(job, progress, room);
    };
    return InBackground{job, std::move(begin)};
  }};
}

}  // namespace

AnalysisJobs::Unfinished::Unfinished(Loop& loop)
    : progress{std::make_shared<AnalysisProgress>()}, timer{loop} {}

AnalysisJobs::AnalysisJobs(Services& services, PlayableGames& playable, Clock::duration patience)
    : services_{services}, playable_{playable}, patience_{patience} {}

Continuation<HttpResponse> AnalysisJobs::get(const SharedRequest& request,
                                             const std::string& code) {
  return OnReader{[this, request, code](Database& database) -> Continuation<HttpResponse> {
    const storage::RoomId room = require_finished_game(database, code).room.id;
    if (auto stored = storage::find_analysis(database, room, Analyzer::method))
      return OnWorker{
          [request, analysis = std::move(*stored)] { return json_response(*request, analysis); }};
    if (playable_.find(room) == false)
      return json_response(*request, protocol::Analysis{.status = AnalysisStatus::impossible});
    return OnLoop{[this, request, code, room] {
      const int percent = keep_going(request->peer.address, code, room);
      return json_response(
          *request, protocol::Analysis{.status = AnalysisStatus::working, .percent = percent});
    }};
  }};
}

int AnalysisJobs::keep_going(const std::string& address, const std::string& code,
                             storage::RoomId room) {
  const auto known = analyses_.find(room);
  // A failure may pass, so it is reported once, and the next request starts the job again.
  if (known != analyses_.end() && known->second.failure)
    std::rethrow_exception(analyses_.extract(known).mapped().failure);
  if ((known == analyses_.end() || !known->second.job) && may_start(address))
    start(address, code, room);
  if (!analyses_.contains(room)) return 0;

  Unfinished& analysis = analyses_.at(room);
  if (analysis.job) analysis.timer.start(patience_, [&analysis] { analysis.job->cancel(); });
  return analysis.progress->percent;
}

bool AnalysisJobs::may_start(const std::string& address) const {
  int running = 0;
  int for_address = 0;
  for (const auto& [room, analysis] : analyses_) {
    if (!analysis.job) continue;
    ++running;
    if (analysis.address == address) ++for_address;
  }
  return running * jobs_per_analysis < services_.settings.max.jobs &&
         for_address < max_analyses_per_address && !services_.jobs.is_full();
}

void AnalysisJobs::start(const std::string& address, const std::string& code,
                         storage::RoomId room) {
  Unfinished& analysis = analyses_.try_emplace(room, services_.loop).first->second;
  analysis.job = services_.jobs.start(code);
  analysis.address = address;
  services_.dispatcher.run<Done>(
      analyze(analysis.job, analysis.progress, room, playable_),
      [this, room](const Try<Done>& outcome) { on_end(room, outcome.thrown); });
}

void AnalysisJobs::on_end(storage::RoomId room, const std::exception_ptr& thrown) {
  const auto is_paused = [](const auto& entry) { return !entry.second.job; };
  if (!thrown || std::ranges::count_if(analyses_, is_paused) >= max_paused_analyses) {
    analyses_.erase(room);
    return;
  }
  Unfinished& analysis = analyses_.at(room);
  if (!analysis.job->stop_token().stop_requested()) analysis.failure = thrown;
  analysis.job.reset();
  analysis.timer.start(longest_pause, [this, room] { analyses_.erase(room); });
}

}  // namespace hexhold::server
