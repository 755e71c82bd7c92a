#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hexhold::server {

struct SimulateOptions {
  std::string variant = "classic";
  std::optional<int> players;  ///< left out: one for each of `bots`, or the game's usual number
  int games = 1;
  std::uint64_t seed = 1;
  std::vector<std::string> bots;     ///< one level a player; empty: all random
  std::vector<std::string> options;  ///< KEY=VALUE
  std::string map;                   ///< a map's file; empty: the one that the options name
  int max_turns = 1000;
  std::string records;  ///< a folder for the games' records; empty: none are kept
  bool check = false;
  bool json = false;
};

/// Exits with 1 if `check` finds a breach, and with 2 for a bad setting.
int run(const SimulateOptions& options);

}  // namespace hexhold::server
