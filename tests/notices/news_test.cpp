// Whole games at a table with no socket: who is told what.

#include "server/notify/news.hpp"

#include <doctest/doctest.h>

#include <string>
#include <utility>
#include <vector>

#include "protocol/wire/seat_messages.hpp"
#include "rules/catalog.hpp"
#include "rules/classic/moves.hpp"
#include "rules/core/engine.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/stored_values.hpp"
#include "server/rooms/table.hpp"

namespace hexhold::server {
namespace {

using storage::NoticeKind;

Seats seats_in(const std::vector<storage::SeatNews>& list, NoticeKind kind) {
  for (const storage::SeatNews& item : list)
    if (item.kind == kind) return from_bits(item.seats);
  return {};
}

/// People in the first seats and bots in the rest. It tracks who has an unread notice of their
/// turn.
struct NewsTable {
  explicit NewsTable(const Game& game)
      : NewsTable{game, game.info().usual_seats, game.info().usual_seats} {}

  NewsTable(const Game& game, int seats, int people_count)
      : table{settings, uptime, lobby_of(game, seats)} {
    for (int player = 1; player <= people_count; ++player) {
      people.push_back({static_cast<ConnectionId>(player), {player, "P" + std::to_string(player)}});
      send(people.back(), in::Join{});
    }
    for (int bot = people_count; bot < seats; ++bot) send(people[0], in::AddBot{"normal"});
  }

  static storage::Room lobby_of(const Game& game, int seats) {
    storage::Room room{.code = "CODE"};
    seating::configure(room, Setup{game, seats});
    return room;
  }

  storage::News commit(Change change) {
    storage::News news = news_of(table, change);
    told = (told - from_bits(news.acted) - seats_in(news.lapsed, NoticeKind::turn)) |
           seats_in(news.for_players, NoticeKind::turn);
    table.apply(std::move(change), {});
    return news;
  }

  storage::News send(const Sender& sender, const RoomRequest& message) {
    return commit(table.decide(sender, message));
  }

  const State& state() const { return table.match()->state(); }

  /// For the first seat that the game waits for.
  storage::News make_default_move() {
    const Seat seat = waiting(state()).front();
    return make_move(seat, default_move(state(), seat).value());
  }

  storage::News make_move(Seat seat, const Move& move) {
    const Match& match = *table.match();
    if (index(seat) >= people.size())
      return commit(table.decide_bot_move(match.seq(), {seat, move}, {}).value());
    const std::string written = protocol::write_move(match.state().setup, move);
    return send(people[index(seat)], in::Move{std::to_string(match.seq()), {written}});
  }

  Settings settings{.notice_hosts = {"example.org"}};
  Uptime uptime{0, {}};
  Table table;
  std::vector<Sender> people;
  Seats told;
};

TEST_CASE("in every game, a player is told of just the waits that they did not cause") {
  for (const Game* game : catalog()) {
    CAPTURE(std::string{game->info().id});
    NewsTable room{*game};
    const storage::News start = room.send(room.people[0], in::Start{});
    CHECK(seats_in(start.for_players, NoticeKind::started) == room.state().seats() - Seat{0});

    Seats moved_since_asked{Seat{0}};
    for (int move = 0; move < 150 && !room.state().outcome; ++move) {
      moved_since_asked = moved_since_asked & waiting(room.state());
      REQUIRE(room.told == waiting(room.state()) - moved_since_asked);

      moved_since_asked.add(waiting(room.state()).front());
      const storage::News news = room.make_default_move();
      CHECK(news.for_groups.size() == (room.state().outcome ? 1 : 0));
    }
  }
}

TEST_CASE("in every daily game against bots, the group hears whenever a bot hands over") {
  for (const Game* game : catalog()) {
    if (game->info().max_seats == 1) continue;
    CAPTURE(std::string{game->info().id});
    NewsTable room{*game, game->info().max_seats, 1};
    const Sender& person = room.people[0];
    room.send(person, in::ChangeSettings{.timer = protocol::TimerSpeed::daily});
    room.send(person, in::Start{});

    int posts = 0;
    for (int move = 0; move < 400 && !room.state().outcome; ++move) {
      const bool was_awaited = waiting(room.state()).has(Seat{0});
      const Seats named = seats_in(room.make_default_move().for_groups, NoticeKind::turn);
      const bool is_newly_awaited =
          !room.state().outcome && !was_awaited && waiting(room.state()).has(Seat{0});
      REQUIRE(named == (is_newly_awaited ? Seats{Seat{0}} : Seats{}));
      posts += named.size();
    }
    CHECK(posts > 0);
  }
}

TEST_CASE("in a daily game a person's offer is news, and a bot's is none") {
  NewsTable room{*find_game("classic"), 3, 2};
  room.send(room.people[0], in::ChangeSettings{.timer = protocol::TimerSpeed::daily});
  room.send(room.people[0], in::Start{});

  const auto told_of_offer_by = [&](Seat maker) {
    for (; !room.state().outcome; room.make_default_move()) {
      for (const auto& [give, get] : {std::pair{Goods{.wool = 1}, Goods{.ore = 1}},
                                      {Goods{.grain = 1}, Goods{.ore = 1}},
                                      {Goods{.lumber = 1}, Goods{.ore = 1}}}) {
        const classic::OfferTrade offer{.give = give, .get = get};
        if (!refusal(room.state(), maker, offer))
          return seats_in(room.make_move(maker, offer).for_players, NoticeKind::offer);
      }
    }
    return room.state().seats();
  };
  CHECK(told_of_offer_by(Seat{0}) == Seats{Seat{1}});
  CHECK(told_of_offer_by(Seat{2}).empty());
}

TEST_CASE("a pause withdraws the notice of a turn, and its end brings it back") {
  NewsTable room{*find_game("classic")};
  room.send(room.people[0], in::ChangeSettings{.timer = protocol::TimerSpeed::daily});
  room.send(room.people[0], in::Start{});
  const Sender& other = room.people[1];
  CHECK(seats_in(room.send(other, in::Pause{true}).lapsed, NoticeKind::turn) == Seats{Seat{0}});
  CHECK(seats_in(room.send(other, in::Pause{false}).for_groups, NoticeKind::turn) ==
        Seats{Seat{0}});
  CHECK(room.told == Seats{Seat{0}});
}

TEST_CASE("with no hosts there is no news") {
  NewsTable room{*find_game("classic")};
  room.settings.notice_hosts.clear();
  CHECK(room.send(room.people[0], in::Start{}).empty());
}

}  // namespace
}  // namespace hexhold::server
