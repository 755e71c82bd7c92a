#include "server/net/public_url.hpp"

#include <uriparser/Uri.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <charconv>
#include <cstdint>
#include <memory>

namespace hexhold::server {

namespace {

std::string in_small_letters(const UriTextRangeA& part) {
  return boost::to_lower_copy(std::string(part.first, part.afterLast));
}

}  // namespace

std::optional<PublicUrl> read_public_url(std::string_view text) {
  UriUriA uri{};
  if (uriParseSingleUriExA(&uri, text.data(), text.data() + text.size(), nullptr) != URI_SUCCESS)
    return std::nullopt;
  const std::unique_ptr<UriUriA, decltype(&uriFreeUriMembersA)> owner{&uri, uriFreeUriMembersA};

  const std::string scheme = in_small_letters(uri.scheme);
  const std::string host = in_small_letters(uri.hostText);
  if ((scheme != "http" && scheme != "https") || host.empty() || uri.userInfo.first != nullptr ||
      uri.query.first != nullptr || uri.fragment.first != nullptr)
    return std::nullopt;

  const std::uint16_t default_port = scheme == "http" ? 80 : 443;
  std::uint16_t port = default_port;
  if (uri.portText.first != nullptr &&
      std::from_chars(uri.portText.first, uri.portText.afterLast, port).ec != std::errc{})
    return std::nullopt;
  if (port == 0) return std::nullopt;

  PublicUrl url{.origin = scheme + "://" + (uri.hostData.ip6 != nullptr ? '[' + host + ']' : host)};
  if (port != default_port) url.origin += ':' + std::to_string(port);
  for (const UriPathSegmentA* part = uri.pathHead; part != nullptr; part = part->next)
    if (part->text.first != part->text.afterLast)
      url.path += '/' + std::string(part->text.first, part->text.afterLast);
  return url;
}

}  // namespace hexhold::server
