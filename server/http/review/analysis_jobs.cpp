#include "server/http/review/analysis_jobs.hpp"

#include <utility>

#include "server/http/review/lookups.hpp"
#include "server/review/analyzer.hpp"

namespace hexhold::server {

using protocol::AnalysisStatus;
using storage::Database;

namespace {

// An analysis gives up its worker after this many moves, so that other requests can run.
constexpr int moves_per_step = 32;

Continuation<AnalysisStatus> analyze_further(const std::shared_ptr<Analyzer>& analyzer,
                                             const std::shared_ptr<std::atomic<int>>& percent,
                                             storage::RoomId room) {
  return OnWorker{[analyzer, percent, room]() -> Continuation<AnalysisStatus> {
    if (analyzer->work(moves_per_step)) {
      *percent = analyzer->percent();
      return analyze_further(analyzer, percent, room);
    }
    return OnWriter{[room, analysis = protocol::write({}, analyzer->finish())](Database& database) {
      storage::put_analysis(database, room, Analyzer::method, analysis);
      return AnalysisStatus::done;
    }};
  }};
}

Continuation<AnalysisStatus> analyze(const std::string& code, storage::RoomId room,
                                     const std::shared_ptr<std::atomic<int>>& percent) {
  return OnReader{[code, room, percent](Database& database) -> Continuation<AnalysisStatus> {
    // An earlier job may have finished since the request found nothing stored.
    if (storage::find_analysis(database, room, Analyzer::method)) return AnalysisStatus::done;
    return OnWorker{
        [room, percent, stored = require_record(database, code)]() -> Continuation<AnalysisStatus> {
          auto record = stored.playable();
          if (!record) return AnalysisStatus::impossible;
          return analyze_further(std::make_shared<Analyzer>(std::move(*record)), percent, room);
        }};
  }};
}

}  // namespace

Continuation<HttpResponse> AnalysisJobs::get(const SharedRequest& request,
                                             const std::string& code) {
  return OnReader{[this, request, code](Database& database) -> Continuation<HttpResponse> {
    const storage::RoomId room = require_finished_game(database, code).room.id;
    if (auto stored = storage::find_analysis(database, room, Analyzer::method))
      return OnWorker{
          [request, analysis = std::move(*stored)] { return json_response(*request, analysis); }};
    return OnLoop{[this, request, code, room] { return report_progress(*request, code, room); }};
  }};
}

HttpResponse AnalysisJobs::report_progress(const HttpRequest& request, const std::string& code,
                                           storage::RoomId room) {
  if (!jobs_.contains(room)) start(code, room);
  const Job& job = jobs_.at(room);
  // A failure may pass, so it is reported once, and the next request starts the job again.
  if (job.failure) std::rethrow_exception(jobs_.extract(room).mapped().failure);
  if (job.is_impossible)
    return json_response(request, protocol::Analysis{.status = AnalysisStatus::impossible});
  return json_response(
      request, protocol::Analysis{.status = AnalysisStatus::working, .percent = *job.percent});
}

void AnalysisJobs::start(const std::string& code, storage::RoomId room) {
  const auto finish = [this, room](Try<AnalysisStatus> outcome) {
    try {
      if (outcome.get() == AnalysisStatus::done)
        jobs_.erase(room);
      else
        jobs_.at(room).is_impossible = true;
    } catch (const std::exception&) {
      jobs_.at(room).failure = std::current_exception();
    }
  };
  dispatcher_.run<AnalysisStatus>(analyze(code, room, jobs_[room].percent), finish);
}

}  // namespace hexhold::server
