#include "server/review/coach/reporter.hpp"

#include <algorithm>
#include <utility>

#include "bots/coach/luck.hpp"
#include "protocol/wire/seat_messages.hpp"
#include "server/review/coach/wording.hpp"

namespace hexhold::server {

namespace {

constexpr std::size_t mistakes_shown = 3;

protocol::OpeningGrade grade_of_opening(int cost) {
  using enum protocol::OpeningGrade;
  constexpr int good_from = 20;
  constexpr int fair_from = 60;
  constexpr int poor_from = 120;
  if (cost < good_from) return excellent;
  if (cost < fair_from) return good;
  return cost < poor_from ? fair : poor;
}

protocol::Placement placement_of(const Playback& playback, const std::vector<bots::Site>& sites) {
  protocol::Placement placement{.move = static_cast<int>(playback.moves_made())};
  for (const bots::Site& site : sites) {
    placement.corners.push_back({site.corner, in_thousandths(site.chance)});
    if (site.move == playback.move().move) placement.corner = site.corner;
  }
  return placement;
}

/// A mistake that is made again turn after turn takes only one place.
void keep_if_costly(std::vector<protocol::Mistake>& mistakes, protocol::Mistake mistake) {
  const auto same = std::ranges::find_if(mistakes, [&](const protocol::Mistake& kept) {
    return kept.played.json == mistake.played.json && kept.better.json == mistake.better.json;
  });
  if (same != mistakes.end()) {
    if (same->cost >= mistake.cost) return;
    mistakes.erase(same);
  }
  const auto place =
      std::ranges::upper_bound(mistakes, mistake.cost, std::greater{}, &protocol::Mistake::cost);
  mistakes.insert(place, std::move(mistake));
  if (mistakes.size() > mistakes_shown) mistakes.pop_back();
}

}  // namespace

Reporter::Reporter(int seats, OwnMoves own_moves)
    : own_moves_{std::move(own_moves)}, reports_(index(seats)) {}

void Reporter::note_move(const Playback& playback) {
  const protocol::RecordedMove& made = playback.move();
  const bool is_opening = playback.before().turn.number == 0;
  const bool is_own = own_moves_.has(made.seat, static_cast<int>(playback.moves_made()));
  if (is_opening) opening_moves_ = playback.moves_made();

  if (bots::can_be_judged(made.move) && (is_own || is_opening)) {
    const bots::Coach coach{playback.before(), made.seat, memory_, made.move};
    if (!coach.sites().empty())
      reports_[index(made.seat)].opening.placements.push_back(
          placement_of(playback, coach.sites()));
    if (is_own && coach.is_decision()) note_decision(playback, coach.judge(made.move));
  }
  if (!made.chance.empty()) note_luck(playback);
  memory_.note(playback.events());
}

void Reporter::note_decision(const Playback& playback, const bots::Verdict& verdict) {
  const protocol::RecordedMove& made = playback.move();
  const State& before = playback.before();
  const bool is_opening = before.turn.number == 0;
  protocol::SeatReport& report = reports_[index(made.seat)];
  ++report.decisions;
  if (is_opening) judged_in_opening_.add(made.seat);
  if (!verdict.reason) return;

  protocol::Mistake mistake{.move = static_cast<int>(playback.moves_made()),
                            .played{protocol::write_move(before.setup, made.move)},
                            .better{protocol::write_move(before.setup, verdict.best)},
                            .cost = in_thousandths(verdict.cost),
                            .reason = describe_reason(*verdict.reason)};
  report.cost += mistake.cost;
  if (!is_opening) {
    keep_if_costly(report.mistakes, std::move(mistake));
    return;
  }
  protocol::OpeningReport& opening = report.opening;
  opening.cost += mistake.cost;
  if (!opening.mistake || opening.mistake->cost < mistake.cost)
    opening.mistake = std::move(mistake);
}

void Reporter::note_luck(const Playback& playback) {
  const protocol::RecordedMove& made = playback.move();
  const bots::Chances luck = bots::luck_of(playback.before(), made.seat, made.move,
                                           playback.state(), playback.moves_made());
  std::ranges::transform(luck_, luck, luck_.begin(), std::plus{});
}

std::vector<protocol::SeatReport> Reporter::finish(
    const std::vector<std::vector<int>>& chances) const {
  std::vector<protocol::SeatReport> reports = reports_;
  for (const Seat seat : Seats::first(reports.size())) {
    reports[index(seat)].luck = in_thousandths(luck_[index(seat)]);
    protocol::OpeningReport& opening = reports[index(seat)].opening;
    opening.chance = chances[opening_moves_][index(seat)];
    if (judged_in_opening_.has(seat)) opening.grade = grade_of_opening(opening.cost);
  }
  return reports;
}

}  // namespace hexhold::server
