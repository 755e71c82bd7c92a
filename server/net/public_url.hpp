#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hexhold::server {

/// The address at which players open the server.
struct PublicUrl {
  std::string origin;  ///< As a browser writes it: in small letters, and without a default port.
  std::string path;    ///< Empty, or like "/catan".
};

/// Nothing unless it is an http or https address with no user, query or fragment.
std::optional<PublicUrl> read_public_url(std::string_view text);

}  // namespace hexhold::server
