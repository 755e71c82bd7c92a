#include "server/rooms/match/bot_driver.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "bots/bot.hpp"
#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/match/seed_stream.hpp"
#include "server/rooms/presence/decide_attendance.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

namespace {

constexpr std::chrono::seconds time_to_answer{10};
constexpr std::chrono::seconds time_to_counter{45};
/// Answers and passes come this many times sooner than other moves, since several come in a row.
constexpr int run_speedup = 3;

std::chrono::milliseconds at_pace(std::chrono::milliseconds normal, protocol::BotPace pace) {
  switch (pace) {
    case protocol::BotPace::slow: return normal * 2;
    case protocol::BotPace::fast: return normal / 2;
    case protocol::BotPace::fastest: return normal / 4;
    case protocol::BotPace::normal: break;
  }
  return normal;
}

}  // namespace

std::chrono::milliseconds pause_before_move(const Table& table, Seat bot) {
  if (table.presence().empty()) return {};
  const Match& match = *table.match();
  const storage::RoomSettings& settings = table.stored_room().settings;
  const auto pace = from_word<protocol::BotPace>(settings.bot_pace);
  const auto pause = at_pace(std::chrono::milliseconds{table.settings().bot_delay_ms}, pace);
  // A table with neither setting keeps to `--bot-delay`, as it always has.
  const bool hurries_passes = settings.auto_pass || pace != protocol::BotPace::normal;
  // Most bots pass between turns. One that has built instead leaves time to see that.
  const bool is_likely_to_pass =
      match.last_mover() != bot && (classic::acting_at(match.state(), Moment::special_phase) ||
                                    classic::acting_at(match.state(), Moment::paired));
  const bool is_answering = bots::unanswered_offer(match.state(), bot) != nullptr;
  return is_answering || (hurries_passes && is_likely_to_pass) ? pause / run_speedup : pause;
}

int offer_to_wait_for(const State& state, Seat bot, Seats people) {
  int newest = -1;
  for (const Offer& offer : state.offers) {
    const bool must_answer_first = offer.unanswered().has(bot);
    if (must_answer_first) return -1;
    const bool may_confirm = offer.accepted.has(bot) && people.has(offer.maker);
    const bool may_accept = offer.maker == bot && (offer.accepted & people).empty() &&
                            (offer.unanswered() & people).any();
    if (may_confirm || may_accept) newest = std::max(newest, offer.number);
  }
  return newest;
}

Clock::time_point OfferDeadline::of(int offer, int considered, Clock::time_point now) {
  if (offer > newest_) {
    newest_ = offer;
    deadline_ = now + time_to_answer;
  }
  if (offer == considered && offer > extended_) {
    extended_ = offer;
    deadline_ = now + time_to_counter;
  }
  return deadline_;
}

std::optional<SeatMove> checked_choice(const State& state, Seat seat, Seats bots,
                                       const std::function<Move()>& choose) {
  try {
    const Move move = choose();
    const std::optional<Refusal> refused = refusal(state, seat, move);
    if (!refused) return SeatMove{.seat = seat, .move = move};
    spdlog::error("A bot chose an illegal move: {}", refused->phrase.english);
  } catch (const std::exception& fault) {
    spdlog::error("A bot failed: {}", fault.what());
  }
  for (const Seat bot : waiting(state) & bots)
    if (const auto move = default_move(state, bot)) return SeatMove{.seat = bot, .move = *move};
  return std::nullopt;
}

BotDriver::BotDriver(Services& services, const Table& table, Submit submit)
    : services_{services},
      table_{table},
      seats_{seating::bot_seats(table.stored_room())},
      submit_{std::move(submit)},
      delay_{services.loop} {}

void BotDriver::keep_up() {
  if (scheduled_seq_ != table_.match()->seq() ||
      scheduled_considered_offer_ != table_.considered_offer())
    schedule();
}

void BotDriver::schedule(Clock::duration min_delay) {
  delay_.cancel();
  scheduled_seq_ = table_.match()->seq();
  scheduled_considered_offer_ = table_.considered_offer();
  if (is_thinking_) return;  // `on_choice` will find its move stale, and schedule again.
  const State& state = table_.match()->state();
  const std::optional<Seat> seat = bots::next_to_move(state, seats_);
  if (!seat) return;

  const std::chrono::milliseconds usual = pause_before_move(table_, *seat);
  Clock::duration delay = std::max<Clock::duration>(usual, min_delay);
  const int offer = offer_to_wait_for(state, *seat, attentive_seats(table_));
  if (services_.settings.bot_delay_ms > 0 && offer >= 0) {
    const Clock::time_point now = Clock::now();
    delay = std::max(delay, offer_deadline_.of(offer, table_.considered_offer(), now) - now);
  }
  delay_.start(delay, [this, bot = *seat] { think(bot); });
}

void BotDriver::think(Seat seat) {
  is_thinking_ = true;
  const Match& match = *table_.match();
  const bots::Level level =
      bots::level_named(table_.stored_room().seats[index(seat)].bot.value_or(""))
          .value_or(bots::Level::normal);

  // The room may be gone before the bot has chosen, so the job keeps the map.
  auto choose = [driver = weak_from_this(), state = match.state(),
                 map = match.state().setup.map->shared_from_this(), memory = match.memory(),
                 bots = seats_, seat, level]() -> std::optional<SeatMove> {
    if (driver.expired()) return std::nullopt;
    SeedStream random{random_secret(), 0};  // The game's own seed would tell the bot the dice.
    return checked_choice(state, seat, bots,
                          [&] { return bots::choose(state, seat, level, memory, random); });
  };
  services_.dispatcher.run<std::optional<SeatMove>>(
      OnBotWorker{std::move(choose), level == bots::Level::expert},
      [driver = weak_from_this(), seq = match.seq()](auto choice) {
        if (const auto self = driver.lock()) self->on_choice(seq, choice.get());
      });
}

void BotDriver::on_choice(int seq, const std::optional<SeatMove>& move) {
  is_thinking_ = false;
  if (seq != table_.match()->seq())
    schedule();
  else if (move)
    submit_(seq, *move);
}

}  // namespace hexhold::server
