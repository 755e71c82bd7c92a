#include "server/review/csv.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/algorithm/string/replace.hpp>

namespace hexhold::server {

namespace {

// Without it, Excel reads UTF-8 as the machine's own code page.
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr int lowest_roll = 2;
constexpr int highest_roll = 12;
constexpr double dice_pairs = 36;
constexpr const auto& channels = reflection::words<protocol::Channel>;

struct Totals {
  protocol::RollYield yield;
  std::array<int, channels.size()> gained{}, lost{};
  std::array<int, highest_roll - lowest_roll + 1> rolled{};
};

/// Guards against formula injection: a spreadsheet runs a cell that begins like a formula, even in
/// quotes or after blanks.
std::string text_cell(const std::string& text) {
  const std::size_t start = text.find_first_not_of(' ');
  const bool could_run =
      start != std::string::npos && text.find_first_of("=+-@\t\r\n", start) == start;
  return fmt::format("\"{}{}\"", could_run ? "'" : "", boost::replace_all_copy(text, "\"", "\"\""));
}

std::string header() {
  std::string line = "turn,seat,name,points,produced,expected,blocked";
  for (const std::string_view way : {"gained", "lost"})
    for (const std::string_view channel : channels) line += fmt::format(",{}_{}", way, channel);
  for (int sum = lowest_roll; sum <= highest_roll; ++sum) line += fmt::format(",rolled_{}", sum);
  return line + "\r\n";
}

std::string cells(const Totals& totals) {
  return fmt::format("{},{:.2f},{},{},{},{}", totals.yield.produced,
                     totals.yield.expected / dice_pairs, totals.yield.blocked,
                     fmt::join(totals.gained, ","), fmt::join(totals.lost, ","),
                     fmt::join(totals.rolled, ","));
}

void add(std::vector<Totals>& seats, const protocol::PastRoll& roll) {
  ++seats[index(roll.seat)].rolled.at(index(roll.dice.sum() - lowest_roll));
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    seats[seat].yield.expected += roll.yields[seat].expected;
    seats[seat].yield.produced += roll.yields[seat].produced;
    seats[seat].yield.blocked += roll.yields[seat].blocked;
  }
}

void add(std::vector<Totals>& seats, const protocol::LedgerEntry& transfer) {
  Totals& totals = seats[index(transfer.seat)];
  totals.gained[index(transfer.channel)] += transfer.gained.cards();
  totals.lost[index(transfer.channel)] += transfer.lost.cards();
}

}  // namespace

std::string csv_of(const storage::Room& room, const protocol::Statistics& statistics) {
  const auto& [turns, points, rolls, transfers] = statistics;
  std::string csv = std::string{byte_order_mark} + header();
  std::vector<Totals> totals(room.seats.size());
  auto roll = rolls.begin();
  auto transfer = transfers.begin();

  const std::size_t last = turns.size() - 1;
  for (std::size_t position = 0; position <= last; ++position) {
    for (; roll != rolls.end() && index(roll->move) == position; ++roll) add(totals, *roll);
    for (; transfer != transfers.end() && index(transfer->move) == position; ++transfer)
      add(totals, *transfer);

    // A move that begins a turn is the last of the turn before.
    const int turn = turns[position == 0 ? 0 : position - 1];
    if (position < last && turns[position] == turn) continue;
    for (std::size_t seat = 0; seat < totals.size(); ++seat)
      csv += fmt::format("{},{},{},{},{}\r\n", turn, seat, text_cell(room.seats[seat].name),
                         points[position][seat], cells(totals[seat]));
  }
  return csv;
}

}  // namespace hexhold::server
