#include "tests/server/support/guest.hpp"

#include <algorithm>
#include <atomic>
#include <stdexcept>

namespace hexhold::test {

namespace {

void apply_patch(Json& view, const Json& patch) {
  for (const auto& [path, value] : patch.items()) {
    const Json::json_pointer pointer{path};
    if (Json& parent = view[pointer.parent_pointer()]; value.is_null() && parent.is_object())
      parent.erase(pointer.back());
    else
      view[pointer] = value;
  }
}

Json message_of(const std::string& type, Json fields) {
  fields["type"] = type;
  return fields;
}

}  // namespace

Guest::Guest(const Server& server, const Headers& headers, const std::string& path)
    : socket{std::make_unique<WebSocket>(server.port(), headers, path)} {}

Guest::Guest(const Server& server, const char* name) : Guest{server} {
  ask({{"type", "hello"}, {"protocol", 1}, {"name", name}}, "welcome");
}

void Guest::reconnect(const Server& server) {
  socket = std::make_unique<WebSocket>(server.port());
  ask({{"type", "hello"}, {"protocol", 1}, {"token", token}}, "welcome");
}

void Guest::send(const Json& message) const {
  if (!socket->send(message.dump())) throw std::runtime_error{"The server hung up."};
}

Json Guest::next() {
  const auto text = socket->receive();
  if (!text) return nullptr;
  transcript += *text + '\n';
  Json message = Json::parse(*text);
  absorb(message);
  return message;
}

void Guest::absorb(const Json& message) {
  const std::string type = message.at("type");
  if (type == "welcome") token = message.at("token");
  if (type == "room") room = message;
  if (type == "clock") clock = message;
  if (type == "chat")
    for (const Json& line : message.at("lines")) chat.push_back(line);
  if (type == "state") view = message.at("view");
  if (type == "update") {
    if (message.at("seq") != seq + 1)
      throw std::runtime_error{"After seq " + std::to_string(seq) + " came " + message.dump()};
    apply_patch(view, message.at("patch"));
    events[seq + 1] = message.at("events");
  }
  if (type == "state" || type == "update") {
    last = message;
    seq = message.at("seq");
  }
}

Json Guest::expect(const std::string& type) {
  for (;;) {
    Json message = next();
    if (message["type"] == type) return message;
    if (message["type"] != "room" && message["type"] != "clock")
      throw std::runtime_error{"Expected " + type + ", and got " + message.dump()};
  }
}

Json Guest::ask(const Json& message, const std::string& answer_type) {
  send(message);
  return expect(answer_type);
}

std::string Guest::refusal_of_text(const std::string& text) {
  socket->send(text);
  const Json error = expect("error");
  if (error.value("message", "").empty()) throw std::runtime_error{"No sentence: " + error.dump()};
  return error.at("code");
}

bool Guest::hears_nothing() {
  send({{"type", "ping"}});
  Json message = next();
  while (message["type"] == "room") message = next();
  return message["type"] == "pong";
}

void Guest::catch_up() {
  send({{"type", "ping"}});
  for (Json message = next(); message["type"] != "pong"; message = next())
    if (message["type"].is_null() || message["type"] == "error")
      throw std::runtime_error{"Expected no error, and got " + message.dump()};
}

Json Guest::order(const std::string& type, const Json& fields) {
  send(message_of(type, fields));
  catch_up();
  return room;
}

std::string Guest::refusal_of(const std::string& type, const Json& fields) {
  catch_up();
  return refusal_of(message_of(type, fields));
}

void Guest::await_room(const std::function<bool(const Json&)>& condition) {
  while (room.is_null() || !condition(room)) expect("room");
}

Json Guest::join(const std::string& code) {
  catch_up();
  chat = Json::array();
  send({{"type", "join"}, {"room", code}});
  if (expect("room").at("status") != "lobby") expect("state");
  return room;
}

Json Guest::message_for(const Json& move) {
  static std::atomic<int> made = 0;
  return {{"type", "move"}, {"id", "m" + std::to_string(++made)}, {"move", move}};
}

Json Guest::settle(const Json& message) {
  send(message);
  for (;;) {
    Json answer = next();
    if (answer.is_null()) throw std::runtime_error{"The server hung up."};
    if (answer.at("type") == "error") return answer;
    if (answer.contains("ack") && answer.at("ack") == message.at("id")) return answer;
  }
}

Json Guest::play(const Json& move) {
  Json answer = settle(message_for(move));
  if (answer.at("type") == "error") throw std::runtime_error{move.dump() + ": " + answer.dump()};
  return answer;
}

std::vector<Json> Guest::legal(const std::string& type) const {
  std::vector<Json> moves;
  for (const Json& move : last.at("legal"))
    if (move.at("type") == type) moves.push_back(move);
  return moves;
}

Words column(const Json& room, const char* field) {
  Words values;
  for (const Json& seat : room.at("seats")) values.push_back(seat.at(field));
  return values;
}

Table::Table(const Server& server, const std::vector<const char*>& names, const Words& bots,
             const Json& options, const std::string& variant) {
  for (const char* name : names) guests.emplace_back(server, name);
  Guest& host = guests.front();
  code = host.ask({{"type", "create"},
                   {"variant", variant},
                   {"seats", names.size() + bots.size()},
                   {"options", options}},
                  "room")["code"];
  for (Guest& guest : guests)
    if (&guest != &host) guest.join(code);
  for (const std::string& level : bots) host.send({{"type", "add_bot"}, {"level", level}});
  for (Guest& guest : guests)
    guest.await_room(
        [](const Json& room) { return room.at("seats").back().at("kind") != "empty"; });
}

Table& Table::start() {
  guests.front().send({{"type", "start"}});
  for (Guest& guest : guests) guest.expect("state");
  return *this;
}

void Table::restart(Server& server) {
  server.restart();
  for (Guest& guest : guests) {
    guest.reconnect(server);
    guest.join(code);
  }
  catch_up();
}

void Table::catch_up() {
  for (Guest& guest : guests) guest.catch_up();
}

Guest* Table::awaited() {
  for (;; guests.front().expect("update")) {
    const int newest = std::ranges::max_element(guests, {}, &Guest::seq)->seq;
    for (Guest& guest : guests)
      while (guest.seq < newest) guest.expect("update");

    if (guests.front().last.contains("outcome")) return nullptr;
    for (Guest& guest : guests)
      if (guest.is_asked()) return &guest;
  }
}

Json Table::eager_move(const Guest& guest) {
  for (const std::string type : {"build_city", "build_settlement", "play_knight", "buy_card",
                                 "build_road", "move_robber", "trade_bank"}) {
    const std::vector<Json> moves = guest.legal(type);
    if (!moves.empty()) return moves[random_() % moves.size()];
  }
  return guest.last.at("default");
}

void Table::play(int moves) {
  for (Guest* guest = awaited(); guest != nullptr && moves-- > 0; guest = awaited())
    guest->play(eager_move(*guest));
}

Guest& Table::idle_until(const std::function<bool(const Guest&)>& ready) {
  for (Guest* guest = awaited(); guest != nullptr; guest = awaited()) {
    if (ready(*guest)) return *guest;
    guest->play(guest->last.at("default"));
  }
  throw std::runtime_error{"The game ended first."};
}

void Table::abandon() {
  for (Guest& guest : guests) guest.order("vote_abandon", {{"agree", true}});
  for (Guest& guest : guests) {
    while (!guest.last.contains("outcome")) guest.expect("update");
    guest.catch_up();
  }
}

Json Table::replayed_record(const Server& server) const {
  const std::string record = fetch(server.port(), "/api/games/" + code + "/record").body;
  const Finished replay = run_hexhold({"replay", "-"}, {.input = record});
  if (replay.exit_code != 0) throw std::runtime_error{"The record is refused: " + replay.err};
  return Json::parse(record);
}

}  // namespace hexhold::test
