#include "server/rooms/match/bot_driver.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "bots/bot.hpp"
#include "rules/core/engine.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/match/seed_stream.hpp"

namespace hexhold::server {

namespace {

constexpr std::chrono::seconds time_to_answer{6};
/// Answering an offer takes this much less than a move, since several bots may have to.
constexpr int answers_a_delay = 3;

}  // namespace

int offer_to_wait_for(const State& state, Seat bot, Seats bots) {
  int newest = -1;
  for (const Offer& offer : state.offers) {
    const bool must_answer_first = offer.unanswered().has(bot);
    if (must_answer_first) return -1;
    const bool may_confirm = offer.accepted.has(bot) && !bots.has(offer.maker);
    const bool may_accept =
        offer.maker == bot && offer.accepted.empty() && (offer.unanswered() - bots).any();
    if (may_confirm || may_accept) newest = std::max(newest, offer.number);
  }
  return newest;
}

std::optional<SeatMove> checked_choice(const State& state, Seat seat, Seats bots,
                                       const std::function<Move()>& choose) {
  try {
    const Move move = choose();
    const std::optional<Refusal> obstacle = refusal(state, seat, move);
    if (!obstacle) return SeatMove{.seat = seat, .move = move};
    spdlog::error("A bot chose an illegal move: {}", obstacle->phrase.english);
  } catch (const std::exception& fault) {
    spdlog::error("A bot failed: {}", fault.what());
  }
  for (const Seat bot : waiting(state) & bots)
    if (const auto move = default_move(state, bot)) return SeatMove{.seat = bot, .move = *move};
  return std::nullopt;
}

BotDriver::BotDriver(Services& services, const storage::Room& room, const Match& match,
                     Submit submit)
    : services_{services},
      room_{room},
      match_{match},
      submit_{std::move(submit)},
      pause_{services.loop} {}

void BotDriver::plan(Clock::duration least_pause) {
  pause_.cancel();
  if (thinking_) return;  // The choice will be stale, and `on_choice` will plan again.
  const Seats bots = seating::bot_seats(room_);
  const std::optional<Seat> seat = bots::next_to_move(match_.state(), bots);
  if (!seat) return;

  std::chrono::milliseconds delay{services_.settings.bot_delay_ms};
  if (bots::unanswered_offer(match_.state(), *seat) != nullptr) delay /= answers_a_delay;
  Clock::duration pause = std::max<Clock::duration>(delay, least_pause);
  const int offer = offer_to_wait_for(match_.state(), *seat, bots);
  if (delay.count() > 0 && offer > last_offer_waited_for_) pause += time_to_answer;

  pause_.start(pause, [this, bot = *seat, offer] {
    last_offer_waited_for_ = std::max(last_offer_waited_for_, offer);
    think(bot);
  });
}

void BotDriver::think(Seat seat) {
  thinking_ = true;
  const bots::Level level =
      bots::level_named(room_.seats[index(seat)].bot.value_or("")).value_or(bots::Level::normal);

  services_.workers.run([driver = weak_from_this(), &loop = services_.loop, state = match_.state(),
                         memory = match_.memory(), seq = match_.seq(),
                         bots = seating::bot_seats(room_), seat, level] {
    if (driver.expired()) return;
    SeedStream random{random_secret(), 0};  // Never the game's own seed.
    auto move = checked_choice(state, seat, bots,
                               [&] { return bots::choose(state, seat, level, memory, random); });
    loop.post([driver, seq, move = std::move(move)] {
      if (const auto self = driver.lock()) self->on_choice(seq, move);
    });
  });
}

void BotDriver::on_choice(int seq, const std::optional<SeatMove>& move) {
  thinking_ = false;
  if (seq != match_.seq())
    plan();
  else if (move)
    submit_(seq, *move);
}

}  // namespace hexhold::server
