#include "protocol/record/letter_case.hpp"

#include <fmt/core.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <nlohmann/json.hpp>

#include "protocol/record/record.hpp"
#include "protocol/text/input_phrases.hpp"

namespace hexhold::protocol {
namespace {

/// A place, such as "0,0,NE", is in capitals, and every other word is in lower case. Only the names
/// of places have a comma.
std::string in_standard_case(const std::string& word) {
  return word.find(',') == std::string::npos ? boost::to_lower_copy(word)
                                             : boost::to_upper_copy(word);
}

/// `where` is the part of a record that an error should name, or empty for the whole.
void standardize_part(Json& json, Phrase whole, const std::string& where) {
  if (json.is_string()) json = in_standard_case(json);
  for (std::size_t i = 0; json.is_array() && i < json.size(); ++i) {
    try {
      standardize_part(json[i], whole, where == "moves" ? fmt::format("moves[{}]", i) : where);
    } catch (const BadInput& error) {
      if (where == "moves") throw BadMove(i, error);
      throw;
    }
  }
  if (!json.is_object()) return;

  Json standardized = Json::object();
  for (const auto& [written, value] : json.items()) {
    const std::string key = in_standard_case(written);
    // An error names only these two parts, because any other key could be arbitrary text.
    const bool is_part = where.empty() && (key == "moves" || key == "board");
    if (key != "name") standardize_part(value, whole, is_part ? key : where);
    if (standardized.contains(key) && standardized[key] != value)
      throw BadInput(input_phrases.repeated_field, where.empty() ? Argument{whole} : where,
                     excerpt(key));
    standardized[key] = std::move(value);
  }
  json = std::move(standardized);
}

}  // namespace

void standardize_case(Json& json, Phrase whole) { standardize_part(json, whole, ""); }

}  // namespace hexhold::protocol
