#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace hexhold::server {

/// The ids of the moves that each seat has made. It keeps eight bytes for each, not the id: a
/// keyed hash, so the chance of mistaking a new id for an old one is about one in 10^16.
class MoveIds {
 public:
  void add(int seat, std::string_view id);
  bool contains(int seat, std::string_view id) const;

 private:
  std::vector<std::uint64_t> sorted_hashes_;
};

}  // namespace hexhold::server
