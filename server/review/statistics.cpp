#include "server/review/statistics.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/journal/stored_view.hpp"
#include "rules/catalog.hpp"
#include "rules/classic/events.hpp"

namespace hexhold::server {

namespace {

using protocol::Channel;
using protocol::Json;

/// What changed hands during one move.
class Ledger {
 public:
  explicit Ledger(int move) : move_{move} {}

  void enter(Seat seat, Channel channel, Goods gained, Goods lost) {
    gained.own = lost.own = 0;
    if (gained.empty() && lost.empty()) return;
    transfers_.push_back({move_, seat, channel, gained, lost});
    balance_[index(seat)] += gained - lost;
  }

  void exchange(Seat seat, Seat other, Channel channel, const Goods& get, const Goods& give) {
    enter(seat, channel, get, give);
    enter(other, channel, give, get);
  }

  /// A variant's own events move cards too, and show as what the known ones leave unexplained.
  /// Cards that only went from hand to hand count as traded.
  void close(const std::vector<Goods>& before, const std::vector<Goods>& after) {
    std::vector<Goods> rest;
    Goods from_bank;
    for (std::size_t seat = 0; seat < after.size(); ++seat)
      from_bank += rest.emplace_back(after[seat] - before[seat] - balance_[seat]);
    from_bank.own = 0;

    for (const Seat seat : Seats::first(rest.size())) {
      const Goods& change = rest[index(seat)];
      Goods gained;
      for (const Good good : resources) gained.add(good, std::max(0, change[good]));
      enter(seat, from_bank.empty() ? Channel::trade : Channel::other, gained, gained - change);
    }
  }

  const std::vector<protocol::Transfer>& transfers() const { return transfers_; }

 private:
  int move_;
  std::vector<protocol::Transfer> transfers_;
  std::array<Goods, max_seats> balance_{};
};

class Statistician {
 public:
  Statistician(const Setup& setup, std::string_view first_view)
      : context_{setup}, view_{first_view} {
    note_position();
  }

  void note_move(const storage::LoggedMove& move) {
    Ledger ledger{move_number()};
    for (const Json& told : protocol::parse(move.events)) {
      note_roll(told.at("event"));
      note_cards(told.at("event"), ledger);
    }
    const std::vector<Goods> before = hands_;
    view_.advance(move.view_change);
    note_position();

    ledger.close(before, hands_);
    std::ranges::copy(ledger.transfers(), std::back_inserter(statistics_.transfers));
  }

  protocol::Statistics finish() { return std::move(statistics_); }

 private:
  int move_number() const { return static_cast<int>(statistics_.turns.size()); }

  template <class T>
  T read(const Json& json) const {
    return protocol::Reader{context_, protocol::Reader::Missing::keep_default}.read<T>(json, "");
  }

  template <class T>
  std::optional<T> event_as(const Json& event) const {
    static const Json name = protocol::wire_name(description_of<T>);
    return event.at("type") == name ? std::optional{read<T>(event)} : std::nullopt;
  }

  void note_position() {
    statistics_.turns.push_back(view_.json().at("turn").at("number"));
    auto& points = statistics_.points.emplace_back();
    hands_.clear();
    for (const Json& hand : view_.json().at("hands")) {
      points.push_back(hand.at("points"));
      hands_.push_back(read<Goods>(hand.at("resources")));
    }
  }

  void note_roll(const Json& event) {
    auto& rolls = statistics_.rolls;
    if (const auto rolled = event_as<classic::Rolled>(event)) {
      rolls.push_back({move_number(), rolled->seat, rolled->dice, dues(rolled->dice.sum())});
    } else if (const auto produced = event_as<classic::Produced>(event)) {
      if (rolls.empty() || rolls.back().move != move_number()) return;
      for (std::size_t seat = 0; seat < produced->gains.size(); ++seat) {
        protocol::RollYield& yield = rolls.back().yields.at(seat);
        yield.produced += produced->gains[seat].cards();
        yield.blocked = std::max(0, yield.blocked - produced->gains[seat].cards());
      }
    }
  }

  /// What each seat's buildings are due. All of it counts as blocked until it is paid.
  std::vector<protocol::RollYield> dues(int number) const {
    const auto tiles = read<std::vector<Tile>>(view_.json().at("board").at("hexes"));
    std::vector<protocol::RollYield> yields;
    for (const Json& player : view_.json().at("players")) {
      protocol::RollYield& yield = yields.emplace_back();
      if (player.at("out") == true) continue;
      const auto settlements = read<Corners>(player.at("settlements"));
      const auto cities = read<Corners>(player.at("cities"));
      for (const Tile& tile : tiles) {
        if (!yield_of(tile.terrain)) continue;
        const Corners round = (*context_.island)[tile.at].corners;
        const int cards = (settlements & round).size() + (2 * (cities & round).size());
        yield.expected += cards * tile.pips();
        if (tile.number == number) yield.blocked += cards;
      }
    }
    return yields;
  }

  void note_cards(const Json& event, Ledger& ledger) const {
    using namespace classic;
    if (const auto produced = event_as<Produced>(event)) {
      for (const Seat seat : Seats::first(produced->gains.size()))
        ledger.enter(seat, Channel::production, produced->gains[index(seat)], {});
    } else if (const auto paid = event_as<Paid>(event)) {
      ledger.enter(paid->seat, Channel::spending, {}, paid->cards);
    } else if (const auto took = event_as<Took>(event)) {
      ledger.enter(took->seat, Channel::bank, took->cards, {});
    } else if (const auto banked = event_as<BankTraded>(event)) {
      ledger.enter(banked->seat, Channel::bank, banked->get, banked->give);
    } else if (const auto traded = event_as<Traded>(event)) {
      ledger.exchange(traded->seat, traded->with, Channel::trade, traded->get, traded->give);
    } else if (const auto discarded = event_as<Discarded>(event)) {
      ledger.enter(discarded->seat, Channel::discard, {}, discarded->cards);
    } else if (const auto stole = event_as<Stole>(event); stole && stole->resource) {
      ledger.exchange(stole->seat, stole->victim, Channel::theft, Goods::of(*stole->resource), {});
    } else if (const auto monopoly = event_as<Monopolised>(event)) {
      for (const Seat victim : Seats::first(monopoly->taken.size()))
        ledger.exchange(monopoly->seat, victim, Channel::theft,
                        Goods::of(monopoly->resource, monopoly->taken[index(victim)]), {});
    }
  }

  protocol::Context context_;
  protocol::StoredView view_;
  std::vector<Goods> hands_;
  protocol::Statistics statistics_;
};

}  // namespace

protocol::Statistics statistics_of(const storage::Room& room, const storage::GameLog& log) {
  const Game* game = find_game(room.variant);
  if (game == nullptr) throw protocol::BadInput("A stored game is of an unknown kind.");

  Statistician statistician{Setup{*game, static_cast<int>(room.seats.size())}, log.first_view};
  for (const storage::LoggedMove& move : log.moves) statistician.note_move(move);
  return statistician.finish();
}

}  // namespace hexhold::server
