#include "server/http/health.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "storage/store.hpp"

namespace hexhold::server {

namespace {

// Anyone may ask, so asking often must neither wear the disk nor fill the log.
constexpr std::chrono::milliseconds health_cache_time{500};

}  // namespace

Continuation<HttpResponse> Health::get() {
  if (Clock::now() < healthy_until_) return plain_response(Status::ok, "ok");

  const auto write = [this](storage::Database& database) {
    storage::probe(database);
    return OnLoop{[this] {
      if (std::exchange(is_failing_, false)) spdlog::info("The database can be written again");
      healthy_until_ = Clock::now() + health_cache_time;
      return plain_response(Status::ok, "ok");
    }};
  };
  const auto on_failure = [this](const std::string& reason) {
    if (!std::exchange(is_failing_, true))
      spdlog::error("The database cannot be written: {}", reason);
    HttpResponse response = plain_response(Status::unavailable, "Moves cannot be stored.");
    // A proxy also answers 503 when the server is down. This header lets a page tell the two apart.
    response.headers.emplace_back("Hexhold-Health", "failing");
    return response;
  };
  return OnWriter{write, on_failure};
}

}  // namespace hexhold::server
