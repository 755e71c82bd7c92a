#include "server/review/statistics.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/journal/older_games.hpp"
#include "protocol/journal/stored_events.hpp"
#include "protocol/record/board.hpp"
#include "protocol/text/input_phrases.hpp"
#include "rules/catalog.hpp"
#include "rules/classic/events.hpp"
#include "rules/core/view.hpp"
#include "server/async/jobs.hpp"
#include "server/rooms/lobby/room_setup.hpp"

namespace hexhold::server {

namespace {

using protocol::Channel;
using protocol::Json;

/// Sorts the transfers of one move into each seat's gains and losses. Missiles don't count.
class Ledger {
 public:
  explicit Ledger(int move) : move_{move} {}

  void add(const Transfer& transfer) {
    auto [from, to, cards, cause, face_down] = transfer;
    cards.missile = 0;
    switch (cause) {
      case TransferCause::yield: new_entry(to, Channel::production).gained = cards; break;
      case TransferCause::grant: new_entry(to, Channel::bank).gained = cards; break;
      case TransferCause::payment: new_entry(from, Channel::spending).lost = cards; break;
      case TransferCause::discard: new_entry(from, Channel::discard).lost = cards; break;
      case TransferCause::theft:
        new_entry(to, Channel::theft).gained = cards;
        new_entry(from, Channel::theft).lost = cards;
        break;
      case TransferCause::trade: {
        const Channel channel = from && to ? Channel::trade : Channel::bank;
        if (from) trade_entry(*from, channel).lost += cards;
        if (to) trade_entry(*to, channel).gained += cards;
        break;
      }
      case TransferCause::forfeit:
      case TransferCause::other:
        if (from) other_changes_.at(index(*from)) -= cards;
        if (to) other_changes_.at(index(*to)) += cards;
        break;
    }
  }

  std::vector<protocol::LedgerEntry> finish() && {
    Goods from_bank;
    for (const Goods& change : other_changes_) from_bank += change;
    // A variant's cards that only went from hand to hand count as traded.
    const Channel channel = from_bank.empty() ? Channel::trade : Channel::other;

    for (const Seat seat : Seats::first(max_seats)) {
      const Goods& change = other_changes_[index(seat)];
      protocol::LedgerEntry& entry = new_entry(seat, channel);
      for (const Good good : card_goods) entry.gained.add(good, std::max(0, change[good]));
      entry.lost = entry.gained - change;
    }
    std::erase_if(entries_, [](const auto& it) { return it.gained.empty() && it.lost.empty(); });
    return std::move(entries_);
  }

 private:
  protocol::LedgerEntry& new_entry(Holder seat, Channel channel) {
    return entries_.emplace_back(protocol::LedgerEntry{move_, seat.value(), channel});
  }

  /// The two sides of a trade share one entry.
  protocol::LedgerEntry& trade_entry(Seat seat, Channel channel) {
    for (protocol::LedgerEntry& entry : entries_)
      if (entry.seat == seat && entry.channel == channel) return entry;
    return new_entry(seat, channel);
  }

  int move_;
  std::vector<protocol::LedgerEntry> entries_;
  std::array<Goods, max_seats> other_changes_{};  ///< by seat, netted over the move
};

template <class T>
bool is(const Json& event) {
  static const Json type = protocol::wire_name(description_of<T>);
  return event.at("type") == type;
}

/// Follows a stored game from move to move, and collects its statistics.
class StatisticsBuilder {
 public:
  StatisticsBuilder(const Setup& setup, std::string_view first_view)
      : view_{first_view},
        map_{protocol::map_of_board(setup, view_.json().at("board"))},
        context_{setup.on(*map_)},
        yields_{read<Yields>(view_.json().value("yields", protocol::yields_of_older_view()))} {
    add_position();
  }

  void add_move(const storage::LoggedMove& move) {
    Ledger ledger{move_number()};
    const protocol::StoredEvents events{move.events, &view_};
    for (const Json& entry : events.json()) {
      const Json& event = entry.at("event");
      add_roll(event);
      for (Transfer transfer : read<Transfers>(entry.at("transfers"))) {
        // What no hex yields, such as the uranium of a 7, is a variant's gift and not production.
        const bool from_no_hex = event.contains("hexes") && event.at("hexes").empty();
        if (transfer.cause == TransferCause::yield && from_no_hex)
          transfer.cause = TransferCause::other;
        ledger.add(transfer);
        if (transfer.cause == TransferCause::yield) add_production(transfer, event);
      }
      if (is<classic::Produced>(event) || is<classic::TurnBegan>(event)) is_roll_unpaid_ = false;
    }
    std::ranges::copy(std::move(ledger).finish(), std::back_inserter(statistics_.transfers));

    view_.advance(move.view_change);
    add_position();
  }

  protocol::Statistics finish() { return std::move(statistics_); }

 private:
  int move_number() const { return static_cast<int>(statistics_.turns.size()); }

  template <class T>
  T read(const Json& json) const {
    return protocol::Reader{context_, protocol::Reader::Missing::keep_default}.read<T>(json, "");
  }

  void add_position() {
    statistics_.turns.push_back(view_.json().at("turn").at("number"));
    auto& points = statistics_.points.emplace_back();
    for (const Json& hand : view_.json().at("hands")) points.push_back(hand.at("points"));
  }

  void add_roll(const Json& event) {
    if (!is<classic::Rolled>(event)) return;
    const auto [seat, dice] = read<classic::Rolled>(event);
    is_roll_unpaid_ = dice.sum() != 7;
    statistics_.rolls.push_back({move_number(), seat, dice, yields_due(dice.sum())});
  }

  /// Gold is picked in the moves after its roll, and the event die can hold all production up. The
  /// cards of set-up belong to no roll.
  void add_production(const Transfer& transfer, const Json& event) {
    if (statistics_.rolls.empty()) return;
    const bool is_rolls_own = is_roll_unpaid_ || statistics_.rolls.back().move == move_number();
    if (event.contains("hexes") && !is_rolls_own) return;
    protocol::RollYield& yield = statistics_.rolls.back().yields.at(index(transfer.to.value()));
    yield.produced += transfer.goods.cards();
    yield.blocked = std::max(0, yield.blocked - transfer.goods.cards());
  }

  /// What each seat's buildings are due. All of it counts as blocked until it is paid.
  std::vector<protocol::RollYield> yields_due(int number) const {
    const auto tiles = read<std::vector<Tile>>(view_.json().at("board").at("hexes"));
    std::vector<protocol::RollYield> by_seat;
    for (const Json& player : view_.json().at("players")) {
      protocol::RollYield& due = by_seat.emplace_back();
      if (player.at("out") == true) continue;
      const auto settlements = read<Corners>(player.at("settlements"));
      const auto cities = read<Corners>(player.at("cities"));
      for (const Tile& tile : tiles) {
        const Yield* yield = std::ranges::find(yields_, tile.terrain, &Yield::terrain);
        if (yield == yields_.end()) continue;
        const Corners beside = (*context_.island)[tile.at].corners;
        const int cards = yield->to(settlements & beside, cities & beside).cards() +
                          yield->picks_to(settlements & beside, cities & beside);
        due.expected += cards * tile.pips();
        if (tile.number == number) due.blocked += cards;
      }
    }
    return by_seat;
  }

  protocol::StoredView view_;
  SharedMap map_;
  protocol::Context context_;
  Yields yields_;
  bool is_roll_unpaid_ = false;
  protocol::Statistics statistics_;
};

}  // namespace

protocol::Statistics statistics_of(const storage::Room& room, const storage::GameLog& log,
                                   const std::stop_token& stop) {
  const Game* game = find_game(room.variant);
  if (game == nullptr) throw protocol::BadInput(protocol::input_phrases.stored_game_unknown);

  // Only the names of places are needed, but a game may have added some to a player's map.
  const protocol::OwnSetup own =
      room.own_map ? setup_of(room)
                   : protocol::OwnSetup{Setup{*game, static_cast<int>(room.seats.size())}};
  StatisticsBuilder builder{own.setup, log.first_view};
  for (const storage::LoggedMove& move : log.moves) {
    throw_if_cancelled(stop);
    builder.add_move(move);
  }
  return builder.finish();
}

}  // namespace hexhold::server
