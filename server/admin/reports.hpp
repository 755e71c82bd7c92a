#pragma once

#include "protocol/wire/api/admin.hpp"
#include "server/http/responses.hpp"
#include "server/rooms/registry.hpp"

namespace hexhold::server {

/// What the admin can read. Each report reads the database, then adds what is in memory.
class Reports {
 public:
  Reports(const Services& services, const RoomRegistry& rooms)
      : services_{services}, rooms_{rooms} {}

  Continuation<HttpResponse> summary(const SharedRequest& request) const;
  Continuation<HttpResponse> metrics(const SharedRequest& request) const;
  Continuation<HttpResponse> rooms(const SharedRequest& request) const;
  Continuation<HttpResponse> players(const SharedRequest& request) const;
  static Continuation<HttpResponse> maps(const SharedRequest& request);

 private:
  Continuation<HttpResponse> with_summary(
      const std::function<HttpResponse(const protocol::AdminSummary&)>& use) const;

  const Services& services_;
  const RoomRegistry& rooms_;
};

}  // namespace hexhold::server
