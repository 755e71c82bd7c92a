#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {

void PlaceCity::list(const State& state, Seat /*mover*/, Moves& moves) const {
  classic::list_each<classic::BuildCity>(classic::rules(state).opening_sites(state), moves);
}

Move PlaceCity::default_move(const State& state, Seat mover) const {
  Moves sites;
  classic::PlaceSettlement{seat}.list(state, mover, sites);
  return classic::BuildCity{
      classic::richest_settlement(state, sites).as<classic::BuildSettlement>().corner};
}

void PlaceCity::perform(Play& play, Seat mover, const Move& move) const {
  const Corner corner = move.as<classic::BuildCity>().corner;
  classic::place_city(play, mover, corner);
  play.state().update_derived(mover);
  classic::rules(play).starting_cards(play, mover, corner, true);
  classic::queue_opening_road(play, mover, corner);
}

}  // namespace hexhold::cities_knights
