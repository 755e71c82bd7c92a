#pragma once

// Leagues, their members and their seasons. Their games are in league_games.hpp.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/tables/players/players.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::storage {

using LeagueId = std::int64_t;

struct League {
  LeagueId id = 0;
  std::string name;
  PlayerId founder = 0;
  std::string invitation;
  std::int64_t revision = 0;
  bool posts_to_discord = false;
};

/// The founder is its first member, and its first season begins.
LeagueId add_league(Database& database, std::string_view name, PlayerId founder,
                    std::string_view invitation);
/// Stores the name, the founder and the invitation.
void update_league(Database& database, const League& league);
/// Its games stay, as ordinary ones.
RoomCodes delete_league(Database& database, LeagueId league);
std::int64_t count_leagues(Database& database);

/// Nothing unless the player is a member.
std::optional<League> find_league(Database& database, LeagueId league, PlayerId member);
std::optional<League> find_invited_league(Database& database, std::string_view invitation);
/// In the order in which the player joined them.
std::vector<League> leagues_of(Database& database, PlayerId player);

/// The longest-standing member comes first.
std::vector<Player> league_members(Database& database, LeagueId league);
/// The games that the player has played as a guest in the current season now count for them.
void add_league_member(Database& database, LeagueId league, PlayerId player);
/// Their results stay, and the lobbies that they host no longer count. A founder's league passes to
/// the longest-standing member, and the last member's is deleted.
RoomCodes remove_league_member(Database& database, LeagueId league, PlayerId player);

/// Call it before a player is erased.
RoomCodes leave_all_leagues(Database& database, PlayerId player);
/// Call it once the seats of `from` have gone to `into`, and before `from` is deleted.
void merge_league_members(Database& database, PlayerId from, PlayerId into);

struct Season {
  int number = 0;                   ///< From 1.
  std::optional<std::string> name;  ///< The first has none until the founder gives it one.
  std::int64_t began_at = 0;
};

/// The current one comes last.
std::vector<Season> seasons_of(Database& database, LeagueId league);
/// Begins the season with this number, or renames it.
void put_season(Database& database, LeagueId league, int number, std::string_view name);

}  // namespace hexhold::storage
