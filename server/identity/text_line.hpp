#pragma once

#include <string>
#include <string_view>

namespace hexhold::server {

/// How long a line may be, and what to tell someone whose line is unfit.
struct LineRules {
  int max_characters = 0;
  std::string_view code;
  const char* invalid = "";
  const char* empty = "";
  std::string too_long;
  const char* disturbing = "";
};

/// What someone typed, without the blanks around it. Throws `Refused` unless it is one line of
/// visible text that cannot disturb the text around it.
std::string read_line(std::string_view typed, const LineRules& rules);

}  // namespace hexhold::server
