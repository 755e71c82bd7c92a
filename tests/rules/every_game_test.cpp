// What every game in the catalog must keep true, checked during seeded play.

#include <utility>

#include "bots/bot.hpp"
#include "protocol/journal/journal.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/record/record.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/catalog.hpp"
#include "rules/classic/actions.hpp"
#include "rules/core/audit.hpp"
#include "rules/thermonuclear/events.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

/// Every game is played to its end. The costly checks run on each of its first moves, and then on
/// one move in `check_interval`. The sanitized build is about thirty times slower, so it starts to
/// sample sooner.
#ifdef __SANITIZE_ADDRESS__
constexpr std::size_t moves_all_checked = 120;
#else
constexpr std::size_t moves_all_checked = 900;
#endif
constexpr std::size_t check_interval = 13;

/// After this many moves the seats soon resign, because random play may never reach 20 points.
constexpr std::size_t patience = 1200;

template <class Items>
const auto& any_of(const Items& items, Random& random) {
  return items[index(random.below(static_cast<int>(items.size())))];
}

Setup with_random_options(Setup setup, Random& random) {
  for (const Option& option : setup.game->info().options) {
    if (setup.seats < option.min_seats) continue;
    const int max =
        option.choices.empty() ? option.max : static_cast<int>(option.choices.size()) - 1;
    setup.set(option, option.min + random.below(max - option.min + 1));
    if (protocol::map_refusal(setup)) setup.set(option, option.standard);
  }
  return setup;
}

/// What one viewer gets from a move.
struct Witnessed {
  View view;
  std::vector<Event> events;
  std::vector<Transfer> transfers;
};

/// The winner of a continuation's classic game announces their points, the hidden ones too. The
/// view shows those only a move later, when the cards are laid face up (T31).
std::optional<int> points_announced(const AddressedEvents& events) {
  for (const AddressedEvent& entry : events)
    if (const auto* won = entry.event.get_if<thermonuclear::ClassicGameWon>()) return won->points;
  return std::nullopt;
}

class Playout {
 public:
  Playout(const Setup& setup, Random& random)
      : random_(&random),
        record_{.setup = setup, .board = setup.game->deal(setup, random)},
        state_(start(setup, record_.board)) {
    record_.players.resize(index(setup.seats), "Ann");
  }

  void run() {
    while (!state_.outcome) {
      const std::size_t made = record_.moves.size();
      INFO("after ", made, " moves");
      if (made < moves_all_checked || made % check_interval == 0)
        play_checked_move();
      else
        play_unchecked_move();
    }
    REQUIRE(audit(state_, *random_).value_or("") == "");
    REQUIRE(same(protocol::resume(state_.setup, protocol::write_snapshot(state_), {}), state_));
    check_record();
  }

  bool ended_by_play() const { return !record_.moves.back().move.is<Resign>(); }

 private:
  void play_checked_move() {
    REQUIRE(audit(state_, *random_).value_or("") == "");
    check_listed_moves_are_accepted();
    check_refused_moves_change_nothing();
    if (record_.moves.size() % check_interval == 0) check_every_kind_of_move_is_explained();
    const auto [seat, move] = pick();
    INFO("seat ", index(seat), " plays ", protocol::write(state_.setup, move));
    check_events_keep_secrets(seat, move);

    const State before = state_;
    if (snapshot_.empty()) snapshot_ = protocol::write_snapshot(before);
    play(seat, move);
    patches_.push_back(protocol::write_state_patch(before, state_));
    check_resume();
  }

  void play_unchecked_move() {
    const auto [seat, move] = pick();
    play(seat, move);
    snapshot_.clear();
    patches_.clear();
  }

  Seat any_seat() const { return state_.playing.nth(random_->below(state_.playing.size())); }

  Move any_offer() const {
    const Goods give = Goods::of(any_of(all_goods, *random_));
    const Goods get = Goods::of(any_of(resources, *random_));
    if (!state_.offers.empty())
      return classic::CounterTrade{any_of(state_.offers, *random_).number, give, get};
    if (random_->below(4) == 0) return classic::InviteOffers{give};
    return classic::OfferTrade{give, get};
  }

  /// Mostly a random move, with some sound ones so that games get somewhere, and the offers and
  /// resignations that bots never make.
  std::pair<Seat, Move> pick() {
    if (random_->below(record_.moves.size() < patience ? 1500 : 20) == 0)
      return {any_seat(), Resign{}};
    if (random_->below(8) == 0) {
      const Seat seat = any_seat();
      const Move offer = any_offer();
      if (!refusal(state_, seat, offer)) return {seat, offer};
    }
    const Seat seat = bots::next_to_move(state_, state_.playing).value();
    const auto level = random_->below(4) == 0 ? bots::Level::normal : bots::Level::random;
    return {seat, bots::choose(state_, seat, level, memory_, *random_)};
  }

  void play(Seat seat, const Move& move) {
    Chance chance{*random_};
    AddressedEvents events;
    REQUIRE_FALSE(apply(state_, seat, move, chance, &events));
    record_.moves.push_back({seat, move, chance.draws()});
    memory_.note(events);

    for (const AddressedEvent& entry : events) check_known(entry.event.type());
    for (const Step& step : state_.steps) check_known(step.type());
  }

  void check_known(const Type* type) const {
    INFO(std::string{type->record().description.name}, " must be in the game's vocabulary");
    REQUIRE(std::ranges::count(state_.game().info().vocabulary.types(), type) == 1);
  }

  void check_listed_moves_are_accepted() const {
    for (const Seat seat : state_.playing) {
      for (const Move& move : legal_moves(state_, seat)) {
        if (is_open(move)) continue;
        State next = state_;
        Chance chance{*random_};
        REQUIRE_FALSE(apply(next, seat, move, chance));
        REQUIRE(next.game().broken_invariant(next).value_or("") == "");
      }
    }
  }

  // A move from earlier in the game is a plausible one that is mostly illegal by now.
  void check_refused_moves_change_nothing() const {
    if (record_.moves.empty()) return;
    State next = state_;
    Chance chance{*random_};
    AddressedEvents events;
    const std::optional<Refusal> refused =
        apply(next, any_seat(), any_of(record_.moves, *random_).move, chance, &events);
    if (!refused) return;
    REQUIRE(same(next, state_));
    REQUIRE(events.empty());
    REQUIRE(chance.draws().empty());
    REQUIRE(refused->phrase.english.ends_with('.'));
  }

  // A game may know moves that its options rule out, and a client may ask about any of them.
  void check_every_kind_of_move_is_explained() const {
    const Seat seat = waiting(state_).front();
    for (const Type* type : state_.game().info().vocabulary.types()) {
      if (type->family() != Family::move || type->form_of != nullptr) continue;
      // NOLINTNEXTLINE(*-static-cast-downcast): every type of the move family is one
      if (const auto why = explain(state_, seat, static_cast<const MoveType&>(*type)))
        REQUIRE(why->phrase.english.ends_with('.'));
    }
  }

  // If a move looks the same to a bystander under other secrets, its events must be the same too.
  void check_events_keep_secrets(Seat seat, const Move& move) const {
    const Seat other = any_seat();
    const Viewer viewer = other == seat ? std::nullopt : Viewer{other};
    const std::uint64_t seed = random_->next();
    const auto witness = [&](State state) {
      SeededRandom luck{seed};
      Chance chance{luck};
      AddressedEvents events;
      const bool refused = apply(state, seat, move, chance, &events).has_value();
      return std::pair{std::pair{refused, points_announced(events)},
                       Witnessed{seen_by(full_view(state), viewer), seen_by(events, viewer),
                                 transfers_seen_by(events, viewer)}};
    };
    const auto [result, seen] = witness(state_);
    const auto [other_result, other_seen] = witness(redraw_secrets(state_, viewer, *random_));
    if (result != other_result || !same(seen.view, other_seen.view)) return;
    REQUIRE(same(seen.events, other_seen.events));
    REQUIRE(same(seen.transfers, other_seen.transfers));
  }

  void check_resume() {
    REQUIRE(same(protocol::resume(state_.setup, snapshot_, patches_), state_));
    if (patches_.size() < 4) return;
    snapshot_ = protocol::write_snapshot(state_);
    patches_.clear();
    REQUIRE(same(protocol::resume(state_.setup, snapshot_, {}), state_));
  }

  void check_record() const {
    const std::string text = protocol::write_record(record_);
    const protocol::Record read = protocol::read_record(text);
    REQUIRE(protocol::write_record(read) == text);

    State replayed = start(read.setup, read.board);
    for (const protocol::RecordedMove& recorded : read.moves) {
      Chance chance{recorded.chance};
      REQUIRE_FALSE(apply(replayed, recorded.seat, recorded.move, chance));
    }
    REQUIRE(same(replayed, state_));
  }

  Random* random_;
  protocol::Record record_;
  State state_;
  bots::Memory memory_;
  std::string snapshot_;  ///< empty after a move that was not checked
  std::vector<std::string> patches_;
};

TEST_CASE("G2 every game keeps its invariants and its secrets, and is never stuck") {
  for (const Game* game : catalog()) {
    const GameInfo& info = game->info();
    SUBCASE(std::string{info.id}.c_str()) {
      bool any_ended_by_play = false;
      for (int seats = info.min_seats; seats <= info.max_seats; ++seats) {
        INFO(seats, " seats");
        SeededRandom random{index(seats)};
        for (const bool standard : {true, false}) {
          const Setup setup{*game, seats};
          Playout playout{standard ? setup : with_random_options(setup, random), random};
          playout.run();
          any_ended_by_play = any_ended_by_play || playout.ended_by_play();
        }
      }
      CHECK(any_ended_by_play);
    }
  }
}

TEST_CASE("G1 whether a seat might buy depends on no secret, and one that cannot has only a pass") {
  for (const Game* game : catalog()) {
    if (game->info().max_seats < classic::options::extra_building.min_seats) continue;
    INFO(game->info().id);
    SeededRandom random{1};
    const Setup setup{*game, game->info().max_seats};
    const State first = start(setup, game->deal(setup, random));
    State state = first;
    int passes = 0;
    for (int made = 0; made < 5000; ++made) {
      if (state.outcome || made % 1000 == 0) state = first;
      const Seat seat = waiting(state).front();
      if (classic::acting_at(state, Moment::special_phase)) {
        const bool might_buy = classic::rules(state).might_buy(state, seat);
        const State other = redraw_secrets(state, std::nullopt, random);
        REQUIRE(classic::rules(state).might_buy(other, seat) == might_buy);
        if (!might_buy) REQUIRE(legal_moves(state, seat) == Moves{classic::EndTurn{}});
        passes += might_buy ? 0 : 1;
      }
      Chance chance{random};
      apply_legal(state, seat, bots::choose(state, seat, bots::Level::random, {}, random), chance);
    }
    CHECK(passes > 20);
  }
}

}  // namespace
}  // namespace hexhold::test
