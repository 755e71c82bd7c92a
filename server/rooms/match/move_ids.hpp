#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace hexhold::server {

/// The ids of the moves that each seat has made, to recognise one that is sent twice. To save
/// memory it keeps an 8-byte keyed hash of each, so about one new id in 10^16 is mistaken for an
/// old one.
class MoveIds {
 public:
  void add(int seat, std::string_view id);
  bool contains(int seat, std::string_view id) const;

 private:
  std::vector<std::uint64_t> sorted_hashes_;
};

}  // namespace hexhold::server
