#pragma once

#include "rules/zombies/outlook.hpp"
#include "rules/zombies/zombies.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {

inline constexpr Name inland = "0,0,N";

/// A game of Zombies, by default in the first round with attacks. The desert lies at 2,0.
class Outbreak : public Scene {
 public:
  explicit Outbreak(const Staging& staging = {.round = 3}) : Scene(zombies::game(), staging) {
    for (Tile& each : state.board.hexes) each = {each.at, Terrain::pasture, 12};
    tile("2,0", Terrain::desert);
  }

  Outbreak& hordes(int size, Hexes on) {
    for (const Hex each : on) state.extra.as<zombies::Hordes>().set(each, size);
    return *this;
  }
  Outbreak& hordes(int size, Names on) { return hordes(size, hexes(on)); }
  Outbreak& hordes_round(int size, Name at) {
    return hordes(size, (*state.island)[corner(at)].hexes & state.board.numbered());
  }

  Hexes hexes(Names names) const {
    Hexes found;
    for (const Name name : names) found.add(hex(name));
    return found;
  }
  int horde(Name at) const { return zombies::hordes(state)[hex(at)]; }
  Hexes infested() const { return zombies::hordes(state).of_at_least(1); }
  /// What the seat that is paying still owes, or 0.
  int owed() const {
    const auto* paying = state.steps.back().get_if<zombies::PayDamage>();
    return paying != nullptr ? paying->owed : 0;
  }
  zombies::ZombieOutlook outlook() const {
    return view(std::nullopt).extra.as<zombies::ZombieOutlook>();
  }

  zombies::DemolishRoad road(Name from, Name to) const { return {edge(from, to)}; }
  zombies::DemolishBuilding building(Name at) const { return {corner(at)}; }
};

}  // namespace hexhold::test
