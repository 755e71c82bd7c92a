#pragma once

#include <stdexcept>
#include <utility>

#include "protocol/text/text.hpp"

namespace hexhold::protocol {

/// Input from outside cannot be read. `text()` says where and why, and `what()` is its English.
class BadInput : public std::runtime_error {
 public:
  explicit BadInput(Text text) : std::runtime_error{text.english()}, text_{std::move(text)} {}

  template <class... Values>
  explicit BadInput(Phrase phrase, const Values&... values) : BadInput{Text{phrase, values...}} {}

  const Text& text() const { return text_; }

 private:
  Text text_;
};

/// The input is well formed, but names a place, seat or amount that the game does not have.
class OutOfRange : public BadInput {
 public:
  using BadInput::BadInput;
};

}  // namespace hexhold::protocol
