#include "rules/solitaire/solitaire.hpp"

#include "rules/classic/actions.hpp"
#include "rules/solitaire/phrases.hpp"
#include "rules/solitaire/robber.hpp"

namespace hexhold::solitaire {
namespace {

namespace options = classic::options;

constexpr int safe_hand = 5;

Option smaller_discard_limit() {
  Option option = options::discard_limit;
  option.standard = safe_hand;
  return option;
}

/// Ending a turn rolls for the next, unless the player might want to play a card first. Any card
/// counts, for a spectator must not learn which it is (G1).
bool waits_before_roll(const State& state) {
  if (state.turn.number == 1) return true;
  // Revision 1: a card could be played only after the roll.
  if (state.setup.revision < 2) return false;
  return !state[state.turn.seat].cards.empty();
}

Vocabulary vocabulary() {
  return classic::vocabulary()
      .add<RepelRobber, FaceRobber, ForfeitCard>()
      .add<RobberAlarm, ForfeitingCard, RobberRoams, ChasingRobber>()
      .add<MonopolyRolled, RobberRepelled, CardForfeited, RobberRolled, RobberDeparted>()
      .add<Devastation>();
}

}  // namespace

std::optional<Phrase> Solitaire::map_refusal(const Map& map) const {
  if (const std::optional<Phrase> refused = Classic::map_refusal(map)) return refused;
  if (map.count(Terrain::desert) != 1) return phrases.map_deserts;
  // With fewer, the game could not be lost, and a knight might have nowhere to send the robber.
  if (map.island.hexes().size() - 1 < fatal_destruction) return phrases.map_too_small;
  return std::nullopt;
}

std::optional<BoardFault> Solitaire::board_fault(const Setup& setup, const Board& board) const {
  if (auto fault = Classic::board_fault(setup, board)) return fault;
  if (board.of(Terrain::desert).size() != 1) return BoardFault{phrases.one_desert};
  return std::nullopt;
}

void Solitaire::starting_cards(Play& play, Seat seat, Corner corner, bool /*second*/) const {
  classic::pay_starting_cards(play, seat, corner);
}

void Solitaire::begin_turn(Play& play) const {
  if (waits_before_roll(play.state())) {
    Classic::begin_turn(play);
    return;
  }
  classic::ThrowDice{}.run(play);
  play.then(classic::Act{play.turn().seat, Moment::after_roll});
}

std::optional<Refusal> Solitaire::turn_refusal(const State& state, Seat /*seat*/,
                                               const MoveType& type) const {
  if (classic::is_one_of<classic::Roll>(type) && state.turn.dice)
    return Refusal{"already_rolled", phrases.already_rolled};
  return std::nullopt;
}

// Any card might be a knight, for all that a spectator knows (G1).
void Solitaire::seven(Play& play) const {
  const Seat seat = play.turn().seat;
  if (!play[seat].cards.empty())
    play.then(RobberAlarm{seat});
  else
    let_robber_strike(play, seat);
}

void Solitaire::knight(Play& play, Seat seat) const { play.then(ChasingRobber{seat}); }

void Solitaire::monopoly(Play& play, Seat seat, Good resource) const {
  const int die = play.chance().die();
  play.emit(everyone, MonopolyRolled{seat, resource, die});
  if (const int count = std::min(die / 2, play.state().bank[resource]); count > 0)
    classic::take_from_bank(play, seat, Goods::of(resource, count));
}

std::optional<Outcome> Solitaire::outcome(const State& state) const {
  if (destroyed_hexes(state.board).size() >= fatal_destruction) return Outcome{{}, "laid_waste"};
  if (state.playing.any()) {
    std::optional<Outcome> ending = Classic::outcome(state);
    // With no rival to have more points than, only the target wins.
    if (ending && ending->reason == classic::stalemate) ending->winners = {};
    return ending;
  }

  const bool wiped_out =
      state.turn.number > 0 && state.roads().empty() && state.buildings().empty();
  return wiped_out ? Outcome{{}, "wiped_out"} : Outcome{{}, "resigned"};
}

// The robber can take a point card (S7).
bool Solitaire::points_can_change(const State& state) const {
  return Classic::points_can_change(state) || state.players.front().cards.points() > 0;
}

void Solitaire::annotate(const State& state, View& view) const {
  Classic::annotate(state, view);
  view.extra = Devastation{destroyed_hexes(state.board)};
}

Fault Solitaire::broken_invariant(const State& state) const {
  const Hexes destroyed = destroyed_hexes(state.board);
  if (destroyed.has(state.board.robber.value())) return "the robber stands on a destroyed hex";
  if (destroyed.size() > fatal_destruction) return "the robber went on after the game was lost";
  return Classic::broken_invariant(state);
}

const classic::Classic& game() {
  static const Solitaire solitaire{
      GameInfo{
          .id = "solitaire",
          .title = phrases.title,
          .summary = {phrases.summary_1, phrases.summary_2, phrases.summary_3},
          .min_seats = 1,
          .max_seats = 1,
          .usual_seats = 1,
          .options = {options::volcano, options::gold, options::technology, options::points_to_win,
                      smaller_discard_limit(), options::dice, options::layout, options::map},
          .phrases = classic::all_phrases(phrases_in(phrases)),
          .vocabulary = vocabulary()},
      {.doubles_picks = 1, .player_trade_refusal = Refusal{"no_partner", phrases.no_partner}}};
  return solitaire;
}

}  // namespace hexhold::solitaire
