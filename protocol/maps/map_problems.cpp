#include "protocol/maps/map_problems.hpp"

#include <set>

#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/maps/map_file_phrases.hpp"
#include "protocol/maps/map_games.hpp"
#include "protocol/maps/own_map.hpp"
#include "protocol/text/fault_text.hpp"
#include "rules/catalog.hpp"
#include "rules/maps/advice.hpp"
#include "rules/maps/deal.hpp"
#include "rules/maps/faults.hpp"
#include "rules/maps/isolated_land.hpp"
#include "rules/maps/phrases.hpp"

namespace hexhold::protocol {
namespace {

using maps::advice;

/// A problem that keeps a map from being played.
struct MapError {
  Text refusal;  ///< of its file
  Text advice;
  std::vector<std::string> places;
  std::optional<int> pool;
};

Text unplayable(BoardFault cause) {
  // An unknown place is whatever the file had there, of any length.
  if (cause.phrase.key == maps::phrases.unknown_place.key) cause.place = excerpt(cause.place);
  return {map_file_phrases.unplayable, text_of(cause)};
}

Text advice_for(const maps::MapFault& fault) {
  if (fault.counts.empty()) return fault.advice;
  if (fault.counts.size() == 1) return {fault.advice, fault.counts[0]};
  return {fault.advice, fault.counts[0], fault.counts[1]};
}

/// The hexes that have one of these terrains, or may be dealt one.
Hexes hexes_with(const Map& map, Terrains terrains) {
  const auto is_wanted = [&](Terrain terrain) { return terrains.has(terrain); };
  Hexes hexes = map.fixed.where([&](const Tile& tile) { return is_wanted(tile.terrain); });
  for (const Pool& pool : map.pools) {
    hexes -= pool.take_terrain;
    if (std::ranges::any_of(pool.terrains, is_wanted)) hexes |= pool.take_terrain;
  }
  return hexes;
}

bool is_barren(const Map& map) {
  const Terrains yielding = Terrains::first(reflection::words<Terrain>.size()).where(takes_number);
  return hexes_with(map, yielding).empty();
}

/// Whether so many hexes must share a terrain and a number that every roll could claim more than
/// the bank has. Nobody would be paid again. It takes four such hexes, and few kinds of them.
bool is_too_uniform(const Map& map) {
  std::set<Terrain> terrains;
  std::multiset<int> numbers;
  const auto add = [&](const auto& pool) {
    std::ranges::copy_if(pool.terrains, std::inserter(terrains, terrains.end()), takes_number);
    numbers.insert(pool.numbers.begin(), pool.numbers.end());
  };
  std::ranges::for_each(map.pools, add);
  add(map.fixed.fog.value_or(FogPool{}));
  for (const Tile& tile : map.fixed.hexes) {
    if (takes_number(tile.terrain)) terrains.insert(tile.terrain);
    if (tile.number) numbers.insert(*tile.number);
  }
  const std::size_t kinds = terrains.size() * std::set(numbers.begin(), numbers.end()).size();
  return kinds < 10 && numbers.size() > 3 * kinds;
}

/// Adds why no game can be played on a map, even if it can be dealt.
void add_reasons_for_no_game(const maps::MapFile& file, const maps::CheckedMap& checked,
                             std::vector<MapError>& errors) {
  const Map& map = *checked.map;
  const bool is_at_sea = map.has_sea();
  // While a pool does not add up, or there is hardly any land, this would only be noise.
  if (checked.faults.all().empty() && is_barren(map))
    errors.push_back({unplayable({map_file_phrases.barren}), advice.barren});
  else if (checked.faults.all().empty() && is_too_uniform(map))
    errors.push_back({unplayable({map_file_phrases.too_uniform}), advice.too_uniform});
  if (const Hexes hexes = hexes_with(map, {Terrain::gold, Terrain::fog}); hexes.any() && !is_at_sea)
    errors.push_back({unplayable({map_file_phrases.needs_sea}), advice.needs_sea,
                      maps::names_of(map.island, hexes)});
  if (is_at_sea && !map.fixed.points)
    errors.push_back({map_file_phrases.needs_points, advice.needs_points});

  if (!errors.empty()) return;
  if (const std::optional<Text> refusal = refusal_by_every_game(file, map)) {
    const Text text{advice.no_game, *refusal};
    errors.push_back({text, text});
  }
}

std::vector<MapError> errors_of(const maps::MapFile& file, const maps::CheckedMap& checked) {
  std::vector<MapError> errors;
  for (const maps::MapFault& fault : checked.faults.all())
    errors.push_back({unplayable(fault.cause), advice_for(fault), fault.places, fault.pool});
  if (checked.map) add_reasons_for_no_game(file, checked, errors);
  return errors;
}

void add_warnings(const maps::CheckedMap& checked, std::vector<MapProblem>& problems) {
  const Map& map = *checked.map;
  const auto warn = [&](const Text& text, const Hexes& hexes = {}) {
    problems.push_back({map_text(text), true, maps::names_of(map.island, hexes)});
  };

  const auto [unreachable, cut_off] = maps::isolated_land(map);
  if (unreachable.any()) warn(advice.unreachable, unreachable);
  if (cut_off.any()) warn(advice.cut_off, cut_off);

  const Board& fixed = map.fixed;
  if (!map.has_sea() && (fixed.start || fixed.regions || fixed.bonus > 0)) warn(advice.only_at_sea);

  if (!checked.faults.all().empty() || is_barren(map)) return;
  constexpr std::array names{advice.lumber, advice.brick, advice.wool, advice.grain, advice.ore};
  const FogPool fog = fixed.fog.value_or(FogPool{});
  for (const Good resource : resources) {
    const auto terrain = static_cast<Terrain>(resource);
    if (map.count(terrain) + std::ranges::count(fog.terrains, terrain) == 0)
      warn({advice.lacks, names[index(resource)]});
  }
}

/// As the first game that takes the map deals it. Without one, nobody places the robber.
Encoded<BoardTag> one_deal(const MapReport& report, const Map& map, std::uint64_t seed) {
  SeededRandom random{seed};
  for (const MapGame& listed : report.games) {
    if (listed.refusal) continue;
    const auto [setup, adapted] =
        on_own_map({*find_game(listed.variant), listed.usual_seats}, report.file);
    return {write(setup, setup.game->deal(setup, random))};
  }
  const Game& any = *catalog().front();
  return {write(Setup{any, any.info().usual_seats}.on(map),
                maps::deal(map, maps::Numbering::random, random))};
}

}  // namespace

SharedMap playable_map(const maps::MapFile& file) {
  const maps::CheckedMap checked = maps::check_map(file);
  if (const std::vector<MapError> errors = errors_of(file, checked); !errors.empty())
    throw BadInput(errors.front().refusal);
  return checked.map;
}

MapReport report_on(maps::MapFile file, std::uint64_t seed) {
  const maps::CheckedMap checked = maps::check_map(file);
  MapReport report{.file = std::move(file)};
  for (MapError& error : errors_of(report.file, checked))
    report.problems.push_back({map_text(error.advice), false, std::move(error.places), error.pool});
  if (checked.map) add_warnings(checked, report.problems);
  if (checked.faults.all().empty()) {
    report.games = games_on(report.file);
    report.board = one_deal(report, *checked.map, seed);
  }
  return report;
}

}  // namespace hexhold::protocol
