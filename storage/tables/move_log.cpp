#include "storage/tables/move_log.hpp"

#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace hexhold::storage {

namespace {

// Chapters are kept short, because reading one move unpacks its whole chapter.
constexpr std::size_t most_moves_a_chapter = 256;
// No zlib stream expands by more than this factor.
constexpr std::size_t greatest_ratio = 1032;

[[noreturn]] void report_damage() { throw Error{"the stored game is damaged"}; }

std::vector<unsigned char> deflated(std::string_view text) {
  uLongf size = compressBound(text.size());
  std::vector<unsigned char> packed(size);
  if (compress2(packed.data(), &size, reinterpret_cast<const Bytef*>(text.data()), text.size(),
                Z_BEST_SPEED) != Z_OK)
    throw Error{"out of memory"};
  packed.resize(size);
  return packed;
}

std::string inflated(Bytes packed, uLongf size) {
  if (size > packed.size() * greatest_ratio) report_damage();
  std::string text(size, '\0');
  if (uncompress(reinterpret_cast<Bytef*>(text.data()), &size, packed.data(), packed.size()) !=
      Z_OK)
    report_damage();
  text.resize(size);
  return text;
}

// Unpacked, a chapter is a run of netstrings, such as `5:hello,`, six for each move.

void put_field(std::string& text, std::string_view field) {
  text.append(std::to_string(field.size())).append(1, ':').append(field).append(1, ',');
}

int number_from(std::string_view digits) {
  int number = -1;
  if (std::from_chars(digits.begin(), digits.end(), number).ptr != digits.end() || number < 0)
    report_damage();
  return number;
}

std::string take_field(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find(':'));
  const auto size = static_cast<std::size_t>(number_from(digits));
  const std::size_t start = digits.size() + 1;
  if (start + size >= text.size() || text[start + size] != ',') report_damage();
  std::string field{text.substr(start, size)};
  text.remove_prefix(start + size + 1);
  return field;
}

void put_move(std::string& text, const LoggedMove& move) {
  put_field(text, std::to_string(move.seat));
  put_field(text, move.id.value_or(""));
  put_field(text, std::to_string(move.undos_before));
  put_field(text, move.move);
  put_field(text, move.events);
  put_field(text, move.view_change);
}

LoggedMove take_move(std::string_view& text, int number) {
  LoggedMove move{.number = number};
  move.seat = number_from(take_field(text));
  if (std::string id = take_field(text); !id.empty()) move.id = std::move(id);
  move.undos_before = number_from(take_field(text));
  move.move = take_field(text);
  move.events = take_field(text);
  move.view_change = take_field(text);
  return move;
}

void add_chapter(Database& database, RoomId room, std::span<const LoggedMove> moves) {
  std::string text;
  for (const LoggedMove& move : moves) put_move(text, move);
  const std::vector<unsigned char> packed = deflated(text);
  database.run("INSERT INTO chapters (room, first_seq, last_seq, size, moves) VALUES (?,?,?,?,?)",
               room, moves.front().number, moves.back().number, std::ssize(text), Bytes{packed});
}

void read_chapters(Database& database, RoomId room, int first_number,
                   std::vector<LoggedMove>& moves) {
  Query row = database.query(
      "SELECT first_seq, size, moves FROM chapters WHERE room = ? AND last_seq >= ?"
      " ORDER BY last_seq",
      room, first_number);
  while (row.next()) {
    const std::string chapter = inflated(row.bytes(2), static_cast<uLongf>(row.integer(1)));
    std::string_view rest = chapter;
    for (auto number = static_cast<int>(row.integer(0)); !rest.empty(); ++number)
      if (LoggedMove move = take_move(rest, number); number >= first_number)
        moves.push_back(std::move(move));
  }
}

void read_recent(Database& database, RoomId room, int first_number,
                 std::vector<LoggedMove>& moves) {
  Query row = database.query(
      "SELECT seq, seat, move_id, undos, move, events, view_change FROM recent_moves"
      " WHERE room = ? AND seq >= ? ORDER BY seq",
      room, first_number);
  while (row.next())
    moves.push_back({.number = static_cast<int>(row.integer(0)),
                     .seat = static_cast<int>(row.integer(1)),
                     .id = row.optional_text(2),
                     .undos_before = static_cast<int>(row.integer(3)),
                     .move = row.text(4),
                     .events = row.text(5),
                     .view_change = row.text(6)});
}

void require_no_gap(std::span<const LoggedMove> moves, int first_number) {
  for (int number = first_number; const LoggedMove& move : moves)
    if (move.number != number++) report_damage();
}

}  // namespace

std::vector<LoggedMove> read_moves(Database& database, RoomId room, int first_number) {
  std::vector<LoggedMove> moves;
  read_chapters(database, room, first_number, moves);
  read_recent(database, room, first_number, moves);
  require_no_gap(moves, std::max(first_number, 1));
  return moves;
}

void close_chapter(Database& database, RoomId room) {
  std::vector<LoggedMove> moves;
  read_recent(database, room, 1, moves);
  add_chapters(database, room, moves);
  database.run("DELETE FROM recent_moves WHERE room = ?", room);
}

void add_chapters(Database& database, RoomId room, std::span<const LoggedMove> moves) {
  while (!moves.empty()) {
    const auto chapter = moves.first(std::min(moves.size(), most_moves_a_chapter));
    require_no_gap(chapter, chapter.front().number);
    add_chapter(database, room, chapter);
    moves = moves.subspan(chapter.size());
  }
}

}  // namespace hexhold::storage
