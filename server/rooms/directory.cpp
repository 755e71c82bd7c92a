#include "server/rooms/directory.hpp"

#include <spdlog/spdlog.h>

#include "server/rooms/room.hpp"

namespace hexhold::server {

std::shared_ptr<Room> Directory::open(const std::string& code) {
  std::weak_ptr<Room>& entry = rooms_[code];
  if (auto room = entry.lock()) return room;

  const auto forget = [this, code](Room* room) {
    std::default_delete<Room>{}(room);
    rooms_.erase(code);
    spdlog::debug("Rooms in memory: {}", rooms_.size());
  };
  std::shared_ptr<Room> room{std::make_unique<Room>(services_, code).release(), forget};
  entry = room;
  return room;
}

}  // namespace hexhold::server
