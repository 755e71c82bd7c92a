#pragma once

// The routes under /api/games/CODE/, but for the analysis.

#include "server/http/review/lookups.hpp"

namespace hexhold::server {

Leg get_replay(const Asked& request, const std::string& code);
Leg get_statistics(const Asked& request, const std::string& code);
Leg get_statistics_csv(const Asked& request, const std::string& code);
Leg get_record(const Asked& request, const std::string& code);
Leg get_advice(const Asked& request, const std::string& code);
Leg post_branch(const Asked& request, const std::string& code);

}  // namespace hexhold::server
