#include "tests/support/scene.hpp"

#include "protocol/json/writer.hpp"

namespace hexhold::test {
namespace {

void quieten(Board& board) {
  board.harbors.clear();
  for (Tile& tile : board.hexes)
    if (tile.number) tile = {tile.at, Terrain::pasture, 12};
}

}  // namespace

Scene::Scene(const Game& game, const Staging& staging) {
  Setup setup{game, staging.seats != 0 ? staging.seats : game.info().usual_seats};
  setup.revision = staging.revision;
  for (const auto& [option, value] : staging.options) setup.set(option, value);
  if (staging.map != nullptr) setup = setup.on(*staging.map);

  SeededRandom random{staging.seed};
  Board board = game.deal(setup, random);
  if (!staging.dealt) quieten(board);
  state = start(setup, board);
  if (staging.opening) return;

  // A scene places only the pieces that it needs, and G4 must not take that for a table with no
  // income. A test that means one calls `update_derived`.
  if (!setup.has(classic::options::volcano)) state.earners = state.seats();
  set([&](Play& play) {
    play.drop_steps();
    play.turn().round = staging.round - 1;
    classic::BeginTurn{red}.run(play);
  });
}

Edge Scene::edge(Name from, Name to) const {
  const Island& island = *state.island;
  const Edges shared = island[corner(from)].edges & island[corner(to)].edges;
  REQUIRE_MESSAGE(shared.any(), "no edge joins ", std::string{from}, " and ", std::string{to});
  return shared.front();
}

Scene& Scene::tile(Name at, Terrain terrain, std::optional<int> number) {
  state.board[hex(at)] = {hex(at), terrain, number};
  return *this;
}

Scene& Scene::harbor(Name at, HarborTrade trade) {
  state.board.harbors.push_back({edge(at), trade});
  const Seats earners = state.earners;
  state.update_derived();
  state.earners = earners;
  return *this;
}

Scene& Scene::robber(Name at) {
  state.board.robber = hex(at);
  return *this;
}

Scene& Scene::settlement(Seat seat, Name at) {
  return set([&](Play& play) { classic::place_settlement(play, seat, corner(at)); });
}

Scene& Scene::city(Seat seat, Name at) {
  settlement(seat, at);
  return set([&](Play& play) { classic::place_city(play, seat, corner(at)); });
}

Scene& Scene::roads(Seat seat, Names corners) {
  const std::vector<Name> path{corners};
  for (std::size_t i = 1; i < path.size(); ++i)
    set([&](Play& play) { classic::place_road(play, seat, edge(path[i - 1], path[i])); });
  return *this;
}

Scene& Scene::hand(Seat seat, const Goods& cards) {
  state.bank += state[seat].hand - cards;
  state[seat].hand = cards;
  return *this;
}

Scene& Scene::cards(Seat seat, std::initializer_list<Card> held) {
  for (const Card card : held) {
    REQUIRE(state.deck[card] > 0);
    state.deck.add(card, -1);
    state[seat].cards.add(card, 1);
  }
  return *this;
}

Scene& Scene::deck(std::initializer_list<Card> kept) {
  state.removed += std::exchange(state.deck, {});
  for (const Card card : kept) {
    REQUIRE(state.removed[card] > 0);
    state.removed.add(card, -1);
    state.deck.add(card, 1);
  }
  return *this;
}

Scene& Scene::knights(Seat seat, int count) {
  state.deck.add(Card::knight, -count);
  state[seat].played.add(Card::knight, count);
  return set(classic::update_largest_army);
}

Scene& Scene::play(Seat seat, const Move& move, const Draws& luck) {
  INFO("seat ", index(seat), " plays ", protocol::write(state.setup, move));
  Chance chance{luck};
  events.clear();
  const std::optional<Refusal> refused = apply(state, seat, move, chance, &events);
  REQUIRE_MESSAGE(!refused, std::string{refused.value_or(Refusal{}).phrase.english});
  REQUIRE(state.game().broken_invariant(state).value_or("") == "");
  return *this;
}

Scene& Scene::roll(Seat seat, int first, int second, const Draws& more_luck) {
  Draws luck{first, second};
  luck.insert(luck.end(), more_luck.begin(), more_luck.end());
  return play(seat, classic::Roll{}, luck);
}

Scene& Scene::skip_to(Seat seat) {
  for (bool moved = false;; moved = true) {
    REQUIRE(waiting().any());
    const Seat next = waiting().front();
    const Move move = default_move(state, next).value();
    if (!move.is<classic::Roll>())
      play(next, move);
    else if (moved && next == seat)
      return *this;
    else
      roll_nothing(next);
  }
}

std::string_view Scene::refuses(Seat seat, const Move& move) const {
  return refusal(state, seat, move).value_or(Refusal{}).reason;
}

std::string_view Scene::ending() const {
  return state.outcome ? std::string_view{state.outcome->reason} : "";
}

}  // namespace hexhold::test

doctest::String hexhold::toString(const Goods& goods) {
  std::string text;
  for (const Good good : all_goods)
    if (goods[good] != 0)
      text += std::to_string(goods[good]) + ' ' +
              std::string{reflection::words<Good>[index(good)]} + "; ";
  return ('{' + text + '}').c_str();
}
