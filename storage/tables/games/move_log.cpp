#include "storage/tables/games/move_log.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <utility>

namespace hexhold::storage {

namespace {

// No zlib stream expands by more than this factor.
constexpr std::size_t greatest_ratio = 1032;

constexpr int fastest_level = 1;

// These are zlib streams, which libdeflate makes in about half of zlib's time.

std::vector<unsigned char> deflated(std::string_view text) {
  // A compressor takes about 200 KB, so each thread reuses one.
  thread_local const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)>
      compressor{libdeflate_alloc_compressor(fastest_level), libdeflate_free_compressor};
  if (!compressor) throw Error{"out of memory"};
  std::vector<unsigned char> packed(libdeflate_zlib_compress_bound(compressor.get(), text.size()));
  packed.resize(libdeflate_zlib_compress(compressor.get(), text.data(), text.size(), packed.data(),
                                         packed.size()));
  return packed;
}

std::string inflated(Bytes packed, std::size_t size) {
  if (size > packed.size() * greatest_ratio) report_damaged_game();
  const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor{
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
  if (!decompressor) throw Error{"out of memory"};
  std::string text(size, '\0');
  if (libdeflate_zlib_decompress(decompressor.get(), packed.data(), packed.size(), text.data(),
                                 text.size(), &size) != LIBDEFLATE_SUCCESS)
    report_damaged_game();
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
    report_damaged_game();
  return number;
}

std::string take_field(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find(':'));
  const auto size = static_cast<std::size_t>(number_from(digits));
  const std::size_t start = digits.size() + 1;
  if (start + size >= text.size() || text[start + size] != ',') report_damaged_game();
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

std::vector<Chapter> read_chapters(Database& database, RoomId room, int first_number,
                                   int last_number) {
  std::vector<Chapter> chapters;
  Query row = database.query(
      "SELECT first_seq, last_seq, size, moves FROM chapters WHERE room = ? AND last_seq >= ?"
      " ORDER BY last_seq",
      room, first_number);
  while (row.next() && row.integer(0) <= last_number) {
    const Bytes packed = row.bytes(3);
    chapters.push_back({.first_number = static_cast<int>(row.integer(0)),
                        .last_number = static_cast<int>(row.integer(1)),
                        .unpacked_size = row.integer(2),
                        .packed = {packed.begin(), packed.end()}});
  }
  return chapters;
}

void require_no_gap(std::span<const LoggedMove> moves, int first_number) {
  for (int number = first_number; const LoggedMove& move : moves)
    if (move.number != number++) report_damaged_game();
}

}  // namespace

Chapter pack_chapter(std::span<const LoggedMove> moves) {
  require_no_gap(moves, moves.front().number);
  std::string text;
  for (const LoggedMove& move : moves) put_move(text, move);
  return {.first_number = moves.front().number,
          .last_number = moves.back().number,
          .unpacked_size = std::ssize(text),
          .packed = deflated(text)};
}

PackedMoves::PackedMoves(Database& database, RoomId room, int first_number, int last_number)
    : first_number_{std::max(first_number, 1)},
      last_number_{last_number},
      chapters_{read_chapters(database, room, first_number, last_number)},
      recent_{read_recent_moves(database, room, first_number)} {
  if (Query branch = database.query("SELECT moves FROM branches WHERE room = ?", room);
      branch.next())
    inherited_ = static_cast<int>(branch.integer(0));
}

std::vector<LoggedMove> PackedMoves::unpack() const {
  std::vector<LoggedMove> moves;
  for (const Chapter& chapter : chapters_) {
    const std::string text =
        inflated(chapter.packed, static_cast<std::size_t>(chapter.unpacked_size));
    std::string_view rest = text;
    for (int number = chapter.first_number; !rest.empty() && number <= last_number_; ++number) {
      LoggedMove move = take_move(rest, number);
      if (number <= inherited_) {
        move.id.reset();
        move.undos_before = 0;
      }
      if (number >= first_number_) moves.push_back(std::move(move));
    }
  }
  for (const LoggedMove& move : recent_)
    if (move.number <= last_number_) moves.push_back(move);
  require_no_gap(moves, first_number_);
  return moves;
}

std::vector<LoggedMove> read_moves(Database& database, RoomId room, int first_number,
                                   int last_number) {
  return PackedMoves{database, room, first_number, last_number}.unpack();
}

int count_moves(Database& database, RoomId room) {
  Query row = database.query(
      "SELECT coalesce((SELECT moves FROM standings WHERE room = ?1),"
      " (SELECT max(last_seq) FROM chapters WHERE room = ?1), 0)",
      room);
  row.next();
  return static_cast<int>(row.integer(0));
}

void close_chapter(Database& database, RoomId room) {
  std::vector<LoggedMove> moves;
  for (LoggedMove& move : read_recent_moves(database, room)) moves.push_back(std::move(move));
  add_chapters(database, room, moves);
  release_recent_moves(database, room, static_cast<int>(moves.size()));
}

void add_chapter(Database& database, RoomId room, const Chapter& chapter) {
  database.run("INSERT INTO chapters (room, first_seq, last_seq, size, moves) VALUES (?,?,?,?,?)",
               room, chapter.first_number, chapter.last_number, chapter.unpacked_size,
               Bytes{chapter.packed});
}

void add_chapters(Database& database, RoomId room, std::span<const LoggedMove> moves) {
  while (!moves.empty()) {
    const std::size_t count = std::min(moves.size(), most_moves_a_chapter);
    add_chapter(database, room, pack_chapter(moves.first(count)));
    moves = moves.subspan(count);
  }
}

void copy_moves(Database& database, RoomId source, RoomId branch, int count) {
  database.run(
      "INSERT INTO chapters (room, first_seq, last_seq, size, moves)"
      " SELECT ?, first_seq, last_seq, size, moves FROM chapters WHERE room = ? AND last_seq <= ?",
      branch, source, count);
  const int copied = count_moves(database, branch);
  const std::vector<LoggedMove> rest = read_moves(database, source, copied + 1, count);
  if (copied + std::ssize(rest) != count) report_damaged_game();
  add_chapters(database, branch, rest);
}

}  // namespace hexhold::storage
