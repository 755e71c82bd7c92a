#include "server/rooms/room_announcer.hpp"

#include <utility>

#include "server/rooms/room_message.hpp"
#include "server/rooms/table.hpp"

namespace hexhold::server {

namespace {

constexpr std::size_t crowd_size = 20;
constexpr std::chrono::seconds gathering_time{2};

/// Whether a member needs the message even though it does not go to everyone. The host must see a
/// request for a seat at once.
bool is_answered(const Member& member, const Change& change, const storage::Room& room) {
  if (change.arrival && change.arrival->connection == member.connection) return true;
  return change.announces_room &&
         (member.player.id == change.active_player || member.player.id == room.host);
}

}  // namespace

void RoomAnnouncer::announce(const Table& table, const Change& change, Clock::time_point now,
                             Messages& messages) {
  const Presence& presence = table.presence();
  protocol::out::Room message = room_message(table);
  const bool is_news = change.announces_room || !same(message, last_sent_to_all_);
  const bool is_crowded = presence.members().size() + presence.latecomers().size() > crowd_size;
  const bool can_wait = is_news && is_crowded && can_be_gathered(message);
  const bool is_for_all = (is_news && !can_wait) || (deadline_ && now >= *deadline_);
  if (!is_for_all && !is_news && !change.arrival) return;

  const storage::Room& room = table.stored_room();
  for (const Member& member : presence.members_and_latecomers())
    if (is_for_all || is_answered(member, change, room))
      messages.add(member.connection, personalized(message, room, member.player));

  if (is_for_all) {
    last_sent_to_all_ = std::move(message);
    deadline_.reset();
  } else if (can_wait && !deadline_) {
    deadline_ = now + gathering_time;
  }
}

bool RoomAnnouncer::can_be_gathered(protocol::out::Room message) const {
  message.watchers = last_sent_to_all_.watchers;
  message.review_leader = last_sent_to_all_.review_leader;
  return same(message, last_sent_to_all_);
}

}  // namespace hexhold::server
