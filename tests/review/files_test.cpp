#include <doctest/doctest.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cctype>

#include "protocol/record/gzip.hpp"
#include "protocol/record/record_file.hpp"
#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

using protocol::gzip;

std::string utf16(const std::string& text, bool is_big_endian) {
  std::string bytes;
  for (const char16_t unit : boost::locale::conv::utf_to_utf<char16_t>(text)) {
    const std::string pair{static_cast<char>(unit >> 8U), static_cast<char>(unit & 0xFFU)};
    bytes += is_big_endian ? pair : std::string{pair.rbegin(), pair.rend()};
  }
  return bytes;
}

std::string in_case(std::string text, int (*change)(int)) {
  for (char& letter : text) letter = static_cast<char>(change(static_cast<unsigned char>(letter)));
  return text;
}

std::string with_crlf(const std::string& text) {
  std::string changed;
  for (const char letter : text) changed += letter == '\n' ? "\r\n" : std::string{letter};
  return changed;
}

/// Names that no change of letter case alters.
Json with_odd_names(Json record) {
  for (int seat = 0; Json & player : record["players"])
    player["name"] = "🎲 ليلى " + std::to_string(seat++);
  return record;
}

std::string as_read(const std::string& file) {
  return protocol::write_record(protocol::read_record_file(file));
}

Finished replay(const std::string& file) { return run_hexhold({"replay", "-"}, {.input = file}); }

TEST_CASE("a record of any game reads the same however it was saved") {
  for (const std::string& variant : variants()) {
    const Json record = with_odd_names(bot_game(variant));
    const std::string plain = record.dump();
    const std::string marked = "\xEF\xBB\xBF" + plain;
    std::string capitals = in_case(plain, toupper);
    for (const std::string word : {"TRUE", "FALSE"})  // JSON's own words have one spelling.
      for (auto at = capitals.find(word); at != std::string::npos; at = capitals.find(word))
        capitals.replace(at, word.size(), in_case(word, tolower));

    const std::map<std::string, std::string> forms{
        {"BOM", marked},
        {"UTF-16 LE", utf16(plain, false)},
        {"UTF-16 BE", utf16(plain, true)},
        {"UTF-16 LE with BOM", utf16(marked, false)},
        {"gzipped UTF-16 BE with BOM", gzip(utf16(marked, true))},
        {"indented, with CRLF", with_crlf(record.dump(1, '\t'))},
        {"capitals", capitals},
        {"no capitals", in_case(plain, tolower)},
        {"gzipped in two parts", gzip(plain.substr(0, 99)) + gzip(plain.substr(99))},
    };
    const std::string expected = as_read(plain);
    REQUIRE(Json::parse(expected) == record);
    for (const auto& form : forms) {
      INFO(variant, ": ", form.first);
      CHECK((as_read(form.second) == expected));
    }
  }
}

TEST_CASE_FIXTURE(Studio, "an uploaded record comes back as it went, and is no room to join") {
  Json record = first_moves(bot_game("classic"), 80);
  record["players"][0]["name"] = "McAnn, <b>";
  const std::string file = gzip(utf16(record.dump(2), false));
  const std::string code = Json::parse(reviewer.post("uploads", file).body).at("code");

  CHECK(Reviewer{server}.get(route(code, "record")) == record);
  CHECK(replay(file).out == replay(record.dump()).out);
  CHECK(contains(replay(file).out, "no seed"));
  CHECK(reviewer.get(route(code, "replay"))["moves"].size() == 80);
  CHECK(reviewer.get("results")["games"].empty());
  CHECK(ann.refusal_of("join", {{"room", code}}) == "no_room");
  CHECK(Reviewer{server}.post("uploads", file).status == 401);
}

TEST_CASE_FIXTURE(Studio, "a broken record is told with place and cause, and stores nothing") {
  const Json sound = idle_game(30);
  const std::string text = sound.dump(2);
  const auto changed = [&](const std::string& path, const Json& value) {
    Json record = sound;
    record[Json::json_pointer{path}] = value;
    return record.dump();
  };
  std::string damaged = gzip(text);
  damaged[damaged.size() - 6] ^= 1;

  const std::vector<std::pair<std::string, std::string>> faults{
      {"", "The file is empty."},
      {"{\n\"format\": \"hexhold", "stops before its end: see line 2"},
      {"{\n\"name\": \"J\xFCrgen\"}", "not valid JSON in UTF-8: see line 2, column 11"},
      {"{\"moves\": [1,]}", "JSON cannot have \"]\" there: see line 1, column 14"},
      {"PK\3\4", "ZIP"},
      {gzip(text).substr(0, 200), "cut off at byte 200"},
      {damaged, "damaged at byte"},
      {utf16(text, false) + "x", "cut off inside a character"},
      {utf16("{\"", true) + "\xDC\x01", "see byte 4"},
      {changed("/board/hexes/2/terrain", "Lava"), "board.hexes[2].terrain: \"lava\" is not one of"},
      {changed("/moves/4/SEAT", 1), "moves[4] has the field \"seat\" twice."},
      {changed("/moves/12/chance", {7, 1}), "is illegal: a chance value is impossible"},
      {changed("/moves/2", sound["moves"][0]), "is illegal"},
      {"\x89PNG\r\n\x1A\n", "not a game record"},
      {"\xEF\xBB\xBFturn,seat,name,points\r\n", "not a game record"},
      {changed("/moves/2/corner", "9,9,N"), "no such place"},
      {changed("/moves", Json::array_t(50'001)), "50,000 moves"},
      {gzip(text + std::string(protocol::max_record_bytes, ' ')), "8 MiB"},
  };
  for (const auto& [file, cause] : faults) {
    const Page page = reviewer.post("uploads", file);
    CHECK(page.status == 400);
    CHECK_MESSAGE(contains(page.body, cause), page.body);
    CHECK(contains(replay(file).err, cause));
  }
  CHECK(contains(reviewer.post("uploads", changed("/players/1/name", std::string(2565, 'x'))).body,
                 "players[1].name"));
  CHECK(reviewer.get("history")["games"].empty());

  server.set_disk_full(true);
  CHECK(reviewer.post("uploads", text).status == 500);
  server.set_disk_full(false);
  CHECK(reviewer.get("history")["games"].empty());
  CHECK(reviewer.post("uploads", text).status == 200);
}

TEST_CASE_FIXTURE(Studio, "only an upload may have a large body, and not above 8 MiB") {
  const auto status_for = [&](const std::string& path, std::size_t bytes) {
    return exchange_bytes(server.port(), "POST " + path + " HTTP/1.1\r\nContent-Length: " +
                                             std::to_string(bytes) + "\r\n\r\n")
        .substr(9, 3);
  };
  CHECK(status_for("/api/uploads", protocol::max_record_bytes + 1) == "413");
  CHECK(status_for("/api/history", 100'000) == "413");

  std::string largest = idle_game(1).dump();
  largest.resize(protocol::max_record_bytes, ' ');
  CHECK(reviewer.post("uploads", largest).status == 200);
  CHECK(contains(replay(largest + ' ').err, "8 MiB"));
}

TEST_CASE("uploads from one address are limited") {
  const Server server{{"--bot-delay", "0"}};
  const Guest ann{server, "Ann"};
  const Reviewer reviewer{server, ann.token};
  int taken = 0;
  while (taken < 40 && reviewer.post("uploads", "{}").status != 429) ++taken;
  CHECK(taken >= 20);
  CHECK(taken < 40);
  CHECK(reviewer.page("history").status == 200);
}

TEST_CASE_FIXTURE(Studio, "replay confirms that a game's board and luck came from its seed") {
  Table table{server, {"Ann", "Bob"}};
  const std::string promised = table[0].room["seed_hash"];
  table.start().play(9);  // The set-up, and one roll.
  table.abandon();
  Json record = table.replayed_record(server);
  CHECK(contains(replay(record.dump()).out,
                 "The board and all luck came from the seed whose SHA-256 is\n  " + promised));
  CHECK(reviewer.get(route(reviewer.upload(record), "replay"))["seed_hash"] == promised);

  std::string complaint = "The board did not come from the record's seed.\n";
  std::string complaint_at_upload = complaint;
  SUBCASE("another seed") { record["seed"] = promised; }
  SUBCASE("another board") {
    Json& trade = record["board"]["harbors"][0]["trade"];
    trade = trade == "any" ? "ore" : "any";
  }
  SUBCASE("another roll") {
    Json& die = record["moves"][8]["chance"][0];
    die = (die.get<int>() % 6) + 1;
    complaint = "move 8 is illegal: its luck did not come from the record's seed\n";
    complaint_at_upload = "move 9 is illegal: its luck did not come from the record's seed\n";
  }
  const Finished refused = replay(record.dump());
  CHECK(refused.exit_code == 1);
  CHECK(refused.err == complaint);
  CHECK(reviewer.post("uploads", record.dump()).body == complaint_at_upload);
}

}  // namespace
}  // namespace hexhold::test
