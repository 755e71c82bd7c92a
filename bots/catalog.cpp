#include "bots/catalog.hpp"

#include <map>

#include "bots/classic/strategy.hpp"
#include "bots/escape/strategy.hpp"
#include "bots/network/weights_file.hpp"
#include "bots/new_catan/strategy.hpp"
#include "bots/seafarers/strategy.hpp"
#include "bots/solitaire/strategy.hpp"
#include "bots/thermonuclear/strategy.hpp"
#include "bots/zombies/strategy.hpp"

namespace hexhold::bots {
namespace {

using StrategiesById = std::map<std::string_view, Strategy>;

/// The text of bots/<id>/weights.txt, which the build embeds.
std::string_view embedded_weights(std::string_view id) {
  const std::map<std::string_view, std::string_view> files{
#include "embedded_weights.inc"
  };
  const auto found = files.find(id);
  if (found == files.end())
    throw std::logic_error("bots/" + std::string{id} + "/weights.txt is missing");
  return found->second;
}

StrategiesById load_strategies() {
  StrategiesById strategies{
      {"classic", classic_bot::strategy()},     {"zombies", zombies_bot::strategy()},
      {"solitaire", solitaire_bot::strategy()}, {"escape", escape_bot::strategy()},
      {"new_catan", new_catan_bot::strategy()}, {"thermonuclear", thermonuclear_bot::strategy()},
      {"seafarers", seafarers_bot::strategy()},
  };
  for (auto& [id, strategy] : strategies)
    strategy.network = parse_weights(embedded_weights(id), strategy.features.names());
  return strategies;
}

}  // namespace

const Strategy& strategy_of(const Game& game) {
  static const StrategiesById strategies = load_strategies();
  const std::string_view id = game.info().id;
  const auto found = strategies.find(id);
  if (found == strategies.end())
    throw std::logic_error("bots/catalog.cpp lists no strategy for " + std::string{id});
  return found->second;
}

bool is_cooperative(const Game& game) { return strategy_of(game).cooperative; }

}  // namespace hexhold::bots
