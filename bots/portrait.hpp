#pragma once

#include "rules/core/ids.hpp"
#include "rules/core/values/list.hpp"

namespace hexhold::bots {

inline constexpr std::size_t max_traits = 88;

/// One seat's side of a position, as numbers of about 0 to 1.
class Portrait {
 public:
  void add(double trait) { traits_.push_back(static_cast<float>(trait)); }
  void add_flag(bool flag) { add(flag ? 1 : 0); }
  const List<float, max_traits>& traits() const { return traits_; }

 private:
  List<float, max_traits> traits_;
};
using Portraits = List<Portrait, max_seats>;

}  // namespace hexhold::bots
