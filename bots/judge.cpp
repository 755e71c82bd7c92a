#include "bots/judge.hpp"

#include <cmath>

#include "bots/rings.hpp"
#include "rules/classic/actions.hpp"

namespace hexhold::bots {
namespace {

using classic::Item;
using classic::rules;

namespace weight {
constexpr double win = 1000;
constexpr double rival = 0.25;       // of the strongest rival's standing
constexpr double field = 0.15;       // of the rivals' mean standing
constexpr double pip = 0.11;         // a card in 36 rolls
constexpr double variety = 0.17;     // the root of each resource's pips
constexpr double harbor = 0.2;       // of a pip, for each card that a rate saves
constexpr double site = 0.45;        // of what settling the best corner would bring
constexpr double second_site = 0.3;  // of the best corner's share
constexpr double road_away = 0.55;   // for each road still to build
constexpr double road = 0.035;       // of the longest trail
constexpr double knight = 0.28;      // played
constexpr double card = 0.045;       // a resource in hand
constexpr double excess = 0.06;      // a card over the discard limit
constexpr double development = 0.42;
constexpr double near_city = 0.55, near_settlement = 0.55, near_road = 0.06, near_card = 0.12;
}  // namespace weight

constexpr std::array<double, resources.size()> usefulness{0.9, 0.9, 0.8, 1.15, 1.15};
constexpr int farthest_site = 3;

double worth(const Income& income) {
  double sum = 0;
  for (std::size_t i = 0; i < income.size(); ++i)
    sum += usefulness[i] * ((weight::pip * income[i]) + (weight::variety * std::sqrt(income[i])));
  return sum;
}

/// By the price that the seat is nearest to paying.
double nearness_to(const State& state, Seat seat, Item item) {
  double best = 0;
  for (const Goods& price : rules(state).prices(state, seat, item))
    best = std::max(best, nearness(state[seat].hand, price));
  return best;
}

}  // namespace

double nearness(const Goods& hand, const Goods& price) {
  const double share = 1.0 * hand.part_of(price).cards() / price.cards();
  return share * share;
}

double Judge::value(const State& state, Seat seat) const {
  if (state.outcome) return state.outcome->winners.has(seat) ? weight::win : -weight::win;
  if (!state.playing.has(seat)) return -weight::win;

  const Seats rivals = state.playing - seat;
  double strongest = 0;
  double mean = 0;
  for (const Seat rival : rivals) {
    const double threat = standing(state, rival) + (weight::card * state[rival].hand.cards());
    strongest = std::max(strongest, threat);
    mean += threat / rivals.size();
  }
  return standing(state, seat) + room_to_grow(state, seat) + holdings(state, seat) -
         (weight::rival * strongest) - (weight::field * mean);
}

double Judge::standing(const State& state, Seat seat) const {
  const Player& player = state[seat];
  const Income pips = income(state, player.settlements, player.cities);
  double sum = rules(state).score(state, seat).shown() + worth(pips) +
               (weight::road * player.road_length) + (weight::knight * player.knights());

  const Goods rates = rules(state).rates(state, seat);
  for (const Good good : resources)
    sum += weight::pip * weight::harbor * pips[index(good)] * ((4.0 / rates[good]) - 1);
  for (const Corner corner : player.buildings()) sum += bonus(state, seat, corner);
  return sum;
}

double Judge::holdings(const State& state, Seat seat) const {
  const Player& player = state[seat];
  const classic::Classic& game = rules(state);
  const int cards = player.hand.cards();

  // All unplayed cards count alike, or a lucky guess at the deck would sway a purchase.
  double sum = (weight::card * cards) + (weight::development * player.cards.total());
  if (const auto limit = game.discard_limit(state, seat))
    sum -= weight::excess * std::max(0, cards - *limit);

  const bool can_settle = game.settlement_sites(state, seat).any();
  std::array plans{
      game.city_sites(state, seat).any() ? weight::near_city * nearness_to(state, seat, Item::city)
                                         : 0,
      can_settle ? weight::near_settlement * nearness_to(state, seat, Item::settlement)
                 : weight::near_road * nearness_to(state, seat, Item::road),
      state.deck.total() > 0 ? weight::near_card * nearness_to(state, seat, Item::card) : 0};
  return sum + std::ranges::max(plans);
}

double Judge::yield(const State& state, Hex hex) const {
  constexpr double robbed_share = 0.5;  // the robber moves on before long
  const Tile& tile = state.board[hex];
  return state.board.robber == hex ? robbed_share * tile.pips() : tile.pips();
}

double Judge::bonus(const State& /*state*/, Seat /*seat*/, Corner /*corner*/) const { return 0; }

Income Judge::income(const State& state, Corners settlements, Corners cities) const {
  Income pips{};
  for (const Corner corner : settlements | cities)
    for (const Hex hex : (*state.island)[corner].hexes)
      if (const auto resource = yield_of(state.board[hex].terrain))
        pips[index(*resource)] += yield(state, hex) * (cities.has(corner) ? 2 : 1);
  return pips;
}

double Judge::room_to_grow(const State& state, Seat seat) const {
  const Player& player = state[seat];
  const Corners open = rules(state).open_corners(state);
  const Income now = income(state, player.settlements, player.cities);
  const double worth_now = worth(now);

  double best = 0;
  double second = 0;
  double share = weight::site;
  for (const Corners ring : rings_of(state, seat, open, farthest_site)) {
    for (const Corner corner : ring) {
      Income then = income(state, {corner}, {});
      std::ranges::transform(then, now, then.begin(), std::plus{});
      const double gain = share * (0.5 + worth(then) - worth_now + bonus(state, seat, corner));
      second = std::max(second, std::min(best, gain));
      best = std::max(best, gain);
    }
    share *= weight::road_away;
  }
  return best + (weight::second_site * second);
}

// Rolling is no choice, bar one: a knight first frees a hex that the robber holds.
std::optional<Move> Judge::obvious(const State& state, Seat seat, const Moves& moves) const {
  if (!moves.front().is<classic::Roll>()) return std::nullopt;

  const auto robber = state.board.robber;
  const bool robbed = robber && state[seat].buildings().meets((*state.island)[*robber].corners);
  if (robbed && std::ranges::count(moves, Move{classic::PlayKnight{}}) > 0)
    return classic::PlayKnight{};
  return classic::Roll{};
}

bool Judge::completes_move(const Step& step) const {
  return step.is<classic::Robbing>() || step.is<classic::FreeRoads>();
}

std::optional<Move> Judge::gamble(const State& /*state*/, Seat /*seat*/, const Moves& /*moves*/,
                                  const Appraisal& /*appraise*/) const {
  return std::nullopt;
}

bool Judge::about_to_win(const State& state, Seat seat) const {
  constexpr int dangerous_gap = 2;
  return rules(state).score(state, seat).shown() + dangerous_gap >=
         state.setup[classic::options::points_to_win];
}

}  // namespace hexhold::bots
