#include "protocol/record/record_file.hpp"

#include "protocol/record/saved_file.hpp"
#include "protocol/text/input_phrases.hpp"

namespace hexhold::protocol {
namespace {

using namespace std::string_view_literals;

/// Whether a file begins as no JSON document does, in any of the encodings that are accepted. A
/// record with stray text above it is better served by the JSON's own error, which has a place.
bool is_another_kind_of_file(std::string_view bytes) {
  if (bytes.find("hexhold-record") != std::string_view::npos) return false;
  constexpr auto blanks_and_marks = " \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv;
  const std::size_t first = bytes.find_first_not_of(blanks_and_marks);
  return first != std::string_view::npos && bytes[first] != '{' && bytes[first] != '[';
}

}  // namespace

Record read_record_file(std::string_view bytes) {
  std::string text = unpacked(bytes, max_record_bytes, input_phrases.record_too_large);
  if (text.starts_with("PK\3\4")) throw BadInput(input_phrases.zip_file);
  if (is_another_kind_of_file(text)) throw BadInput(input_phrases.not_a_record);
  return read_record(decoded(std::move(text)));
}

}  // namespace hexhold::protocol
