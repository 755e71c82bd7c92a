// The rules that are stated once, for the engine, the bots and the view to read.

#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

/// A city gets a lumber and a wool from a forest.
class MixedForests final : public classic::Classic {
 public:
  MixedForests() : Classic(classic::game().info()) {}

  const Yield& yield(Terrain terrain) const override {
    static constexpr Yield mixed{Terrain::forest, {.lumber = 1}, {.lumber = 1, .wool = 1}};
    return terrain == Terrain::forest ? mixed : Classic::yield(terrain);
  }
};

TEST_CASE("C6 production and the view both follow the yield hook") {
  const MixedForests variant;
  Scene game{variant};
  game.robber("0,2").tile("0,0", Terrain::forest, 5).city(red, "0,0,N").settlement(red, "0,0,S");
  game.roll(red, 2, 3);
  CHECK(game.hand(red) == Goods{.lumber = 2, .wool = 1});

  const Yields yields = game.view(blue).yields.value();
  CHECK(yields.size() == 5);
  CHECK(same(yields.front(), variant.yield(Terrain::forest)));
}

TEST_CASE("C13 the view gives each kind of harbour the rate that a seat there pays") {
  for (const auto& [trade, rate] : {std::pair{HarborTrade::ore, 2}, {HarborTrade::any, 3}}) {
    Scene game{classic::game()};
    game.harbor("0,-2,NE", trade).settlement(red, "0,-2,N");
    const View view = game.view(red);
    CHECK(view.harbor_rates.value()[trade] == rate);
    CHECK(view.players.front().rates[Good::ore] == rate);
  }
}

TEST_CASE("a move is listed only at the moments that it declares, and is refused at the others") {
  using Reasons = std::array<std::string_view, 4>;  // by Moment
  const std::vector<std::pair<Move, Reasons>> table{
      {classic::Roll{}, {"", "already_rolled", "build_only", "paired_turn"}},
      {classic::EndTurn{}, {"roll_first", "", "", ""}},
      {classic::BuyCard{}, {"roll_first", "", "", ""}},
      {classic::PlayKnight{}, {"", "", "build_only", ""}},
      {classic::TradeBank{}, {"roll_first", "", "build_only", ""}},
      {classic::OfferTrade{}, {"roll_first", "", "build_only", "paired_turn"}},
      {classic::MoveRobber{}, {"roll_first", "not_now", "build_only", "not_now"}}};

  Scene game{classic::game(), {.seats = 5}};
  game.hand(red, Goods::of_each_resource(4)).cards(red, {Card::knight});
  for (const Moment moment : Moments::first(4)) {
    game.state.steps.back() = classic::Act{red, moment};
    for (const auto& [move, reasons] : table) {
      INFO(move.type()->record().description.name, " at moment ", index(moment));
      const std::optional<Refusal> refused = explain(game.state, red, *move.type());
      CHECK(refused.value_or(Refusal{}).reason == reasons[index(moment)]);
      CHECK(move.type()->when.has(moment) == !refused);
    }
  }
}

}  // namespace
}  // namespace hexhold::test
