#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/json/encoded.hpp"
#include "protocol/text/encoding.hpp"
#include "rules/core/option.hpp"

namespace hexhold::protocol {

// The catalog describes the games to the lobby. Each English text has the key of its phrase beside
// it. A plain `key` is the name of an option or a choice, as it is written in `options`.

struct ChoiceInfo {
  std::string key, label;
  EncodedKey label_key;
};
HEXHOLD_DATA(ChoiceInfo, (key, label, label_key))

struct OptionInfo {
  std::string key, label, help;
  OptionKind kind{};
  Encoded<OptionValueTag> default_;
  std::optional<int> min, max;
  std::vector<ChoiceInfo> choices;
  int min_seats = 0;
  EncodedKey label_key, help_key;
  std::optional<bool> can_be_off;  ///< a number may also be 0, which switches its rule off
};
HEXHOLD_DATA(OptionInfo, (key, label, help, kind, default_, min, max, choices, min_seats, label_key,
                          help_key, can_be_off))

struct CatalogEntry {
  std::string id, title, designer;
  std::vector<std::string> summary;
  int min_seats = 0, max_seats = 0, usual_seats = 0;
  std::vector<OptionInfo> options;
  EncodedKey title_key;
  std::vector<EncodedKey> summary_keys;
};
HEXHOLD_DATA(CatalogEntry, (id, title, designer, summary, min_seats, max_seats, usual_seats,
                            options, title_key, summary_keys))

}  // namespace hexhold::protocol
