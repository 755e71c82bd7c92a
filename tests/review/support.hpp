#pragma once

// Asks the real program about past games.

#include <string>
#include <vector>

#include "tests/server/support/guest.hpp"

namespace hexhold::test {

/// The id of every game.
Words variants();

/// A whole game between bots, the same each time.
const Json& bot_game(const std::string& variant);
/// The record without its moves past the first so many.
Json first_moves(Json record, std::size_t count);
/// A legal record of any length, in which every seat does the least that it can.
Json idle_game(int moves);

/// People in every seat of a game for up to three.
Table table_for(const Server& server, const std::string& variant);
/// Unless the game is over, those who are still in it vote to abandon it.
void bring_to_end(Table& table);

/// The routes under /api/, as one player or as a stranger.
class Reviewer {
 public:
  explicit Reviewer(const Server& server, const std::string& token = "");

  Page page(const std::string& path) const;
  Page post(const std::string& path, const std::string& body = "") const;
  Page remove(const std::string& path) const;
  /// These throw at a refusal.
  Json get(const std::string& path) const;
  std::string upload(const Json& record) const;
  /// Waits for it to end.
  Json analysis(const std::string& code) const;

 private:
  const Server* server_;
  Headers headers_;
};

/// A server, and a player of it who reviews games.
struct Studio {
  Server server;
  Guest ann{server, "Ann"};
  Reviewer reviewer{server, ann.token};
};

/// The path of one of a game's routes.
std::string route(const std::string& code, const std::string& part);

/// Opens a lobby that plays on from a game, and gives its code.
std::string branch(const Reviewer& reviewer, const std::string& code, const std::string& query);
/// Has Ann play on from a position against bots and resign at once. Gives that game's record.
Json record_played_on(Studio& studio, const std::string& code, std::size_t position);

/// A replay's view at each position.
std::vector<Json> views_of(const Json& replay);
/// Checks that a replay has each view and all the events that a guest was sent in one sitting.
void check_shown_live(const Json& replay, const Guest& guest);

/// Runs SQL on a server's database behind its back.
void tamper(const Server& server, const std::string& sql);

}  // namespace hexhold::test
