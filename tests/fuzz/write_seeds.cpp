// fuzz_seeds FOLDER: writes the inputs that the fuzzers start from into a subfolder for each
// target, and every word in them into FOLDER/dictionary. It fails if a seed is refused or a type
// of message has none, since a fuzzer seldom finds the way in by itself.

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>
#include <utility>

#include "protocol/maps/map_json.hpp"
#include "protocol/maps/own_map.hpp"
#include "protocol/record/gzip.hpp"
#include "protocol/wire/client_messages.hpp"
#include "protocol/wire/seat_messages.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/catalog.hpp"
#include "rules/core/engine.hpp"
#include "rules/maps/built_in.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/maps/samples.hpp"

namespace hexhold::test {
namespace {

using Json = nlohmann::json;

constexpr auto plain_messages = std::to_array<std::string_view>({
    R"({"type":"hello","protocol":1,"name":"Zoë","token":"t","key":"k","password":"p"})",
    R"({"type":"hello","protocol":1,"provisional":true})",
    R"({"type":"rename","name":"Bo \ud83c\udfb2"})",
    R"({"type":"join","room":"CFHJ-KLMP"})",
    R"({"type":"join","room":"CFHJKLMP","wait_for_seat":true})",
    R"({"type":"create","variant":"cities_knights","own_map":{"id":"m","version":2}})",
    R"({"type":"add_bot","level":"expert"})",
    R"({"type":"clear_seat","seat":1})",
    R"({"type":"make_host","seat":1})",
    R"({"type":"hand_to_bot","seat":1})",
    R"({"type":"ask_still_here","seat":1})",
    R"({"type":"still_here"})",
    R"({"type":"ask_seat","seat":1})",
    R"({"type":"answer_seat","watcher":7,"agree":true})",
    R"({"type":"set_color","color":"green"})",
    R"({"type":"order_seats","order":[2,0,1]})",
    R"({"type":"change_settings","timer":"fast","undo":true,"spectators":false})",
    R"({"type":"change_settings","bot_pace":"fastest","auto_pass":true,"draw_order":true})",
    R"({"type":"change_settings","timer":"daily","turn_hours":24,"name":"Ours","hide_bank":true})",
    R"({"type":"skip_building","skip":true})",
    R"({"type":"plan_discard","keep":{"grain":2,"ore":3}})",
    R"({"type":"consider_offer","offer":1})",
    R"({"type":"read_log","before":40})",
    R"({"type":"looking","looking":false})",
    R"({"type":"read_invitation","room":"CFHJ-KLMP"})",
    R"({"type":"read_preview","variant":"zombies","seats":3,"options":{}})",
    R"({"type":"refuse_offers","seat":1,"refuse":true})",
    R"({"type":"pause","paused":true})",
    R"({"type":"vote_abandon","agree":true})",
    R"({"type":"say","text":"Wool?"})",
    R"({"type":"react","reaction":"wow"})",
    R"({"type":"point","place":"0,0,N"})",
    R"({"type":"join_review","view":{"position":3,"seat":1,"tab":"luck"},"following":false})",
    R"({"type":"follow_review","following":true})",
    R"({"type":"lead_review","player":7})",
    R"({"type":"show_in_review","view":{"position":9}})",
    R"({"type":"point_in_review","place":"0,0"})",
    R"({"type":"leave_review"})",
    R"({"type":"undo","id":"k3"})",
    R"({"type":"move","move":{"type":"resign"}})",
    R"({"type":"move","move":{"type":"abandon"}})",
    R"({"type":"leave","keep_seat":true})",
    R"({"type":"start"})",
    R"({"type":"redeal"})",
    R"({"type":"rematch"})",
    R"({"type":"shuffle_seats"})",
    R"({"type":"list_rooms"})",
    R"({"type":"make_device_key"})",
    R"({"type":"make_personal_key"})",
    R"({"type":"ping"})",
});

class Seeds {
 public:
  explicit Seeds(std::filesystem::path folder) : folder_{std::move(folder)} {}

  void add_bytes(const char* target, std::string_view bytes) {
    std::filesystem::create_directories(folder_ / target);
    std::ofstream{folder_ / target / ("seed-" + std::to_string(++count_)), std::ios::binary}
        << bytes;
  }

  void add(const char* target, const Json& json) {
    add_bytes(target, json.dump());
    note_words(json);
  }

  void add_message(const Json& message) {
    const auto parsed = protocol::parse_client_message(message.dump());
    const auto* accepted = std::get_if<protocol::ClientMessage>(&parsed);
    if (accepted == nullptr) throw std::logic_error{"This seed is refused: " + message.dump()};
    message_types_.insert(accepted->index());
    add("message", message);
  }

  void add_record(const protocol::Record& record) {
    const std::string text = protocol::write_record(record);
    if (protocol::read_record(text).moves.size() != record.moves.size())
      throw std::logic_error{"This seed is cut short: " + text};
    add("record", Json::parse(text));
  }

  void require_every_message_type() const {
    for (std::size_t type = 0; type < std::variant_size_v<protocol::ClientMessage>; ++type)
      if (!message_types_.contains(type))
        throw std::logic_error{"ClientMessage's type " + std::to_string(type) + " has no seed."};
  }

  void write_dictionary() const {
    std::ofstream file{folder_ / "dictionary"};
    const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
    for (const std::string& word : words_)
      if (std::ranges::all_of(word, is_ascii)) file << '"' << word << "\"\n";
  }

 private:
  void note_words(const Json& json) {
    if (json.is_string()) words_.insert(json.get<std::string>());
    if (!json.is_structured()) return;
    for (const auto& [key, value] : json.items()) {
      if (json.is_object()) words_.insert(key);
      note_words(value);
    }
  }

  std::filesystem::path folder_;
  std::set<std::string> words_;
  std::set<std::size_t> message_types_;
  int count_ = 0;
};

void add_messages(Seeds& seeds, const protocol::Record& record) {
  const Setup& setup = record.setup;
  const Json move = Json::parse(protocol::write_move(setup, record.moves.back().move));
  seeds.add_message({{"type", "move"}, {"id", "k3"}, {"move", move}});
  seeds.add_message({{"type", "move_batch"}, {"moves", {move, move}}});
  seeds.add_message({{"type", "explain"}, {"move_type", move.at("type")}});
  for (const char* type : {"create", "configure"})
    seeds.add_message({{"type", type},
                       {"variant", setup.game->info().id},
                       {"seats", setup.seats},
                       {"options", Json::parse(protocol::write_options(setup))}});
}

/// Adds the record gzipped, with a byte order mark, in UTF-16, and with a seed.
void add_other_forms(Seeds& seeds, protocol::Record record) {
  record.players.assign(record.players.size(), "Ann");
  const std::string text = protocol::write_record(record);
  seeds.add_bytes("record", protocol::gzip(text));
  seeds.add_bytes("record", "\xEF\xBB\xBF" + text);
  std::string utf16 = "\xFF\xFE";
  for (const char letter : text) utf16.append({letter, '\0'});
  seeds.add_bytes("record", utf16);

  for (const std::optional<int> from : {std::optional<int>{}, std::optional{0}}) {
    record.seed = {.hex = std::string(64, 'a'), .from = from};
    seeds.add_record(record);
  }
}

/// A record of the set-up, which brings its map along.
protocol::Record opening_on(const maps::MapFile& file, const Game& game) {
  const protocol::OwnSetup own = protocol::on_own_map({game, game.info().usual_seats}, file);
  SeededRandom luck{1};
  protocol::Record record{.setup = own.setup,
                          .players = std::vector<std::string>(index(own.setup.seats), "Ann"),
                          .board = own.setup.game->deal(own.setup, luck),
                          .own_map = file,
                          .map = own.map};
  for (State state = start(record.setup, record.board); state.turn.number < 2;) {
    const Seat seat = waiting(state).front();
    const Move move = default_move(state, seat).value();
    Chance chance{luck};
    apply_legal(state, seat, move, chance);
    record.moves.push_back({seat, move, chance.draws()});
  }
  return record;
}

void add_records_on_own_maps(Seeds& seeds) {
  for (const char* game :
       {"classic", "cities_knights", "zombies", "escape", "new_catan", "thermonuclear"})
    seeds.add_record(opening_on(maps::built_in_file("standard"), *find_game(game)));
  for (const char* game : {"seafarers", "cities_knights"})
    seeds.add_record(opening_on(maps::built_in_file("fog"), *find_game(game)));
  seeds.add_record(opening_on(maps::built_in_file("islet"), *find_game("solitaire")));
}

void add_maps(Seeds& seeds) {
  for (const char* name : {"islet", "standard", "new_shores", "fog", "desert", "new_world"})
    seeds.add("map", Json::parse(protocol::write_map(maps::built_in_file(name))));
  maps::MapFile draft = maps::built_in_file("fog");
  draft.name = "A draft";
  draft.fog = {.automatic = true};
  std::ranges::fill(draft.pools, draft.fog);
  draft.harbor_pool.clear();
  draft.automatic_harbors = true;
  seeds.add("map", Json::parse(protocol::write_map(draft)));
  seeds.add_bytes("pioneers", twin_isles);
  seeds.add_bytes("pioneers", "title Twin isles\nrandom-terrain\n" + std::string{twin_isles} +
                                  "nosetup 5 1 1\n");
}

void write_seeds(const std::filesystem::path& folder) {
  Seeds seeds{folder};
  for (const std::string_view message : plain_messages) seeds.add_message(Json::parse(message));
  for (const auto& [record, position] : play_samples()) {
    add_messages(seeds, record);
    seeds.add_record(record);
    if (record.moves.size() < 30 && !record.moves.back().chance.empty())
      add_other_forms(seeds, record);
  }
  add_records_on_own_maps(seeds);
  add_maps(seeds);
  seeds.require_every_message_type();
  seeds.write_dictionary();
}

}  // namespace
}  // namespace hexhold::test

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument{"Usage: fuzz_seeds FOLDER"};
  hexhold::test::write_seeds(argv[1]);
  return 0;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
