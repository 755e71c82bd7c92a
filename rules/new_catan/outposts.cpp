#include "rules/new_catan/outposts.hpp"

#include "rules/new_catan/phrases.hpp"

namespace hexhold::new_catan {
namespace {

constexpr std::size_t side_count = 6;
constexpr std::size_t opposite = side_count / 2;

std::size_t outpost_of(Benefit benefit) { return index(benefit) / benefits_an_outpost; }

/// The edges between the island and the sea, clockwise from the north-west.
std::vector<Edge> trace_coast(const Island& island) {
  Edges left = island.edges().where([&](Edge edge) { return island[edge].hexes.has_one(); });
  std::vector<Edge> coast;
  // Corner 0 tops the first hex, and its lowest edge leaves it clockwise.
  for (Corner at{}; left.any(); at = island.other_end(coast.back(), at)) {
    coast.push_back((island[at].edges & left).front());
    left.remove(coast.back());
  }
  std::ranges::rotate(coast, coast.end() - 1);
  return coast;
}

// The coast runs half a gap, a side's four edges, half a gap, and so on round.
std::array<Corners, side_count> trace_sides() {
  const std::vector<Edge> coast = trace_coast(planet());
  const std::size_t stretch = coast.size() / side_count;
  std::array<Corners, side_count> all;
  for (std::size_t side = 0; side < side_count; ++side)
    for (std::size_t i = 1; i + 1 < stretch; ++i)
      all[side] |= planet()[coast[(side * stretch) + i]].ends;
  return all;
}

}  // namespace

Hex lake() { return planet().hex_at({0, 0}).value(); }

const std::array<Corners, side_count>& sides() {
  static const auto traced = trace_sides();
  return traced;
}

Corner AlienOutposts::corner_of(Benefit benefit) const {
  // They are dealt in order, but a record may list them in any.
  if (const BenefitToken& token = tokens[index(benefit)]; token.benefit == benefit)
    return token.corner;
  return std::ranges::find(tokens, benefit, &BenefitToken::benefit)->corner;
}

std::optional<Benefit> AlienOutposts::benefit_at(Corner corner) const {
  const BenefitToken* token = std::ranges::find(tokens, corner, &BenefitToken::corner);
  return token != tokens.end() ? std::optional{token->benefit} : std::nullopt;
}

Corners AlienOutposts::corners() const {
  Corners all;
  for (const BenefitToken& token : tokens) all.add(token.corner);
  return all;
}

Corners AlienOutposts::outpost_at(Corner corner) const {
  for (const Corners side : sides())
    if (side.has(corner)) return side & corners();
  return {};
}

AlienOutposts deal_outposts(Random& random) {
  const std::size_t frontier = index(random.below(opposite));
  std::vector<Corners> settled;
  for (std::size_t side = 0; side < side_count; ++side)
    if (side % opposite != frontier) settled.push_back(sides()[side]);
  random.shuffle(settled);

  AlienOutposts dealt;
  for (const Corners side : settled) {
    std::vector<Corner> corners(side.begin(), side.end());
    random.shuffle(corners);
    for (const Corner corner : corners)
      dealt.tokens.push_back({static_cast<Benefit>(dealt.tokens.size()), corner});
  }
  return dealt;
}

std::optional<BoardFault> outposts_fault(const AlienOutposts& dealt) {
  Benefits listed;
  std::array<Corners, outpost_count> homes;
  for (const BenefitToken& token : dealt.tokens) {
    listed.add(token.benefit);
    homes[outpost_of(token.benefit)].add(token.corner);
  }
  if (listed != all_benefits) return BoardFault{phrases.benefits_not_once};

  for (const Corners home : homes)
    if (std::ranges::count(sides(), home) == 0 || std::ranges::count(homes, home) > 1)
      return BoardFault{phrases.outpost_scattered};
  for (std::size_t side = 0; side < opposite; ++side)
    if (!dealt.corners().meets(sides()[side] | sides()[side + opposite])) return std::nullopt;
  return BoardFault{phrases.frontiers_not_opposite};
}

}  // namespace hexhold::new_catan
