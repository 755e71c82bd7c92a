#include "server/http/maps/map_routes.hpp"

#include "protocol/json/writer.hpp"
#include "protocol/wire/api/maps.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/catalog.hpp"

namespace hexhold::server {
namespace {

/// The same for every request, so that a map's picture never changes.
constexpr std::uint64_t picture_seed = 1;

protocol::ListedMap listed_map(const Setup& setup, std::string_view key) {
  SeededRandom random{picture_seed};
  const auto [least, most] = protocol::seats_of_map(setup);
  protocol::ListedMap listed{.key = std::string{key},
                             .board = {protocol::write(setup, setup.game->deal(setup, random))},
                             .min_seats = least,
                             .max_seats = most};
  if (const std::optional<protocol::Text> why = protocol::map_refusal(setup))
    listed.refusal = {why->english(), protocol::encode_key(*why), protocol::encode_arguments(*why)};
  return listed;
}

protocol::MapList maps_of(const Game& game, int seats) {
  protocol::MapList list;
  for (const Option& option : game.info().options) {
    if (option.key != map_option_key) continue;
    for (int value = 0; const Choice& choice : option.choices)
      list.maps.push_back(listed_map(Setup{game, seats}.set(option, value++), choice.key));
  }
  return list;
}

Continuation<HttpResponse> get_maps(const ApiCall& call) {
  if (const Game* game = find_game(call.parts[0]))
    for (int seats = game->info().min_seats; seats <= game->info().max_seats; ++seats)
      if (call.parts[1] == std::to_string(seats))
        return OnWorker{[game, seats, request = call.request] {
          return json_response(*request, maps_of(*game, seats));
        }};
  return no_such_page();
}

}  // namespace

ApiRoutes map_routes() { return {{"GET", "/api/maps/*/*", get_maps}}; }

}  // namespace hexhold::server
