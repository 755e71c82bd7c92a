#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "rules/core/ids.hpp"

namespace hexhold::server {

/// The ids of the moves that each seat has made, to recognise one that is sent twice. To save
/// memory it keeps an 8-byte keyed hash of each, so about one new id in 10^16 is mistaken for an
/// old one.
class MoveIds {
 public:
  void add(int seat, std::string_view id);
  bool contains(int seat, std::string_view id) const;

 private:
  /// By seat. They are the largest part of a long game's room, and too few for sorting to pay.
  std::array<std::vector<std::uint64_t>, max_seats> hashes_;
};

}  // namespace hexhold::server
