#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {
namespace {

void deal_progress(Play& play, Track track, int red) {
  for (const Seat seat : play.seats_from_current())
    if (red <= draws_up_to(expansion(play)[seat].level(track))) draw_progress(play, seat, track);
  play.then(DiscardingProgress{});
}

}  // namespace

void roll_event(Play& play, Dice dice) {
  const EventFace face = play.chance().event_die();
  classic::show_roll(play, dice);
  expansion(play).event_die = face;
  play.emit(everyone, EventRolled{face});

  if (face == EventFace::barbarians)
    advance_barbarians(play);
  else
    deal_progress(play, tracks[index(face)], dice.first);
  play.then(ResolveRoll{});
}

void ResolveRoll::run(Play& play) const {
  const Dice dice = play.turn().dice.value();
  List<UsingAqueduct, max_seats> aqueducts;
  for (const Seat seat : play.seats_from_current())
    if (dice.sum() != 7 && has_ability(expansion(play)[seat], Track::science))
      aqueducts.push_back({seat, play[seat].hand.cards()});

  classic::resolve_roll(play, dice);
  for (const UsingAqueduct& aqueduct : aqueducts) play.then(aqueduct);
}

Seats UsingAqueduct::waits_for(const State& state) const {
  const bool got_nothing = state[seat].hand.cards() == held;
  return got_nothing && !state.bank.only_resources().empty() ? Seats{seat} : Seats{};
}

void UsingAqueduct::list(const State& state, Seat /*mover*/, Moves& moves) const {
  for (const Good resource : resources)
    if (state.bank[resource] > 0) moves.emplace_back(UseAqueduct{resource});
  moves.emplace_back(UseAqueduct{});
}

Move UsingAqueduct::default_move(const State& state, Seat mover) const {
  const Goods scarce = classic::scarce_resources(state, mover, 1);
  return UseAqueduct{*std::ranges::find_if(resources, [&](Good good) { return scarce[good] > 0; })};
}

void UsingAqueduct::perform(Play& play, Seat mover, const Move& move) const {
  const std::optional<Good> resource = move.as<UseAqueduct>().resource;
  play.emit(everyone, AqueductUsed{mover, resource});
  if (resource) play.transfer(the_bank, mover, Goods::of(*resource), TransferCause::grant);
}

}  // namespace hexhold::cities_knights
