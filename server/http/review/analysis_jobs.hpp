#pragma once

#include <atomic>
#include <exception>
#include <map>
#include <memory>
#include <string>

#include "server/http/responses.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// Serves /api/games/CODE/analysis. A game is analysed once, in the background, however many ask
/// for it; until the result is stored they are told its progress.
class AnalysisJobs {
 public:
  explicit AnalysisJobs(Dispatcher& dispatcher) : dispatcher_{dispatcher} {}

  Continuation<HttpResponse> get(const SharedRequest& request, const std::string& code);

 private:
  struct Job {
    std::shared_ptr<std::atomic<int>> percent = std::make_shared<std::atomic<int>>(0);
    bool is_impossible = false;  ///< Today's rules cannot play the game.
    std::exception_ptr failure;
  };

  HttpResponse report_progress(const HttpRequest& request, const std::string& code,
                               storage::RoomId room);
  void start(const std::string& code, storage::RoomId room);

  Dispatcher& dispatcher_;
  std::map<storage::RoomId, Job> jobs_;  ///< Only the loop touches it.
};

}  // namespace hexhold::server
