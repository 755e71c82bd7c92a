#include "server/net/http.hpp"

#include <fmt/chrono.h>
#include <uriparser/Uri.h>

#include <boost/algorithm/string/predicate.hpp>
#include <cstdlib>
#include <new>

namespace hexhold::server {

std::string_view HttpRequest::header(std::string_view name) const {
  for (const auto& [key, value] : headers)
    if (boost::iequals(key, name)) return value;
  return {};
}

std::string_view HttpRequest::bearer_token() const {
  constexpr std::string_view scheme = "Bearer ";
  const std::string_view credentials = header("Authorization");
  return boost::istarts_with(credentials, scheme) ? credentials.substr(scheme.size()) : "";
}

std::optional<std::string> HttpRequest::parameter(std::string_view name) const {
  // Unlike Boost.URL, uriparser accepts a stray `%` and unescaped text, which people do type.
  UriQueryListA* first = nullptr;
  if (uriDissectQueryMallocA(&first, nullptr, query.data(), query.data() + query.size()) !=
      URI_SUCCESS)
    throw std::bad_alloc{};
  const std::unique_ptr<UriQueryListA, decltype(&uriFreeQueryListA)> owner{first,
                                                                           uriFreeQueryListA};

  for (const UriQueryListA* item = first; item != nullptr; item = item->next)
    if (item->key == name && item->value != nullptr && *item->value != '\0') return item->value;
  return std::nullopt;
}

bool HttpRequest::accepts_gzip() const {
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

std::string http_date(std::time_t time) {
  return fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(time));
}

}  // namespace hexhold::server
