#include "bots/escape/judge.hpp"
#include "bots/judge.hpp"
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

const Judge& judge_of(const Game& game) {
  static const Judge classic_judge;
  static const ZombiesJudge zombies_judge;
  static const SolitaireJudge solitaire_judge;
  static const EscapeJudge escape_judge;
  static const NewCatanJudge new_catan_judge;
  static const ThermonuclearJudge thermonuclear_judge;
  static const std::vector<std::pair<const Game*, const Judge*>> judges{
      {&classic::game(), &classic_judge},     {&zombies::game(), &zombies_judge},
      {&solitaire::game(), &solitaire_judge}, {&escape::game(), &escape_judge},
      {&new_catan::game(), &new_catan_judge}, {&thermonuclear::game(), &thermonuclear_judge},
  };
  for (const auto& [known, judge] : judges)
    if (known == &game) return *judge;
  return classic_judge;
}

}  // namespace hexhold::bots
