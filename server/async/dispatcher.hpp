#pragma once

#include <functional>
#include <stdexcept>
#include <variant>

#include "server/net/http.hpp"
#include "server/services.hpp"

namespace hexhold::server {

/// Ends a request with this status and sentence.
class HttpRefusal : public std::runtime_error {
 public:
  HttpRefusal(Status its_status, const std::string& sentence)
      : std::runtime_error{sentence}, status{its_status} {}

  Status status;
};

struct Leg;

// clang-format off
struct OnLoop { std::function<Leg()> run; };
struct OnWorker { std::function<Leg()> run; };
struct OnReader { std::function<Leg(storage::Database&)> run; };
struct OnWriter { std::function<Leg(storage::Database&)> run; };
// clang-format on

/// A response, or the next piece of work towards it and where that must run.
struct Leg : std::variant<HttpResponse, OnLoop, OnWorker, OnReader, OnWriter> {
  using variant::variant;
};

/// Carries a request from thread to thread until it has a response. Its workers are its own, so
/// that no review keeps a bot waiting.
class Relay {
 public:
  explicit Relay(Services& services) : services_{services} {}

  /// Calls `respond` once, on the loop, whatever a leg throws.
  void run(Leg leg, const Respond& respond);

 private:
  void run_on_worker(OnWorker leg, const Respond& respond);

  Services& services_;
  Workers workers_;
};

}  // namespace hexhold::server
