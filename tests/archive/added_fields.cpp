#include "tests/archive/added_fields.hpp"

#include <algorithm>
#include <sstream>
#include <vector>

#include "tests/archive/released_schema.hpp"

namespace hexhold::test {
namespace {

using nlohmann::ordered_json;

/// What the released schema allows at one place of a value. A union allows several types.
class ReleasedType {
 public:
  explicit ReleasedType(const std::string& definition) { add_definition(definition); }

  bool exists() const { return is_patch_ || !choices_.empty(); }

  /// Keeps the choices that have this `type` tag, or no tag at all.
  void narrow_to(const std::string& tag) {
    static const nlohmann::json::json_pointer tag_of_choice{"/properties/type/const"};
    std::erase_if(choices_, [&](const nlohmann::json* choice) {
      return choice->contains(tag_of_choice) && choice->at(tag_of_choice) != tag;
    });
  }

  /// The type of an object's member, or of any item of a list.
  ReleasedType part(const std::string& name) const {
    if (is_patch_) return in_view(name);
    ReleasedType type;
    for (const nlohmann::json* choice : choices_) {
      if (choice->contains("items")) type.add(choice->at("items"));
      if (choice->contains("properties") && choice->at("properties").contains(name))
        type.add(choice->at("properties").at(name));
    }
    return type;
  }

 private:
  ReleasedType() = default;

  /// The members of a patch are named by JSON Pointers into the view.
  static ReleasedType in_view(const std::string& pointer) {
    ReleasedType type{"View"};
    std::istringstream names{pointer.substr(1)};
    for (std::string name; std::getline(names, name, '/');) type = type.part(name);
    return type;
  }

  void add_definition(const std::string& name) {
    if (name == "Patch")
      is_patch_ = true;
    else
      add(released_schema().at("definitions").at(name));
  }

  void add(const nlohmann::json& node) {
    if (node.contains("$ref"))
      add_definition(referred_name(node));
    else if (node.contains("anyOf"))
      for (const nlohmann::json& choice : node.at("anyOf")) add(choice);
    else
      choices_.push_back(&node);
  }

  std::vector<const nlohmann::json*> choices_;
  bool is_patch_ = false;
};

void remove_added_fields(ordered_json& today, const ordered_json& released, ReleasedType type) {
  if (!today.is_structured() || today.type() != released.type() || today == released) return;

  if (today.is_array()) {
    const ReleasedType item = type.part("");
    for (std::size_t i = 0; i < std::min(today.size(), released.size()); ++i)
      remove_added_fields(today[i], released[i], item);
    return;
  }
  if (released.contains("type")) type.narrow_to(released.at("type"));
  std::vector<std::string> added;
  for (const auto& [name, value] : today.items()) {
    if (released.contains(name))
      remove_added_fields(value, released.at(name), type.part(name));
    else if (!type.part(name).exists())
      added.push_back(name);
  }
  for (const std::string& name : added) today.erase(name);
}

}  // namespace

std::optional<std::string> difference_from_release(const std::string& definition,
                                                   const std::string& released,
                                                   const std::string& today) {
  if (today == released) return std::nullopt;

  ordered_json value = ordered_json::parse(today);
  // Parsing forgets blanks and the spelling of escapes, so a change in those is looked for first.
  if (value.dump() != today) return first_difference(value.dump(), today);
  remove_added_fields(value, ordered_json::parse(released), ReleasedType{definition});
  return first_difference(released, value.dump());
}

std::optional<std::string> first_difference(const std::string& released, const std::string& today) {
  if (today == released) return std::nullopt;

  constexpr std::size_t context = 120;
  const auto at =
      static_cast<std::size_t>(std::ranges::mismatch(released, today).in1 - released.begin());
  const std::size_t from = at - std::min(at, context);
  return "byte " + std::to_string(at) + " differs\nrelease: " + released.substr(from, 2 * context) +
         "\ntoday:   " + today.substr(from, 2 * context);
}

}  // namespace hexhold::test
