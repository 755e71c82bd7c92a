#include "protocol/record/saved_file.hpp"

#include <algorithm>
#include <bit>
#include <boost/locale/encoding_utf.hpp>
#include <cstring>
#include <optional>

#include "protocol/record/gzip.hpp"
#include "protocol/text/input_phrases.hpp"

namespace hexhold::protocol {
namespace {

using boost::locale::conv::utf_to_utf;

/// The byte order of a file in UTF-16, or nothing for UTF-8. Our files begin with an ASCII
/// character, so a file with no byte order mark gives itself away by a zero byte.
std::optional<std::endian> utf16_order(std::string_view bytes) {
  if (bytes.size() < 2) return std::nullopt;
  if (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0') return std::endian::big;
  if (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0') return std::endian::little;
  return std::nullopt;
}

std::u16string code_units(std::string_view bytes, std::endian order) {
  if (bytes.size() % 2 != 0) throw BadInput(input_phrases.utf16_cut_off);
  std::u16string units(bytes.size() / 2, u'\0');
  std::memcpy(units.data(), bytes.data(), bytes.size());
  if (order != std::endian::native)
    for (char16_t& unit : units) unit = std::rotl(std::uint16_t{unit}, 8);
  return units;
}

/// Boost needs no files at run time. iconv would load a module that the container image lacks.
std::string to_utf8(const std::u16string& units) {
  // The conversion ends at a zero, which text never holds, and skips what is invalid. Converting
  // back shows where it first left something out.
  std::string text = utf_to_utf<char>(units.c_str());
  const auto fault = std::ranges::mismatch(units, utf_to_utf<char16_t>(text)).in1;
  if (fault != units.end()) throw BadInput(input_phrases.not_unicode, 2 * (fault - units.begin()));
  return text;
}

}  // namespace

std::string unpacked(std::string_view bytes, std::size_t limit, const Text& too_large) {
  std::string text = is_gzipped(bytes) ? gunzip(bytes, limit) : std::string{bytes};
  if (bytes.size() > limit || text.size() > limit) throw BadInput(too_large);
  return text;
}

std::string decoded(std::string text) {
  if (const auto order = utf16_order(text)) text = to_utf8(code_units(text, *order));
  if (constexpr std::string_view mark = "\xEF\xBB\xBF"; text.starts_with(mark))
    text.erase(0, mark.size());
  if (text.find_first_not_of(" \t\r\n") == std::string::npos)
    throw BadInput(input_phrases.empty_file);
  return text;
}

}  // namespace hexhold::protocol
