#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "server/services.hpp"

namespace hexhold::server {

class Room;

/// The rooms that are in memory, so that there is never more than one for a code.
class Directory {
 public:
  explicit Directory(Services& services) : services_{services} {}

  /// The room stays for as long as anyone holds it.
  std::shared_ptr<Room> open(const std::string& code);

 private:
  Services& services_;
  std::unordered_map<std::string, std::weak_ptr<Room>> rooms_;
};

}  // namespace hexhold::server
