#pragma once

#include <chrono>

#include "rules/core/ids.hpp"
#include "storage/tables/notices/news.hpp"

namespace hexhold::server {

class Table;
struct Change;

/// A notice waits this long, so that several go as one, and one that is soon outdated is not sent.
inline constexpr std::chrono::seconds settling_time{2};

/// Who should hear of a change that the table has not applied yet, and which notices it outdates.
storage::News news_of(const Table& table, const Change& change);

/// For a game that has ended. The seat that made its last move needs no notice.
storage::News news_of_end(Seats acting = {});

}  // namespace hexhold::server
