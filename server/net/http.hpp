#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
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

  /// The header's value, or nothing. Names match in any letter case.
  std::string_view header(std::string_view name) const;
  /// What follows `Authorization: Bearer`, or nothing.
  std::string_view bearer_token() const;
  /// The query parameter's value, decoded, unless it is empty.
  std::optional<std::string> parameter(std::string_view name) const;
  bool takes_gzip() const;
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
  /// A view is for bytes that live as long as the program, or as `body_owner`.
  std::variant<std::string, std::string_view> body;
  std::shared_ptr<const void> body_owner;

  std::string_view bytes() const;
};

using Respond = std::function<void(HttpResponse)>;

/// One sentence as plain text, never cached.
HttpResponse plain_response(Status status, std::string_view sentence);
HttpResponse no_such_page();
HttpResponse unauthorized(std::string_view sentence);

/// Has a browser save the body under this name.
HttpResponse as_file(HttpResponse response, const std::string& name);

/// The answer to a request with another method than `served`. HEAD goes with GET.
std::optional<HttpResponse> refuse_method(const HttpRequest& request, const std::string& served);

}  // namespace hexhold::server
