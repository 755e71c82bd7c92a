#pragma once

#include "server/admin/reports.hpp"
#include "server/http/review/lookups.hpp"
#include "server/identity/password.hpp"

namespace hexhold::server {

/// The admin's page and routes: see docs/server.md. With no token set they do not exist.
class Admin {
 public:
  Admin(Services& services, RoomRegistry& rooms, Roster& roster, Relay& relay);

  static bool serves(std::string_view path);
  void handle(HttpRequest request, const Respond& respond);

 private:
  Leg route(const Asked& request);
  Leg route_room(const HttpRequest& request, std::string_view rest);
  Leg erase_player(std::string_view id);
  /// The last leg of a removal. With no affected, there was nothing to remove.
  Leg conclude(const std::optional<storage::AffectedRooms>& affected, const std::string& deed);

  Services& services_;
  RoomRegistry& rooms_;
  Roster& roster_;
  Relay& relay_;
  Password token_;
  Reports reports_{services_, rooms_, roster_};
};

}  // namespace hexhold::server
