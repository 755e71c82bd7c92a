#include "rules/core/chance.hpp"

#include <numeric>

#include "rules/core/phrases.hpp"

namespace hexhold {
namespace {

constexpr int faces = 6;
using FaceWeights = std::array<Count, faces + 1>;  // by the number shown, so none for 0

constexpr std::int64_t pair_bit(int first, int second) {
  return std::int64_t{1} << (((first - 1) * faces) + second - 1);
}
constexpr std::int64_t all_pairs = (pair_bit(faces, faces) * 2) - 1;

/// Draws again while `bits` is among the lowest 2^32 mod `range` values, which would favour the
/// small results.
[[gnu::cold, gnu::noinline]] std::uint32_t unbiased(std::uint32_t bits, std::uint32_t range,
                                                    Random& random) {
  while (bits < (0U - range) % range) bits = random.next();
  return bits;
}

}  // namespace

int Random::below(int bound) {
  const auto range = static_cast<std::uint32_t>(bound);
  std::uint32_t bits = next();
  if (bits < range) bits = unbiased(bits, range, *this);
  return static_cast<int>(bits % range);
}

std::uint32_t SeededRandom::next() {
  std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return static_cast<std::uint32_t>((bits ^ (bits >> 31U)) >> 32U);
}

int Chance::next_recorded(Draw::Kind kind, int least, int most) {
  if (next_draw_ == draws_.size()) throw BadChance(core_phrases.chance_missing);
  const Draw drawn = draws_[next_draw_++];
  if (drawn.kind != kind || drawn.value < least || drawn.value > most)
    throw BadChance(core_phrases.chance_impossible);
  return drawn.value;
}

int Chance::number(int least, int most) {
  if (random_ == nullptr) return next_recorded(Draw::Kind::number, least, most);
  const int value = least + random_->below(most - least + 1);
  draws_.emplace_back(value);
  return value;
}

template <class Weights>
int Chance::draw(Draw::Kind kind, const Weights& weights) {
  if (random_ == nullptr) {
    const int value = next_recorded(kind, 0, static_cast<int>(weights.size()) - 1);
    if (weights[index(value)] <= 0) throw BadChance(core_phrases.chance_impossible);
    return value;
  }
  int ticket = random_->below(std::accumulate(weights.begin(), weights.end(), 0));
  int value = 0;
  while (ticket >= weights[index(value)]) ticket -= weights[index(value++)];
  draws_.emplace_back(kind, value);
  return value;
}

int Chance::die() { return number(1, faces); }

Dice Chance::dice() { return {static_cast<Count>(die()), static_cast<Count>(die())}; }

Dice Chance::dice_from_deck(std::int64_t& dealt) {
  if (dealt == all_pairs) dealt = 0;

  std::array<FaceWeights, faces + 1> seconds{};
  FaceWeights firsts{};
  for (int first = 1; first <= faces; ++first) {
    for (int second = 1; second <= faces; ++second) {
      if ((dealt & pair_bit(first, second)) != 0) continue;
      ++firsts[index(first)];
      ++seconds[index(first)][index(second)];
    }
  }
  const int first = draw(Draw::Kind::number, firsts);
  const int second = draw(Draw::Kind::number, seconds[index(first)]);
  dealt |= pair_bit(first, second);
  return {static_cast<Count>(first), static_cast<Count>(second)};
}

EventFace Chance::event_die() {
  return static_cast<EventFace>(draw(Draw::Kind::event, std::array{1, 1, 1, 3}));
}

Good Chance::good_from(const Goods& hand) {
  const std::array weights{hand.lumber, hand.brick, hand.wool,  hand.grain,
                           hand.ore,    hand.paper, hand.cloth, hand.coin};
  return static_cast<Good>(draw(Draw::Kind::good, weights));
}

Card Chance::card_from(const Cards& deck) {
  return static_cast<Card>(draw(Draw::Kind::card, deck.counts));
}

Terrain Chance::terrain_from(std::span<const Terrain> pool) {
  std::array<int, reflection::words<Terrain>.size()> weights{};
  for (const Terrain terrain : pool) ++weights[index(terrain)];
  return static_cast<Terrain>(draw(Draw::Kind::terrain, weights));
}

int Chance::number_from(std::span<const std::uint8_t> pool) {
  std::array<int, faces + faces + 1> weights{};
  for (const std::uint8_t shown : pool) ++weights.at(shown);
  return draw(Draw::Kind::number, weights);
}

Goods Chance::goods_from(const Goods& pile, int count) {
  Goods drawn;
  for (int i = 0; i < count; ++i) drawn.add(good_from(pile - drawn), 1);
  return drawn;
}

Cards Chance::cards_from(Cards pile, int count) {
  Cards drawn;
  for (int i = 0; i < count; ++i) {
    const Card card = card_from(pile);
    pile.add(card, -1);
    drawn.add(card, 1);
  }
  return drawn;
}

int Chance::lot(int count) { return number(0, count - 1); }

void Chance::finish() const {
  if (random_ == nullptr && next_draw_ < draws_.size())
    throw BadChance(core_phrases.chance_left_over);
}

}  // namespace hexhold
