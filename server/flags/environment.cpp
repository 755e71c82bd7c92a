// CLI11's own `envname` is of no use here. Version 2.1 checks the variables of every command, so a
// bad one for `serve` stops `backup`. From 2.4 on it skips a bad variable in silence, which would
// start a server without its password.

#include "server/flags/environment.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

namespace hexhold::server {

namespace {

std::string variable_for(const CLI::Option& flag) {
  std::string name = flag.get_lnames().front();
  std::ranges::transform(name, name.begin(), [](unsigned char letter) {
    return letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  });
  return "HEXHOLD_" + name;
}

void read_variable(CLI::Option& flag) {
  const std::string variable = variable_for(flag);
  const char* value = std::getenv(variable.c_str());  // NOLINT(*-mt-unsafe): there is one thread
  if (flag.count() > 0 || value == nullptr || *value == '\0') return;
  try {
    flag.add_result(value);
    flag.run_callback();
  } catch (const CLI::ParseError& error) {
    throw CLI::ValidationError{variable, error.what()};
  }
}

}  // namespace

void read_environment_too(CLI::App& command, std::function<void()> then) {
  std::vector<CLI::Option*> flags = command.get_options([&command](const CLI::Option* option) {
    return option != command.get_help_ptr() && !option->get_positional();
  });
  for (CLI::Option* flag : flags)
    flag->description(flag->get_description() + " [" + variable_for(*flag) + ']');

  command.callback([flags = std::move(flags), then = std::move(then)] {
    for (CLI::Option* flag : flags) read_variable(*flag);
    if (then) then();
  });
}

}  // namespace hexhold::server
