#include "server/http/maps/map_routes.hpp"

#include <set>

#include "protocol/json/writer.hpp"
#include "protocol/maps/map_file_phrases.hpp"
#include "protocol/maps/map_games.hpp"
#include "protocol/maps/map_problems.hpp"
#include "protocol/wire/api/maps.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/catalog.hpp"
#include "rules/maps/built_in.hpp"
#include "server/http/maps/posted_map.hpp"
#include "server/http/parameters.hpp"

namespace hexhold::server {
namespace {

/// The same for every request, so that a map's picture never changes.
constexpr std::uint64_t picture_seed = 1;

auto picture_of(const Setup& setup) {
  SeededRandom random{picture_seed};
  return protocol::Encoded<protocol::BoardTag>{
      protocol::write(setup, setup.game->deal(setup, random))};
}

protocol::ListedMap listed_map(const Setup& setup, std::string_view key) {
  const auto [least, most] = protocol::seats_of_map(setup);
  protocol::ListedMap listed{
      .key = std::string{key}, .board = picture_of(setup), .min_seats = least, .max_seats = most};
  if (const auto why = protocol::map_refusal(setup)) listed.refusal = protocol::map_text(*why);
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

protocol::Text template_title(Phrase label, int size) {
  if (size == 0) return label;
  return {size == 1 ? protocol::map_file_phrases.large : protocol::map_file_phrases.huge, label};
}

/// Several games may offer one map. It is listed once, with the title and the deal of the first.
protocol::MapTemplates all_templates() {
  protocol::MapTemplates all;
  std::set<std::string_view> listed;
  for (const Game* game : catalog()) {
    const GameInfo& info = game->info();
    const auto option = std::ranges::find(info.options, map_option_key, &Option::key);
    if (option == info.options.end()) continue;
    for (int value = 0; value < std::ssize(option->choices); ++value) {
      const Choice& choice = option->choices[index(value)];
      if (!listed.insert(choice.key).second) continue;
      for (int size = 0; maps::MapFile & file : maps::built_in_sizes(choice.key)) {
        const Setup setup = Setup{*game, file.max_seats}.set(*option, value);
        all.templates.push_back({protocol::map_text(template_title(choice.label, size++)),
                                 std::move(file), picture_of(setup)});
      }
    }
  }
  return all;
}

Continuation<HttpResponse> get_templates(const ApiCall& call) {
  return OnWorker{[request = call.request] {
    static const std::string json = protocol::write({}, all_templates());
    return json_response(*request, json);
  }};
}

/// A name that would be refused is one more problem, so that the editor keeps its board.
protocol::MapReport report_on_posted(const HttpRequest& request, const Maximums& max) {
  const std::int64_t seed = find_number(request, "seed", 0, INT64_MAX).value_or(picture_seed);
  protocol::MapDraft draft = read_posted_draft(request, max);
  std::optional<protocol::Text> bad_name;
  try {
    clean_map_name(draft, max);
  } catch (const RefusalError& refusal) {
    bad_name = refusal.text;
  }

  protocol::MapReport report =
      protocol::report_on(std::move(draft.file), static_cast<std::uint64_t>(seed));
  if (bad_name) report.problems.insert(report.problems.begin(), {protocol::map_text(*bad_name)});
  for (const protocol::Text& note : draft.left_out)
    report.left_out.push_back(protocol::map_text(note));
  report.limits = map_limits(max);
  return report;
}

Continuation<HttpResponse> post_check(const ApiCall& call) {
  return OnWorker{[request = call.request, &max = call.services.settings.max] {
    // The editor hangs up on a check when the map has changed again.
    throw_if_cancelled(request->hung_up);
    return json_response(*request, report_on_posted(*request, max));
  }};
}

}  // namespace

ApiRoutes map_routes() {
  return {{"GET", "/api/maps/*/*", get_maps},
          {"GET", "/api/map-templates", get_templates},
          {"POST", "/api/map-checks", post_check}};
}

}  // namespace hexhold::server
