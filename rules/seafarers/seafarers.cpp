#include "rules/seafarers/seafarers.hpp"

#include "rules/maps/built_in.hpp"
#include "rules/maps/check.hpp"
#include "rules/seafarers/seafaring.hpp"

namespace hexhold::seafarers {
namespace {

constexpr Terrains added_terrains{Terrain::gold, Terrain::fog};

Option friendly_robber_and_pirate() {
  Option option = classic::options::friendly_robber;
  option.help = phrases.friendly_robber_help;
  return option;
}

}  // namespace

const Map& chosen_map(const Setup& setup) {
  return maps::built_in(map_choices[index(setup[map_option])].key, setup.seats);
}

std::optional<Phrase> sea_map_refusal(const Map& map) {
  if (!map.has_sea()) return phrases.map_without_sea;
  return std::nullopt;
}

std::optional<BoardFault> sea_board_fault(const Setup& setup, const Board& board) {
  if (!board.points) return BoardFault{phrases.points_missing};
  const Island& island = setup.map->island;
  const Terrains terrains = Terrains::first(index(Terrain::sea) + 1) | added_terrains;
  if (auto fault = maps::board_fault(island, board, terrains)) return fault;
  if (start_corners(island, board, board.land()).empty())
    return BoardFault{maps::phrases.no_room, std::to_string(setup.seats)};
  return std::nullopt;
}

Vocabulary with_sea_types(Vocabulary vocabulary) {
  return vocabulary.add<BuildShip, MoveShip, MovePirate, PickGold, OpenPickGold>()
      .add<PickingGold>()
      .add<ShipBuilt, ShipMoved, PirateMoved, FogLifted, GoldPicked, IslandSettled>()
      .add<Seas, SeaView>();
}

const classic::Classic& game() {
  namespace options = classic::options;
  static const Seafaring<classic::Classic> seafarers{
      GameInfo{.id = "seafarers",
               .title = phrases.title,
               .designer = "Klaus Teuber",
               .summary = {phrases.summary_1, phrases.summary_2, phrases.summary_3},
               .min_seats = 2,
               .max_seats = 6,
               .usual_seats = 4,
               .options = {map_option, points_option, options::discard_limit,
                           friendly_robber_and_pirate(), options::dice, options::extra_building},
               .added = {.terrains = added_terrains},
               .board_carries_map = true,
               .phrases = classic::all_phrases(phrases_in(phrases)),
               .vocabulary = with_sea_types(classic::vocabulary())}};
  return seafarers;
}

}  // namespace hexhold::seafarers
