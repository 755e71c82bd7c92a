#include "bots/catalog.hpp"

#include <map>

#include "bots/cities_knights/strategy.hpp"
#include "bots/classic/strategy.hpp"
#include "bots/escape/strategy.hpp"
#include "bots/network/weights_file.hpp"
#include "bots/new_catan/strategy.hpp"
#include "bots/seafarers/strategy.hpp"
#include "bots/solitaire/strategy.hpp"
#include "bots/thermonuclear/strategy.hpp"
#include "bots/zombies/strategy.hpp"
#include "rules/cities_knights/cities_knights.hpp"

namespace hexhold::bots {
namespace {

using StrategiesById = std::map<std::string_view, Strategy>;

/// The text of a file in bots/<id>/, which the build embeds.
std::string_view embedded_weights(std::string_view id, std::string_view file) {
  const std::map<std::string_view, std::string_view> files{
#include "embedded_weights.inc"
  };
  const std::string path = std::string{id}.append("/").append(file);
  const auto found = files.find(path);
  if (found == files.end()) throw std::logic_error("bots/" + path + " is missing");
  return found->second;
}

Strategy with_network(Strategy strategy, std::string_view id) {
  strategy.network = parse_weights(embedded_weights(id, "weights.txt"), strategy.features.names());
  if (strategy.forecaster)
    strategy.forecast_networks = strategy.forecaster->parse(embedded_weights(id, "forecast.txt"));
  return strategy;
}

StrategiesById load_strategies() {
  StrategiesById strategies{
      {"classic", classic_bot::strategy()},     {"zombies", zombies_bot::strategy()},
      {"solitaire", solitaire_bot::strategy()}, {"escape", escape_bot::strategy()},
      {"new_catan", new_catan_bot::strategy()}, {"thermonuclear", thermonuclear_bot::strategy()},
      {"seafarers", seafarers_bot::strategy()}, {"cities_knights", cities_knights_bot::strategy()},
  };
  for (auto& [id, strategy] : strategies) strategy = with_network(std::move(strategy), id);
  return strategies;
}

}  // namespace

const Strategy& strategy_of(const Game& game) {
  static const StrategiesById strategies = load_strategies();
  const std::string_view id = game.info().id;
  // On a sea map this game has other rules under the same id.
  if (&game == &cities_knights::game_at_sea()) {
    static const Strategy at_sea = with_network(cities_knights_bot::strategy_at_sea(), id);
    return at_sea;
  }
  const auto found = strategies.find(id);
  if (found == strategies.end())
    throw std::logic_error("bots/catalog.cpp lists no strategy for " + std::string{id});
  return found->second;
}

bool is_cooperative(const Game& game) { return strategy_of(game).cooperative; }

}  // namespace hexhold::bots
