#include "protocol/maps/pioneers.hpp"

#include <boost/locale/encoding_utf.hpp>
#include <set>

#include "protocol/json/reader.hpp"
#include "protocol/maps/map_file_phrases.hpp"
#include "protocol/maps/pioneers_text.hpp"
#include "rules/catalog.hpp"
#include "rules/core/engine.hpp"
#include "rules/maps/check.hpp"
#include "rules/maps/faults.hpp"
#include "rules/maps/phrases.hpp"
#include "rules/maps/words.hpp"

namespace hexhold::protocol {
namespace pioneers {
namespace {

using maps::word_for;

struct Side {
  Axial offset;
  const char* name;
};

// A hex's neighbours, edges and corners in Pioneers' order: anticlockwise from the east. Corner i
// lies between the edges i and i + 1.
constexpr std::array<Axial, 6> neighbours{{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}}};
constexpr std::array<Side, 6> edges{{{{1, 0}, "W"},
                                     {{0, 0}, "NE"},
                                     {{0, 0}, "NW"},
                                     {{0, 0}, "W"},
                                     {{-1, 1}, "NE"},
                                     {{0, 1}, "NW"}}};
constexpr std::array<Side, 6> corners{
    {{{1, -1}, "S"}, {{0, 0}, "N"}, {{0, -1}, "S"}, {{-1, 1}, "N"}, {{0, 0}, "S"}, {{0, 1}, "N"}}};

std::string side_name(Axial hex, Side side) { return name_of(hex + side.offset) + ',' + side.name; }

/// The game that a file's seats and supplies are compared with: the catalog's first that is usually
/// played with sea, or without.
const Game& reference_game(bool at_sea) {
  return **std::ranges::find_if(catalog(), [&](const Game* game) {
    return Setup{*game, game->info().usual_seats}.map->has_sea() == at_sea;
  });
}

/// The bank and the deck are the same at sea.
State usual_opening(int seats) {
  const Game& game = reference_game(false);
  const Setup setup{game, std::max(seats, game.info().min_seats)};
  SeededRandom random{1};
  return start(setup, game.deal(setup, random));
}

class Importer {
 public:
  Importer(GameFile source, std::vector<Text>& left_out)
      : source_(std::move(source)), left_out_(&left_out) {}

  maps::MapFile run() && {
    read_title();
    read_seats_and_points();
    read_hexes();
    read_harbors();
    read_start();
    read_bonus();
    compare_supplies();
    compare_rules();
    return std::move(file_);
  }

 private:
  template <class... Values>
  void leave_out(Phrase phrase, const Values&... values) {
    left_out_->emplace_back(phrase, values...);
  }

  /// Each line is taken once. Those that nobody takes are named as left out.
  std::optional<Line> take(const std::string& keyword) {
    auto node = source_.settings.extract(keyword);
    return node ? std::optional{std::move(node.mapped())} : std::nullopt;
  }

  Line take_required(const std::string& keyword) {
    std::optional<Line> line = take(keyword);
    if (!line) throw BadInput(map_file_phrases.line_missing, keyword);
    return std::move(*line);
  }

  int within(const Line& line, int value, int least, int most) {
    const int ours = std::clamp(value, least, most);
    if (ours != value) leave_out(map_file_phrases.other_value, line.keyword, value, ours);
    return ours;
  }

  bool has_sea() const {
    return std::ranges::count(source_.cells, Terrain::sea, &Cell::terrain) > 0;
  }

  void read_title() {
    const std::optional<Line> title = take("title");
    if (!title || title->rest.empty()) return;
    // The conversion skips what is invalid.
    if (boost::locale::conv::utf_to_utf<char>(title->rest) == title->rest)
      file_.name = title->rest;
    else
      leave_out(map_file_phrases.title_not_unicode, title->number);
  }

  void read_seats_and_points() {
    const Line players = take_required("num-players");
    const int seats = players.only_number();
    if (seats < 1 || index(seats) > max_seats)
      throw fault_in_line(players.number, maps::phrases.bad_seats);
    const GameInfo& at_sea = reference_game(true).info();
    file_.min_seats = has_sea() ? at_sea.min_seats : 1;
    file_.max_seats =
        has_sea() ? within(players, seats, at_sea.min_seats, at_sea.max_seats) : seats;

    const Line points = take_required("victory-points");
    file_.points = within(points, points.only_number(), maps::least_points, maps::most_points);
  }

  std::vector<int> read_chits() {
    const Line line = take_required("chits");
    std::vector<int> chits = line.numbers();
    for (const int chit : chits)
      if (!maps::is_hex_number(chit))
        throw fault_in_line(line.number, {maps::phrases.bad_number, chit});
    return chits;
  }

  void read_hexes() {
    shuffles_ = take("random-terrain").has_value();
    const std::vector<int> chits = read_chits();
    if (shuffles_) {
      file_.pools.emplace_back();
      leave_out(map_file_phrases.chit_order);
    }

    std::vector<std::size_t> land;
    for (const Cell& cell : source_.cells) {
      if (is_land(cell.terrain)) land.push_back(file_.hexes.size());
      file_.hexes.push_back({Word{name_of(cell.at)}, word_for(cell.terrain)});
      if (cell.has_pirate && file_.pirate)
        leave_out(map_file_phrases.other_pirate, cell.line);
      else if (cell.has_pirate)
        file_.pirate = file_.hexes.back().at;
    }
    std::ranges::stable_sort(land, {}, [&](std::size_t i) { return source_.cells[i].sequence; });

    for (std::size_t laid = 0; const std::size_t i : land) {
      maps::HexEntry& hex = file_.hexes[i];
      if (takes_number(source_.cells[i].terrain)) hex.number = chits[laid++ % chits.size()];
      if (shuffles_)
        move_to_pool(hex, source_.cells[i].is_pinned);
      else if (!hex.number && !file_.robber)
        file_.robber = hex.at;
    }
  }

  /// A pinned hex keeps its terrain. Its number depends on where the deserts fall.
  void move_to_pool(maps::HexEntry& hex, bool is_pinned) {
    maps::PoolEntry& pool = file_.pools.front();
    if (hex.number || !is_pinned) hex.pool = 0;
    if (hex.number) pool.numbers.push_back(*std::exchange(hex.number, std::nullopt));
    if (!is_pinned) pool.terrains.push_back(*std::exchange(hex.terrain, std::nullopt));
  }

  void read_harbors() {
    constexpr std::string_view letters = "lbwgo?";  // in the order of HarborTrade
    for (const Cell& cell : source_.cells) {
      if (!cell.harbor) continue;
      const Word edge{side_name(cell.at, edges[cell.facing])};
      const auto faced =
          std::ranges::find(source_.cells, cell.at + neighbours[cell.facing], &Cell::at);
      const std::size_t trade = letters.find(*cell.harbor);
      if (trade == std::string_view::npos) {
        leave_out(map_file_phrases.gold_harbor, cell.line);
      } else if (faced == source_.cells.end() || !is_land(faced->terrain)) {
        leave_out(map_file_phrases.harbor_at_sea, std::string_view{edge}, cell.line);
      } else if (shuffles_ && !cell.is_pinned) {
        file_.harbors.push_back({edge});
        file_.harbor_pool.push_back(word_for(static_cast<HarborTrade>(trade)));
      } else {
        file_.harbors.push_back({edge, word_for(static_cast<HarborTrade>(trade))});
      }
    }
  }

  std::set<std::string> barred_corners() const {
    std::set<std::string> barred;
    for (const Line& line : source_.no_setup) {
      const std::vector<int> at = line.numbers();
      const auto is_on_grid = [](int value) { return value >= 0 && value < grid_size; };
      if (at.size() != 3 || !std::ranges::all_of(at, is_on_grid) || index(at[2]) >= corners.size())
        throw fault_in_line(line.number, map_file_phrases.bad_corner);
      barred.insert(side_name(grid_place(at[0], at[1]), corners[index(at[2])]));
    }
    return barred;
  }

  /// Pioneers bars corners, and we allow hexes: those with no barred corner.
  void read_start() {
    const std::set<std::string> barred = barred_corners();
    if (barred.empty()) return;
    if (!has_sea()) {
      leave_out(map_file_phrases.only_at_sea, "nosetup");
      return;
    }
    std::set<std::string> theirs;
    std::set<std::string> ours;
    for (const Cell& cell : source_.cells) {
      if (!is_land(cell.terrain)) continue;
      std::vector<std::string> open;
      for (const Side corner : corners)
        if (std::string name = side_name(cell.at, corner); !barred.contains(name))
          open.push_back(std::move(name));
      theirs.insert(open.begin(), open.end());
      if (open.size() < corners.size()) continue;
      ours.insert(open.begin(), open.end());
      file_.start.emplace_back(name_of(cell.at));
    }
    // An empty `start` would mean all the land.
    if (ours.empty())
      throw fault_in_line(source_.no_setup.front().number,
                          {maps::phrases.no_room, file_.max_seats});
    if (theirs != ours) leave_out(map_file_phrases.start_by_hex, theirs.size() - ours.size());
  }

  void read_bonus() {
    const std::optional<Line> line = take("island-discovery-bonus");
    if (!line) return;
    const std::vector<int> bonuses = line->numbers();
    if (!has_sea()) {
      leave_out(map_file_phrases.only_at_sea, line->keyword);
      return;
    }
    file_.bonus = within(*line, bonuses.front(), 0, maps::most_bonus);
    if (std::ranges::count(bonuses, bonuses.front()) != std::ssize(bonuses))
      leave_out(map_file_phrases.later_bonuses, *file_.bonus);
  }

  /// In Pioneers, a number that has no line is 0.
  void compare(const std::string& keyword, int ours) {
    const std::optional<Line> line = take(keyword);
    if (const int theirs = line ? line->only_number() : 0; theirs != ours)
      leave_out(map_file_phrases.other_value, keyword, theirs, ours);
  }

  void compare_supplies() {
    compare("num-roads", 15);
    compare("num-ships", has_sea() ? 15 : 0);
    compare("num-bridges", 0);
    compare("num-settlements", 5);
    compare("num-cities", 4);
    compare("num-city-walls", 0);

    const State usual = usual_opening(file_.max_seats);
    compare("resource-count", usual.bank[Good::ore]);
    compare("develop-road", usual.deck[Card::road_building]);
    compare("develop-monopoly", usual.deck[Card::monopoly]);
    compare("develop-plenty", usual.deck[Card::year_of_plenty]);
    compare("develop-soldier", usual.deck[Card::knight]);
    compare("develop-chapel", usual.deck[Card::chapel]);
    compare("develop-university", usual.deck[Card::university]);
    compare("develop-governor", usual.deck[Card::great_hall]);
    compare("develop-library", usual.deck[Card::library]);
    compare("develop-market", usual.deck[Card::market]);
  }

  void compare_rules() {
    compare("sevens-rule", 0);
    if (!take("domestic-trade")) leave_out(map_file_phrases.no_trade);
    if (!take("use-pirate") && has_sea()) leave_out(map_file_phrases.no_pirate);
    for (const auto& [keyword, line] : source_.settings)
      leave_out(map_file_phrases.unknown_line, excerpt(keyword), line.number);
  }

  GameFile source_;
  std::vector<Text>* left_out_;
  maps::MapFile file_;
  bool shuffles_ = false;
};

}  // namespace
}  // namespace pioneers

maps::MapFile import_pioneers(std::string_view text, std::size_t most_hexes,
                              std::vector<Text>& left_out) {
  return pioneers::Importer{pioneers::parse_game_file(text, most_hexes), left_out}.run();
}

}  // namespace hexhold::protocol
