#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "rules/core/phrase.hpp"

namespace hexhold {

/// What is wrong with a map, or with the board of an uploaded record.
struct BoardFault {
  Phrase phrase;
  std::string place;  ///< the place, word or number that fills the phrase's gap, if it has one

  std::string english() const {
    std::string text{phrase.english};
    if (const std::size_t gap = text.find("{}"); gap != std::string::npos)
      text.replace(gap, 2, place);
    return text;
  }
};

/// A map can't be built.
class BadMap : public std::runtime_error {
 public:
  explicit BadMap(Phrase phrase, std::string place = {})
      : BadMap(BoardFault{phrase, std::move(place)}) {}
  explicit BadMap(BoardFault fault) : runtime_error(fault.english()), fault_(std::move(fault)) {}

  const BoardFault& fault() const { return fault_; }

 private:
  BoardFault fault_;
};

}  // namespace hexhold
