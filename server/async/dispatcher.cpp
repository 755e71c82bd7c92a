#include "server/async/dispatcher.hpp"

#include <spdlog/spdlog.h>

#include <memory>
#include <utility>

namespace hexhold::server {

namespace {

HttpResponse failure(std::string_view reason) {
  spdlog::error("A request failed: {}", reason);
  return plain_response(Status::internal_error,
                        "The server cannot do that now. Tell whoever runs it.");
}

template <class Run, class... Arguments>
Leg attempt(const Run& run, Arguments&... arguments) {
  try {
    return run(arguments...);
  } catch (const HttpRefusal& refusal) {
    if (refusal.status == Status::unauthorized) return unauthorized(refusal.what());
    return plain_response(refusal.status, refusal.what());
  } catch (const std::exception& fault) {
    return failure(fault.what());
  }
}

}  // namespace

void Relay::run(Leg leg, const Respond& respond) {
  const auto go_on = [this, respond](Leg next) { run(std::move(next), respond); };
  const auto give_up = [respond](const std::string& reason) { respond(failure(reason)); };

  if (auto* response = std::get_if<HttpResponse>(&leg))
    respond(std::move(*response));
  else if (const auto* here = std::get_if<OnLoop>(&leg))
    go_on(attempt(here->run));
  else if (auto* slow = std::get_if<OnWorker>(&leg))
    run_on_worker(std::move(*slow), respond);
  else if (auto* reading = std::get_if<OnReader>(&leg))
    services_.store.read([read = std::move(reading->run)](
                             storage::Database& database) { return attempt(read, database); },
                         go_on, give_up);
  else  // What it throws must reach the store, which then rolls back.
    services_.store.write(std::move(std::get<OnWriter>(leg).run), go_on, give_up);
}

void Relay::run_on_worker(OnWorker leg, const Respond& respond) {
  // Held by one pointer that is handed on, so that the connection is let go on the loop.
  auto held = std::make_shared<Respond>(respond);
  workers_.run([this, leg = std::move(leg), held = std::move(held)]() mutable {
    services_.loop.post([this, next = attempt(leg.run), held = std::move(held)]() mutable {
      run(std::move(next), *held);
    });
  });
}

}  // namespace hexhold::server
