#include "protocol/text/text.hpp"

#include <stdexcept>

namespace hexhold::protocol {

void Text::fill_gaps(std::string_view pattern) {
  constexpr std::string_view gap = "{}";
  for (const Argument& argument : arguments_) {
    const std::size_t at = pattern.find(gap);
    if (at == std::string_view::npos)
      throw std::logic_error{"Too many arguments for the phrase " + std::string{key_}};
    english_.append(pattern.substr(0, at)).append(argument.english());
    pattern.remove_prefix(at + gap.size());
  }
  if (pattern.find(gap) != std::string_view::npos)
    throw std::logic_error{"Too few arguments for the phrase " + std::string{key_}};
  english_.append(pattern);
}

const std::string& Argument::english() const {
  const auto* text = std::get_if<Text>(&value);
  return text != nullptr ? text->english() : std::get<std::string>(value);
}

std::map<std::string_view, std::string_view> english_by_key(std::span<const Phrase> phrases) {
  std::map<std::string_view, std::string_view> found;
  for (const auto& [key, english] : phrases)
    if (found.emplace(key, english).first->second != english)
      throw std::logic_error{"Two phrases have the key " + std::string{key}};
  return found;
}

}  // namespace hexhold::protocol
