#pragma once

#include <chrono>
#include <exception>
#include <map>
#include <memory>
#include <string>

#include "server/http/responses.hpp"
#include "server/review/playable_games.hpp"
#include "server/services.hpp"

namespace hexhold::server {

struct AnalysisProgress;

/// Serves /api/games/CODE/analysis. A game is analysed once, in the background, however many ask
/// for it; until the result is stored they are told its progress.
///
/// An analysis pauses when nobody has asked for it within `patience`, and the next request resumes
/// it. While too many are running, a request starts nothing, and a later one will.
class AnalysisJobs {
 public:
  AnalysisJobs(Services& services, PlayableGames& playable,
               Clock::duration patience = std::chrono::seconds{10});

  Continuation<HttpResponse> get(const SharedRequest& request, const std::string& code);

 private:
  struct Unfinished {
    explicit Unfinished(Loop& loop);

    std::shared_ptr<AnalysisProgress> progress;
    std::shared_ptr<Job> job;  ///< Null while it is paused.
    std::string address;       ///< That of the request which started the job.
    std::exception_ptr failure;
    Timer timer;  ///< Pauses the job, or forgets a paused analysis.
  };

  /// Starts, resumes or prolongs the analysis, and returns how many percent of it are done.
  int keep_going(const std::string& address, const std::string& code, storage::RoomId room);
  bool may_start(const std::string& address) const;
  void start(const std::string& address, const std::string& code, storage::RoomId room);
  void on_end(storage::RoomId room, const std::exception_ptr& thrown);

  Services& services_;
  PlayableGames& playable_;
  Clock::duration patience_;
  std::map<storage::RoomId, Unfinished> analyses_;  ///< Only the loop touches it.
};

}  // namespace hexhold::server
