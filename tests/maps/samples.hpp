#pragma once

#include <string>
#include <string_view>

namespace hexhold::test {

/// A .game file of our own, with two islands. Its grid is in the lines 23 to 27.
inline constexpr std::string_view twin_isles = R"(num-players 2
victory-points 8
domestic-trade
use-pirate
num-roads 15
num-ships 15
num-settlements 5
num-cities 4
resource-count 19
develop-road 2
develop-monopoly 2
develop-plenty 2
develop-soldier 14
develop-chapel 1
develop-university 1
develop-governor 1
develop-library 1
develop-market 1
island-discovery-bonus 2
chits 4,5,6,9,10
# The second island is the gold.
map
-,s,sw5,s,s,s
s,t1,p0,f2,s,g7+
s,so0,m3,d4,s,sR
s,h5,t6,s?3,s,s
-,s,s,s,s,s
.
)";

/// The text with the first `from` in it changed. Throws if there is none.
inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string changed{text};
  return changed.replace(changed.find(from), from.size(), to);
}

}  // namespace hexhold::test
