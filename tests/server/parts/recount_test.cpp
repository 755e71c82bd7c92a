// The statistics read stored JSON, and sort cards by their transfers. These tests count the same
// figures from the rules' own positions and events, and use neither.

#include <doctest/doctest.h>

#include <array>

#include "rules/cities_knights/events.hpp"
#include "rules/cities_knights/steps.hpp"
#include "rules/classic/actions.hpp"
#include "rules/classic/events.hpp"
#include "server/review/statistics.hpp"
#include "tests/support/random_game.hpp"

namespace hexhold::test {
namespace {

using protocol::Channel;

constexpr std::size_t channel_count = reflection::words<Channel>.size();

/// One seat's totals so far.
struct Figures {
  int points = 0, expected = 0, produced = 0, blocked = 0;
  std::array<int, 13> rolled{};
  std::array<int, channel_count> gained{}, lost{};

  bool operator==(const Figures&) const = default;
};
using FiguresBySeat = std::vector<Figures>;

doctest::String toString(const Figures& figures) {  // NOLINT(readability-identifier-naming)
  std::string text;
  for (const int figure : {figures.points, figures.expected, figures.produced, figures.blocked})
    text += std::to_string(figure) + ' ';
  for (std::size_t channel = 0; channel < channel_count; ++channel)
    text += '+' + std::to_string(figures.gained[channel]) + '-' +
            std::to_string(figures.lost[channel]) + ' ';
  return text.c_str();
}

/// Adds one move to each seat's figures.
class MoveRecount {
 public:
  MoveRecount(FiguresBySeat& figures, const PlayedMove& move)
      : figures_{figures}, before_{move.before}, after_{move.after} {
    for (const Seat seat : after_.seats()) {
      unexplained_.push_back(after_[seat].hand - before_[seat].hand);
      figures_[index(seat)].points = after_.game().score(after_, seat).total();
    }
    // A pillage or a discard can come between a roll and its production.
    if (std::ranges::any_of(before_.steps, &Step::is<cities_knights::ResolveRoll>))
      rolled_ = before_.turn.dice.value().sum();
    for (const AddressedEvent& addressed : move.transition.events()) {
      count_dice(addressed.event);
      count_bank(addressed.event);
      count_between_seats(addressed.event);
    }
    count_the_rest();
  }

  bool had_roll() const { return had_roll_; }

 private:
  void gain(Seat seat, Channel channel, const Goods& cards) {
    figures_[index(seat)].gained[index(channel)] += cards.cards();
    unexplained_[index(seat)] -= cards;
  }
  void lose(Seat seat, Channel channel, const Goods& cards) {
    figures_[index(seat)].lost[index(channel)] += cards.cards();
    unexplained_[index(seat)] += cards;
  }
  void hand_over(Seat from, Seat to, Channel channel, const Goods& cards) {
    lose(from, channel, cards);
    gain(to, channel, cards);
  }

  int due(Seat seat, int number) const {
    return classic::harvest_of(before_, before_.board.showing(number)).owed[index(seat)].cards();
  }

  void count_dice(const Event& event) {
    if (const auto* roll = event.get_if<classic::Rolled>()) {
      rolled_ = roll->dice.sum();
      had_roll_ = true;
      ++figures_[index(roll->seat)].rolled.at(index(*rolled_));
      for (const Seat seat : after_.seats()) {
        for (int pair = 0; pair < 36; ++pair)
          figures_[index(seat)].expected += due(seat, (pair / 6) + (pair % 6) + 2);
        figures_[index(seat)].blocked += due(seat, *rolled_);
      }
    } else if (const auto* paid = event.get_if<classic::Produced>()) {
      const bool is_set_up = before_.turn.number == 0;
      if (!is_set_up && rolled_.value_or(7) == 7)
        return;  // A 7 yields nothing, whoever gets cards.
      for (const Seat seat : after_.seats()) {
        const Goods& cards = paid->gains[index(seat)];
        gain(seat, Channel::production, cards);
        if (!rolled_) continue;
        figures_[index(seat)].produced += cards.cards();
        figures_[index(seat)].blocked -= std::min(cards.cards(), due(seat, *rolled_));
      }
    }
  }

  void count_bank(const Event& event) {
    if (const auto* paid = event.get_if<classic::Paid>())
      lose(paid->seat, Channel::spending, paid->cards);
    if (const auto* took = event.get_if<classic::Took>())
      gain(took->seat, Channel::bank, took->cards);
    if (const auto* drawn = event.get_if<cities_knights::AqueductUsed>();
        drawn != nullptr && drawn->resource)
      gain(drawn->seat, Channel::bank, Goods::of(*drawn->resource));
    if (const auto* discard = event.get_if<classic::Discarded>())
      lose(discard->seat, Channel::discard, discard->cards);
    if (const auto* trade = event.get_if<classic::BankTraded>()) {
      lose(trade->seat, Channel::bank, trade->give);
      gain(trade->seat, Channel::bank, trade->get);
    }
  }

  void count_between_seats(const Event& event) {
    if (const auto* trade = event.get_if<classic::Traded>()) {
      hand_over(trade->seat, trade->with, Channel::trade, trade->give);
      hand_over(trade->with, trade->seat, Channel::trade, trade->get);
    }
    if (const auto* theft = event.get_if<classic::Stole>())
      hand_over(theft->victim, theft->seat, Channel::theft, Goods::of(theft->resource.value()));
    if (const auto* passed = event.get_if<cities_knights::CardsPassed>())
      hand_over(passed->from, passed->to, Channel::theft, passed->cards.value());
    if (const auto* monopoly = event.get_if<classic::Monopolised>())
      for (const Seat seat : after_.seats())
        hand_over(seat, monopoly->seat, Channel::theft,
                  Goods::of(monopoly->resource, monopoly->taken[index(seat)]));
  }

  /// A variant's own rule has moved whatever is left: from hand to hand, or through the bank.
  void count_the_rest() {
    Goods from_bank;
    for (const Goods& change : unexplained_) from_bank += change;
    from_bank.missile = 0;
    const std::size_t channel = index(from_bank.empty() ? Channel::trade : Channel::other);
    for (const Seat seat : after_.seats()) {
      for (const Good resource : card_goods) {
        const int change = unexplained_[index(seat)][resource];
        figures_[index(seat)].gained[channel] += std::max(0, change);
        figures_[index(seat)].lost[channel] += std::max(0, -change);
      }
    }
  }

  FiguresBySeat& figures_;
  const State& before_;
  const State& after_;
  std::vector<Goods> unexplained_;
  std::optional<int> rolled_;
  bool had_roll_ = false;
};

/// The statistics' running totals after each move, as the page adds them up.
std::vector<FiguresBySeat> totals_of(const protocol::Statistics& statistics) {
  std::vector<FiguresBySeat> totals;
  FiguresBySeat figures(statistics.points.front().size());
  auto roll = statistics.rolls.begin();
  auto entry = statistics.transfers.begin();
  for (int move = 1; move < std::ssize(statistics.points); ++move) {
    for (std::size_t seat = 0; seat < figures.size(); ++seat)
      figures[seat].points = statistics.points[index(move)][seat];
    for (; roll != statistics.rolls.end() && roll->move == move; ++roll) {
      ++figures[index(roll->seat)].rolled.at(index(roll->dice.sum()));
      for (std::size_t seat = 0; seat < figures.size(); ++seat) {
        figures[seat].expected += roll->yields[seat].expected;
        figures[seat].produced += roll->yields[seat].produced;
        figures[seat].blocked += roll->yields[seat].blocked;
      }
    }
    for (; entry != statistics.transfers.end() && entry->move == move; ++entry) {
      figures[index(entry->seat)].gained[index(entry->channel)] += entry->gained.cards();
      figures[index(entry->seat)].lost[index(entry->channel)] += entry->lost.cards();
    }
    totals.push_back(figures);
  }
  return totals;
}

/// Returns how many rolls the game had.
std::size_t check_recount(const Setup& setup, std::uint64_t seed) {
  SeededRandom random{seed};
  const State first = start(setup, setup.game->deal(setup, random));
  storage::GameLog log{.first_view = protocol::write_full_view(first)};
  std::vector<FiguresBySeat> recounted;
  FiguresBySeat figures(index(setup.seats));
  std::size_t last_roll = 0;
  play_random_game(first, random, [&](const PlayedMove& move) {
    log.moves.push_back({.events = move.stored.events, .view_change = move.stored.view_patch});
    const MoveRecount recount{figures, move};
    if (recount.had_roll()) last_roll = recounted.size();
    recounted.push_back(figures);
    // What a roll pays counts from that roll on, even if it is paid some moves later.
    for (FiguresBySeat& since : std::span{recounted}.subspan(last_roll)) {
      for (std::size_t seat = 0; seat < figures.size(); ++seat) {
        since[seat].produced = figures[seat].produced;
        since[seat].blocked = figures[seat].blocked;
      }
    }
  });

  storage::Room room{.variant = std::string{setup.game->info().id}};
  room.seats.resize(index(setup.seats));
  const protocol::Statistics statistics = server::statistics_of(room, log);
  const std::vector<FiguresBySeat> reviewed = totals_of(statistics);
  REQUIRE(reviewed.size() == recounted.size());
  for (std::size_t move = 0; move < reviewed.size(); ++move) {
    if (reviewed[move] == recounted[move]) continue;
    INFO("move ", move + 1, ": ", log.moves[move].events);
    for (std::size_t seat = 0; seat < figures.size(); ++seat)
      REQUIRE(reviewed[move][seat] == recounted[move][seat]);
  }
  return statistics.rolls.size();
}

Setup with_every_flag(Setup setup) {
  for (const Option& option : setup.game->info().options)
    if (option.kind == OptionKind::flag) setup.set(option, 1);
  return setup;
}

TEST_CASE("in every game, the statistics at each move are what a recount by the rules gives") {
  for (Setup setup : short_games()) {
    const std::string variant{setup.game->info().id};
    CAPTURE(variant);
    std::size_t rolls = check_recount(setup, 1) + check_recount(with_every_flag(setup), 2);
    setup.revision = first_revision;
    rolls += check_recount(setup, 3);
    CHECK(rolls > 30);
  }
}

}  // namespace
}  // namespace hexhold::test
