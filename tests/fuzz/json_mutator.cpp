// The parser rejects nearly every random change to the bytes of JSON, so most mutations here change
// one value and leave the document well formed.

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "protocol/json/bad_input.hpp"
#include "protocol/json/reader.hpp"
#include "tests/fuzz/target.hpp"

namespace hexhold::test {
namespace {

using protocol::Json;

constexpr auto edge_values = std::to_array<std::string_view>(
    {"null", "true", "[]", "{}", R"("")", "-1", "0", "1", "0.5", "127", "128", "255", "256",
     "32768", "65536", "2147483647", "2147483648", "-2147483649", "18446744073709551615"});

int size_of(const Json& json) { return static_cast<int>(json.size()); }

/// It favours the end of a list, because a record is played only up to its first illegal move.
Json::iterator random_child(Json& parent, Random& random) {
  const bool from_end = parent.is_array() && random.below(2) == 0;
  const int choices = from_end ? std::min(size_of(parent), 3) : size_of(parent);
  return std::prev(parent.end(), 1 + random.below(choices));
}

Json& random_part(Json& json, Random& random) {
  if (!json.is_structured() || json.empty() || random.below(8) == 0) return json;
  return random_part(*random_child(json, random), random);
}

/// libFuzzer's own mutations bring in the dictionary, and the strings that the target compares.
std::string mutated(std::string text) {
  const std::size_t size = text.size();
  text.resize(size + 32);
  text.resize(LLVMFuzzerMutate(text.data(), size, text.size()));
  return text;
}

void change_members(Json& parent, Random& random) {
  const auto child = random_child(parent, random);
  Json copy = *child;
  const bool keeps_child = random.below(2) == 0;
  const std::string key = parent.is_object() ? mutated(child.key()) : "";
  if (!keeps_child) parent.erase(child);
  if (random.below(3) == 0) return;
  if (parent.is_object())
    parent[key] = std::move(copy);
  else
    parent.push_back(std::move(copy));
}

void change(Json& document, Random& random) {
  Json& part = random_part(document, random);
  const int way = random.below(6);
  if (way == 0)
    part = Json::parse(edge_values.at(index(random.below(std::ssize(edge_values)))));
  else if (way == 1)
    part = Json(random_part(document, random));
  else if (part.is_string())
    part = mutated(part);
  else if (part.is_boolean())
    part = !part.get<bool>();
  else if (part.is_primitive() || part.empty())
    part = random.below(14) - 1;
  else
    change_members(part, random);
}

std::optional<std::string> with_one_change(std::string_view text, Random& random) {
  try {
    Json document = protocol::parse(text);
    change(document, random);
    return document.dump(-1, ' ', false, Json::error_handler_t::ignore);
  } catch (const protocol::BadInput&) {
    return std::nullopt;
  }
}

}  // namespace
}  // namespace hexhold::test

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t max_size,
                                    unsigned seed) {
  hexhold::SeededRandom random{seed};
  const auto text =
      random.below(4) == 0 ? std::nullopt : hexhold::test::with_one_change({data, size}, random);
  if (!text || text->size() > max_size) return LLVMFuzzerMutate(data, size, max_size);
  std::ranges::copy(*text, data);
  return text->size();
}
