#include "server/review/analyzer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bots/bot.hpp"
#include "bots/catalog.hpp"
#include "bots/win_chances.hpp"
#include "protocol/wire/seat_messages.hpp"
#include "rules/classic/moves.hpp"
#include "rules/core/engine.hpp"
#include "server/async/jobs.hpp"

namespace hexhold::server {

namespace {

using protocol::SwingCause;

constexpr double thousandths = 1000;
constexpr std::size_t swings_shown = 6;
constexpr int smallest_swing = 30;
constexpr int redraws = 12;

std::vector<int> rate(const State& state) {
  // Every position gets the same luck, so that less of the difference between two is noise.
  SeededRandom random{1};
  const auto chances = bots::win_chances(state, random);
  std::vector<int> rated;
  for (const Seat seat : state.seats())
    rated.push_back(static_cast<int>(std::lround(chances[index(seat)] * thousandths)));
  return rated;
}

bool was_only_legal_move(const State& state, const protocol::RecordedMove& made) {
  const Moves moves = legal_moves(state, made.seat);
  return moves.size() == 1 && moves.front() == made.move;
}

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

Analyzer::Analyzer(protocol::Record record)
    : record_{std::move(record)}, playback_{record_}, chances_{rate(playback_.state())} {}

bool Analyzer::work(int moves) {
  for (; moves > 0; --moves) {
    if (!playback_.advance()) return false;
    chances_.push_back(rate(playback_.state()));
    note_swing();
  }
  return true;
}

int Analyzer::percent() const {
  return static_cast<int>(100 * playback_.moves_made() / (record_.moves.size() + 1));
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

  biggest_.push_back({{static_cast<int>(move), most, change(most)}, playback_.before()});
  if (biggest_.size() > swings_shown)
    biggest_.erase(std::ranges::min_element(
        biggest_, {}, [](const Candidate& one) { return std::abs(one.swing.change); }));
}

// A move with both a choice and luck, such as buying a card, is made again with other luck. What it
// changes on average is the decision's share.
SwingCause Analyzer::cause_of(const Candidate& candidate) const {
  const auto& [swing, before] = candidate;
  const protocol::RecordedMove& made = record_.moves[index(swing.move - 1)];
  if (made.chance.empty()) return SwingCause::decision;
  if (made.move.is<classic::Roll>() || had_no_choice_but_offers(before, made))
    return SwingCause::luck;

  SeededRandom luck{1};
  int sum = 0;
  for (int i = 0; i < redraws; ++i) {
    State after = before;
    Chance chance{luck};
    apply_legal(after, made.seat, made.move, chance);
    sum += rate(after)[index(swing.seat)];
  }
  const int usual_change = (sum / redraws) - chances_[index(swing.move - 1)][index(swing.seat)];
  return 2 * usual_change / swing.change >= 1 ? SwingCause::decision : SwingCause::luck;
}

protocol::Analysis Analyzer::finish() const {
  protocol::Analysis analysis{
      .status = protocol::AnalysisStatus::done,
      .percent = 100,
      .team = record_.setup.seats == 1 || bots::is_cooperative(*record_.setup.game),
      .chances = chances_};
  for (const Candidate& candidate : biggest_) {
    protocol::Swing& swing = analysis.swings.emplace_back(candidate.swing);
    swing.cause = cause_of(candidate);
    swing.played = {protocol::write_move(record_.setup, record_.moves[index(swing.move - 1)].move)};
  }
  return analysis;
}

protocol::Advice advise(const protocol::Record& record, std::size_t move,
                        const std::stop_token& stop) {
  Playback playback{record};
  bots::Memory memory;
  while (playback.moves_made() + 1 < move && playback.advance()) {
    throw_if_cancelled(stop);
    memory.note(playback.events());
  }

  const State& state = playback.state();
  const protocol::RecordedMove& made = record.moves.at(move - 1);
  protocol::Advice advice{.seat = made.seat,
                          .played{protocol::write_move(record.setup, made.move)},
                          .forced = was_only_legal_move(state, made)};
  if (bots::next_to_move(state, {made.seat})) {
    SeededRandom random{move};
    advice.suggested = {protocol::write_move(
        record.setup, bots::choose(state, made.seat, bots::Level::hard, memory, random))};
  }
  return advice;
}

}  // namespace hexhold::server
