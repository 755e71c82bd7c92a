#include "protocol/record/record_file.hpp"

#include <bit>
#include <boost/locale/utf.hpp>
#include <iterator>

#include "protocol/record/gzip.hpp"
#include "protocol/text/input_phrases.hpp"

namespace hexhold::protocol {
namespace {

namespace utf = boost::locale::utf;
using namespace std::string_view_literals;

/// Without a mark, UTF-16 shows by the zero byte in its first character, which JSON makes ASCII.
std::optional<std::endian> utf16_order(std::string_view bytes) {
  if (bytes.size() < 2) return std::nullopt;
  if (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0') return std::endian::big;
  if (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0') return std::endian::little;
  return std::nullopt;
}

std::string from_utf16(std::string_view bytes, std::endian order) {
  if (bytes.size() % 2 != 0) throw BadInput(input_phrases.utf16_cut_off);
  const std::size_t high = order == std::endian::big ? 0 : 1;
  const auto byte = [&](std::size_t i) -> unsigned { return static_cast<unsigned char>(bytes[i]); };
  std::u16string units;
  for (std::size_t i = 0; i < bytes.size(); i += 2)
    units += static_cast<char16_t>((byte(i + high) << 8U) | byte(i + 1 - high));

  std::string text;
  for (auto next = units.cbegin(); next != units.cend();) {
    const auto offset = 2 * (next - units.cbegin());
    const utf::code_point character = utf::utf_traits<char16_t>::decode(next, units.cend());
    if (character == 0 || character == utf::illegal || character == utf::incomplete)
      throw BadInput(input_phrases.not_unicode, offset);
    utf::utf_traits<char>::encode(character, std::back_inserter(text));
  }
  return text;
}

}  // namespace

Record read_record_file(std::string_view bytes) {
  std::string text = is_gzipped(bytes) ? gunzip(bytes, max_record_bytes) : std::string{bytes};
  if (bytes.size() > max_record_bytes || text.size() > max_record_bytes)
    throw BadInput(input_phrases.record_too_large);
  if (text.starts_with("PK\3\4")) throw BadInput(input_phrases.zip_file);

  if (const auto order = utf16_order(text)) text = from_utf16(text, *order);
  if (constexpr auto mark = "\xEF\xBB\xBF"sv; text.starts_with(mark)) text.erase(0, mark.size());
  if (text.find_first_not_of(" \t\r\n") == std::string::npos)
    throw BadInput(input_phrases.empty_file);
  return read_record(text);
}

}  // namespace hexhold::protocol
