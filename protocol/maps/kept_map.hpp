#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/maps/own_map.hpp"

// A player's map as the database and the games on it keep it.
namespace hexhold::protocol {

/// A map's layout is its file without its name, on one line.
std::string write_layout(maps::MapFile file);
/// It checks nothing but the shape, so that no later check locks a stored map out.
maps::MapFile read_layout(std::string_view layout);
/// The text of the whole file. An empty name is left out.
std::string named_layout(const std::string& layout, const std::string& name);

/// `read_setup` and then `on_own_map`. The option `map` is ignored. Throws BadInput.
OwnSetup read_own_setup(std::string_view variant, std::optional<int> seats,
                        std::string_view options_json, const maps::MapFile& file,
                        int revision = newest_revision);

/// Puts a stored setup back on the map that `on_own_map` once took, without asking again.
OwnSetup back_on_own_map(const Setup& stored, const maps::MapFile& file);

}  // namespace hexhold::protocol
