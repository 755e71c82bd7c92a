#pragma once

#include <optional>
#include <string>

#include "rules/reflect/reflect.hpp"

namespace hexhold::protocol {

/// A field that holds ready-made JSON text. A move or a view can be read and written only with its
/// game at hand, so a message carries it as text. `Tag::name` is the field's type in the schema.
template <class Tag>
struct Encoded {
  std::string json;
};

// clang-format off
struct ViewTag { static constexpr std::string_view name = "View"; };
struct BoardTag { static constexpr std::string_view name = "Board"; };
struct MoveTag { static constexpr std::string_view name = "Move"; };
struct LegalTag { static constexpr std::string_view name = "Legal"; };
struct EventsTag { static constexpr std::string_view name = "Events"; };
struct TransfersTag { static constexpr std::string_view name = "Transfers"; };
struct PatchTag { static constexpr std::string_view name = "Patch"; };
struct OptionsTag { static constexpr std::string_view name = "Options"; };
struct OptionValueTag { static constexpr std::string_view name = "OptionValue"; };
struct PhraseKeyTag { static constexpr std::string_view name = "PhraseKey"; };
struct ArgumentsTag { static constexpr std::string_view name = "Arguments"; };
// clang-format on

/// An optional that is written as null rather than left out.
template <class T>
struct Nullable : std::optional<T> {
  using std::optional<T>::optional;
  Nullable(std::optional<T> value) : std::optional<T>(value) {}
};

}  // namespace hexhold::protocol

template <class Tag>
struct hexhold::Reflect<hexhold::protocol::Encoded<Tag>> {
  using T = protocol::Encoded<Tag>;
  static constexpr shapes::Text kind() {
    return {SIZE_MAX, Tag::name,
            [](const void* value) -> std::string_view { return reflection::as<T>(value).json; },
            [](void* value, std::string_view json) { reflection::as<T>(value).json = json; }};
  }
};

template <class T>
struct hexhold::Reflect<hexhold::protocol::Nullable<T>> {
  static constexpr auto kind() {
    return reflection::optional<protocol::Nullable<T>>(shapes::Sequence::Kind::nullable);
  }
};
