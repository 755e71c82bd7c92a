#pragma once

#include "rules/thermonuclear/actions.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {

/// A scene in Armageddon. The one desert is at 2,0, and the terrorist is off the board.
class Front : public Scene {
 public:
  explicit Front(const Staging& staging = {}) : Scene(thermonuclear::game(), staging) {
    for (Tile& land : state.board.hexes) land = {land.at, Terrain::pasture, 12};
    tile("2,0", Terrain::desert);
    war().era = thermonuclear::WarEra::armageddon;
    war().terrorist_start.reset();
  }

  thermonuclear::War& war() { return state.extra.as<thermonuclear::War>(); }
  thermonuclear::WarReport report() const {
    return view(std::nullopt).extra.as<thermonuclear::WarReport>();
  }

  /// A settlement on the coast for red, blue and orange, beside 0,-2, 0,2 and -2,0 alone.
  Front& homes() {
    settlement(red, "0,-2,N").settlement(blue, "0,2,S").settlement(orange, "-2,-1,S");
    return *this;
  }
  /// Irradiates the first hexes from the north-west on. Nine reach -1,0, short of the middle.
  Front& fallout(std::size_t hexes) {
    war().irradiated = Hexes::first(hexes);
    return *this;
  }
  /// Leaves these hexes above water.
  Front& only(Names land) {
    for (Tile& tile : state.board.hexes)
      if (std::ranges::count(land, (*state.island)[tile.at].name) == 0)
        tile = {tile.at, Terrain::sea};
    return *this;
  }

  bool irradiated(Name at) { return war().irradiated.has(hex(at)); }
  int missiles(Seat seat) const { return hand(seat).missile; }
  Move missile_at(Name at) const { return thermonuclear::LaunchMissile{hex(at)}; }
  Move thermonuclear_at(Name at) const { return thermonuclear::LaunchThermonuclear{hex(at)}; }

  /// A whole salvo. `luck` is for the blasts, if nobody is left to answer it.
  Front& salvo(Seat seat, Names targets, const Draws& luck = {}) {
    for (const Name at : targets) play(seat, missile_at(at));
    play(seat, thermonuclear::EndSalvo{}, luck);
    return *this;
  }
  /// Red rolls a 7, and moves the terrorist.
  Front& terrorise(Name at) {
    roll(red, 3, 4).play(red, thermonuclear::MoveTerrorist{hex(at)});
    return *this;
  }
};

}  // namespace hexhold::test
