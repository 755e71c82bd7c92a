// Tests are not optimised, and would spend most of their time in nlohmann/json. The linker keeps
// the first copy that it meets of each template function, so this optimised unit comes first.

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace hexhold::test {

/// Nobody calls it. It makes the compiler write the parser and what else it uses.
std::string use_json(const std::string& text, std::string_view view) {
  using nlohmann::json;
  const json first = json::parse(text);
  json second = json::parse(view);
  second[text] = first.at(json::json_pointer{text});
  return first == second ? first.dump() : json::diff(first, second).dump();
}

}  // namespace hexhold::test
