#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "server/http/review/lookups.hpp"

namespace hexhold::server {

/// Serves stored analyses, and makes each missing one once, however many ask for it.
class Analyses {
 public:
  explicit Analyses(Relay& relay) : relay_{relay} {}

  Leg get(const Asked& request, const std::string& code);

 private:
  struct Job {
    std::shared_ptr<std::atomic<int>> percent = std::make_shared<std::atomic<int>>(0);
    std::optional<HttpResponse> failure;
  };

  HttpResponse report(const HttpRequest& request, const std::string& code, storage::RoomId room);
  void start(const std::string& code, storage::RoomId room);

  Relay& relay_;
  std::map<storage::RoomId, Job> jobs_;  ///< Only the loop touches it.
};

}  // namespace hexhold::server
