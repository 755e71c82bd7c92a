#include "server/admin/maintenance.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "storage/files/backup.hpp"
#include "storage/tables/overview.hpp"
#include "storage/tables/removal.hpp"

namespace hexhold::server {

using namespace std::chrono_literals;

namespace {

// A room that everyone has walked away from must not take a place for ever.
constexpr auto open_for = 24h;

}  // namespace

Maintenance::Maintenance(Services& services, RoomRegistry& rooms, Relay& relay)
    : services_{services}, rooms_{rooms}, relay_{relay}, next_round_{services.loop} {}

void Maintenance::do_round() {
  next_round_.start(1min, [this] { do_round(); });
  tidy_rooms();
  if (services_.settings.daily_backups > 0 && Clock::now() >= next_backup_try_) back_up();
}

void Maintenance::tidy_rooms() {
  services_.store.write(
      [life = std::chrono::days{services_.settings.lobby_days},
       in_use = rooms_.codes()](storage::Database& database) {
        storage::AffectedRooms affected = storage::expire_lobbies(database, life, in_use);
        return std::pair{std::move(affected), storage::count_open_rooms(database, open_for)};
      },
      [this, before = services_.limits.open_rooms](const auto& result) {
        const auto& [affected, counted] = result;
        if (!affected.ended.empty()) spdlog::info("Lobbies expired: {}", affected.ended.size());
        rooms_.follow(affected);
        // Those that were opened meanwhile came too late to be counted.
        services_.limits.open_rooms += counted - before;
      },
      [](const std::string& reason) {
        spdlog::error("Old lobbies cannot be removed: {}", reason);
      });
}

void Maintenance::back_up() {
  next_backup_try_ = Clock::now() + 1h;
  relay_.run(OnWorker{[data = services_.settings.data, kept = services_.settings.daily_backups] {
               try {
                 if (storage::back_up_daily(data, kept)) spdlog::info("Made today's backup");
               } catch (const std::exception& failure) {
                 spdlog::error("The daily backup failed: {}", failure.what());
               }
               return HttpResponse{};
             }},
             [](const HttpResponse&) {});
}

}  // namespace hexhold::server
