#include "rules/cities_knights/layer.hpp"
#include "rules/seafarers/seafaring.hpp"

// Cities & Knights with Seafarers: the rules of K79 to K90 that don't follow from the two layers.
namespace hexhold::cities_knights {
namespace {

using Stacked = CitiesAndKnights<seafarers::Seafaring<classic::Classic>>;

/// A map of a player's own may have no second sea hex to chase him to.
bool can_chase_pirate(const State& state, Corner corner) {
  return state.board.pirate && (*state.island)[corner].hexes.has(*state.board.pirate) &&
         state.board.of(Terrain::sea).size() > 1;
}

class KnightsAtSea final : public Stacked {
 public:
  using Stacked::Stacked;

  // K82

  void begin_game(Play& play) const override {
    Stacked::begin_game(play);
    std::swap(expansion(play).robber_start, play.state().board.robber);
    std::swap(expansion(play).pirate_start, play.state().board.pirate);
  }

  void wake_robber(Play& play) const override {
    std::swap(expansion(play).robber_start, play.state().board.robber);
    std::swap(expansion(play).pirate_start, play.state().board.pirate);
    Stacked::wake_robber(play);
  }

  // K84

  Corners knight_sites(const State& state, Seat seat) const override {
    return Stacked::knight_sites(state, seat).where([&](Corner corner) {
      return seafarers::touches_land(state.board, (*state.island)[corner].hexes);
    });
  }

  // K86

  Corners anchors(const State& state, Seat seat) const override { return anchors_of(state, seat); }

  // K88

  bool can_chase_from(const State& state, Corner corner) const override {
    return Stacked::can_chase_from(state, corner) || can_chase_pirate(state, corner);
  }

  void chase_moves(const State& state, Seat seat, Corner corner, Moves& moves) const override {
    Stacked::chase_moves(state, seat, corner, moves);
    if (can_chase_pirate(state, corner)) seafarers::list_pirate_moves(state, seat, moves);
  }

  // K89

  Hexes merchant_sites(const State& state, Seat seat) const override {
    return Stacked::merchant_sites(state, seat) - state.board.of(Terrain::gold);
  }

  // K90

  void diplomat_moves(const State& state, Seat seat, Moves& moves) const override {
    Stacked::diplomat_moves(state, seat, moves);
    for (const Seat owner : state.seats()) {
      for (const Edge ship : open_pieces(state, owner, seafarers::seas(state).of(owner))) {
        moves.emplace_back(PlayDiplomat{ship});
        if (owner != seat) continue;
        for (const Edge to : seafarers::landing_sites(state, seat, ship))
          moves.emplace_back(PlayDiplomat{ship, to});
      }
    }
  }

  void diplomat(Play& play, Seat seat, const PlayDiplomat& move) const override {
    seafarers::Seas& sea = seafarers::seas(play);
    const Seats owners =
        play.state().seats().where([&](Seat owner) { return sea.of(owner).has(move.edge); });
    if (owners.empty()) {
      Stacked::diplomat(play, seat, move);
      return;
    }
    sea.of(owners.front()).remove(move.edge);
    sea.new_ships.remove(move.edge);
    play.emit(everyone, ShipLost{owners.front(), move.edge});
    if (move.to)
      seafarers::place_ship(play, seat, *move.to);
    else
      classic::measure_roads(play, owners, classic::RoadChange::Cause::lost);
  }
};

GameInfo info_at_sea() {
  GameInfo info = shared_info();
  info.board_carries_map = true;
  std::ranges::find(info.options, classic::options::layout.key, &Option::key)->applies = false;
  return info;
}

}  // namespace

const classic::Classic& game_at_sea() {
  static const KnightsAtSea at_sea{info_at_sea(), shared_parameters()};
  return at_sea;
}

}  // namespace hexhold::cities_knights
