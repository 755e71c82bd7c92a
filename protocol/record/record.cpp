#include "protocol/record/record.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/maps/kept_map.hpp"
#include "protocol/maps/map_json.hpp"
#include "protocol/record/board.hpp"
#include "protocol/record/letter_case.hpp"
#include "protocol/text/input_phrases.hpp"
#include "protocol/wire/phrases/own_map_phrases.hpp"
#include "protocol/wire/setup.hpp"

namespace hexhold::protocol {
namespace {

constexpr std::string_view format_name = "hexhold-record";
constexpr int format_version = 1;
constexpr std::size_t seed_digits = 64;
constexpr Phrase whole_record = input_phrases.a_record;

struct RecordedPlayer {
  std::string name;
};
HEXHOLD_DATA(RecordedPlayer, (name))

std::string write_draw(const Context& context, Draw draw) {
  if (draw.kind == Draw::Kind::good) return write(context, static_cast<Good>(draw.value));
  if (draw.kind == Draw::Kind::card) return write(context, static_cast<Card>(draw.value));
  if (draw.kind == Draw::Kind::terrain) return write(context, static_cast<Terrain>(draw.value));
  if (draw.kind == Draw::Kind::event) return write(context, static_cast<EventFace>(draw.value));
  return write(context, draw.value);
}

Draw read_draw(const Context& context, const Json& json, const std::string& where) {
  if (!json.is_string()) return Reader{context}.read<int>(json, where);

  const auto& word = json.get_ref<const std::string&>();
  if (const auto good = value_named(context, reflection::key<Good>, word))
    return static_cast<Good>(*good);
  if (const auto card = value_named(context, reflection::key<Card>, word))
    return static_cast<Card>(*card);
  if (const auto terrain = value_named(context, reflection::key<Terrain>, word))
    return static_cast<Terrain>(*terrain);
  if (const auto face = value_named(context, reflection::key<EventFace>, word))
    return static_cast<EventFace>(*face);
  throw OutOfRange(input_phrases.unknown_draw, where, excerpt(word));
}

RecordedMove read_recorded_move(const Context& context, const Json& json,
                                const std::string& where) {
  Reader reader{context};
  RecordedMove move{reader.read<Seat>(member(json, "seat", where), where + ".seat"),
                    reader.read<Move>(json, where)};
  if (const Json* chance = find_member(json, "chance", where)) {
    if (!chance->is_array())
      throw BadInput(input_phrases.must_be, where + ".chance", input_phrases.a_list);
    for (const Json& draw : *chance)
      move.chance.push_back(read_draw(context, draw, where + ".chance"));
  }
  return move;
}

void check_format(const Json& json) {
  const Json* format = find_member(json, "format", whole_record);
  if (format == nullptr || *format != format_name) throw BadInput(input_phrases.not_a_record);
  const int version = Reader{{}}.read<int>(member(json, "version", whole_record), "version");
  if (version != format_version)
    throw BadInput(input_phrases.record_version, version, format_version);
}

int read_revision(const Json& json) {
  const Json* revision = find_member(json, "rules", whole_record);
  return revision != nullptr ? Reader{{}}.read<int>(*revision, "rules") : first_revision;
}

std::optional<RecordedSeed> read_seed(const Json& json) {
  const Json* hex = find_member(json, "seed", whole_record);
  if (hex == nullptr || !hex->is_string()) return std::nullopt;

  RecordedSeed seed{.hex = *hex};
  // Other programs may note seeds of their own here, which we could not check.
  if (seed.hex.size() != seed_digits ||
      seed.hex.find_first_not_of("0123456789abcdef") != std::string::npos)
    return std::nullopt;
  if (const Json* from = find_member(json, "seed_from", whole_record))
    seed.from = Reader{{}}.read<std::uint16_t>(*from, "seed_from");
  return seed;
}

/// Other programs may keep notes of their own under this key.
const Json* find_own_map(const Json& json) {
  const Json* map = find_member(json, "map", whole_record);
  if (map == nullptr || !map->is_object()) return nullptr;
  const Json* format = find_member(*map, "format", "map");
  return format != nullptr && *format == std::string_view{maps::MapFile{}.format} ? map : nullptr;
}

void read_game_and_map(const Json& json, Record& record) {
  const auto variant =
      Reader{{}}.read<std::string>(member(json, "variant", whole_record), "variant");
  const auto seats = static_cast<int>(record.players.size());
  const Json* found_options = find_member(json, "options", whole_record);
  const std::string options = found_options != nullptr ? found_options->dump() : "{}";
  const int revision = read_revision(json);

  if (const Json* map = find_own_map(json)) {
    try {
      std::vector<Text> left_out;
      record.own_map = read_map(map->dump(), max_hexes, left_out);
      const OwnSetup own = read_own_setup(variant, seats, options, *record.own_map, revision);
      record.setup = own.setup;
      record.map = own.map;
    } catch (const BadInput& error) {
      throw BadInput(own_map_phrases.in_record, error.text());
    }
    return;
  }
  record.setup = read_setup(variant, seats, options, revision);
  if (!record.setup.game->info().board_carries_map) return;
  record.map = map_of_board(record.setup, member(json, "board", whole_record));
  record.setup.map = record.map.get();
}

}  // namespace

Record read_record(std::string_view text) {
  Json json = parse(text);
  standardize_case(json, whole_record);
  check_format(json);

  Record record;
  Reader reader{{}};
  for (const auto& player :
       reader.read<std::vector<RecordedPlayer>>(member(json, "players", whole_record), "players"))
    record.players.push_back(player.name);

  read_game_and_map(json, record);
  record.board = read_board(record.setup, member(json, "board", whole_record));
  record.seed = read_seed(json);

  const Json& moves = member(json, "moves", whole_record);
  if (!moves.is_array()) throw BadInput(input_phrases.must_be, "moves", input_phrases.a_list);
  if (moves.size() > max_record_moves) throw BadInput(input_phrases.record_too_long);
  try {
    for (const Json& move : moves)
      record.moves.push_back(
          read_recorded_move(record.setup, move, fmt::format("moves[{}]", record.moves.size())));
  } catch (const OutOfRange& error) {
    record.impossible_move = error.text();
  } catch (const BadInput& error) {
    throw BadMove(record.moves.size(), error);
  }
  return record;
}

std::string write_recorded_move(const Setup& setup, const RecordedMove& move) {
  std::string object =
      merged(ObjectWriter{}.add("seat", write(setup, move.seat)).finish(), write(setup, move.move));
  if (move.chance.empty()) return object;

  std::vector<std::string> draws;
  draws.reserve(move.chance.size());
  for (const Draw draw : move.chance) draws.push_back(write_draw(setup, draw));
  return merged(object, ObjectWriter{}.add("chance", array_of(draws)).finish());
}

std::string join_record(const RecordParts& parts) {
  std::vector<RecordedPlayer> named;
  named.reserve(parts.players.size());
  for (const std::string& name : parts.players) named.push_back({name});

  ObjectWriter record;
  record.add("format", write({}, std::string{format_name}))
      .add("version", write({}, format_version));
  // Records of the first revision stay as they were released, byte for byte.
  if (parts.revision != first_revision) record.add("rules", write({}, parts.revision));
  record.add("variant", write({}, parts.variant))
      .add("options", parts.options)
      .add("players", write({}, named));
  if (parts.seed) record.add("seed", write({}, parts.seed->hex));
  if (parts.seed && parts.seed->from) record.add("seed_from", write({}, *parts.seed->from));
  if (parts.own_map) record.add("map", *parts.own_map);
  return record.add("board", parts.board).add("moves", array_of(parts.moves, ",\n")).finish() +
         '\n';
}

std::string write_record(const Record& record) {
  RecordParts parts{.variant = std::string{record.setup.game->info().id},
                    .options = write_options(record.setup),
                    .players = record.players,
                    .board = write(record.setup, record.board),
                    .seed = record.seed,
                    .revision = record.setup.revision};
  if (const auto& file = record.own_map)
    parts.own_map = named_layout(write_layout(*file), file->name.value_or(""));
  parts.moves.reserve(record.moves.size());
  for (const RecordedMove& move : record.moves)
    parts.moves.push_back(write_recorded_move(record.setup, move));
  return join_record(parts);
}

}  // namespace hexhold::protocol
