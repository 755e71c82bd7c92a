#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/json/encoded.hpp"
#include "rules/core/option.hpp"

namespace hexhold::protocol {

struct ChoiceInfo {
  std::string key, label;
};
HEXHOLD_DATA(ChoiceInfo, (key, label))

struct OptionInfo {
  std::string key, label, help;
  OptionKind kind{};
  Encoded<OptionValueTag> default_;
  std::optional<int> min, max;
  std::vector<ChoiceInfo> choices;
  int min_seats = 0;
};
HEXHOLD_DATA(OptionInfo, (key, label, help, kind, default_, min, max, choices, min_seats))

struct CatalogEntry {
  std::string id, title, designer;
  std::vector<std::string> summary;
  int min_seats = 0, max_seats = 0, usual_seats = 0;
  std::vector<OptionInfo> options;
};
HEXHOLD_DATA(CatalogEntry,
             (id, title, designer, summary, min_seats, max_seats, usual_seats, options))

}  // namespace hexhold::protocol
