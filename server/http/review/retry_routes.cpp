#include "server/http/review/retry_routes.hpp"

#include "server/http/parameters.hpp"
#include "server/http/review/first_moves.hpp"
#include "server/http/review/lookups.hpp"
#include "server/review/coach/retry.hpp"

namespace hexhold::server {

namespace {

/// Hands the moment before the request's `move` to `use`, off the loop.
template <class Use>
Continuation<HttpResponse> with_retry_point(ReviewContext& context, const SharedRequest& request,
                                            const std::string& code, const Use& use) {
  return OnReader{[&context, request, code, use](storage::Database& database) {
    const storage::ArchivedGame game = require_finished_game(database, code);
    const auto move = static_cast<int>(require_number(*request, "move", 1, game.moves));
    return with_first_moves(
        context, request, database, game, move,
        [use, move](const protocol::Record& record, const std::stop_token& stop) {
          return use(RetryPoint{record, index(move), stop});
        });
  }};
}

}  // namespace

Continuation<HttpResponse> get_retry(ReviewContext& context, const SharedRequest& request,
                                     const std::string& code) {
  return with_retry_point(context, request, code, [request](const RetryPoint& point) {
    return json_response(*request, point.describe());
  });
}

// A verdict can take a second on a large map, so it is a job.
Continuation<HttpResponse> post_retry(ReviewContext& context, const SharedRequest& request,
                                      const std::string& code) {
  return with_retry_point(
      context, request, code, [&context, request, code](const RetryPoint& point) {
        const Move tried = point.read_try(request->body);
        return as_job(context, request, code, [request, point, tried](const std::stop_token&) {
          return json_response(*request, point.judge(tried));
        });
      });
}

}  // namespace hexhold::server
