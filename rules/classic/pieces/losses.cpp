#include "rules/classic/actions.hpp"

namespace hexhold::classic {

void remove_road(Play& play, Seat seat, Edge edge) {
  play[seat].roads.remove(edge);
  play.emit(everyone, RoadLost{seat, edge});
}

void remove_building(Play& play, Seat seat, Corner corner) {
  play[seat].settlements.remove(corner);
  play[seat].cities.remove(corner);
  play.state().update_derived(seat);
  play.emit(everyone, BuildingLost{seat, corner});
}

void reduce_city(Play& play, Seat seat, Corner corner) {
  if (supply_of(play[seat]).settlements == 0) {
    remove_building(play, seat, corner);
    return;
  }
  play[seat].cities.remove(corner);
  play[seat].settlements.add(corner);
  play.emit(everyone, CityReduced{seat, corner});
}

}  // namespace hexhold::classic
