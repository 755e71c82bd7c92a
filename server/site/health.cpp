#include "server/site/health.hpp"

#include <spdlog/spdlog.h>

namespace hexhold::server {

namespace {

// Anyone may ask, so asking often must not wear the disk.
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
        proven_until_ = Clock::now() + proof_lifetime;
        respond(plain_response(Status::ok, "ok"));
      },
      [respond](const std::string& reason) {
        spdlog::error("The database cannot be written: {}", reason);
        respond(plain_response(Status::unavailable, "Moves cannot be stored."));
      });
}

}  // namespace hexhold::server
