#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::solitaire {

/// Everything that this game's rules say to players.
struct Phrases {
  // The catalog.
  Phrase title{"solitaire.title", "Solitaire"};
  Phrase summary_1{"solitaire.summary_1", "Just you and the robber, and every roll is a turn."};
  Phrase summary_2{"solitaire.summary_2",
                   "On a 7 he roams by himself, and may destroy the hex he leaves."};
  Phrase summary_3{"solitaire.summary_3", "Reach ten points before five hexes lie in ruins."};

  // Refusals.
  Phrase no_knight{"solitaire.no_knight", "It takes an unplayed knight to repel the robber."};
  Phrase robber_first{"solitaire.robber_first",
                      "Face the robber first, or repel him with a knight."};
  Phrase bad_forfeit{"solitaire.bad_forfeit", "Pick a development card that you hold."};
  Phrase forfeit_first{"solitaire.forfeit_first", "Give up a development card first."};
  Phrase no_partner{"solitaire.no_partner", "You are alone on the island, so trade with the bank."};
  Phrase already_rolled{"solitaire.already_rolled", "End your turn, which rolls for the next."};
  Phrase map_deserts{
      "solitaire.map_deserts",
      "Solitaire needs a map with exactly one desert, for the robber to go home to."};
  Phrase map_too_small{"solitaire.map_too_small",
                       "Solitaire needs a map with at least five hexes for the robber to destroy."};

  // Why an uploaded board is refused. Each is part of a longer sentence.
  Phrase one_desert{"solitaire.one_desert", "this game needs exactly one desert"};
};
inline constexpr Phrases phrases;

}  // namespace hexhold::solitaire
