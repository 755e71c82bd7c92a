#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "storage/database/sqlite.hpp"
#include "storage/tables/maps.hpp"
#include "storage/tables/players/players.hpp"

namespace hexhold::storage {

using RoomId = std::int64_t;
using Seed = std::array<unsigned char, 32>;
/// A set of seats: seat 0 is the lowest bit.
using SeatBits = std::bitset<8>;

inline std::int64_t as_integer(SeatBits seats) {
  return static_cast<std::int64_t>(seats.to_ulong());
}

struct Seat {
  std::optional<PlayerId> player;
  std::optional<std::string> bot;  ///< The bot's level. If `player` is set too, it stands in.
  std::string name;
  std::string color;
  SeatBits refusing;  ///< Whose offers are declined for this seat.
  bool votes_to_abandon = false;
  bool skips_building = false;  ///< In the special building phase, until its own turn begins.
  std::optional<std::string> discard_plan;  ///< The cards to keep when the server discards.
  int missed_deadlines = 0;                 ///< In a row.

  bool has_stand_in() const { return player && bot; }
  bool is_free() const { return !player && !bot; }
  bool operator==(const Seat&) const = default;
};

/// A person or a bot in a seat.
struct Holder {
  std::optional<PlayerId> player;
  std::optional<std::string> bot;
  std::string name;

  bool operator==(const Holder&) const = default;
};

/// Something that happened to a seat during its game.
struct SeatEvent {
  int moves = 0;  ///< How many had been made.
  int seat = 0;
  std::string kind;
  Holder holder;  ///< Who had held the seat until then.

  bool operator==(const SeatEvent&) const = default;
};

struct RoomSettings {
  std::string timer = "off";
  bool undo = true;
  bool spectators = true;
  std::string bot_pace = "normal";
  bool auto_pass = false;
  bool hide_bank = false;
  bool draw_order = false;
  int turn_hours = 24;

  bool operator==(const RoomSettings&) const = default;
};

/// A branch is a room that plays on from a position of a finished game.
struct Branch {
  RoomId source = 0;  ///< 0 once that game has been deleted.
  int moves = 0;
  std::string snapshot;

  bool operator==(const Branch&) const = default;
};

struct LeagueTag {
  std::int64_t id = 0;
  std::string name;

  bool operator==(const LeagueTag&) const = default;
};

/// A room's seats and settings. Its game is in games.hpp.
struct Room {
  RoomId id = 0;
  std::string code;
  std::string variant;
  std::string options;
  std::optional<PlayerId> host;
  std::vector<Seat> seats;
  Seed seed{};  ///< What the game will be dealt from.
  RoomSettings settings;
  std::set<PlayerId> removed;  ///< Removed by the host, who must agree to seat them again.
  std::optional<int> paused_by;
  std::optional<std::string> rematch;  ///< The next room's code.
  std::optional<Branch> branch;        ///< It never changes.
  std::optional<int>
      revision;  ///< Of the rules. A lobby without one takes the newest at its start.
  std::vector<SeatEvent> history;
  int history_at_pause = 0;               ///< The length of `history` when the pause began.
  std::optional<std::string> stopped_by;  ///< Why the game did not reach its end.
  std::optional<std::string> name;
  SharedMapCopy own_map;  ///< Null if the options name the map.

  // These are read from other rows, and never written back.
  bool has_rematch_started = false;
  std::optional<LeagueTag> league;
  bool posts_to_discord = false;

  bool operator==(const Room&) const = default;
};

/// Returns the new room's id, or nothing if its code is taken.
std::optional<RoomId> add_room(Database& database, const Room& room);
void update_room(Database& database, const Room& room);
std::optional<Room> find_room(Database& database, std::string_view code);
std::vector<Seat> seats_of(Database& database, RoomId room);
/// The code of the room whose rematch this one is.
std::optional<std::string> find_predecessor(Database& database, RoomId rematch);
/// The codes of the running games in which no person is still playing. A daily game is among
/// them only if it stands still, since its bots play on.
std::vector<std::string> find_deserted_games(Database& database);

/// A lobby or a running game, as one of its players' lists shows it.
struct OpenRoom {
  std::string code;
  std::string variant;
  bool has_started = false;
  int own_seat = 0;
  SeatBits waiting;
  std::int64_t changed_at = 0;
  std::vector<Seat> seats;
  std::optional<std::string> name;
  // These two are the player's own, in a daily game.
  std::optional<std::int64_t> deadline;  ///< Unix seconds, if the server keeps running.
  bool has_offer = false;
};

/// The lobbies and games that the player is still in: first those that wait for the player, then
/// the newest.
std::vector<OpenRoom> open_rooms_of(Database& database, PlayerId player, int most);

using RoomCodes = std::set<std::string>;

/// Reads the first column of every row.
RoomCodes room_codes(Query rows);

}  // namespace hexhold::storage
