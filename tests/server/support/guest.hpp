#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <random>
#include <string>

#include "tests/server/support/program.hpp"
#include "tests/server/support/wire.hpp"

namespace hexhold::test {

using Json = nlohmann::json;

/// A message with no fields but its type.
inline const Json nothing = Json::object();

/// A client that keeps track of what it is told, as a page does. It throws at a message that it
/// did not expect, and at an update out of sequence.
class Guest {
 public:
  /// Connects, and says nothing.
  explicit Guest(const Server& server, const Headers& headers = {},
                 const std::string& path = "/ws");
  /// Connects and says hello.
  Guest(const Server& server, const char* name);

  /// Comes back as the same player on a new connection.
  void reconnect(const Server& server);
  void hang_up() { socket.reset(); }

  void send(const Json& message) const;
  /// The next message, or null once the server has hung up.
  Json next();
  /// The next message, which must be of this type. `room` and `clock` are passed over.
  Json expect(const std::string& type);
  Json ask(const Json& message, const std::string& answer_type);
  /// The code of the error that this text must get.
  std::string refusal_of_text(const std::string& text);
  std::string refusal_of(const Json& message) { return refusal_of_text(message.dump()); }
  /// Whether nothing but `room` messages is on its way.
  bool hears_nothing();
  /// Reads all that is on its way, and throws at an error.
  void catch_up();
  /// Sends a message that must go through, and gives the room as it is then.
  Json order(const std::string& type, const Json& fields = Json::object());
  std::string refusal_of(const std::string& type, const Json& fields);
  void await_room(const std::function<bool(const Json&)>& condition);

  /// Gives the `room`, having also read the `state` if the game has started.
  Json join(const std::string& code);
  /// A `move` message with a new id.
  static Json message_for(const Json& move);
  /// Sends a `move` message, and gives the update that acknowledges it or the error.
  Json settle(const Json& message);
  Json play(const Json& move);
  /// Whether the game waits for this guest, and the server is not about to pass for them.
  bool is_asked() const { return last.contains("default") && !last.contains("pass_follows"); }
  /// The entries of this type in `legal`.
  std::vector<Json> legal(const std::string& type) const;

  std::unique_ptr<WebSocket> socket;
  std::string token;
  Json room;
  Json clock;
  Json chat = Json::array();  ///< The lines since the last `join`.
  Json view;                  ///< With every patch applied.
  Json last;                  ///< The last `state` or `update`.
  int seq = -1;
  std::map<int, Json> events;  ///< By `seq`, as they came in updates.
  std::string transcript;

 private:
  void absorb(const Json& message);
};

/// One field of each of a room's seats.
Words column(const Json& room, const char* field);

/// People and bots in a room. The first guest is the host.
class Table {
 public:
  Table(const Server& server, const std::vector<const char*>& names, const Words& bots = {},
        const Json& options = Json::object(), const std::string& variant = "classic");

  Table& start();
  /// Kills the server and starts it again. Everyone comes back, the host first.
  void restart(Server& server);
  void catch_up();
  Guest& operator[](int position) { return *std::next(guests.begin(), position); }

  /// Reads on until the game waits for a guest, and gives them; null once the game is over.
  Guest* awaited();
  /// A legal move that gets on with the game: it builds whenever it can.
  Json eager_move(const Guest& guest);
  /// Plays until so many of the guests' moves are made, or the game is over.
  void play(int moves);
  void play_to_end() { play(100'000); }
  /// Makes default moves, so that hands fill, until the game waits for a guest who is `ready`.
  Guest& idle_until(const std::function<bool(const Guest&)>& ready);
  /// Ends the game by everyone's vote.
  void abandon();
  /// A finished game's record, which `hexhold replay` must accept.
  Json replayed_record(const Server& server) const;

  std::string code;
  std::list<Guest> guests;

 private:
  std::minstd_rand random_{1};  // NOLINT(bugprone-random-generator-seed): a test must repeat
};

}  // namespace hexhold::test
