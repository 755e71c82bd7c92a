#include "rules/zombies/zombies.hpp"

#include "rules/classic/actions.hpp"
#include "rules/classic/target.hpp"
#include "rules/zombies/downfall.hpp"
#include "rules/zombies/outlook.hpp"
#include "rules/zombies/phrases.hpp"

namespace hexhold::zombies {
namespace {

using namespace classic;

class Zombies final : public Classic {
 public:
  using Classic::Classic;

  // Z1
  std::optional<int> discard_limit(const State& state, Seat seat) const override {
    return state.setup.has(discard_on_seven) ? Classic::discard_limit(state, seat) : std::nullopt;
  }

  void begin_game(Play& play) const override {
    play.state().extra = Hordes{};
    hordes(play).sizes.resize(play.state().board.hexes.size());
    Classic::begin_game(play);
  }

  // Z3 to Z5
  void produce(Play& play, Dice dice) const override {
    Classic::produce(play, dice);
    raise_zombie(play, dice.sum());
  }

  // Z2, and the attack: Z6 to Z9 and Z13
  void seven(Play& play) const override {
    if (play.turn().round < first_attack_round) {
      play.emit(everyone, EarlySevenIgnored{});
      play.then(ThrowDice{});
      return;
    }
    call_for_discards(play);
    play.then(ZombieAttack{});
  }

  // Z10. A cut road and a holder who resigns are judged as in classic.
  std::optional<Seat> road_holder(const State& state, RoadChange change) const override {
    const auto holder = state.longest_road;
    if (change.cause != RoadChange::Cause::lost || !holder || !state.playing.has(*holder))
      return Classic::road_holder(state, change);
    return next_in_line(state, *holder, road_leaders(state));
  }

  // Z11
  const Prices& prices(const State& state, Seat seat, Item item) const override {
    static constexpr Prices any_two{
        {.wool = 1, .grain = 1}, {.wool = 1, .ore = 1}, {.grain = 1, .ore = 1}};
    return item == Item::card ? any_two : Classic::prices(state, seat, item);
  }

  // Z12
  void knight(Play& play, Seat seat) const override { play.then(ZombieHunt{seat}); }

  // A rival may give up any building (Z7), and so make room.
  std::optional<int> most_points(const Setup& setup) const override {
    return points_with(setup, most_buildings(*setup.map, 0));
  }

  // Z14 and Z15
  std::optional<Outcome> outcome(const State& state) const override {
    if (const auto won = Classic::outcome(state)) return won;
    if (is_overrun(state)) return Outcome{best_survivors(state), "overrun"};
    return std::nullopt;
  }

  void annotate(const State& state, View& view) const override {
    Classic::annotate(state, view);
    view.extra = outlook(state);
  }

  Fault broken_invariant(const State& state) const override {
    if (state.board.robber) return "a robber is on the board";
    if (hordes(state).of_at_least(full_horde + 1).any()) return "a hex holds too many zombies";
    if ((hordes(state).of_at_least(1) - state.board.numbered()).any())
      return "a zombie stands on a hex with no number";
    for (const Player& player : state.players)
      if (!all_lead_home(*state.island, player.roads, player.buildings()))
        return "a road leads to no building";
    return Classic::broken_invariant(state);
  }
};

constexpr Option safe_hand_size = [] {
  Option option = options::discard_limit;
  option.help = phrases.discard_limit_help;
  return option;
}();

}  // namespace

const Classic& game() {
  static const Zombies zombies{
      GameInfo{.id = "zombies",
               .title = phrases.title,
               .designer = "Christian Busch",
               .summary = {phrases.summary_1, phrases.summary_2, phrases.summary_3},
               .min_seats = 3,
               .max_seats = 4,
               .usual_seats = 4,
               .options = {options::points_to_win, discard_on_seven, safe_hand_size, options::dice,
                           options::layout, options::map},
               .phrases = classic::all_phrases(phrases_in(phrases)),
               .vocabulary =
                   vocabulary()
                       .add<AddZombie, KillZombies, PayDamageCard, DemolishRoad, DemolishBuilding>()
                       .add<ZombieRising, ZombieHunt, ZombieAttack, PayDamage>()
                       .add<ZombieRose, ZombiesSpread, ZombiesKilled, EarlySevenIgnored,
                            ZombiesAttacked, DamageCardPaid>()
                       .add<Hordes, ZombieOutlook>()},
      {.robber_starts_on_board = false, .can_stall = false}};
  return zombies;
}

}  // namespace hexhold::zombies
