// Storing, sharing, editing and deleting maps.

#include <future>
#include <set>

#include "tests/identity/support.hpp"
#include "tests/maps/samples.hpp"
#include "tests/own_maps/support.hpp"

namespace hexhold::test {
namespace {

bool has_nameless_map(const Json& room) {
  return room.at("own_map").at("name").get<std::string>().empty();
}

TEST_CASE_FIXTURE(MapRoom, "a map is kept for its author, and anyone with its id can copy it") {
  const Json map = save(sea_map());
  CHECK(map.at("id").get<std::string>().size() == 32);
  CHECK(map.at("version") == 1);
  CHECK(map.at("name") == "Misty Sound");
  CHECK(map.at("author") == "Ann");
  CHECK(is_dealt_from(map.at("board"), sea_map()));
  CHECK(variants_on(map) == Words{"seafarers", "cities_knights"});
  CHECK(save(sea_map()) == map);

  server.restart();
  CHECK(maps_of(ann) == Json::array({map}));
  CHECK(maps_of(bob).empty());
  CHECK(body_of(ask(ann, "GET", path_of(map))).at("is_mine") == true);
  const Json shared = Reviewer{server}.get(path_of(map));
  CHECK(shared.at("is_mine") == false);
  CHECK(shared.at("map") == map);

  const Json copy = save_map(server, bob, shared.at("file"));
  CHECK(copy.at("id") != map.at("id"));
  remove(map);
  CHECK(Reviewer{server}.page(path_of(map)).status == 404);
  CHECK(Reviewer{server}.get(path_of(copy)).at("file") == shared.at("file"));
}

TEST_CASE_FIXTURE(MapRoom, "only its author changes a map, and only from its newest version") {
  const Json map = save(land_map());
  const std::string first = path_of(map) + "?version=1";
  CHECK(ask(bob, "PUT", first, sea_map()).status == 403);
  CHECK(ask(bob, "DELETE", path_of(map)).status == 403);
  CHECK(ask(ann, "PUT", path_of(map), sea_map()).status == 400);
  CHECK(ask(ann, "PUT", first, Json::object()).status == 400);
  CHECK(ask(ann, "PUT", "own-maps/none?version=1", sea_map()).status == 404);
  for (const std::string method : {"GET", "POST"})
    CHECK(ask_as(server, "unknown", method, "own-maps").status == 401);
  CHECK(maps_of(ann) == Json::array({map}));

  const Json edited = edit(map, sea_map());
  CHECK(edited.at("id") == map.at("id"));
  CHECK(edited.at("version") == 2);
  CHECK(is_dealt_from(edited.at("board"), sea_map()));
  CHECK(ask(ann, "PUT", first, land_map()).status == 409);
  CHECK(maps_of(ann) == Json::array({edited}));
}

TEST_CASE_FIXTURE(MapRoom, "a map that is broken or past a limit is refused, and not stored") {
  server.restart_with(flags_with({"--max-map-hexes", "20"}));
  CHECK(ask(ann, "POST", "own-maps", wide_map()).body ==
        "This map has 37 hexes, and a map may have 20 at most.\n");
  Json broken = land_map();
  broken["pools"][0]["numbers"].erase(0);
  CHECK(ask(ann, "POST", "own-maps", broken).status == 400);
  CHECK(ask(ann, "POST", "own-maps", land_map("Two\nlines")).status == 400);
  CHECK(maps_of(ann).empty());
}

TEST_CASE_FIXTURE(MapRoom, "a map is refused if its download would be too large to upload") {
  const Json map = wide_map();
  server.restart_with(flags_with({"--max-map-bytes", std::to_string(map.dump().size())}));
  CHECK(ask(ann, "POST", "map-checks", map).status == 200);
  CHECK(ask(ann, "POST", "own-maps", map).status == 413);
  CHECK(maps_of(ann).empty());
}

TEST_CASE_FIXTURE(MapRoom, "maps that are posted at the same time cannot pass the quota") {
  server.restart_with(flags_with({"--max-maps", "2"}));
  std::vector<std::future<Page>> posts;
  for (const char* name : {"A", "B", "C", "D", "E", "F"})
    posts.push_back(std::async(
        std::launch::async, [this, name] { return ask(ann, "POST", "own-maps", land_map(name)); }));
  std::multiset<unsigned> statuses;
  for (std::future<Page>& post : posts) statuses.insert(post.get().status);
  CHECK(statuses == std::multiset<unsigned>{200, 200, 403, 403, 403, 403});

  const Json kept = maps_of(ann).at(0);
  CHECK(save(land_map(kept.at("name"))) == kept);
  remove(edit(kept, sea_map()));
  CHECK(save(land_map("G")).at("name") == "G");
  CHECK(save_map(server, bob, land_map()).at("author") == "Bob");
}

TEST_CASE_FIXTURE(MapRoom, "a list says why a map does not suit a table") {
  save(sea_map());
  const auto refusal_for = [&](const std::string& table) {
    return maps_of(ann, '?' + table).at(0).value("/refusal/key"_json_pointer, "");
  };
  CHECK(refusal_for("variant=seafarers&seats=4").empty());
  CHECK(refusal_for("variant=seafarers&seats=5") == "input.map_seats_at_most");
  CHECK_FALSE(refusal_for("variant=classic&seats=4").empty());
  CHECK(ask(ann, "GET", "own-maps?variant=chess&seats=2").status == 400);
}

TEST_CASE_FIXTURE(MapRoom, "what another version worked out of a map is worked out again") {
  const Json map = save(land_map());
  tamper(server, "UPDATE maps SET games = '[]'");
  CHECK(maps_of(ann).at(0).at("games").empty());

  tamper(server, "UPDATE maps SET summarized_by = 'older'");
  CHECK(Reviewer{server}.get(path_of(map)).at("map") == map);
  CHECK(maps_of(ann) == Json::array({map}));
  tamper(server, "UPDATE maps SET games = '[]' WHERE summarized_by != 'older'");
  CHECK(maps_of(ann).at(0).at("games").empty());
}

TEST_CASE_FIXTURE(MapRoom, "a download has a safe name, and is the same map when it is posted") {
  for (const auto& sample : std::vector<Words>{{"Île \"Ann\"; ../x", "hexhold-ile-ann-x.json"},
                                               {"島", "hexhold-map.json"},
                                               {" ", "hexhold-map.json"}}) {
    const Json map = save(land_map(sample[0]));
    const Page file = Reviewer{server}.page(path_of(map) + "/file");
    CHECK(file.headers.at("Content-Disposition") == "attachment; filename=\"" + sample[1] + '"');
    CHECK(body_of(ask_as(server, ann.token, "POST", "own-maps", file.body)).at("map") == map);
  }
}

TEST_CASE_FIXTURE(MapRoom, "a file of Pioneers is stored as ours, and says what was left out") {
  const std::string file = "num-bridges 3\n" + std::string{twin_isles};
  const Json saved = body_of(ask_as(server, ann.token, "POST", "own-maps", file));
  CHECK(contains(saved.at("left_out").dump(), "num-bridges"));
  CHECK(Reviewer{server}.get(path_of(saved.at("map")) + "/file").at("format") == "hexhold-map");
}

TEST_CASE_FIXTURE(MapRoom, "the admin finds and deletes maps, a page at a time") {
  const Json first = save(land_map("First"));
  for (int number = 0; number < 25; ++number) save(land_map(std::to_string(number)));
  const Json page = body_of(as_admin("GET", "maps"));
  CHECK(page.at("maps").size() == 25);
  const Json rest = body_of(as_admin("GET", "maps?before=" + page.at("next").dump())).at("maps");
  REQUIRE(rest.size() == 1);
  CHECK(rest[0].at("id") == first.at("id"));
  CHECK(rest[0].at("author") == "Ann");
  CHECK(body_of(as_admin("GET", "maps?search=first")).at("maps") == rest);

  const std::string path = "maps/" + first.at("id").get<std::string>();
  CHECK(ask(ann, "DELETE", "admin/" + path).status == 401);
  CHECK(as_admin("DELETE", path).status == 204);
  CHECK(as_admin("DELETE", path).status == 404);
  CHECK(maps_of(ann).size() == 25);
}

TEST_CASE_FIXTURE(MapRoom, "an erasure takes a player's maps, and their names out of games") {
  const Json map = save(sea_map("Secret Cove"));
  Table table = table_on(server, map, "seafarers");
  table.start().play(4);
  table.catch_up();
  REQUIRE(table[0].room.at("own_map").at("name") == "Secret Cove");

  REQUIRE(as_admin("DELETE", "players/1").status == 204);
  CHECK(Reviewer{server}.page(path_of(map)).status == 404);
  table[0].await_room(has_nameless_map);
  table.play(4);
  bring_to_end(table);
  const Json record = table.replayed_record(server);
  CHECK(record.at("map").at("hexes") == sea_map().at("hexes"));
  CHECK_FALSE(record.at("map").contains("name"));
  for (const char* file : {"hexhold.db", "hexhold.db-wal"})
    CHECK_FALSE(contains(read_file(server.data() / file), "Secret Cove"));
}

TEST_CASE_FIXTURE(MapRoom, "a merge keeps the maps of both players, even past the quota") {
  server.restart_with(flags_with({"--max-maps", "1"}));
  bob.reconnect(server);
  const Json map = save(land_map("Secret Cove"));
  save_map(server, bob, land_map("Secret Cove"));
  Table table = table_on(server, map, "classic");

  REQUIRE(ask(ann, "POST", "me/merge", {{"key", personal_key_of(bob)}}).status == 204);
  CHECK(maps_of(bob).size() == 2);
  CHECK(body_of(ask(bob, "GET", path_of(map))).at("is_mine") == true);
  REQUIRE(as_admin("DELETE", "players/2").status == 204);
  table[0].await_room(has_nameless_map);
}

TEST_CASE_FIXTURE(MapRoom, "a backup holds the maps, and the games on them") {
  const Json map = save(sea_map());
  Table table = table_on(server, map, "seafarers");
  table.start().play(4);

  Server other;
  other.kill();
  REQUIRE(run_hexhold({"restore", "--data", other.data().path(), "-"},
                      {.input = as_admin("GET", "backup").body})
              .exit_code == 0);
  table.restart(other);
  CHECK(Reviewer{other}.get(path_of(map)).at("map") == map);
  CHECK(is_dealt_from(table[0].view.at("board"), sea_map()));
}

}  // namespace
}  // namespace hexhold::test
