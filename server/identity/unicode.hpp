#pragma once

// What people type, as Unicode defines it. Nothing here refuses a text: a byte that is not UTF-8
// is read as U+FFFD.

#include <string>
#include <string_view>

namespace hexhold::server {

/// The longest characters in use are emoji of this many code points.
inline constexpr int max_code_points_per_character = 10;

bool is_utf8(std::string_view text);

/// Whether it has a control character, a line break, or an override of the writing direction.
bool has_controls(std::string_view text);

/// Drops the blanks and invisible characters at both ends, and the marks of writing direction that
/// programs wrap around copied text. It respells nothing, and is empty if nothing shows.
std::string trim_invisible(std::string_view text);

/// Makes any text into one trimmed line, with a blank for each control character.
std::string clean_line(std::string_view text);

/// Counts as a reader does: a letter with its accents, or an emoji, is one character. In a pile of
/// accents that is longer than any real character, each one counts.
int count_characters(std::string_view text);

/// The same for texts that differ only in case, width, encoding or invisible characters.
std::string fold_text(std::string_view text);

/// Like `fold_text`, and also without accents, which people leave out when they search.
std::string fold_for_search(std::string_view text);

}  // namespace hexhold::server
