// A room keeps the map that it was given.

#include "tests/own_maps/support.hpp"

namespace hexhold::test {
namespace {

const Json& previewed_board(const Guest& guest) { return guest.room.at("preview").at("board"); }

TEST_CASE_FIXTURE(MapRoom, "a lobby keeps its copy until it is given another map, or none") {
  const Json map = save(land_map());
  const std::string code = bob.order("create", plan_on(map)).at("code");
  CHECK(bob.room.at("own_map") == Json{{"id", map.at("id")},
                                       {"version", 1},
                                       {"name", "Quiet Bay"},
                                       {"min_seats", 1},
                                       {"max_seats", 4}});
  CHECK(bob.room.at("options").at("points_to_win") == 7);

  const Json edited = edit(map, wide_map());
  bob.order("configure", plan_on(map, "classic", 3, {{"points_to_win", 10}}));
  CHECK(bob.room.at("options").at("points_to_win") == 10);
  CHECK(is_dealt_from(previewed_board(bob), land_map()));

  bob.order("configure", plan_on(edited));
  CHECK(bob.room.at("own_map").at("version") == 2);
  CHECK(is_dealt_from(previewed_board(bob), wide_map()));

  remove(edited);
  server.restart();
  bob.reconnect(server);
  bob.join(code);
  const Json before = previewed_board(bob);
  bob.order("redeal");
  CHECK(previewed_board(bob) != before);
  bob.order("configure", plan_on(edited, "zombies", 3));
  CHECK(is_dealt_from(previewed_board(bob), wide_map()));
  CHECK(bob.refusal_of("configure", plan_on(map)) == "not_found");

  bob.order("configure", {{"variant", "classic"}, {"seats", 2}, {"options", nothing}});
  CHECK_FALSE(bob.room.contains("own_map"));
  CHECK(previewed_board(bob).at("hexes").size() == 19);
  server.restart();
  bob.reconnect(server);
  CHECK_FALSE(bob.join(code).contains("own_map"));
}

TEST_CASE_FIXTURE(MapRoom, "a map is refused where it does not suit, and from all but the host") {
  const Json map = save(sea_map());
  for (const char* type : {"create", "read_preview"}) {
    CHECK(bob.refusal_of(type, plan_on(map, "classic")) == "bad_message");
    CHECK(bob.refusal_of(type, plan_on(map, "seafarers", 5)) == "bad_message");
    CHECK(bob.refusal_of(type, plan_on({{"id", "none"}, {"version", 1}})) == "not_found");
  }
  CHECK(bob.refusal_of("configure", plan_on(map, "seafarers")) == "not_in_room");

  Table table{server, {"Cy", "Di"}};
  CHECK(table[1].refusal_of("configure", plan_on(map, "seafarers")) == "not_host");
  CHECK(table.start()[0].refusal_of("configure", plan_on(map, "seafarers")) == "already_started");
}

TEST_CASE_FIXTURE(MapRoom, "the option `map` gives way to a player's map") {
  const Json sea = save(sea_map());
  const Json land = save(land_map());
  const Json elsewhere{{"map", "fog"}};
  CHECK_FALSE(
      ann.order("create", plan_on(sea, "seafarers", 2, elsewhere))["options"].contains("map"));
  CHECK_FALSE(
      ann.order("create", plan_on(land, "cities_knights", 2, elsewhere))["options"].contains(
          "map"));
  CHECK(ann.order("create", plan_on(sea, "cities_knights"))["options"].contains("map"));

  Json preview{
      {"type", "read_preview"}, {"variant", "seafarers"}, {"own_map", {{"id", sea["id"]}}}};
  CHECK(is_dealt_from(bob.ask(preview, "preview").at("view").at("board"), sea_map()));
}

void check_reviews(const Server& server, const Table& table, const Json& file) {
  const Guest& host = table.guests.front();
  const Reviewer reviewer{server, host.token};
  CHECK(reviewer.get(route(table.code, "heading")).at("own_map") == host.room.at("own_map"));
  CHECK(reviewer.get("history").at("games").at(0).at("game").at("own_map") ==
        host.room.at("own_map"));
  CHECK(views_of(reviewer.get(route(table.code, "replay?as=0"))).back() == host.view);
  CHECK(reviewer.page(route(table.code, "statistics.csv")).status == 200);
  CHECK(reviewer.page(route(table.code, "advice?move=3")).status == 200);
  CHECK(reviewer.analysis(table.code).at("status") == "done");

  const std::string record = reviewer.page(route(table.code, "record")).body;
  CHECK(Json::parse(record).at("map").at("hexes") == file.at("hexes"));
  CHECK(Json::parse(record).at("map").at("name") == file.at("name"));
  const Finished replay = run_hexhold({"replay", "-"}, {.input = record});
  CHECK_MESSAGE(contains(replay.out, "The board and all luck came from the seed"), replay.err);
}

/// On a server that never had the map.
void check_upload(Studio& elsewhere, const Json& record, const Json& statistics, const Json& file) {
  const std::string code = elsewhere.reviewer.upload(record);
  CHECK(elsewhere.reviewer.get(route(code, "record")) == record);
  CHECK(elsewhere.reviewer.get(route(code, "statistics")) == statistics);

  const Json played_on = record_played_on(elsewhere, code, 3);
  CHECK(played_on.at("map") == record.at("map"));
  CHECK(run_hexhold({"replay", "-"}, {.input = played_on.dump()}).exit_code == 0);

  Guest& ann = elsewhere.ann;
  ann.reconnect(elsewhere.server);
  ann.join(ann.room.at("code"));
  ann.join(ann.order("rematch").at("rematch"));
  CHECK(is_dealt_from(previewed_board(ann), file));
  CHECK(ann.room.at("own_map").at("name") == file.at("name"));
  CHECK_FALSE(ann.room.at("own_map").contains("id"));
}

TEST_CASE_FIXTURE(MapRoom,
                  "every game keeps its map through an edit, deletion and all that follows") {
  Studio elsewhere;
  for (const Json& file : {land_map(), wide_map(), sea_map()}) {
    const Words variants = variants_on(save(file));
    REQUIRE(variants.size() >= 2);
    for (const std::string& variant : variants) {
      INFO(file.at("name"), " ", variant);
      const Json map = save(file);
      Table table = table_on(server, map, variant);
      CHECK(is_dealt_from(table.start()[0].view.at("board"), file));
      table.play(16);
      remove(edit(map, land_map("Changed", 4)));

      table.catch_up();
      const Json view = table[0].view;
      table.restart(server);
      CHECK(table[0].view == view);
      table.play(16);
      bring_to_end(table);
      check_reviews(server, table, file);
      check_upload(elsewhere, table.replayed_record(server),
                   Reviewer{server}.get(route(table.code, "statistics")), file);

      const Json kept = table[0].room.at("own_map");
      CHECK(table[0].join(table[0].order("rematch").at("rematch")).at("own_map") == kept);
      CHECK(is_dealt_from(previewed_board(table[0]), file));
    }
  }
}

TEST_CASE_FIXTURE(MapRoom, "a move from before a restart is undone on a deleted map") {
  const Json map = save(wide_map());
  Table table = table_on(server, map, "classic");
  const Json before = table.start()[0].view;
  table.play(1);
  remove(map);
  table.restart(server);
  table[0].order("undo");
  CHECK(table[0].view == before);
}

TEST_CASE_FIXTURE(MapRoom, "a stored game opens under limits that its map is now past") {
  Table table = table_on(server, save(wide_map()), "classic");
  table.start().play(4);
  // Nobody could choose this map for three players today.
  tamper(server, "UPDATE room_maps SET layout = json_set(layout, '$.max_seats', 2)");
  server.restart_with(flags_with({"--max-map-hexes", "20"}));
  table.restart(server);
  table.play(4);
  CHECK(table[0].seq == 8);
  CHECK(as_admin("POST", "rooms/" + table.code + "/close").status == 204);
  CHECK(Reviewer{server}.page(route(table.code, "statistics")).status == 200);
}

TEST_CASE_FIXTURE(MapRoom, "a daily game on a deleted map is played out with nobody there") {
  server.restart_with(flags_with({"--timer-scale", "0.00001"}));
  const Json map = save(sea_map());
  Table table = table_on(server, map, "seafarers");
  remove(map);
  table[0].order("change_settings", {{"timer", "daily"}, {"turn_hours", 12}});
  table.start();
  server.restart();
  wait_until("the game is over",
             [&] { return Reviewer{server}.page(route(table.code, "record")).status == 200; });
  CHECK(is_dealt_from(table.replayed_record(server).at("board"), sea_map()));
}

TEST_CASE_FIXTURE(MapRoom, "a game on a player's map counts towards a league") {
  const std::string league =
      body_of(ask(ann, "POST", "leagues", {{"name", "Fridays"}})).at("id").dump();
  const std::string code = ann.order("create", plan_on(save(wide_map()))).at("code");
  REQUIRE(ask(ann, "PUT", "rooms/" + code + "/league/" + league).status == 204);
  bob.join(code);
  ann.order("start");
  bob.catch_up();
  bob.play({{"type", "resign"}});
  CHECK(contains(ask(ann, "GET", "leagues/" + league + "/results").body, code));
}

}  // namespace
}  // namespace hexhold::test
