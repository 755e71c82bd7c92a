#include "server/admin/maintenance.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "server/admin/backups.hpp"
#include "server/admin/stop_game.hpp"
#include "storage/tables/overview.hpp"
#include "storage/tables/players/removal.hpp"

namespace hexhold::server {

using namespace std::chrono_literals;

namespace {

// A room counts against --max-rooms only this long after its last change, or rooms that everyone
// has walked away from would fill the server for ever.
constexpr auto counts_as_open_for = 24h;

}  // namespace

Maintenance::Maintenance(Services& services, RoomRegistry& rooms)
    : services_{services}, rooms_{rooms}, next_run_{services.loop} {}

void Maintenance::run() {
  next_run_.start(1min, [this] { run(); });
  run_job(expire_and_count_rooms(), "Old lobbies cannot be removed");
  run_job(end_deserted_games(rooms_), "Deserted games cannot be ended");
  if (services_.settings.daily_backups > 0 && Clock::now() >= next_backup_try_) {
    next_backup_try_ = Clock::now() + 1h;
    run_job(make_daily_backup(services_), "The daily backup failed");
  }
}

void Maintenance::run_job(Continuation<Done> job, const char* failure_message) {
  services_.dispatcher.run<Done>(std::move(job), [failure_message](Try<Done> outcome) {
    try {
      outcome.get();
    } catch (const std::exception& failure) {
      spdlog::error("{}: {}", failure_message, failure.what());
    }
  });
}

Continuation<Done> Maintenance::expire_and_count_rooms() {
  return OnWriter{[this, in_use = rooms_.codes(),
                   count_before = services_.limits.open_rooms](storage::Database& database) {
    const std::chrono::days lifetime{services_.settings.lobby_days};
    const storage::AffectedRooms expired = storage::expire_lobbies(database, lifetime, in_use);
    const std::int64_t count = storage::count_open_rooms(database, counts_as_open_for);
    return OnLoop{[this, expired, count, count_before] {
      if (!expired.ended.empty()) spdlog::info("Lobbies expired: {}", expired.ended.size());
      rooms_.refresh(expired);
      // Adding the difference keeps the rooms that were opened while the database was counting.
      services_.limits.open_rooms += count - count_before;
      return Done{};
    }};
  }};
}

}  // namespace hexhold::server
