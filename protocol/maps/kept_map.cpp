#include "protocol/maps/kept_map.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/maps/map_shape.hpp"
#include "protocol/wire/setup.hpp"

namespace hexhold::protocol {

std::string write_layout(maps::MapFile file) {
  file.name.reset();
  return write({}, file);
}

maps::MapFile read_layout(std::string_view layout) {
  return Reader{{}, Reader::Missing::keep_default}.read<maps::MapFile>(parse(layout), "map");
}

std::string named_layout(const std::string& layout, const std::string& name) {
  if (name.empty()) return layout;
  return merged(ObjectWriter{}.add("name", write({}, name)).finish(), layout);
}

OwnSetup read_own_setup(std::string_view variant, std::optional<int> seats,
                        std::string_view options_json, const maps::MapFile& file, int revision) {
  Json options = parse(options_json);
  if (options.is_object()) options.erase(std::string{map_option_key});
  const std::string others = options.dump();
  if (!seats) seats = usual_seats_on(*read_setup(variant, {}, "{}").game, *maps::make_map(file));
  return on_own_map(read_setup(variant, seats, others, revision), file, others);
}

OwnSetup back_on_own_map(const Setup& stored, const maps::MapFile& file) {
  SharedMap map = stored.game->map_from(file);
  const Setup setup = stored.on(*map);
  return {setup, std::move(map)};
}

}  // namespace hexhold::protocol
