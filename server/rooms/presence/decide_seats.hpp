#pragma once

// The messages by which people come and go, and seats change hands.

#include "server/rooms/table.hpp"

namespace hexhold::server {

Change decide(const Table& table, const Sender& sender, const protocol::in::Join& join);
Change decide(const Table& table, const Sender& sender, const protocol::in::ReadInvitation& read);
Change decide(const Table& table, const Sender& sender, const protocol::in::Leave& leave);
Change decide(const Table& table, const Sender& sender, const protocol::in::Rename& rename);
Change decide(const Table& table, const Sender& sender, const protocol::in::AskSeat& ask);
Change decide(const Table& table, const Sender& sender, const protocol::in::AnswerSeat& answer);

}  // namespace hexhold::server
