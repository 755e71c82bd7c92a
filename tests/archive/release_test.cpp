// Today's program must do what version 0.1.0 did, but for added fields.

#include <doctest/doctest.h>

#include <algorithm>

#include "protocol/wire/schema.hpp"
#include "tests/archive/added_fields.hpp"
#include "tests/archive/archive.hpp"
#include "tests/archive/corrections.hpp"
#include "tests/archive/released_games.hpp"
#include "tests/archive/transcript.hpp"

namespace hexhold::test {
namespace {

void require_none(const std::optional<std::string>& difference) {
  if (difference) FAIL(*difference);
}

/// It reads from the socket itself, because a guest would spend time on parsing each frame.
std::string next_frame(const Guest& guest) {
  for (;;) {
    const std::optional<std::string> frame = guest.socket->receive();
    REQUIRE_MESSAGE(frame, "The server hung up.");
    if (belongs_in_transcript(*frame)) return *frame;
  }
}

/// A client can translate a sentence only if the schema lists its key.
void check_key_is_published(const std::string& frame) {
  if (!frame.starts_with(R"({"type":"error")") && !frame.starts_with(R"({"type":"explanation")"))
    return;
  static const Json english =
      Json::parse(protocol::schema()).at("definitions").at("EnglishPhrases").at("const");
  const Json text = Json::parse(frame);
  REQUIRE_MESSAGE(english.contains(text.value("key", "")), frame);
  if (!text.contains("args")) REQUIRE(english.at(text.value("key", "")) == text.at("message"));
}

/// Does what the clients did, and requires the answers that they got.
void reenact(const Transcript& transcript, SeededTable& table, bool has_uranium) {
  std::string asked;
  for (std::size_t number = 1; const TranscriptLine& line : transcript) {
    const std::size_t line_number = number++;
    INFO("line ", line_number, " of the transcript, after ", asked);
    switch (line.kind) {
      case TranscriptLine::Kind::sent:
        asked = line.text;
        REQUIRE(table[line.client].socket->send(asked));
        break;
      case TranscriptLine::Kind::received: {
        const std::string frame = next_frame(table[line.client]);
        require_none(difference_from_release("ServerMessage", line.text, frame));
        check_key_is_published(frame);
        break;
      }
      case TranscriptLine::Kind::request: asked = line.text; break;
      case TranscriptLine::Kind::response: {
        const bool is_statistics = asked == "statistics";
        require_none(difference_from_release(
            is_statistics ? "Statistics" : "Replay",
            is_statistics && has_uranium ? with_uranium_corrected(line.text) : line.text,
            table.review(line.client, asked)));
        break;
      }
    }
  }
}

void check_served_as_released(const std::string& name) {
  const std::string record = read_gzipped(release_file(name + ".record.json"));
  const Json setup = Json::parse(record);
  SeededTable table{setup.at("variant"), setup.at("players").size(), setup.at("options"),
                    setup.at("seed")};

  const bool has_uranium = setup.at("variant") == "thermonuclear";
  reenact(read_transcript(read_gzipped(release_file(name + ".transcript"))), table, has_uranium);
  for (int client = 0; client < table.clients(); ++client) CHECK(table[client].hears_nothing());
  require_none(first_difference(record, table.review(0, "record")));
  const auto compared = [&](const std::string& csv) {
    return has_uranium ? with_uranium_hidden(csv) : csv;
  };
  require_none(first_difference(compared(read_gzipped(release_file(name + ".statistics.csv"))),
                                compared(table.review(0, "statistics.csv"))));
}

TEST_CASE("each released record replays to its end, with all its luck from its seed") {
  for (const ReleasedGame& game : released_games) {
    const std::string name = game.name;
    CAPTURE(name);
    const Finished replay = run_hexhold({"replay", release_file(name + ".record.json")});
    CHECK_MESSAGE(replay.exit_code == 0, replay.err);
    CHECK(contains(replay.out, ", over ("));
    CHECK(contains(replay.out, "The board and all luck came from the seed"));
  }
}

TEST_CASE("the same seed and moves give the released frames, record and review") {
  for (const ReleasedGame& game : released_games) SUBCASE(game.name) {
      check_served_as_released(game.name);
    }
}

TEST_CASE("an HTTP refusal keeps its English body, and gains a header with the key") {
  const Server server;
  const Guest guest{server, "Ann"};
  const Page refusal = Reviewer{server, guest.token}.post("uploads", "[]");
  CHECK(refusal.body == "A record must be an object.\n");
  CHECK(refusal.headers.at("Hexhold-Text") ==
        R"({"args":[{"key":"input.a_record","message":"A record"}],)"
        R"("key":"input.not_an_object","message":"A record must be an object."})");
}

TEST_CASE("the catalog describes each released game as it did") {
  const Server server;
  const Guest guest{server};
  guest.send({{"type", "hello"}, {"protocol", 1}, {"name", "Ann"}});
  const auto today = nlohmann::ordered_json::parse(next_frame(guest)).at("games");

  const auto released = nlohmann::ordered_json::parse(read_gzipped(release_file("catalog.json")));
  REQUIRE(released.size() == 6);
  for (const auto& game : released) {
    const auto found = std::ranges::find_if(
        today, [&](const auto& entry) { return entry.at("id") == game.at("id"); });
    REQUIRE(found != today.end());
    auto entry = *found;
    auto& options = entry.at("options");  // A game may gain house rules, after those that it had.
    REQUIRE(options.size() >= game.at("options").size());
    options.erase(options.begin() + std::ssize(game.at("options")), options.end());
    REQUIRE(entry.at("max_seats") >= game.at("max_seats"));  // It may also seat more.
    entry.at("max_seats") = game.at("max_seats");
    require_none(difference_from_release("CatalogEntry", game.dump(), entry.dump()));
  }
}

}  // namespace
}  // namespace hexhold::test
