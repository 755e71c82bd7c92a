#include "rules/maps/fill.hpp"

#include "rules/maps/words.hpp"

namespace hexhold::maps {
namespace {

/// Hands out values so that, with those that the map has already, they keep to some proportions.
template <class Value>
class Proportions {
 public:
  struct Share {
    Value value;
    int weight = 1;
    int count = 0;
  };

  /// The earlier share wins a tie.
  Proportions(std::initializer_list<Share> shares) : shares_(shares) {}

  void count(const Value& value) {
    for (Share& share : shares_)
      if (share.value == value) ++share.count;
  }

  /// Each goes to the share that is furthest behind, as seats do by Sainte-Laguë's method.
  void add_to(std::vector<Value>& list, int count) {
    for (int i = 0; i < count; ++i) {
      Share& share = *std::ranges::min_element(shares_, [](const Share& a, const Share& b) {
        return ((2 * a.count) + 1) * b.weight < ((2 * b.count) + 1) * a.weight;
      });
      ++share.count;
      list.push_back(share.value);
    }
    std::ranges::sort(list,
                      [](const Value& a, const Value& b) { return sort_key(a) < sort_key(b); });
  }

 private:
  static int sort_key(int number) { return number; }
  static std::string_view sort_key(const Word& word) { return word; }

  std::vector<Share> shares_;
};

bool yields(const Word& word) {
  return takes_number(enumerator_named<Terrain>(word).value_or(Terrain::desert));
}

/// A pool or the fog, with the counts of the hexes that it deals to.
struct Demand {
  PoolEntry* pool = nullptr;
  bool is_fog = false;
  int without_terrain = 0;
  int with_number_only = 0;   ///< among `without_terrain`; each must be dealt a terrain that yields
  int with_terrain_only = 0;  ///< that yield

  int yielding() const { return static_cast<int>(std::ranges::count_if(pool->terrains, yields)); }
  int numbers() const { return yielding() - with_number_only + with_terrain_only; }

  bool wants_terrains() const {
    const bool add_up = std::ssize(pool->terrains) == without_terrain &&
                        std::ranges::count(pool->terrains, word_for(Terrain::fog)) == 0 &&
                        (with_number_only == 0 || yielding() == without_terrain);
    return pool->automatic == true && !add_up;
  }
  bool wants_numbers() const {
    return pool->automatic == true && std::ssize(pool->numbers) != numbers();
  }
};

std::vector<Demand> demands_of(MapFile& file) {
  std::vector<Demand> demands;
  demands.reserve(file.pools.size() + 1);
  for (PoolEntry& pool : file.pools) demands.push_back({&pool});
  Demand fog{.pool = &file.fog, .is_fog = true};

  for (const HexEntry& hex : file.hexes) {
    if (hex.terrain == word_for(Terrain::fog)) ++fog.without_terrain;
    if (!hex.pool || index(*hex.pool) >= demands.size()) continue;
    Demand& demand = demands[index(*hex.pool)];
    if (!hex.terrain) ++demand.without_terrain;
    if (!hex.terrain && hex.number) ++demand.with_number_only;
    if (hex.terrain && yields(*hex.terrain) && !hex.number) ++demand.with_terrain_only;
  }
  demands.push_back(fog);
  return demands;
}

class TerrainFiller {
 public:
  void count(const Word& word) {
    const Terrain terrain = enumerator_named<Terrain>(word).value_or(Terrain::sea);
    resources_.count(word);
    if (is_land(terrain)) ++land_;
    if (terrain == Terrain::desert) has_own_deserts_ = true;
  }

  void fill(const Demand& demand) {
    std::vector<Word>& terrains = demand.pool->terrains;
    const int hexes = demand.without_terrain;
    terrains.clear();
    const auto add = [&](int count, Terrain terrain) {
      terrains.insert(terrains.end(), index(count), word_for(terrain));
    };
    if (demand.is_fog) {
      // A seventh of each, as under the fog of the built-in map.
      add((hexes + 3) / 7, Terrain::sea);
      add((hexes + 2) / 7, Terrain::gold);
    } else {
      add(deserts_for(demand), Terrain::desert);
    }
    resources_.add_to(terrains, hexes - static_cast<int>(terrains.size()));
  }

 private:
  /// One in 19 of all the land, from the seventh hex on, but no more than a quarter of a pool.
  int deserts_for(const Demand& demand) {
    land_ += demand.without_terrain;
    if (has_own_deserts_ || demand.with_number_only > 0) return 0;
    const int deserts = std::min(((land_ + 12) / 19) - deserts_, demand.without_terrain / 4);
    deserts_ += deserts;
    return deserts;
  }

  // In this order, 18 hexes get the standard island's mix.
  Proportions<Word> resources_{{"forest"}, {"pasture"}, {"fields"}, {"hills"}, {"mountains"}};
  int land_ = 0, deserts_ = 0;
  bool has_own_deserts_ = false;
};

void fill_terrains(const MapFile& file, const std::vector<Demand>& demands) {
  TerrainFiller filler;
  for (const HexEntry& hex : file.hexes)
    if (hex.terrain) filler.count(*hex.terrain);
  for (const Demand& demand : demands)
    if (!demand.wants_terrains())
      for (const Word& terrain : demand.pool->terrains) filler.count(terrain);
  for (const Demand& demand : demands)
    if (demand.wants_terrains()) filler.fill(demand);
}

void fill_numbers(MapFile& file, const std::vector<Demand>& demands) {
  // Good and poor numbers take turns, so that a few hexes are about as rich as many.
  Proportions<int> numbers{{5, 2}, {10, 2}, {8, 2},  {3, 2}, {9, 2},
                           {4, 2}, {6, 2},  {11, 2}, {2, 1}, {12, 1}};
  for (const HexEntry& hex : file.hexes)
    if (hex.number) numbers.count(*hex.number);
  for (const Demand& demand : demands)
    if (!demand.wants_numbers())
      for (const int number : demand.pool->numbers) numbers.count(number);

  for (const Demand& demand : demands) {
    if (!demand.wants_numbers()) continue;
    demand.pool->numbers.clear();
    numbers.add_to(demand.pool->numbers, demand.numbers());
    // Sorted numbers along a spiral would put all the 6s and 8s in a row.
    if (!demand.is_fog) file.spiral = false;
  }
}

void fill_harbors(MapFile& file) {
  Proportions<Word> trades{{"any", 4}, {"lumber"}, {"brick"}, {"wool"}, {"grain"}, {"ore"}};
  int sites = 0;
  for (const HarborEntry& harbor : file.harbors) {
    if (harbor.trade)
      trades.count(*harbor.trade);
    else
      ++sites;
  }
  if (std::ssize(file.harbor_pool) == sites) return;
  file.harbor_pool.clear();
  trades.add_to(file.harbor_pool, sites);
}

}  // namespace

void fill_automatic_pools(MapFile& file) {
  const std::vector<Demand> demands = demands_of(file);
  fill_terrains(file, demands);
  fill_numbers(file, demands);
  if (file.automatic_harbors == true) fill_harbors(file);
}

}  // namespace hexhold::maps
