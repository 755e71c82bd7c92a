#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::server {

/// What the commands say of bad flags and files. No client sees these, so they are not translated.
struct CliPhrases {
  Phrase unreadable_file{"cli.unreadable_file", "This is not a file that can be read."};
  Phrase unwritable_file{"cli.unwritable_file", "Can't write {}."};
  Phrase in_file{"cli.in_file", "{}: {}"};
  Phrase two_maps{"cli.two_maps", "Give --map or --option map, but not both."};
  Phrase no_such_level{"cli.no_such_level", "There is no bot level \"{}\"."};
  Phrase levels_needed{"cli.levels_needed", "--bots needs one level for each of the {} players."};
  Phrase no_such_seat{"cli.no_such_seat", "This game has no seat {}."};
  Phrase no_move_to_make{"cli.no_move_to_make", "Seat {} has no move to make at the record's end."};
};
inline constexpr CliPhrases cli_phrases;

}  // namespace hexhold::server
