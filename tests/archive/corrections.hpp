#pragma once

// Version 0.1.0 counted the uranium of Thermonuclear's 7 as production. These let its statistics be
// compared with today's in everything else.

#include <string>

namespace hexhold::test {

/// The released statistics, with what was given out after a 7 in the channel `other`.
std::string with_uranium_corrected(const std::string& statistics);

/// A CSV without `produced`, and with `gained_production` and `gained_other` as one sum.
std::string with_uranium_hidden(const std::string& csv);

}  // namespace hexhold::test
