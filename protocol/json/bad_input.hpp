#pragma once

#include <stdexcept>

namespace hexhold::protocol {

/// Outside text can't be read. `what()` is a sentence that says where and why, in valid UTF-8.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// It is well formed, but names a place, seat or amount that the game does not have.
class OutOfRange : public BadInput {
 public:
  using BadInput::BadInput;
};

}  // namespace hexhold::protocol
