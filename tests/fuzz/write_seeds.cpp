// fuzz_seeds FOLDER: writes the inputs that the fuzzers start from into a subfolder for each
// target, and every word in them into FOLDER/dictionary.

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "protocol/maps/map_json.hpp"
#include "protocol/record/gzip.hpp"
#include "protocol/wire/seat_messages.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/core/game.hpp"
#include "rules/maps/built_in.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/maps/samples.hpp"

namespace hexhold::test {
namespace {

using Json = nlohmann::json;

constexpr auto plain_messages = std::to_array<std::string_view>({
    R"({"type":"hello","protocol":1,"name":"Zoë","token":"t","key":"k","password":"p"})",
    R"({"type":"rename","name":"Bo \ud83c\udfb2"})",
    R"({"type":"join","room":"CFHJ-KLMP"})",
    R"({"type":"add_bot","level":"normal"})",
    R"({"type":"clear_seat","seat":1})",
    R"({"type":"make_host","seat":1})",
    R"({"type":"hand_to_bot","seat":1})",
    R"({"type":"ask_seat","seat":1})",
    R"({"type":"answer_seat","watcher":7,"agree":true})",
    R"({"type":"set_color","color":"green"})",
    R"({"type":"order_seats","order":[2,0,1]})",
    R"({"type":"change_settings","timer":"fast","undo":true,"spectators":false})",
    R"({"type":"change_settings","bot_pace":"fastest","auto_pass":true,"draw_order":true})",
    R"({"type":"skip_building","skip":true})",
    R"({"type":"read_invitation","room":"CFHJ-KLMP"})",
    R"({"type":"read_preview","variant":"zombies","seats":3,"options":{}})",
    R"({"type":"refuse_offers","seat":1,"refuse":true})",
    R"({"type":"pause","paused":true})",
    R"({"type":"vote_abandon","agree":true})",
    R"({"type":"say","text":"Wool?"})",
    R"({"type":"react","reaction":"wow"})",
    R"({"type":"point","place":"0,0,N"})",
    R"({"type":"join_review","view":{"position":3,"seat":1,"tab":"luck"},"following":false})",
    R"({"type":"undo","id":"k3"})",
    R"({"type":"move","move":{"type":"resign"}})",
    R"({"type":"move","move":{"type":"abandon"}})",
    R"({"type":"leave"})",
    R"({"type":"start"})",
    R"({"type":"redeal"})",
    R"({"type":"rematch"})",
    R"({"type":"shuffle_seats"})",
    R"({"type":"list_rooms"})",
    R"({"type":"make_device_key"})",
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
  int count_ = 0;
};

void add_messages(Seeds& seeds, const protocol::Record& record) {
  const Setup& setup = record.setup;
  const Json move = Json::parse(protocol::write_move(setup, record.moves.back().move));
  seeds.add("message", {{"type", "move"}, {"id", "k3"}, {"move", move}});
  seeds.add("message", {{"type", "move_batch"}, {"moves", {move, move}}});
  seeds.add("message", {{"type", "explain"}, {"move_type", move.at("type")}});
  for (const char* type : {"create", "configure"})
    seeds.add("message", {{"type", type},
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
    seeds.add("record", Json::parse(protocol::write_record(record)));
  }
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
  for (const std::string_view message : plain_messages) seeds.add("message", Json::parse(message));
  for (const auto& [record, position] : play_samples()) {
    add_messages(seeds, record);
    seeds.add("record", Json::parse(protocol::write_record(record)));
    if (record.moves.size() < 30 && !record.moves.back().chance.empty())
      add_other_forms(seeds, record);
  }
  add_maps(seeds);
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
