#include "server/review/analyzer.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "bots/catalog.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/wire/seat_messages.hpp"
#include "rules/classic/moves.hpp"
#include "rules/core/engine.hpp"
#include "server/review/coach/wording.hpp"

namespace hexhold::server {

namespace {

using protocol::SwingCause;

constexpr std::size_t swings_shown = 6;
constexpr int smallest_swing = 30;

/// Offers do not count as a choice: a seat with a card can always make one, and nobody need take
/// it.
bool had_no_choice_but_offers(const State& state, const protocol::RecordedMove& made) {
  return std::ranges::all_of(legal_moves(state, made.seat),
                             [&](const Move& move) {
                               return move == made.move ||
                                      (is_open(move) && move.type()->fill == nullptr);
                             }) &&
         !made.move.is<Resign>();
}

}  // namespace

Analyzer::Analyzer(protocol::Record record, OwnMoves own_moves)
    : record_{std::move(record)},
      playback_{record_},
      chances_{rate()},
      reporter_{record_.setup.seats, std::move(own_moves)} {}

bool Analyzer::work(int moves) {
  for (; moves > 0; --moves) {
    if (!playback_.advance()) return false;
    chances_.push_back(rate());
    note_swing();
    reporter_.note_move(playback_);
  }
  return true;
}

int Analyzer::percent() const {
  return static_cast<int>(100 * playback_.moves_made() / (record_.moves.size() + 1));
}

std::vector<int> Analyzer::rate() {
  const bots::Chances chances = estimator_.rate(playback_.state());
  std::vector<int> rated;
  for (const Seat seat : playback_.state().seats())
    rated.push_back(in_thousandths(chances[index(seat)]));
  return rated;
}

void Analyzer::note_swing() {
  const protocol::RecordedMove& made = playback_.move();
  // After a move with neither a choice nor luck, any change is only noise in the estimate.
  if (made.move.is<Abandon>() ||
      (made.chance.empty() && had_no_choice_but_offers(playback_.before(), made)))
    return;

  const std::size_t move = playback_.moves_made();
  const auto change = [&](Seat seat) {
    return chances_[move][index(seat)] - chances_[move - 1][index(seat)];
  };
  Seat most = made.seat;
  for (const Seat seat : playback_.state().seats())
    if (std::abs(change(seat)) > std::abs(change(most))) most = seat;
  if (std::abs(change(most)) < smallest_swing) return;

  protocol::Swing& swing = biggest_.emplace_back(
      protocol::Swing{.move = static_cast<int>(move),
                      .seat = most,
                      .change = change(most),
                      .played{protocol::write_move(record_.setup, made.move)}});
  swing.cause = cause_of(swing);
  if (biggest_.size() > swings_shown)
    biggest_.erase(std::ranges::min_element(
        biggest_, {}, [](const protocol::Swing& one) { return std::abs(one.change); }));
}

// Of a move with both a choice and luck, such as buying a card, the decision's share is what it
// changes on average.
SwingCause Analyzer::cause_of(const protocol::Swing& swing) {
  const protocol::RecordedMove& made = playback_.move();
  if (made.chance.empty()) return SwingCause::decision;
  if (made.move.is<classic::Roll>() || had_no_choice_but_offers(playback_.before(), made))
    return SwingCause::luck;

  const std::size_t seat = index(swing.seat);
  const double usual = estimator_.rate_before_luck(playback_.before(), made.seat, made.move)[seat];
  const int usual_change = in_thousandths(usual) - chances_[index(swing.move - 1)][seat];
  return 2 * usual_change / swing.change >= 1 ? SwingCause::decision : SwingCause::luck;
}

std::string Analyzer::finish() const {
  return protocol::write(record_.setup,
                         protocol::Analysis{.status = protocol::AnalysisStatus::done,
                                            .percent = 100,
                                            .team = record_.setup.seats == 1 ||
                                                    bots::is_cooperative(*record_.setup.game),
                                            .chances = chances_,
                                            .swings = biggest_,
                                            .reports = reporter_.finish(chances_)});
}

}  // namespace hexhold::server
