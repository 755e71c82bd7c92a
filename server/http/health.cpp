#include "server/http/health.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace hexhold::server {

namespace {

// Anyone may ask, so asking often must neither wear the disk nor fill the log.
constexpr std::chrono::milliseconds proof_lifetime{500};

}  // namespace

void Health::report(const Respond& respond) {
  if (Clock::now() < proven_until_) {
    respond(plain_response(Status::ok, "ok"));
    return;
  }
  store_.write(
      storage::probe,
      [this, respond] {
        if (std::exchange(is_failing_, false)) spdlog::info("The database can be written again");
        proven_until_ = Clock::now() + proof_lifetime;
        respond(plain_response(Status::ok, "ok"));
      },
      [this, respond](const std::string& reason) {
        if (!std::exchange(is_failing_, true))
          spdlog::error("The database cannot be written: {}", reason);
        respond(plain_response(Status::unavailable, "Moves cannot be stored."));
      });
}

}  // namespace hexhold::server
