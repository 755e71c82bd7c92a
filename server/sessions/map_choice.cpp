#include "server/sessions/map_choice.hpp"

#include <memory>
#include <utility>

#include "protocol/wire/phrases/own_map_phrases.hpp"
#include "server/refusal.hpp"
#include "server/rooms/room.hpp"

namespace hexhold::server {

namespace {

/// A map that came with a record has no id, so an empty one names it.
bool names_copy(const protocol::MapChoice& choice, const storage::MapCopy& copy) {
  return copy.key ? choice.id == copy.key && choice.version == copy.version : choice.id.empty();
}

}  // namespace

Continuation<Done> with_chosen_map(const Client& client, const protocol::MapChoice& choice,
                                   const UseOfMap& use) {
  const auto go_on = [use](const storage::SharedMapCopy& map) {
    return OnWorker{[use, map] { return use(map); }};
  };
  if (const auto held = client.room ? client.room->own_map() : nullptr;
      held && names_copy(choice, *held))
    return go_on(held);

  return OnReader{[go_on, key = choice.id](storage::Database& database) {
    std::optional<storage::PlayerMap> found = storage::find_map(database, key);
    if (!found) throw RefusalError{"not_found", protocol::own_map_phrases.no_such_map};
    return go_on(std::make_shared<const storage::MapCopy>(std::move(found->map)));
  }};
}

}  // namespace hexhold::server
