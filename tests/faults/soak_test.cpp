// Kills the server again and again with moves in flight, and then holds each game's stored record
// against all that its players were told.

#include <doctest/doctest.h>

#include <thread>
#include <utility>

#include "protocol/wire/setup.hpp"
#include "tests/review/support.hpp"
#include "tests/support/rule_sets.hpp"

namespace hexhold::test {
namespace {

/// What became of the moves that were on their way at a kill.
struct Fates {
  int acknowledged = 0;
  int stored_unacknowledged = 0;
  int not_stored = 0;
};

/// One room's game, and all that the server has promised its people. They make one move at a time.
class Ledger {
 public:
  Ledger(const Server& server, const Setup& setup, int people)
      : server_{&server}, table_{seat(server, setup, people)} {
    table_.start();
  }

  /// False once the game is over.
  bool choose_move() {
    mover_ = table_.awaited();
    if (mover_ != nullptr) message_ = Guest::message_for(table_.eager_move(*mover_));
    is_acknowledged_ = false;
    return mover_ != nullptr;
  }

  void send_move() const { mover_->send(message_); }

  void await_answer() {
    for (bool is_answered = false; !is_answered;) {
      const Json message = mover_->next();
      REQUIRE_FALSE(message.is_null());
      is_answered = note_answer(message);
    }
  }

  /// What was sent before the kill counts as shown, read or not.
  bool read_last_words() {
    for (Guest& guest : table_.guests)
      for (Json message = guest.next(); !message.is_null(); message = guest.next())
        note_answer(message);
    return is_acknowledged_;
  }

  /// Everyone comes back, and the mover sends the move again, as a page does.
  void resume(Fates& fates) {
    for (Guest& guest : table_.guests) come_back(guest);
    const Json answer = mover_->settle(message_);
    if (is_acknowledged_) {
      REQUIRE(answer.value("code", "") == "duplicate");
      ++fates.acknowledged;
    } else if (answer.value("code", "") == "duplicate") {
      note_made(std::nullopt);
      ++fates.stored_unacknowledged;
    } else {
      note_answer(answer);
      ++fates.not_stored;
    }
  }

  /// Ends the game, and gives the length of its record.
  std::size_t close() {
    bring_to_end(table_);
    Json moves = table_.replayed_record(*server_).at("moves");
    REQUIRE(moves.size() == table_[0].seq);

    auto promised = made_.begin();
    for (int seq = 0; Json & move : moves) {
      ++seq;
      if (move.at("seat") >= table_.guests.size() || move.at("type") == "abandon") continue;
      CAPTURE(seq);
      move.erase("chance");
      REQUIRE_MESSAGE(promised != made_.end(), "one move too many: ", move.dump());
      REQUIRE(move == promised->move);
      REQUIRE(seq == promised->seq.value_or(seq));
      ++promised;
    }
    REQUIRE_MESSAGE(promised == made_.end(), "a move is lost");
    return moves.size();
  }

 private:
  struct Made {
    Json move;
    std::optional<int> seq;  ///< Unknown if the kill took its acknowledgement.
  };

  static Table seat(const Server& server, const Setup& setup, int people) {
    std::vector<const char*> names{"Ann", "Bo"};
    names.resize(index(std::min(people, setup.seats)));
    const Words bots(index(setup.seats) - names.size(), "random");
    return {server, names, bots, Json::parse(protocol::write_options(setup)),
            std::string{setup.game->info().id}};
  }

  bool note_answer(const Json& message) {
    if (message.at("type") == "error") {
      // Where several seats move at once, a bot's move may have made this one illegal.
      REQUIRE(message.at("code") == "illegal_move");
      return true;
    }
    if (!message.contains("ack")) return false;
    REQUIRE(message.at("ack") == message_.at("id"));
    REQUIRE_FALSE(std::exchange(is_acknowledged_, true));
    note_made(message.at("seq").get<int>());
    return true;
  }

  void note_made(std::optional<int> seq) {
    Json move = message_.at("move");
    move["seat"] = mover_->room.at("seat");
    made_.push_back({move, seq});
  }

  void come_back(Guest& guest) const {
    const int shown_seq = guest.seq;
    const Json shown_view = std::move(guest.view);
    guest.transcript.clear();
    guest.reconnect(*server_);
    guest.join(table_.code);

    REQUIRE(guest.seq >= shown_seq);
    if (guest.seq == shown_seq) REQUIRE(guest.view == shown_view);
    for (const Json& entry : guest.last.at("log"))
      if (const auto told = guest.events.find(entry.at("seq")); told != guest.events.end())
        REQUIRE(entry.at("events") == told->second);
    guest.events.clear();
  }

  const Server* server_;
  Table table_;
  std::vector<Made> made_;
  Guest* mover_ = nullptr;
  Json message_;
  bool is_acknowledged_ = false;
};

/// Rooms of every rule set in turn. A game that ends is checked, and the next begins in its place.
class Soak {
 public:
  explicit Soak(std::size_t rooms) : ledgers_(rooms) {
    for (std::size_t room = 0; room < rooms; ++room) open(room);
  }

  void play_and_kill(int most_waves = 5) {
    for (int waves = random_.below(most_waves + 1); waves > 0; --waves) {
      choose_moves();
      for (const auto& ledger : ledgers_) ledger->send_move();
      for (const auto& ledger : ledgers_) ledger->await_answer();
    }

    // The first moves get up to 16 ms to reach the disk, and the last get none.
    choose_moves();
    const std::size_t first = index(random_.below(static_cast<int>(ledgers_.size())));
    for (const auto& ledger : std::span{ledgers_}.first(first)) ledger->send_move();
    std::this_thread::sleep_for(std::chrono::microseconds{random_.below(128 << random_.below(8))});
    for (const auto& ledger : std::span{ledgers_}.subspan(first)) ledger->send_move();
    server_.kill();

    bool is_all_answered = true;
    for (const auto& ledger : ledgers_) is_all_answered &= ledger->read_last_words();
    if (!is_all_answered) ++kills_amid_moves;
    server_.restart();
    for (const auto& ledger : ledgers_) ledger->resume(fates);
  }

  void finish() {
    for (const auto& ledger : ledgers_) close(*ledger);
  }

  Fates fates;
  int kills_amid_moves = 0;
  int games = 0;
  std::size_t moves = 0;

 private:
  void open(std::size_t room) {
    const Setup& setup = setups_[room % setups_.size()];
    ledgers_[room] = std::make_unique<Ledger>(server_, setup, 1 + random_.below(2));
  }

  void close(Ledger& ledger) {
    moves += ledger.close();
    ++games;
  }

  void choose_moves() {
    for (std::size_t room = 0; room < ledgers_.size(); ++room) {
      while (!ledgers_[room]->choose_move()) {
        close(*ledgers_[room]);
        open(room);
      }
    }
  }

  std::vector<Setup> setups_ = table_of_each_rule_set();
  SeededRandom random_{2024};
  Server server_;
  std::vector<std::unique_ptr<Ledger>> ledgers_;
};

TEST_CASE("short soak: 8 kills in a room of each game lose no move, and make none twice") {
  Soak soak{table_of_each_rule_set().size()};
  for (int kill = 0; kill < 8; ++kill) soak.play_and_kill();
  soak.finish();
}

TEST_CASE("a game is played to its end through kill after kill") {
  Soak soak{1};
  for (int kill = 1; soak.games == 0; ++kill) soak.play_and_kill(4 * kill);
}

TEST_CASE("long soak: 200 kills in 50 rooms lose no move, and make none twice" * doctest::skip()) {
  Soak soak{50};
  for (int kill = 0; kill < 200; ++kill) soak.play_and_kill();
  const int played_out = soak.games;
  soak.finish();

  const auto [acknowledged, stored_unacknowledged, not_stored] = soak.fates;
  MESSAGE(soak.moves, " moves in ", soak.games, " games, ", played_out, " of them played out. ",
          soak.kills_amid_moves, " kills left a move unanswered. Of the last moves sent, ",
          acknowledged, " were acknowledged, ", stored_unacknowledged, " only stored and ",
          not_stored, " not stored.");
  // Or the kills missed a moment that matters.
  CHECK(std::min({acknowledged, stored_unacknowledged, not_stored}) > 0);
}

}  // namespace
}  // namespace hexhold::test
