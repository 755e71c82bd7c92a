#pragma once

// How a text travels in JSON, beside its English.

#include <optional>
#include <string>
#include <string_view>

#include "protocol/json/encoded.hpp"
#include "protocol/text/text.hpp"

namespace hexhold::protocol {

using EncodedKey = Encoded<PhraseKeyTag>;
using EncodedArguments = Encoded<ArgumentsTag>;

EncodedKey encode_key(const Text& text);
/// Returns nothing for a text that has no gaps.
std::optional<EncodedArguments> encode_arguments(const Text& text);

/// The body of an HTTP refusal is plain English. This header carries the same text with its key.
inline constexpr std::string_view text_header = "Hexhold-Text";
/// The value of that header: one line of JSON in ASCII.
std::string write_text_header(const Text& text);

}  // namespace hexhold::protocol
