#include "server/net/http.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <charconv>
#include <cstdlib>

namespace hexhold::server {

namespace {

/// A `%` that begins no escape stays as it is.
std::string decoded(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view digits = text.substr(at + 1, 2);
    unsigned char byte = 0;
    if (text[at] == '%' && digits.size() == 2 &&
        std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end()) {
      plain += static_cast<char>(byte);
      at += digits.size();
    } else {
      plain += text[at] == '+' ? ' ' : text[at];
    }
  }
  return plain;
}

}  // namespace

std::string_view HttpRequest::header(std::string_view name) const {
  for (const auto& [key, value] : headers)
    if (boost::iequals(key, name)) return value;
  return {};
}

std::string_view HttpRequest::bearer_token() const {
  constexpr std::string_view scheme = "Bearer ";
  const std::string_view proof = header("Authorization");
  return boost::istarts_with(proof, scheme) ? proof.substr(scheme.size()) : "";
}

std::optional<std::string> HttpRequest::parameter(std::string_view name) const {
  for (std::string_view rest = query; !rest.empty();) {
    const std::string_view pair = rest.substr(0, rest.find('&'));
    if (pair.size() > name.size() + 1 && pair.starts_with(name) && pair[name.size()] == '=')
      return decoded(pair.substr(name.size() + 1));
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

HttpResponse no_such_page() { return plain_response(Status::not_found, "There is no such page."); }

HttpResponse unauthorized(std::string_view sentence) {
  HttpResponse response = plain_response(Status::unauthorized, sentence);
  response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

HttpResponse as_file(HttpResponse response, const std::string& name) {
  response.headers.emplace_back("Content-Disposition", "attachment; filename=\"" + name + '"');
  return response;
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
