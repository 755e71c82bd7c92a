#pragma once

#include <concepts>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "rules/core/phrase.hpp"

namespace hexhold::protocol {

struct Argument;

/// A phrase with its gaps filled, as in `Text{input_phrases.out_of_range, "seat", 0, 3}`. A client
/// is sent the English, and also the key and the arguments, from which it translates.
class Text {
 public:
  /// Throws std::logic_error unless there is one value for each gap.
  template <class... Values>
  Text(Phrase phrase, const Values&... values) : key_{phrase.key}, arguments_{Argument{values}...} {
    fill_gaps(phrase.english);
  }

  std::string_view key() const { return key_; }
  const std::vector<Argument>& arguments() const { return arguments_; }
  const std::string& english() const { return english_; }

 private:
  void fill_gaps(std::string_view pattern);

  std::string_view key_;
  std::vector<Argument> arguments_;
  std::string english_;
};

/// What fills a gap: a string that is the same in every language, or a text that is translated too.
struct Argument {
  Argument(const char* string) : value{std::string{string}} {}
  Argument(std::string_view string) : value{std::string{string}} {}
  Argument(std::string string) : value{std::move(string)} {}
  /// A number is kept as digits, because JavaScript would round a large one.
  Argument(std::integral auto number) : value{std::to_string(number)} {}
  Argument(Phrase phrase) : value{Text{phrase}} {}
  Argument(Text text) : value{std::move(text)} {}

  const std::string& english() const;

  std::variant<std::string, Text> value;
};

/// A phrase may be listed more than once. Throws std::logic_error if two different ones share a
/// key.
std::map<std::string_view, std::string_view> english_by_key(std::span<const Phrase> phrases);

}  // namespace hexhold::protocol
