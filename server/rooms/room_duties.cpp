#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "rules/core/engine.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/match/automatic_moves.hpp"
#include "server/rooms/room.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

namespace {

constexpr std::chrono::seconds pause_after_failure{2};

}  // namespace

void Room::carry_on() {
  if (!audience_.empty())
    if (protocol::out::Room room = description(); audience_.is_news(room))
      audience_.send_room(std::move(room));
  run_bots();
  run_clock();
  if (audience_.empty()) {
    alarm_.cancel();
    return;
  }

  if (retry_at_ <= Clock::now()) retry_at_.reset();
  set_alarm();
  if (retry_at_ || duty_is_queued_ || (!due_host() && !due_move())) return;
  duty_is_queued_ = true;
  queue_.push(shared_from_this(), [this](const Baton& baton) {
    duty_is_queued_ = false;
    do_duty(Errand{nullptr, baton});
  });
}

void Room::run_bots() {
  if (audience_.empty() || !is_running() || stored_.paused_by || is_too_long()) {
    bots_.reset();
  } else if (!bots_) {
    bots_ = std::make_shared<BotDriver>(
        services_, stored_, *match_,
        [this](int seq, const SeatMove& move) { play_for_bot(seq, move); });
    bots_->plan();
  }
}

void Room::play_for_bot(int seq, const SeatMove& move) {
  queue_.push(shared_from_this(), [this, seq, move](const Baton& baton) {
    // Someone was quicker, with a move, a pause or their return, and the bots have planned anew.
    if (!bots_ || seq != match_->seq() || !seating::bot_seats(stored_).has(move.seat)) return;
    try {
      play(Errand{nullptr, baton}, {&move, 1});
    } catch (const std::exception& fault) {
      falter(fault.what());
    }
  });
}

void Room::run_clock() {
  const auto limits = time_limits_for(from_word<protocol::TimerSpeed>(stored_.settings.timer),
                                      services_.settings.timer_scale);
  if (!limits || !is_running()) {
    clock_.reset();
    return;
  }
  if (!clock_) clock_.emplace(*limits, match_->state());

  const Clock::time_point now = Clock::now();
  const Seats people = waiting(match_->state()) - seating::bot_seats(stored_);
  const bool runs = !stored_.paused_by && !is_too_long() && audience_.first_seated();
  clock_->run_for(runs ? people : Seats{}, now);
  audience_.send_to_all(clock_->describe(people, now));
}

// The alarm only wakes the room, which then looks for what is due.
void Room::set_alarm() {
  const Clock::time_point now = Clock::now();
  std::optional<Clock::time_point> first = attendance_.deadline();
  const auto turn_ends = clock_ && !clock_->expired(now) ? clock_->deadline() : std::nullopt;
  for (const auto& time : {turn_ends, retry_at_})
    if (time) first = std::min(*time, first.value_or(*time));

  if (first)
    alarm_.start(*first - now, [this] { carry_on(); });
  else
    alarm_.cancel();
}

// What was due is looked for again, since other work may have come first.
void Room::do_duty(const Errand& errand) {
  try {
    if (const auto heir = due_host()) {
      storage::Room changed = stored_;
      changed.host = heir;
      save(errand, std::move(changed), {});
    } else if (const auto move = due_move()) {
      play(errand, {&*move, 1});
    }
  } catch (const std::exception& fault) {
    falter(fault.what());
  }
}

std::optional<storage::PlayerId> Room::due_host() const {
  return attendance_.is_away(stored_.host) ? audience_.first_seated() : std::nullopt;
}

std::optional<SeatMove> Room::due_move() const {
  if (!is_running()) return std::nullopt;
  const State& state = match_->state();
  if (auto move = agreed_abandonment(stored_, state)) return move;
  if (stored_.paused_by || is_too_long()) return std::nullopt;
  if (auto move = standing_refusal(stored_, state)) return move;

  const auto seat = clock_ ? clock_->expired(Clock::now()) : std::nullopt;
  const auto move = seat ? default_move(state, *seat) : std::nullopt;
  if (!seat || !move) return std::nullopt;
  return SeatMove{.seat = *seat, .move = *move, .timed_out = true};
}

void Room::falter(std::string_view reason) {
  spdlog::error("Room {} cannot go on by itself, and will try again: {}", stored_.id, reason);
  retry_at_ = Clock::now() + pause_after_failure;
  if (bots_) bots_->plan(pause_after_failure);
  carry_on();
}

}  // namespace hexhold::server
