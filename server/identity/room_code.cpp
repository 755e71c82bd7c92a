#include "server/identity/room_code.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "server/identity/secrets.hpp"

namespace hexhold::server {

namespace {

// It has no vowels, so that a code spells no word, and no two characters that look alike.
constexpr std::string_view alphabet = "CFHJKLMPQRTWXY23456789";
constexpr std::size_t length = 8;

// What keyboards, chat programs and address bars put between and after a code's characters.
constexpr auto separators = std::to_array<std::string_view>(
    {" ", "\t", "\r", "\n", "-", ".", "/", "%20", "\u00A0", "\u2011", "\u2013", "\u2014"});

std::string_view without_link(std::string_view text) {
  constexpr std::string_view marker = "/ROOM/";
  const auto at = text.rfind(marker);
  if (at == std::string_view::npos) return text;
  text.remove_prefix(at + marker.size());
  return text.substr(0, text.find_first_of("/?#&"));
}

}  // namespace

std::string new_room_code() {
  std::string code(length, ' ');
  for (char& character : code) character = alphabet[random_below(alphabet.size())];
  return code;
}

std::optional<std::string> read_room_code(std::string_view text) {
  std::string capitals{text};
  for (char& character : capitals)
    character = static_cast<char>(std::toupper(static_cast<unsigned char>(character)));

  std::string code;
  for (std::string_view rest = without_link(capitals); !rest.empty();) {
    const auto* separator = std::ranges::find_if(
        separators, [&](std::string_view candidate) { return rest.starts_with(candidate); });
    if (separator == separators.end()) code += rest.front();
    rest.remove_prefix(separator == separators.end() ? 1 : separator->size());
  }
  if (code.size() != length || code.find_first_not_of(alphabet) != std::string::npos)
    return std::nullopt;
  return code;
}

}  // namespace hexhold::server
