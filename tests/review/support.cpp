#include "tests/review/support.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "protocol/journal/stored_view.hpp"
#include "protocol/record/record.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/catalog.hpp"
#include "rules/core/engine.hpp"
#include "storage/database/sqlite.hpp"

namespace hexhold::test {

namespace {

Json accepted(const Page& page) {
  if (page.status != 200) throw std::runtime_error{std::to_string(page.status) + " " + page.body};
  return Json::parse(page.body);
}

int few_seats(const std::string& variant) {
  const GameInfo& info = find_game(variant)->info();
  return std::clamp(3, info.min_seats, info.max_seats);
}

struct Shown {
  Json view, events;
};

/// By position. What was taken back is overwritten by the move that took its place.
std::map<std::size_t, Shown> shown_to(const Guest& guest) {
  std::map<std::size_t, Shown> shown;
  Json view;
  std::istringstream lines{guest.transcript};
  for (std::string line; std::getline(lines, line);) {
    const Json message = Json::parse(line);
    if (message.at("type") != "state" && message.at("type") != "update") continue;
    if (message.at("type") == "state")
      view = message.at("view");
    else
      protocol::apply_patch(view, message.at("patch"));
    if (!message.contains("undone"))
      shown[message.value("moves", message.at("seq"))] = {view, message.value("events", Json{})};
  }
  return shown;
}

}  // namespace

Words variants() {
  Words ids;
  for (const Game* game : catalog()) ids.emplace_back(game->info().id);
  return ids;
}

const Json& bot_game(const std::string& variant) {
  static std::map<std::string, Json> played;
  Json& record = played[variant];
  if (!record.is_null()) return record;

  std::string bots = "normal";
  for (int seat = 1; seat < few_seats(variant); ++seat) bots += ",normal";
  const TempFolder folder;
  const Finished run = run_hexhold(
      {"simulate", "--variant", variant, "--bots", bots, "--records", folder.path().string()});
  if (run.exit_code != 0) throw std::runtime_error{run.err};
  return record = Json::parse(read_file(folder / "000000.json"));
}

Json first_moves(Json record, std::size_t count) {
  auto& moves = record.at("moves").get_ref<Json::array_t&>();
  moves.resize(std::min(count, moves.size()));
  return record;
}

Json idle_game(int moves) {
  SeededRandom luck{1};
  const Setup setup = protocol::read_setup("classic", 3, "{}");
  protocol::Record record{setup, {"Ann", "Bob", "Cy"}, setup.game->deal(setup, luck)};
  for (State state = start(setup, record.board); std::ssize(record.moves) < moves;) {
    const Seat seat = waiting(state).front();
    const Move move = default_move(state, seat).value();
    Chance chance{luck};
    apply_legal(state, seat, move, chance);
    record.moves.push_back({seat, move, chance.draws()});
  }
  return Json::parse(protocol::write_record(record));
}

Table table_for(const Server& server, const std::string& variant) {
  std::vector<const char*> names{"Ann", "Bob", "Cy"};
  names.resize(index(few_seats(variant)));
  return {server, names, {}, Json::object(), variant};
}

void bring_to_end(Table& table) {
  if (table.awaited() == nullptr) return;
  for (Guest& guest : table.guests) {
    const Json& seat = guest.room.at("seat");
    if (!seat.is_null() && guest.view.at("players").at(seat.get<std::size_t>()).at("out") == false)
      guest.order("vote_abandon", {{"agree", true}});
  }
  for (Guest& guest : table.guests)
    while (!guest.last.contains("outcome")) guest.expect("update");
  table.catch_up();
}

Reviewer::Reviewer(const Server& server, const std::string& token) : server_{&server} {
  if (!token.empty()) headers_["Authorization"] = "Bearer " + token;
}

Page Reviewer::page(const std::string& path) const {
  return fetch(server_->port(), "/api/" + path, headers_);
}

Page Reviewer::post(const std::string& path, const std::string& body) const {
  return fetch(server_->port(), "/api/" + path, headers_, "POST", body);
}

Page Reviewer::remove(const std::string& path) const {
  return fetch(server_->port(), "/api/" + path, headers_, "DELETE");
}

Json Reviewer::get(const std::string& path) const { return accepted(page(path)); }

std::string Reviewer::upload(const Json& record) const {
  return accepted(post("uploads", record.dump())).at("code");
}

Json Reviewer::analysis(const std::string& code) const {
  Json answer;
  wait_until("the analysis ends", [&] {
    answer = get(route(code, "analysis"));
    return answer.at("status") != "working";
  });
  return answer;
}

std::string route(const std::string& code, const std::string& part) {
  return "games/" + code + "/" + part;
}

std::string branch(const Reviewer& reviewer, const std::string& code, const std::string& query) {
  return accepted(reviewer.post(route(code, "branch?" + query))).at("code");
}

Json record_played_on(Studio& studio, const std::string& code, std::size_t position) {
  const std::string lobby = branch(studio.reviewer, code, "position=" + std::to_string(position));
  Guest& ann = studio.ann;
  ann.reconnect(studio.server);
  for (const std::string& kind : column(ann.join(lobby), "kind"))
    if (kind == "empty") ann.order("add_bot", {{"level", "random"}});
  ann.order("start");
  ann.play({{"type", "resign"}});

  Page record;
  wait_until("the game is over", [&] {
    record = studio.reviewer.page(route(lobby, "record"));
    return record.status != 403;
  });
  return accepted(record);
}

std::vector<Json> views_of(const Json& replay) {
  std::vector<Json> views;
  views.reserve(replay.at("moves").size() + 1);
  views.push_back(replay.at("view"));
  for (const Json& move : replay.at("moves"))
    protocol::apply_patch(views.emplace_back(views.back()), move.at("patch"));
  return views;
}

void check_shown_live(const Json& replay, const Guest& guest) {
  const std::vector<Json> views = views_of(replay);
  const auto live = shown_to(guest);
  REQUIRE(live.rbegin()->first == views.size() - 1);
  for (const auto& entry : live) {
    const std::size_t position = entry.first;
    const Shown& shown = entry.second;
    CAPTURE(position);
    REQUIRE(views[position] == shown.view);
    if (!shown.events.is_null())
      REQUIRE(replay.at("moves").at(position - 1).at("events") == shown.events);
  }
}

void tamper(const Server& server, const std::string& sql) {
  storage::Database{server.data() / "hexhold.db", storage::Database::Access::write}.run_script(sql);
}

}  // namespace hexhold::test
