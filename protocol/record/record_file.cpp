#include "protocol/record/record_file.hpp"

#include <algorithm>
#include <bit>
#include <boost/locale/encoding_utf.hpp>
#include <cstring>

#include "protocol/record/gzip.hpp"
#include "protocol/text/input_phrases.hpp"

namespace hexhold::protocol {
namespace {

using boost::locale::conv::utf_to_utf;
using namespace std::string_view_literals;

/// Whether a file begins as no JSON document does, in any of the encodings that are accepted. A
/// record with stray text above it is better served by the JSON's own error, which has a place.
bool is_another_kind_of_file(std::string_view bytes) {
  if (bytes.find("hexhold-record") != std::string_view::npos) return false;
  constexpr auto blanks_and_marks = " \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv;
  const std::size_t first = bytes.find_first_not_of(blanks_and_marks);
  return first != std::string_view::npos && bytes[first] != '{' && bytes[first] != '[';
}

/// The byte order of a file in UTF-16, or nothing for UTF-8. JSON begins with an ASCII character,
/// so a file with no byte order mark gives itself away by a zero byte.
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

Record read_record_file(std::string_view bytes) {
  std::string text = is_gzipped(bytes) ? gunzip(bytes, max_record_bytes) : std::string{bytes};
  if (bytes.size() > max_record_bytes || text.size() > max_record_bytes)
    throw BadInput(input_phrases.record_too_large);
  if (text.starts_with("PK\3\4")) throw BadInput(input_phrases.zip_file);
  if (is_another_kind_of_file(text)) throw BadInput(input_phrases.not_a_record);

  if (const auto order = utf16_order(text)) text = to_utf8(code_units(text, *order));
  if (constexpr auto mark = "\xEF\xBB\xBF"sv; text.starts_with(mark)) text.erase(0, mark.size());
  if (text.find_first_not_of(" \t\r\n") == std::string::npos)
    throw BadInput(input_phrases.empty_file);
  return read_record(text);
}

}  // namespace hexhold::protocol
