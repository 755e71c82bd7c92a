#include "server/admin/caretaker.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "storage/backup.hpp"
#include "storage/census.hpp"
#include "storage/removal.hpp"

namespace hexhold::server {

using namespace std::chrono_literals;

namespace {

// A room that everyone has walked away from must not take a place for ever.
constexpr auto open_for = 24h;

}  // namespace

Caretaker::Caretaker(Services& services, Directory& rooms, Relay& relay)
    : services_{services}, rooms_{rooms}, relay_{relay}, next_round_{services.loop} {}

void Caretaker::do_round() {
  next_round_.start(1min, [this] { do_round(); });
  tidy_rooms();
  if (services_.settings.daily_backups > 0 && Clock::now() >= next_backup_try_) back_up();
}

void Caretaker::tidy_rooms() {
  services_.store.write(
      [life = std::chrono::days{services_.settings.lobby_days},
       in_use = rooms_.codes()](storage::Database& database) {
        storage::Aftermath aftermath = storage::expire_lobbies(database, life, in_use);
        return std::pair{std::move(aftermath), storage::count_open_rooms(database, open_for)};
      },
      [this, before = services_.limits.open_rooms](const auto& result) {
        const auto& [aftermath, counted] = result;
        if (!aftermath.ended.empty()) spdlog::info("Lobbies expired: {}", aftermath.ended.size());
        rooms_.follow(aftermath);
        // Those that were opened meanwhile came too late to be counted.
        services_.limits.open_rooms += counted - before;
      },
      [](const std::string& reason) {
        spdlog::error("Old lobbies cannot be removed: {}", reason);
      });
}

void Caretaker::back_up() {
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
