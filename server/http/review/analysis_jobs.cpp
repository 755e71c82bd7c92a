#include "server/http/review/analysis_jobs.hpp"

#include <utility>

#include "protocol/json/writer.hpp"
#include "server/review/analyzer.hpp"

namespace hexhold::server {

using protocol::AnalysisStatus;
using storage::Database;

namespace {

// Other requests get their turn between slices.
constexpr int moves_in_a_slice = 32;

Leg next_slice(const std::shared_ptr<Analyzer>& analyzer,
               const std::shared_ptr<std::atomic<int>>& percent, storage::RoomId room) {
  return OnWorker{[analyzer, percent, room]() -> Leg {
    if (analyzer->work(moves_in_a_slice)) {
      *percent = analyzer->percent();
      return next_slice(analyzer, percent, room);
    }
    return OnWriter{[room, analysis = protocol::write({}, analyzer->finish())](Database& database) {
      storage::put_analysis(database, room, Analyzer::method, analysis);
      return HttpResponse{};
    }};
  }};
}

}  // namespace

Leg Analyses::get(const Asked& request, const std::string& code) {
  return OnReader{[this, request, code](Database& database) -> Leg {
    const storage::RoomId room = require_finished_game(database, code).room.id;
    if (auto stored = storage::find_analysis(database, room, Analyzer::method))
      return OnWorker{
          [request, analysis = std::move(*stored)] { return json_response(*request, analysis); }};
    return OnLoop{[this, request, code, room] { return report(*request, code, room); }};
  }};
}

HttpResponse Analyses::report(const HttpRequest& request, const std::string& code,
                              storage::RoomId room) {
  if (!jobs_.contains(room)) start(code, room);
  const Job& job = jobs_.at(room);
  if (!job.failure)
    return answer(request,
                  protocol::Analysis{.status = AnalysisStatus::working, .percent = *job.percent});

  // The rules stay as they are while we run. Any other failure is told once, and may pass.
  if (job.failure->status == Status::conflict)
    return answer(request, protocol::Analysis{.status = AnalysisStatus::impossible});
  return *jobs_.extract(room).mapped().failure;
}

void Analyses::start(const std::string& code, storage::RoomId room) {
  const auto analyse = [room, percent = jobs_[room].percent](const StoredRecord& stored) {
    return next_slice(std::make_shared<Analyzer>(require_playable(stored)), percent, room);
  };
  relay_.run(with_record(code, analyse), [this, room](HttpResponse end) {
    if (end.status == Status::ok)
      jobs_.erase(room);
    else
      jobs_.at(room).failure = std::move(end);
  });
}

}  // namespace hexhold::server
