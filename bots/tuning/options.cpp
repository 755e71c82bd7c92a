#include "bots/tuning/options.hpp"

#include <fstream>
#include <sstream>

namespace hexhold::bots {

Setup setup_for(const Game& game, int seats, const TuningOptions& options, int played) {
  Setup setup{game, seats};
  if (options.maps.empty()) return setup;

  const std::string& name = options.maps[index(played) % options.maps.size()];
  for (const Option& option : game.info().options) {
    const auto choice = std::ranges::find(option.choices, name, &Choice::key);
    if (option.key != map_option_key || choice == option.choices.end()) continue;
    setup.set(option, static_cast<int>(choice - option.choices.begin()));
    if (setup.map->seats(seats) && !setup.game->map_refusal(*setup.map)) return setup;
  }
  throw std::runtime_error("that game has no map called " + name + " for " + std::to_string(seats));
}

std::string read_text(const std::string& path) {
  std::ostringstream text;
  if (!(text << std::ifstream{path}.rdbuf())) throw std::runtime_error("can't read " + path);
  return text.str();
}

void write_text(const std::string& path, const std::string& text) {
  std::ofstream file{path};
  if (!(file << text).flush()) throw std::runtime_error("can't write " + path);
}

}  // namespace hexhold::bots
