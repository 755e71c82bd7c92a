#pragma once

// The messages by which people review a finished game together.

#include "server/rooms/table.hpp"

namespace hexhold::server {

Change decide(const Table& table, const Sender& sender, const protocol::in::JoinReview& join);
Change decide(const Table& table, const Sender& sender, const protocol::in::LeaveReview& leave);
Change decide(const Table& table, const Sender& sender, const protocol::in::FollowReview& follow);
Change decide(const Table& table, const Sender& sender, const protocol::in::LeadReview& lead);
Change decide(const Table& table, const Sender& sender, const protocol::in::ShowInReview& show);
Change decide(const Table& table, const Sender& sender, const protocol::in::PointInReview& point);

}  // namespace hexhold::server
