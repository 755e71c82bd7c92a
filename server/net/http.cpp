#include "server/net/http.hpp"

#include <boost/algorithm/string/predicate.hpp>

namespace hexhold::server {

std::string_view HttpRequest::header(std::string_view name) const {
  for (const auto& [key, value] : headers)
    if (boost::iequals(key, name)) return value;
  return {};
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

}  // namespace hexhold::server
