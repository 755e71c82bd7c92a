#pragma once

#include <cstdint>
#include <deque>
#include <string_view>

namespace hexhold::server {

/// The ids of the moves that each seat has made, to recognise one that is sent twice. To save
/// memory it keeps an 8-byte keyed hash of each, so about one new id in 10^16 is mistaken for an
/// old one.
class MoveIds {
 public:
  void add(int seat, std::string_view id);
  bool contains(int seat, std::string_view id) const;

 private:
  /// The largest part of a long game's room. A vector would leave a hole in the heap each time that
  /// it grew, and a game has too few moves for sorting to pay.
  std::deque<std::uint64_t> hashes_;
};

}  // namespace hexhold::server
