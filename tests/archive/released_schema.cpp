#include "tests/archive/released_schema.hpp"

#include <algorithm>
#include <set>

#include "tests/archive/archive.hpp"

namespace hexhold::test {
namespace {

using nlohmann::json;

/// Adds the name of every definition that `node` uses, directly or not.
void collect_uses(const json& definitions, const json& node, std::set<std::string>& names) {
  if (!node.is_structured()) return;
  if (node.contains("$ref") && names.insert(referred_name(node)).second)
    collect_uses(definitions, definitions.at(referred_name(node)), names);
  for (const json& part : node) collect_uses(definitions, part, names);
}

std::set<std::string> used_by(const json& definitions, std::initializer_list<const char*> roots) {
  std::set<std::string> names;
  for (const char* root : roots) collect_uses(definitions, definitions.at(root), names);
  return names;
}

/// Who writes the values of a definition. Both sides write moves.
struct Senders {
  bool client = false;
  bool server = false;
};

class SchemaComparison {
 public:
  explicit SchemaComparison(Senders senders) : senders_{senders} {}

  const std::vector<std::string>& breaks() const { return breaks_; }

  void compare(const std::string& path, const json& earlier, const json& later) {
    for (const auto& [keyword, value] : earlier.items()) {
      if (keyword == "required") continue;
      if (later.contains(keyword))
        compare_keyword(path, keyword, value, later.at(keyword));
      else
        report(path, "has lost", keyword);
    }
    for (const auto& [keyword, value] : later.items())
      if (!earlier.contains(keyword) && keyword != "required" && keyword != "properties")
        report(path, "is narrowed by", keyword);

    const json was_required = earlier.value("required", json::array());
    const json is_required = later.value("required", json::array());
    if (senders_.client) report_missing(path, "newly requires", is_required, was_required);
    if (senders_.server) report_missing(path, "no longer promises", was_required, is_required);
  }

 private:
  void compare_keyword(const std::string& path, const std::string& keyword, const json& earlier,
                       const json& later) {
    if (keyword == "properties")
      compare_properties(path, earlier, later);
    else if (keyword == "anyOf")
      compare_union(path, earlier, later);
    else if (keyword == "enum")
      report_missing(path, "has lost the word", earlier, later);
    else if (earlier.is_object() && later.is_object())
      compare(path + "[]", earlier, later);
    else if (!is_as_wide(keyword, earlier, later))
      report(path, "has another", keyword);
  }

  void compare_properties(const std::string& path, const json& earlier, const json& later) {
    for (const auto& [name, property] : earlier.items()) {
      if (later.contains(name))
        compare(std::string{path}.append(".").append(name), property, later.at(name));
      else
        report(path, "has lost the property", name);
    }
  }

  void compare_union(const std::string& path, const json& earlier, const json& later) {
    for (const json& member : earlier) {
      const bool is_kept = std::ranges::any_of(later, [&](const json& candidate) {
        SchemaComparison trial{senders_};
        trial.compare(path, member, candidate);
        return trial.breaks().empty();
      });
      if (!is_kept) report(path, "has lost the member", member.dump());
    }
  }

  static bool is_as_wide(const std::string& keyword, const json& earlier, const json& later) {
    if (keyword == "minimum") return later <= earlier;
    if (keyword == "maximum") return later >= earlier;
    return later == earlier;
  }

  /// Reports each of `words` that is not in `list`.
  void report_missing(const std::string& path, const char* change, const json& words,
                      const json& list) {
    for (const json& word : words)
      if (std::ranges::count(list, word) == 0) report(path, change, word);
  }

  void report(const std::string& path, const char* change, const std::string& subject) {
    breaks_.push_back(path + ' ' + change + ' ' + subject);
  }

  Senders senders_;
  std::vector<std::string> breaks_;
};

}  // namespace

const json& released_schema() {
  static const json schema = json::parse(read_gzipped(release_file("schema.json")));
  return schema;
}

std::string referred_name(const json& node) {
  const std::string reference = node.at("$ref");
  return reference.substr(reference.rfind('/') + 1);
}

std::vector<std::string> breaking_changes(const json& earlier, const json& later) {
  const json& definitions = earlier.at("definitions");
  const auto from_clients = used_by(definitions, {"ClientMessage"});
  const auto from_server = used_by(definitions, {"ServerMessage", "ReviewAnswer", "AdminAnswer"});

  SchemaComparison root{{}};
  root.compare("The root", {{"anyOf", earlier.at("anyOf")}}, {{"anyOf", later.at("anyOf")}});
  std::vector<std::string> breaks = root.breaks();
  for (const auto& [name, definition] : definitions.items()) {
    if (!later.at("definitions").contains(name)) {
      breaks.push_back(name + " is gone");
      continue;
    }
    SchemaComparison comparison{{from_clients.contains(name), from_server.contains(name)}};
    comparison.compare(name, definition, later.at("definitions").at(name));
    breaks.insert(breaks.end(), comparison.breaks().begin(), comparison.breaks().end());
  }
  return breaks;
}

}  // namespace hexhold::test
