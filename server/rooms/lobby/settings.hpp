#pragma once

// The messages that do nothing but change a room's stored side. Each works on a copy, which becomes
// the room once it is stored, and throws `Refused`.

#include "protocol/wire/messages.hpp"
#include "server/rooms/guards.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server {

void amend(storage::Room& room, const Asker& asker, const protocol::in::Configure& configure);
void amend(storage::Room& room, const Asker& asker, const protocol::in::AddBot& add_bot);
void amend(storage::Room& room, const Asker& asker, const protocol::in::ClearSeat& clear_seat);
void amend(storage::Room& room, const Asker& asker, const protocol::in::SetColor& set_color);
void amend(storage::Room& room, const Asker& asker, const protocol::in::OrderSeats& order_seats);
void amend(storage::Room& room, const Asker& asker, const protocol::in::ShuffleSeats& shuffle);
void amend(storage::Room& room, const Asker& asker, const protocol::in::Redeal& redeal);
void amend(storage::Room& room, const Asker& asker, const protocol::in::MakeHost& make_host);
void amend(storage::Room& room, const Asker& asker, const protocol::in::ChangeSettings& change);
void amend(storage::Room& room, const Asker& asker, const protocol::in::RefuseOffers& refuse);
void amend(storage::Room& room, const Asker& asker, const protocol::in::Pause& pause);
void amend(storage::Room& room, const Asker& asker, const protocol::in::HandToBot& hand_to_bot);
void amend(storage::Room& room, const Asker& asker, const protocol::in::VoteAbandon& vote);

}  // namespace hexhold::server
