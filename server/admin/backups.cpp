#include "server/admin/backups.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <ctime>

#include "server/http/responses.hpp"
#include "storage/files/backup.hpp"

namespace hexhold::server {

namespace {

template <class Work>
auto backup_job(Services& services, const std::stop_token& waiter, const Work& work) {
  return WithLock{services.backup_lock, "", [&jobs = services.jobs, waiter, work] {
                    return InBackground{jobs.start({}, waiter), work};
                  }};
}

HttpResponse backup_response(const storage::TemporaryBackup& backup) {
  return as_file(
      {.headers = {{"Content-Type", "application/vnd.sqlite3"}, {"Cache-Control", "no-store"}},
       .body = backup.bytes,
       .held_until_sent = backup.mapping},
      fmt::format("hexhold-{:%Y-%m-%d}.db", fmt::gmtime(std::time(nullptr))));
}

}  // namespace

Continuation<HttpResponse> download_backup(Services& services, const HttpRequest& request) {
  const auto copy = [&settings = services.settings](const std::stop_token& stop) {
    try {
      const storage::TemporaryBackup backup = storage::temporary_backup(settings.data, stop);
      spdlog::info("The admin has downloaded a backup");
      return backup_response(backup);
    } catch (const storage::Error& error) {
      throw_if_cancelled(stop);
      return plain_response(Status::internal_error, error.what());
    }
  };
  return backup_job(services, request.hung_up, copy);
}

Continuation<Done> make_daily_backup(Services& services) {
  return backup_job(services, {}, [&settings = services.settings](const std::stop_token& stop) {
    if (storage::back_up_daily(settings.data, settings.daily_backups, stop))
      spdlog::info("Made today's backup");
    return Done{};
  });
}

}  // namespace hexhold::server
