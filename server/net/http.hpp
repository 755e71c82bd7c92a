#pragma once

#include <cstdint>
#include <functional>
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
  std::vector<std::pair<std::string, std::string>> headers;

  /// The header's value, or nothing. Names match in any letter case.
  std::string_view header(std::string_view name) const;
};

enum class Status : std::uint16_t {
  ok = 200,
  not_modified = 304,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  method_not_allowed = 405,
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
  /// A view is for bytes that live as long as the program.
  std::variant<std::string, std::string_view> body;

  std::string_view bytes() const;
};

using Respond = std::function<void(HttpResponse)>;

/// One sentence as plain text, never cached.
HttpResponse plain_response(Status status, std::string_view sentence);

}  // namespace hexhold::server
