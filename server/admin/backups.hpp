#pragma once

// The backups that a running server makes. They are background jobs, and take turns, because each
// needs as much free space as the database.

#include "server/net/http.hpp"
#include "server/services.hpp"

namespace hexhold::server {

/// Answers with a copy of the database.
Continuation<HttpResponse> download_backup(Services& services, const HttpRequest& request);

/// Makes today's backup, unless there is one.
Continuation<Done> make_daily_backup(Services& services);

}  // namespace hexhold::server
