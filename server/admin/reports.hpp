#pragma once

#include "protocol/wire/admin.hpp"
#include "server/http/review/lookups.hpp"
#include "server/rooms/directory.hpp"
#include "server/sessions/clients.hpp"

namespace hexhold::server {

/// What the admin can read. Each takes what is stored, and adds on the loop what is in memory.
class Reports {
 public:
  Reports(const Services& services, const RoomRegistry& rooms, const Roster& roster)
      : services_{services}, rooms_{rooms}, roster_{roster} {}

  Leg summary(const Asked& request) const;
  Leg metrics(const Asked& request) const;
  Leg rooms(const Asked& request) const;
  Leg players(const Asked& request) const;

 private:
  Leg with_summary(const std::function<HttpResponse(const protocol::AdminSummary&)>& use) const;

  const Services& services_;
  const RoomRegistry& rooms_;
  const Roster& roster_;
};

}  // namespace hexhold::server
