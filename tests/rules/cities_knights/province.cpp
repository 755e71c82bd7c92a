#include "tests/rules/cities_knights/province.hpp"

#include "protocol/json/writer.hpp"
#include "rules/seafarers/actions.hpp"

namespace hexhold::test::province {
namespace {

Staging staged_on(Ground ground, Staging staging) {
  if (staging.seats == 0) staging.seats = 4;
  if (ground == Ground::island) return staging;

  static const SharedMap strait = maps::make_map(strait_file());
  staging.options.emplace_back(cities_knights::map_option, 1);
  if (staging.map == nullptr) staging.map = strait.get();
  staging.dealt = true;
  return staging;
}

}  // namespace

maps::MapFile strait_file() {
  maps::MapFile file{.max_seats = 6, .points = 14};
  const auto add_row = [&](int first_q, int last_q, int r, bool is_land) {
    for (int q = first_q; q <= last_q; ++q) {
      const Word at{name_of({q, r})};
      file.hexes.push_back(is_land ? maps::HexEntry{at, "pasture", 12} : maps::HexEntry{at, "sea"});
    }
  };
  add_row(0, 4, -3, true);
  add_row(-1, 3, -2, true);
  add_row(-1, 3, -1, true);
  add_row(-2, 2, 0, false);
  add_row(-2, 1, 1, false);
  add_row(-2, 0, 2, true);
  return file;
}

Province::Province(const Staging& staging, Ground ground)
    : Scene(ground == Ground::sea ? game_at_sea() : cities_knights::game(),
            staged_on(ground, staging)) {
  if (ground == Ground::sea || staging.dealt) return;
  for (Tile& each : state.board.hexes) each = {each.at, Terrain::pasture, 12};
  tile("2,0", Terrain::desert).robber("2,0");
}

Province& Province::tile(Name at, Terrain terrain, std::optional<int> number) {
  Scene::tile(at, terrain, number);
  return *this;
}

Province& Province::settlement(Seat seat, Name at) {
  Scene::settlement(seat, at);
  return *this;
}

Province& Province::city(Seat seat, Name at) {
  Scene::city(seat, at);
  return *this;
}

Province& Province::roads(Seat seat, Names corners) {
  Scene::roads(seat, corners);
  return *this;
}

Province& Province::hand(Seat seat, const Goods& cards) {
  Scene::hand(seat, cards);
  return *this;
}

Province& Province::cards(Seat seat, std::initializer_list<Card> held) {
  Scene::cards(seat, held);
  return *this;
}

Province& Province::play(Seat seat, const Move& move, const Draws& luck) {
  Scene::play(seat, move, luck);
  return *this;
}

Province& Province::knight(Seat seat, Name at, int strength, bool is_active) {
  set([&](Play& play) {
    put_knight(play, seat, {corner(at), static_cast<Count>(strength), is_active});
    JudgeLongestRoad{}.run(play);
  });
  return *this;
}

Province& Province::guard(Seat seat, int strength) {
  static constexpr std::array<std::array<Name, 2>, 4> posts{
      {{n0, n1}, {n7, n8}, {c0, c1}, {c7, c8}}};
  const auto [first, second] = posts.at(index(seat));
  if (!knight_on(seat, first).empty()) return knight(seat, second, strength, active);
  return roads(seat, {first, second}).knight(seat, first, strength, active);
}

Province& Province::ships(Seat seat, Names corners) {
  set([&](Play& play) {
    for (const Edge each : path(corners)) seafarers::place_ship(play, seat, each);
    seafarers::seas(play).new_ships = {};
  });
  return *this;
}

Province& Province::wall(Seat seat, Name at) {
  expansion()[seat].walls.push_back(corner(at));
  return *this;
}

Province& Province::level(Seat seat, Track track, int level) {
  expansion()[seat].levels[index(track)] = static_cast<Count>(level);
  return *this;
}

Province& Province::metropolis(Seat seat, Name at, Track track, int level) {
  expansion().metropolises[index(track)] = Metropolis{seat, corner(at)};
  return city(seat, at).level(seat, track, level);
}

Province& Province::defender_points(Seat seat, int points) {
  expansion()[seat].defender_points = static_cast<Count>(points);
  return *this;
}

Province& Province::landed() {
  expansion().have_landed = true;
  return *this;
}

Province& Province::drain(Good good, int left, Seat holder) {
  return hand(holder, hand(holder) + Goods::of(good, state.bank[good] - left));
}

Province& Province::roll(int red_die, int yellow_die) {
  expansion().barbarians = 0;
  return roll(red_die, yellow_die, EventFace::barbarians);
}

Province& Province::roll(int red_die, int yellow_die, EventFace face, const Draws& drawn) {
  Draws luck{red_die, yellow_die, face};
  for (const Draw draw : drawn) luck.push_back(draw);
  return play(state.turn.seat, Roll{}, luck);
}

Province& Province::attack(int red_die, int yellow_die) {
  expansion().barbarians = 6;
  return roll(red_die, yellow_die, EventFace::barbarians);
}

Province& Province::time_out(Seat seat) { return play(seat, default_move(state, seat).value()); }

Province& Province::skip_to(Seat seat) {
  for (bool moved = false;; moved = true) {
    REQUIRE(waiting().any());
    const Seat next = waiting().front();
    if (!can<Roll>(next))
      time_out(next);
    else if (moved && next == seat)
      return *this;
    else
      roll();
  }
}

Corners Province::corners(Names names) const {
  Corners found;
  for (const Name name : names) found.add(corner(name));
  return found;
}

Hexes Province::hexes(Names names) const {
  Hexes found;
  for (const Name name : names) found.add(hex(name));
  return found;
}

Edges Province::path(Names names) const {
  const std::vector<Name> stops{names};
  Edges found;
  for (std::size_t i = 1; i < stops.size(); ++i) found.add(edge(stops[i - 1], stops[i]));
  return found;
}

ExpansionView Province::expansion_view() const {
  const View seen = view(std::nullopt);
  return part_of<ExpansionView>(seen.parts);
}

bool Province::has_metropolis(Seat seat, Name at, Track track) const {
  const std::optional<Metropolis> found = expansion_view().decks[index(track)].metropolis;
  return found && found->seat == seat && found->corner == corner(at);
}

std::string Province::knight_on(Seat seat, Name at) const {
  const HoldingsView seen = holdings(seat);
  for (const KnightView& each : seen.knights) {
    if (each.corner != corner(at)) continue;
    const std::string strength = std::to_string(each.strength);
    if (each.ready) return strength + " ready";
    return strength + (each.active ? " active" : " idle");
  }
  return "";
}

std::string Province::sent_to(Viewer viewer) const {
  std::string text = protocol::write(state.setup, view(viewer));
  for (const Event& event : seen_by(events, viewer)) text += protocol::write(state.setup, event);
  for (const Transfer& transfer : transfers_seen_by(events, viewer))
    text += protocol::write(state.setup, transfer);
  if (viewer)
    for (const Move& move : legal_moves(state, *viewer)) text += protocol::write(state.setup, move);
  return text;
}

Seats who_can_tell(const Province& one, const Province& other) {
  CHECK(one.sent_to(std::nullopt) == other.sent_to(std::nullopt));
  return one.state.seats().where(
      [&](Seat seat) { return one.sent_to(seat) != other.sent_to(seat); });
}

}  // namespace hexhold::test::province
