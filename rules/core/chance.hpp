#pragma once

#include <boost/container/small_vector.hpp>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>

#include "rules/core/board/board.hpp"
#include "rules/core/phrase.hpp"
#include "rules/core/values/cards.hpp"

namespace hexhold {

/// A source of random bits. A live game's is cryptographic, and is the server's to supply.
class Random {
 public:
  virtual ~Random() = default;
  virtual std::uint32_t next() = 0;

  /// Uniform from 0 to `bound` - 1. The standard distributions differ between libraries, and a
  /// seed must give the same game everywhere.
  int below(int bound);

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t n = items.size(); n > 1; --n)
      std::swap(items[n - 1], items[static_cast<std::size_t>(below(static_cast<int>(n)))]);
  }
};

/// SplitMix64: quick and repeatable, for simulations, bots and tests.
class SeededRandom final : public Random {
 public:
  explicit SeededRandom(std::uint64_t seed) : state_(seed) {}
  std::uint32_t next() override;

 private:
  std::uint64_t state_;
};

/// The faces of the event die of Cities & Knights. The last is on three of its sides.
enum class EventFace : std::uint8_t { science, trade, politics, barbarians };
HEXHOLD_ENUM(EventFace, science, trade, politics, barbarians)

/// One random outcome: a number, a good, a card, a terrain or a face of the event die.
struct Draw {
  enum class Kind : std::uint8_t { number, good, card, terrain, event };
  Kind kind;
  int value;

  constexpr Draw(Kind of, int drawn) : kind(of), value(drawn) {}
  constexpr Draw(int number) : Draw(Kind::number, number) {}
  constexpr Draw(Good good) : Draw(Kind::good, static_cast<int>(good)) {}
  constexpr Draw(Card card) : Draw(Kind::card, static_cast<int>(card)) {}
  constexpr Draw(Terrain terrain) : Draw(Kind::terrain, static_cast<int>(terrain)) {}
  constexpr Draw(EventFace face) : Draw(Kind::event, static_cast<int>(face)) {}
  constexpr bool operator==(const Draw&) const = default;
};
/// Most moves draw twice or not at all, and so need no memory from the heap.
using Draws = boost::container::small_vector<Draw, 4>;

struct Dice {
  Count first = 0, second = 0;

  constexpr int sum() const { return first + second; }
  constexpr bool doubles() const { return first == second; }
  constexpr bool operator==(const Dice&) const = default;
};
HEXHOLD_DATA(Dice, (first, second))

/// A recorded outcome is impossible, missing or left over.
class BadChance : public std::runtime_error {
 public:
  explicit BadChance(Phrase phrase) : runtime_error(std::string{phrase.english}), phrase_(phrase) {}
  Phrase phrase() const { return phrase_; }

 private:
  Phrase phrase_;
};

/// The only source of luck during a move. It either draws each outcome and notes it, or reads the
/// outcomes from a record.
class Chance {
 public:
  explicit Chance(Random& random) : random_(&random) {}
  // NOLINTNEXTLINE(modernize-pass-by-value): g++ 12 warns falsely when a small_vector is moved
  explicit Chance(const Draws& recorded) : draws_(recorded) {}

  int die();
  Dice dice();
  /// Deals from the 36 pairs; `dealt` has a bit for each pair that is gone.
  Dice dice_from_deck(std::int64_t& dealt);
  EventFace event_die();
  /// One of a hand's cards.
  Good good_from(const Goods& hand);
  Card card_from(const Cards& deck);
  /// Several, none of which is put back.
  Goods goods_from(const Goods& pile, int count);
  Cards cards_from(Cards pile, int count);
  Terrain terrain_from(std::span<const Terrain> pool);
  /// One of some numbers from 2 to 12.
  int number_from(std::span<const std::uint8_t> pool);
  /// Uniform from 0 to `count` - 1.
  int lot(int count);

  const Draws& draws() const { return draws_; }
  /// Throws if a recorded outcome was not asked for.
  void finish() const;

 private:
  /// Uniform from `least` to `most`.
  int number(int least, int most);
  /// A position in `weights`, each as likely as its weight.
  template <class Weights>
  int draw(Draw::Kind kind, const Weights& weights);
  /// The record's next outcome, which must be of this kind and from `least` to `most`.
  int next_recorded(Draw::Kind kind, int least, int most);

  Random* random_ = nullptr;  ///< null while a record is followed
  Draws draws_;
  std::size_t next_draw_ = 0;
};

}  // namespace hexhold
