#pragma once

#include <cstdint>
#include <ctime>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace hexhold::server {

struct Peer {
  std::string address;
  bool is_loopback = false;
};

struct HttpRequest {
  Peer peer;
  std::string method;
  std::string path;  ///< Without the query.
  std::string query;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
  std::stop_token hung_up;  ///< Is stopped if the client goes away before it has its answer.

  /// The header's value, or an empty string. Names match in any letter case.
  std::string_view header(std::string_view name) const;
  /// What follows `Authorization: Bearer`, or an empty string.
  std::string_view bearer_token() const;
  /// The query parameter's decoded value. An empty one counts as missing.
  std::optional<std::string> parameter(std::string_view name) const;
  bool accepts_gzip() const;
};

enum class Status : std::uint16_t {
  ok = 200,
  no_content = 204,
  found = 302,
  not_modified = 304,
  bad_request = 400,
  unauthorized = 401,
  forbidden = 403,
  not_found = 404,
  method_not_allowed = 405,
  conflict = 409,
  content_too_large = 413,
  upgrade_required = 426,
  too_many_requests = 429,
  headers_too_large = 431,
  internal_error = 500,
  unavailable = 503,
};

struct HttpResponse {
  Status status = Status::ok;
  std::vector<std::pair<std::string, std::string>> headers;
  /// A string_view's bytes must live as long as the program, or as `held_until_sent`.
  std::variant<std::string, std::string_view> body;
  std::shared_ptr<const void> held_until_sent;

  std::string_view bytes() const;
};

using Respond = std::function<void(HttpResponse)>;

/// One sentence as plain text, never cached.
HttpResponse plain_response(Status status, std::string_view sentence);

/// A time as the `Date` header has it.
std::string http_date(std::time_t time);

}  // namespace hexhold::server
