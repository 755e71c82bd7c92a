#pragma once

// The messages that set a game up, start it, and open the lobby of the next one.

#include "server/rooms/table.hpp"

namespace hexhold::server {

Change decide(const Table& table, const Sender& sender, const protocol::in::Configure& configure);
Change decide(const Table& table, const Sender& sender, const GameOnMap& game);
Change decide(const Table& table, const Sender& sender, const protocol::in::AddBot& add_bot);
Change decide(const Table& table, const Sender& sender, const protocol::in::ClearSeat& clear_seat);
Change decide(const Table& table, const Sender& sender, const protocol::in::SetColor& set_color);
Change decide(const Table& table, const Sender& sender,
              const protocol::in::OrderSeats& order_seats);
Change decide(const Table& table, const Sender& sender, const protocol::in::ShuffleSeats& shuffle);
Change decide(const Table& table, const Sender& sender, const protocol::in::Redeal& redeal);
Change decide(const Table& table, const Sender& sender, const protocol::in::ChangeSettings& change);
Change decide(const Table& table, const Sender& sender, const protocol::in::Start& start);
Change decide(const Table& table, const Sender& sender, const protocol::in::Rematch& rematch);

}  // namespace hexhold::server
