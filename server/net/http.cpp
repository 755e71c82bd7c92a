#include "server/net/http.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <cstdlib>

namespace hexhold::server {

std::string_view HttpRequest::header(std::string_view name) const {
  for (const auto& [key, value] : headers)
    if (boost::iequals(key, name)) return value;
  return {};
}

std::optional<std::string_view> HttpRequest::parameter(std::string_view name) const {
  for (std::string_view rest = query; !rest.empty();) {
    const std::string_view pair = rest.substr(0, rest.find('&'));
    if (pair.size() > name.size() + 1 && pair.starts_with(name) && pair[name.size()] == '=')
      return pair.substr(name.size() + 1);
    rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
  }
  return std::nullopt;
}

bool HttpRequest::takes_gzip() const {
  const std::string_view encodings = header("Accept-Encoding");
  const auto at = encodings.find("gzip");
  if (at == std::string_view::npos) return false;
  const std::string entry{encodings.substr(at, encodings.find(',', at) - at)};
  const auto weight = entry.find("q=");
  return weight == std::string::npos || std::strtod(&entry[weight + 2], nullptr) > 0;
}

std::string_view HttpResponse::bytes() const {
  return std::visit([](const auto& text) { return std::string_view{text}; }, body);
}

HttpResponse plain_response(Status status, std::string_view sentence) {
  return {
      .status = status,
      .headers = {{"Content-Type", "text/plain; charset=utf-8"}, {"Cache-Control", "no-store"}},
      .body = std::string{sentence} + '\n',
  };
}

std::optional<HttpResponse> refuse_method(const HttpRequest& request, const std::string& served) {
  const bool is_get = served == "GET";
  if (request.method == served || (is_get && request.method == "HEAD")) return std::nullopt;
  HttpResponse response =
      plain_response(Status::method_not_allowed, "Only " + served + " is served here.");
  response.headers.emplace_back("Allow", is_get ? "GET, HEAD" : served);
  return response;
}

}  // namespace hexhold::server
