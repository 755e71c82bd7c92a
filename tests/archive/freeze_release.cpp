// This made the files in release-0.1.0/, with HEXHOLD_PROGRAM naming the program of that version.
// It refuses to replace them. It is kept to show how they came about, and for later releases.

#include <doctest/doctest.h>

#include <map>
#include <random>
#include <set>
#include <sstream>

#include "storage/tables/games/archive.hpp"
#include "tests/archive/archive.hpp"
#include "tests/archive/released_games.hpp"
#include "tests/archive/released_schema.hpp"
#include "tests/archive/transcript.hpp"

namespace hexhold::test {
namespace {

using Kind = TranscriptLine::Kind;

struct SeatMove {
  int seat = 0;
  Json move;
};

Words move_types() {
  const Json& definitions = released_schema().at("definitions");
  Words types;
  for (const Json& member : definitions.at("Move").at("anyOf"))
    types.push_back(
        definitions.at(referred_name(member)).at("/properties/type/const"_json_pointer));
  return types;
}

/// Plays one game and writes down what passes. It tries each type of move that comes up, and leaves
/// the rest of the game to the program's own bot.
class Recorder {
 public:
  explicit Recorder(const ReleasedGame& game)
      : game_{game},
        table_{game.variant, game.seats, Json::parse(game.options),
               std::string(64, game.seed_digit)} {}

  void play() {
    send_and_keep(0, {{"type", "start"}});
    for (int made = 1; !table_[0].last.contains("outcome"); ++made) {
      for (int seat = 0; seat < seats(); ++seat) {
        ask_for_explanations(seat);
        try_illegal_moves(seat);
      }
      const std::optional<SeatMove> rare = rare_move();
      make(rare ? *rare : bot_move());
      if (made == resync_after) resync();
    }
  }

  void save() {
    Words parts{"statistics", "replay?as=all", "replay?as=public"};
    for (int seat = 0; seat < seats(); ++seat) parts.push_back("replay?as=" + std::to_string(seat));
    for (const std::string& part : parts) {
      transcript_.push_back({Kind::request, 0, part});
      transcript_.push_back({Kind::response, 0, table_.review(0, part)});
    }
    const std::string name = game_.name;
    write_gzipped(release_file(name + ".transcript"), write_transcript(transcript_));
    write_gzipped(release_file(name + ".record.json"), table_.review(0, "record"));
    write_gzipped(release_file(name + ".statistics.csv"), table_.review(0, "statistics.csv"));
  }

 private:
  static constexpr int resync_after = 50;
  static constexpr int tries_of_each_type = 2;

  int seats() const { return static_cast<int>(game_.seats); }

  /// Adds all that is on its way to a client.
  void receive(int client, Transcript& lines) {
    Guest& guest = table_[client];
    guest.transcript.clear();
    guest.send({{"type", "ping"}});
    while (guest.next().at("type") != "pong") {
    }
    std::istringstream frames{guest.transcript};
    for (std::string frame; std::getline(frames, frame);)
      if (belongs_in_transcript(frame)) lines.push_back({Kind::received, client, frame});
  }

  /// Returns the message and its sender's answers.
  Transcript send(int client, const Json& message) {
    table_[client].send(message);
    Transcript lines{{Kind::sent, client, message.dump()}};
    receive(client, lines);
    return lines;
  }

  void keep(const Transcript& lines) {
    transcript_.insert(transcript_.end(), lines.begin(), lines.end());
  }

  void send_and_keep(int client, const Json& message) {
    keep(send(client, message));
    REQUIRE_FALSE(transcript_.back().text.starts_with(R"({"type":"error")"));
    for (int other = 0; other < table_.clients(); ++other) receive(other, transcript_);
  }

  /// Joining again brings a `state`, whose log is read from the database.
  void resync() {
    for (int client = 0; client < table_.clients(); ++client)
      send_and_keep(client, {{"type", "join"}, {"room", SeededTable::room_code}});
  }

  /// Asks about every type of move, and keeps the position's answers if one of them is new.
  void ask_for_explanations(int seat) {
    Transcript lines;
    bool is_news = false;
    for (const std::string& type : Words{move_types_}) {
      const Transcript asked = send(seat, {{"type", "explain"}, {"move_type", type}});
      const std::string& answer = asked.back().text;
      if (answer.starts_with(R"({"type":"error")")) std::erase(move_types_, type);
      is_news |= answers_.emplace(type, answer).second;
      lines.insert(lines.end(), asked.begin(), asked.end());
    }
    if (is_news) keep(lines);
  }

  /// Sends moves that were legal earlier and are not now, and keeps each refusal that is new.
  void try_illegal_moves(int seat) {
    const Json legal = table_[seat].last.at("legal");
    for (const auto& [type, move] : once_legal_) {
      if (std::ranges::count(legal, move) > 0) continue;
      const Transcript tried = send(seat, {{"type", "move"}, {"move", move}});
      REQUIRE_MESSAGE(tried.back().text.starts_with(R"({"type":"error")"), move);
      if (answers_.emplace(type, tried.back().text).second) keep(tried);
    }
    for (const Json& move : legal)
      if (!move.contains("open") && move.at("type") != "discard")
        once_legal_[move.at("type")] = move;
  }

  /// Fills in an open form of trade, with one card for one of another kind.
  std::optional<Json> completed(int seat, Json move) {
    if (move.erase("open") == 0) return move;
    const Json& hand =
        table_[seat].view.at("hands").at(static_cast<std::size_t>(seat)).at("resources");
    if (move.at("type") == "discard" || hand.empty()) return std::nullopt;
    const std::string held = hand.begin().key();
    move["give"] = {{held, 1}};
    if (move.at("type") != "invite_offers") move["get"] = {{held == "wool" ? "grain" : "wool", 1}};
    return move;
  }

  /// A legal move of a type that this game has seldom seen.
  std::optional<SeatMove> rare_move() {
    std::vector<SeatMove> rare;
    for (int seat = 0; seat < seats(); ++seat)
      for (const Json& listed : table_[seat].last.at("legal"))
        if (const auto move = completed(seat, listed);
            move && times_made_[move->at("type")] < tries_of_each_type)
          rare.push_back({seat, *move});
    if (rare.empty()) return std::nullopt;
    return rare[random_() % rare.size()];
  }

  /// The server gives out no record of a running game, so this one comes from its database.
  std::string record_so_far() {
    storage::Database database{table_.server().data() / "hexhold.db",
                               storage::Database::Access::read};
    storage::Query game = database.query("SELECT room, board FROM games");
    REQUIRE(game.next());
    Json record{{"format", "hexhold-record"},
                {"version", 1},
                {"variant", game_.variant},
                {"options", Json::parse(game_.options)},
                {"players", std::vector<Json>(game_.seats, {{"name", "Bot"}})},
                {"board", Json::parse(game.text(1))},
                {"moves", Json::array()}};
    for (const storage::LoggedMove& logged : storage::read_moves(database, game.integer(0)))
      record["moves"].push_back(Json::parse(logged.move));
    return record.dump();
  }

  /// Offers are answered first, so the seat that the game waits for is asked last.
  SeatMove bot_move() {
    const std::string record = record_so_far();
    for (const bool is_awaited : {false, true}) {
      for (int seat = 0; seat < seats(); ++seat) {
        const Guest& guest = table_[seat];
        if (guest.last.contains("default") != is_awaited || guest.last.at("legal").empty())
          continue;
        const Finished bot =
            run_hexhold({"suggest", "-", "--level", game_.bot, "--seat", std::to_string(seat)},
                        {.input = record});
        if (bot.exit_code != 0) continue;
        Json move = Json::parse(bot.out);
        move.erase("seat");
        return {seat, move};
      }
    }
    throw std::runtime_error{"No bot has a move."};
  }

  void send_with_id(int seat, Json message) {
    message["id"] = std::to_string(transcript_.size());
    send_and_keep(seat, message);
  }

  void make(const SeatMove& chosen) {
    const auto& [seat, move] = chosen;
    send_with_id(seat, {{"type", "move"}, {"move", move}});
    const bool is_first_of_type = ++times_made_[move.at("type")] == 1;
    if (!is_first_of_type || !table_[seat].last.value("can_undo", false)) return;

    // Takes the move back, and makes it again in one batch with the move that follows it.
    const Json next = table_[seat].last.at("default");
    send_with_id(seat, {{"type", "undo"}});
    send_with_id(seat, {{"type", "move_batch"}, {"moves", {move, next}}});
  }

  ReleasedGame game_;
  SeededTable table_;
  Transcript transcript_;
  Words move_types_ = move_types();
  std::set<std::pair<std::string, std::string>> answers_;  ///< each with the type that it is about
  std::map<std::string, Json> once_legal_;                 ///< the latest move of each type
  std::map<std::string, int> times_made_;
  std::minstd_rand random_{1};  // NOLINT(bugprone-random-generator-seed): the games must repeat
};

TEST_CASE("freeze the schema and the catalog") {
  REQUIRE(run_hexhold({"--version"}).out == "hexhold 0.1.0\n");
  write_gzipped(release_file("schema.json"), run_hexhold({"schema"}).out);

  const Server server;
  const Guest guest{server, "Ann"};
  write_gzipped(release_file("catalog.json"),
                nlohmann::ordered_json::parse(guest.transcript).at("games").dump());
}

TEST_CASE("freeze the games") {
  for (const ReleasedGame& game : released_games) {
    SUBCASE(game.name) {
      Recorder recorder{game};
      recorder.play();
      recorder.save();
    }
  }
}

}  // namespace
}  // namespace hexhold::test
