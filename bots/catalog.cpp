#include "bots/catalog.hpp"

#include "bots/escape/judge.hpp"
#include "bots/new_catan/judge.hpp"
#include "bots/solitaire/judge.hpp"
#include "bots/thermonuclear/judge.hpp"
#include "bots/zombies/judge.hpp"
#include "rules/escape/escape.hpp"
#include "rules/new_catan/new_catan.hpp"
#include "rules/solitaire/solitaire.hpp"
#include "rules/thermonuclear/thermonuclear.hpp"
#include "rules/zombies/zombies.hpp"

namespace hexhold::bots {
namespace {

constexpr Network::Stored classic_weights{
#include "bots/classic/weights.inc"
};
constexpr Network::Stored zombies_weights{
#include "bots/zombies/weights.inc"
};
constexpr Network::Stored solitaire_weights{
#include "bots/solitaire/weights.inc"
};
constexpr Network::Stored escape_weights{
#include "bots/escape/weights.inc"
};
constexpr Network::Stored new_catan_weights{
#include "bots/new_catan/weights.inc"
};
constexpr Network::Stored thermonuclear_weights{
#include "bots/thermonuclear/weights.inc"
};

struct Entry {
  const Game* game;
  const Judge* judge;
  Network network;
};

template <class GamesJudge>
Entry entry(const Game& game, const Network::Stored& weights) {
  static const GamesJudge judge;
  return {&game, &judge, Network::from(weights)};
}

const Entry& entry_of(const Game& game) {
  static const std::array entries{
      entry<Judge>(classic::game(), classic_weights),
      entry<zombies_bot::ZombiesJudge>(zombies::game(), zombies_weights),
      entry<solitaire_bot::SolitaireJudge>(solitaire::game(), solitaire_weights),
      entry<escape_bot::EscapeJudge>(escape::game(), escape_weights),
      entry<new_catan_bot::NewCatanJudge>(new_catan::game(), new_catan_weights),
      entry<thermonuclear_bot::ThermonuclearJudge>(thermonuclear::game(), thermonuclear_weights),
  };
  const auto* found = std::ranges::find(entries, &game, &Entry::game);
  return found == entries.end() ? entries.front() : *found;
}

}  // namespace

const Judge& judge_of(const Game& game) { return *entry_of(game).judge; }

const Network& network_of(const Game& game) { return entry_of(game).network; }

bool is_cooperative(const Game& game) { return judge_of(game).plays_as_team(); }

}  // namespace hexhold::bots
