#include "protocol/maps/pioneers_text.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <charconv>

#include "protocol/json/reader.hpp"
#include "protocol/maps/map_file_phrases.hpp"

namespace hexhold::protocol::pioneers {
namespace {

/// Commas and blanks both only separate: it takes a "-" to skip a place in the grid.
constexpr std::string_view separators = ", \t";

std::string after_keyword(std::string_view line) {
  const std::size_t end = line.find_first_of(separators, line.find_first_not_of(separators));
  const std::size_t from = line.find_first_not_of(separators, end);
  if (from == std::string_view::npos) return {};
  return std::string{line.substr(from, line.find_last_not_of(separators) + 1 - from)};
}

std::vector<std::string> words_in(std::string_view line) {
  std::vector<std::string> words;
  for (std::size_t from = line.find_first_not_of(separators); from != std::string_view::npos;) {
    const std::size_t to = line.find_first_of(separators, from);
    words.push_back(boost::to_lower_copy(std::string{line.substr(from, to - from)}));
    from = line.find_first_not_of(separators, to);
  }
  return words;
}

/// Leaves out comments and blank lines.
std::vector<Line> lines_in(std::string_view text) {
  std::vector<Line> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = text.substr(0, end);
    const std::vector<std::string> words = words_in(line);
    text.remove_prefix(end);
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    if (!words.empty() && !words.front().starts_with('#'))
      lines.push_back(
          {number, words.front(), {words.begin() + 1, words.end()}, after_keyword(line)});
  }
  return lines;
}

std::optional<int> whole_number(std::string_view word) {
  int number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
  return error == std::errc{} && end == word.end() ? std::optional{number} : std::nullopt;
}

/// `rest` follows the "s": the pirate's "r", and a harbour's letter and direction, if it has them.
bool read_sea(Cell& cell, std::string_view rest) {
  cell.has_pirate = rest.starts_with('r');
  if (cell.has_pirate) rest.remove_prefix(1);
  if (rest.empty()) return true;
  if (rest.size() != 2 || rest.find_first_of("bgowl?m") != 0 || rest[1] < '0' || rest[1] > '5')
    return false;
  cell.harbor = rest[0];
  cell.facing = index(rest[1] - '0');
  return true;
}

bool read_cell(Cell& cell, std::string_view word) {
  constexpr std::string_view letters = "thpfmdg";
  constexpr std::array terrains{Terrain::forest, Terrain::hills,     Terrain::pasture,
                                Terrain::fields, Terrain::mountains, Terrain::desert,
                                Terrain::gold};
  const char letter = word.front();
  word.remove_prefix(1);
  cell.is_pinned = word.ends_with('+');
  if (cell.is_pinned) word.remove_suffix(1);
  if (letter == 's') return read_sea(cell, word);

  const std::size_t kind = letters.find(letter);
  const std::optional<int> sequence = whole_number(word);
  if (kind == std::string_view::npos || !sequence || *sequence < 0) return false;
  cell.terrain = terrains[kind];
  cell.sequence = *sequence;
  return true;
}

std::vector<Cell> read_grid(std::span<const Line> rows, std::size_t most_hexes) {
  // A map that is too large is refused for that, whatever else is wrong with it.
  std::size_t hexes = 0;
  for (const Line& row : rows)
    hexes += row.values.size() - index(std::ranges::count(row.values, "-")) +
             (row.keyword == "-" ? 0 : 1);
  if (hexes > most_hexes) throw BadInput(map_file_phrases.too_many_hexes, hexes, most_hexes);

  std::vector<Cell> cells;
  for (int y = 0; y < std::ssize(rows); ++y) {
    const Line& row = rows[index(y)];
    for (int x = 0; x <= std::ssize(row.values); ++x) {
      const std::string& word = x == 0 ? row.keyword : row.values[index(x - 1)];
      if (word == "-") continue;
      if (x >= grid_size || y >= grid_size)
        throw fault_in_line(row.number, {map_file_phrases.grid_too_large, grid_size, grid_size});
      Cell cell{.line = row.number, .at = grid_place(x, y)};
      if (!read_cell(cell, word))
        throw fault_in_line(row.number, {map_file_phrases.bad_cell, excerpt(word)});
      cells.push_back(cell);
    }
  }
  return cells;
}

void add_line(GameFile& file, const Line& line) {
  if (line.keyword == "nosetup") {
    file.no_setup.push_back(line);
    return;
  }
  const Line& first = file.settings.try_emplace(line.keyword, line).first->second;
  if (line.keyword == "map" || (line.keyword != "desc" && first.values != line.values))
    throw fault_in_line(line.number, {map_file_phrases.repeated, excerpt(line.keyword)});
}

}  // namespace

std::vector<int> Line::numbers() const {
  if (values.empty()) throw fault_in_line(number, {map_file_phrases.needs_numbers, keyword});
  std::vector<int> all;
  for (const std::string& value : values) {
    const std::optional<int> read = whole_number(value);
    if (!read) throw fault_in_line(number, {map_file_phrases.not_a_number, excerpt(value)});
    all.push_back(*read);
  }
  return all;
}

int Line::only_number() const {
  if (values.size() != 1) throw fault_in_line(number, {map_file_phrases.needs_one_number, keyword});
  return numbers().front();
}

BadInput fault_in_line(int line, const Text& cause) {
  return BadInput(map_file_phrases.fault_at, Text{map_file_phrases.line, line}, cause);
}

GameFile parse_game_file(std::string_view text, std::size_t most_hexes) {
  const std::vector<Line> lines = lines_in(text);
  const auto begin = std::ranges::find(lines, "map", &Line::keyword);
  if (begin == lines.end()) {
    if (std::ranges::count(lines, "num-players", &Line::keyword) == 0)
      throw BadInput(map_file_phrases.not_a_map);
    throw BadInput(map_file_phrases.line_missing, "map");
  }
  const auto end = std::ranges::find(begin, lines.end(), ".", &Line::keyword);
  if (end == lines.end()) throw fault_in_line(begin->number, map_file_phrases.grid_unended);

  GameFile file{.cells = read_grid({begin + 1, end}, most_hexes)};
  for (auto line = lines.begin(); line != lines.end(); ++line)
    if (line < begin || line > end) add_line(file, *line);
  return file;
}

}  // namespace hexhold::protocol::pioneers
