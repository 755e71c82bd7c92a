#include <bit>
#include <nlohmann/json.hpp>

#include "protocol/journal/journal.hpp"
#include "protocol/record/record_file.hpp"
#include "protocol/wire/client_messages.hpp"
#include "protocol/wire/seat_messages.hpp"
#include "protocol/wire/setup.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

using namespace protocol;
using doctest::Contains;
using Json = nlohmann::json;

std::string error_of(std::string_view message) {
  const auto parsed = parse_client_message(message);
  const auto* error = std::get_if<out::Error>(&parsed);
  return error != nullptr ? error->code + ": " + error->message : "";
}

Json sample_record() {
  const Scene game{classic::game(), {.seats = 2, .opening = true, .dealt = true}};
  return Json::parse(write_record({game.state.setup,
                                   {"Ann", "Bob"},
                                   game.state.board,
                                   {{red, classic::BuildSettlement{game.corner("0,0,N")}}}}));
}

Record read_changed(const std::string& path, const Json& value) {
  Json record = sample_record();
  record[Json::json_pointer{path}] = value;
  return read_record(record.dump());
}

std::string utf16_bytes(std::u16string_view text, std::endian order) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit);
    bytes += order == std::endian::big ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

TEST_CASE("a message is checked for size, depth, type and range") {
  CHECK(error_of(R"({"type":"hello","protocol":1,"name":"Ann","later":[]})").empty());
  CHECK(error_of(std::string(MessageLimits{}.bytes + 1, ' ')).starts_with("too_large"));
  CHECK(error_of(std::string(100, '[')) == "bad_message: The JSON is nested more than 16 deep.");
  CHECK(error_of(R"({"type":"join","room":"\"[[[[[[[[[[[[[[[[[[[["})").empty());
  CHECK(error_of("[]") == "bad_message: A message must be an object.");
  CHECK(error_of(R"({"type":"dance"})").starts_with("unknown_type"));
  CHECK(error_of(R"({"type":"join"})") == R"(bad_message: join needs the field "room".)");
  CHECK(error_of("{\"type\":\"join\",\"room\":\"\xff\"}").starts_with("bad_message"));
  CHECK(error_of(R"({"type":"clear_seat","seat":8})") ==
        "bad_message: clear_seat.seat must be from 0 to 7.");
  for (const std::string seats :
       {"2.9", "true", "\"4\"", "4294967300", "18446744073709551615", "1e999"})
    CHECK(error_of(R"({"type":"create","variant":"classic","seats":)" + seats + "}")
              .starts_with("bad_message"));
}

TEST_CASE("a client's move names real things, and never its seat or its luck") {
  const Setup setup{classic::game(), 3};
  CHECK(read_move(setup, R"({"type":"discard","cards":{"wool":2,"ore":0}})") ==
        classic::Discard{{.wool = 2}});
  for (const char* move :
       {R"({"type":"roll","chance":[6,6]})", R"({"type":"roll","seat":0})", R"({"type":"fly"})",
        R"({"type":"build_road","edge":"9,9,W"})", R"({"type":"discard","cards":{"wool":256}})",
        R"({"type":"discard","cards":{"own":1}})", R"({"type":"discard","open":true,"count":4})",
        R"({"type":"move_robber","hex":"0,0","victim":3})", R"({"type":"act"})", "7"})
    CHECK_THROWS_AS(read_move(setup, move), BadInput);
}

TEST_CASE("an option that a game does not offer is refused, not ignored") {
  const Setup setup =
      read_setup("classic", 5, R"({"extra_building":"paired","friendly_robber":"on"})");
  CHECK(setup.has(classic::options::friendly_robber));
  CHECK(read_setup("classic", 5, write_options(setup)).values == setup.values);

  CHECK_THROWS_WITH(read_setup("classic", 4, R"({"extra_building":"none"})"),
                    Contains("5 players"));
  CHECK_THROWS_WITH(read_setup("classic", 4, R"({"pirates":true})"), Contains("no option"));
  CHECK_THROWS_WITH(read_setup("classic", 4, R"({"points_to_win":21})"), Contains("3 to 20"));
  CHECK_THROWS_WITH(read_setup("classic", 4, R"({"dice":"loaded"})"), Contains("random, deck"));
  CHECK_THROWS_WITH(read_setup("classic", 9, "{}"), Contains("2 to 8"));
  CHECK_THROWS_WITH(read_setup("chess", 2, "{}"), Contains("no game"));
}

TEST_CASE("T32 the round limit is off, or from 10 to 100") {
  const auto written = [](const std::string& limit) {
    return Json::parse(
        write_options(read_setup("thermonuclear", 4, R"({"round_limit":)" + limit + "}")));
  };
  CHECK(written("10").at("round_limit") == 10);
  CHECK(written("100").at("round_limit") == 100);
  CHECK(written("0") == Json::parse(write_options(read_setup("thermonuclear", 4, "{}"))));
  CHECK_FALSE(written("0").contains("round_limit"));

  for (const char* limit : {"-1", "1", "9", "101", "0.0", "false"})
    CHECK_THROWS_WITH(
        written(limit),
        "The option round_limit must be 0, for none, or a whole number from 10 to 100.");
  CHECK_THROWS_WITH(read_setup("classic", 4, R"({"points_to_win":0})"), Contains("3 to 20"));
}

TEST_CASE("a broken record is refused with the place and the cause") {
  CHECK(read_changed("/comment", "unknown fields are ignored").moves.size() == 1);
  CHECK_THROWS_WITH(read_record("{\n  \"format\": ]"), Contains("line 2, column 13"));
  CHECK_THROWS_WITH(read_changed("/version", 2), Contains("version 2"));
  CHECK_THROWS_WITH(read_changed("/board/hexes/3/terrain", "lava"),
                    Contains("board.hexes[3].terrain"));
  CHECK_THROWS_WITH(read_changed("/board/hexes/3/at", "0,0"), Contains("listed once"));
  CHECK_THROWS_WITH(
      read_changed("/board/hexes/0", {{"at", "0,-2"}, {"terrain", "hills"}, {"number", 7}}),
      Contains("other than 7"));
  CHECK_THROWS_WITH(read_changed("/board/harbors/0/edge", "0,0,W"), Contains("not on the coast"));
  CHECK_THROWS_WITH(read_changed("/board/robber", nullptr), Contains("robber is missing"));
  CHECK_THROWS_WITH(read_changed("/moves/0/corner", 5), Contains("moves[0].corner"));
}

TEST_CASE("G5 a record names its revision of the rules, and one that names none has the first") {
  Json record = sample_record();
  CHECK(record.at("rules") == 2);
  CHECK(read_record(record.dump()).setup.revision == 2);

  record.erase("rules");
  const Record released = read_record(record.dump());
  CHECK(released.setup.revision == 1);
  CHECK(Json::parse(write_record(released)) == record);
  CHECK(read_changed("/rules", 1).setup.revision == 1);
}

TEST_CASE("G5 a revision that this program does not know is refused") {
  CHECK_THROWS_WITH(
      read_changed("/rules", 3),
      "This game follows revision 3 of the rules, and this hexhold knows revisions 1 to 2.");
  CHECK_THROWS_WITH(read_changed("/rules", 0), Contains("revision 0"));
  for (const Json& revision : {Json("2"), Json(1.5), Json(true)})
    CHECK_THROWS_WITH(read_changed("/rules", revision), "rules must be a whole number.");
}

TEST_CASE("G5 a game resumes under the revision that it is stored with") {
  const Scene game{classic::game(), {.seats = 2, .revision = 1}};
  const std::string snapshot = write_snapshot(game.state);
  CHECK(resume(read_setup("classic", 2, "{}", 1), snapshot, {}).setup.revision == 1);
  CHECK(read_setup("classic", 2, "{}").revision == 2);
}

TEST_CASE("a record may be in UTF-16 of either byte order, with or without a mark") {
  const std::string ascii = sample_record().dump();
  std::u16string text{ascii.begin(), ascii.end()};
  text.replace(text.find(u"Ann"), 3, u"Zoë \U0001F3B2");
  for (const std::endian order : {std::endian::little, std::endian::big})
    for (const std::u16string mark : {u"", u"\uFEFF"})
      CHECK(read_record_file(utf16_bytes(mark + text, order)).players.at(0) == "Zoë \U0001F3B2");
}

TEST_CASE("broken UTF-16 is refused with the place of its first fault") {
  const auto read_with = [](const std::u16string& ending) {
    return read_record_file(utf16_bytes(u"\uFEFF[\U0001F3B2" + ending, std::endian::little));
  };
  const char* error = "This is not text in UTF-8 or UTF-16: see byte 8.";
  CHECK_THROWS_WITH(read_with({0xDC01, u'"'}), error);
  CHECK_THROWS_WITH(read_with({0xD83C, u'a', u'"'}), error);
  CHECK_THROWS_WITH(read_with({0xD83C}), error);
  CHECK_THROWS_WITH(read_with({0, u'"'}), error);
}

TEST_CASE("a file of another kind is no record, whatever is wrong with it as JSON") {
  using namespace std::string_literals;
  for (const std::string& file :
       {"\x89PNG\r\n"s, "\xFF\xD8\xFF\xE0"s, "\0\0\0 ftypisom."s, "%PDF-1.7"s,
        "\xEF\xBB\xBFseat,name\r\n"s, utf16_bytes(u"\uFEFFnotes", std::endian::little),
        R"({"name":"a package"})"s, R"({"format":"hexhold-map"})"s})
    CHECK_THROWS_WITH(read_record_file(file), Contains("This is not a game record."));
  CHECK_THROWS_WITH(read_record_file("// mine\n" + sample_record().dump()),
                    Contains("line 1, column 1"));
}

TEST_CASE("a move that cannot be read is known by its index") {
  const auto index_of_bad = [](const Json& move) -> std::optional<std::size_t> {
    try {
      read_changed("/moves/1", move);
    } catch (const BadMove& error) {
      return error.index();
    }
    return std::nullopt;
  };
  CHECK(index_of_bad({{"type", "roll"}}) == 1U);
  CHECK(index_of_bad({{"type", "roll"}, {"seat", 0}, {"SEAT", 1}}) == 1U);
  CHECK_FALSE(index_of_bad({{"type", "roll"}, {"seat", 0}}));
}

TEST_CASE("a move to a place that does not exist is illegal, and the record still reads") {
  const Record record = read_changed("/moves/0/corner", "9,9,N");
  CHECK(record.moves.empty());
  CHECK(record.impossible_move);
}

TEST_CASE("a patch turns one view into the next, and stored events keep their audience") {
  Scene game{classic::game()};
  game.robber("0,2").settlement(blue, "0,0,N").hand(blue, {.ore = 1}).roll(red, 3, 4);
  const State before = game.state;
  const Move move = classic::MoveRobber{game.hex("0,0"), blue};
  game.play(red, move, {Good::ore});
  const Transition transition{before, game.state, game.events};
  const std::string stored = write_entry(transition, red, move, {Good::ore}).events;

  for (const Viewer viewer : {Viewer{red}, Viewer{blue}, Viewer{white}, Viewer{}}) {
    const out::Update update = update_for(transition, 1, viewer);
    Json view = Json::parse(state_for(before, 0, viewer).view.json);
    const Json patch = Json::parse(update.patch.json);
    for (const auto& [path, value] : patch.items()) view[Json::json_pointer{path}] = value;
    CHECK(view == Json::parse(state_for(game.state, 1, viewer).view.json));

    const auto [events, transfers] = events_for(stored, viewer);
    CHECK(Json::parse(events.json) == Json::parse(update.events.json));
    CHECK(Json::parse(transfers.value().json) == Json::parse(update.transfers.value().json));
    const bool involved = viewer == red || viewer == blue;
    CHECK((update.events.json.find(R"("ore")") != std::string::npos) == involved);
  }
}

TEST_CASE("a snapshot may lack a newer field, but not be newer or damaged") {
  const State state = Scene{classic::game()}.state;
  Json snapshot = Json::parse(write_snapshot(state));
  snapshot["state"].erase("dice_dealt");
  CHECK(same(resume(state.setup, snapshot.dump(), {}), state));

  snapshot["state"]["steps"] = Json::array();
  CHECK_THROWS_WITH(resume(state.setup, snapshot.dump(), {}), Contains("damaged"));
  snapshot["version"] = 2;
  CHECK_THROWS_WITH(resume(state.setup, snapshot.dump(), {}), Contains("newer"));
}

}  // namespace
}  // namespace hexhold::test
