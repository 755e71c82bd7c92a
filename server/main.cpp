// The command line. The only file that includes CLI11; each command runs in cli/.

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cctype>
#include <iostream>

#include "protocol/schema.hpp"
#include "server/cli/replay.hpp"
#include "server/cli/serve.hpp"
#include "server/cli/simulate.hpp"
#include "server/cli/suggest.hpp"

namespace hexhold::server {

namespace {

constexpr int failure = 1;
constexpr int bad_usage = 2;

/// Lets HEXHOLD_BOT_DELAY stand in for --bot-delay, and so on.
void read_environment_too(CLI::App& command) {
  for (CLI::Option* option : command.get_options()) {
    if (option == command.get_help_ptr()) continue;
    std::string name = option->get_lnames().front();
    std::ranges::transform(name, name.begin(), [](unsigned char letter) {
      return letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
    });
    option->envname("HEXHOLD_" + name);
  }
}

/// CLI::Range alone lets "nan" through.
CLI::Validator number_from(double min, double max) {
  const auto is_plain = [](const std::string& text) -> std::string {
    return text.find_first_not_of("0123456789.") == std::string::npos ? "" : "Write it in digits";
  };
  return CLI::Range(min, max) & CLI::Validator{is_plain, ""};
}

CLI::App& add_serve(CLI::App& app, Settings& settings) {
  CLI::App& serve = *app.add_subcommand("serve", "Run the server");
  serve.add_option("--port", settings.port, "Port for the page and its socket; 0 picks a free one")
      ->check(CLI::Range(0, 65535));
  serve.add_option("--bind", settings.bind, "IP address to listen on, instead of all");
  serve.add_option("--data", settings.data, "Folder for the database");
  serve.add_option("--bot-delay", settings.bot_delay_ms, "Milliseconds before each move of a bot")
      ->check(CLI::Range(0, 60'000));
  serve
      .add_option("--grace", settings.grace_seconds,
                  "Seconds until someone who is gone can be replaced")
      ->check(number_from(0, 86'400));
  serve
      .add_option("--timer-scale", settings.timer_scale, "Multiplies the times of every turn timer")
      ->check(number_from(0.0001, 1000));
  serve.add_flag("--no-rate-limits", settings.no_rate_limits,
                 "Lift the limits on rates and on counts by address, for load tests");
  serve
      .add_option("--allow-origin", settings.allowed_origins, "Other sites whose pages may connect")
      ->delimiter(',')
      ->default_str("");
  serve.add_option("--log-level", settings.log_level, "How much to log")
      ->check(CLI::IsMember({"debug", "info", "warn", "error", "off"}));
  read_environment_too(serve);
  return serve;
}

CLI::App& add_replay(CLI::App& app, ReplayOptions& options) {
  CLI::App& replay = *app.add_subcommand("replay", "Check a game's record and sum it up");
  replay.add_option("file", options.file, "The record, or - for standard input")->required();
  replay.add_flag("--trace", options.trace, "Print a line of JSON after each move");
  return replay;
}

CLI::App& add_suggest(CLI::App& app, SuggestOptions& options) {
  CLI::App& suggest = *app.add_subcommand("suggest", "Print a bot's move at the end of a record");
  suggest.add_option("file", options.file, "The record, or - for standard input")->required();
  suggest.add_option("--seat", options.seat, "Whose move, from 0")->required()->default_str("");
  suggest.add_option("--level", options.level, "The bot's level");
  suggest.add_option("--seed", options.seed, "The same seed gives the same move");
  return suggest;
}

CLI::App& add_simulate(CLI::App& app, SimulateOptions& options) {
  CLI::App& simulate = *app.add_subcommand("simulate", "Let bots play, with no server");
  simulate.add_option("--variant", options.variant, "The game");
  simulate.add_option_function<int>(
      "--players", [&options](int players) { options.players = players; }, "Number of seats");
  simulate.add_option("--games", options.games, "Number of games")
      ->check(CLI::Range(1, 1'000'000'000));
  simulate.add_option("--seed", options.seed, "The same seed plays the same games");
  simulate.add_option("--bots", options.bots, "One level a player, rotated through the seats")
      ->delimiter(',')
      ->default_str("random,...");
  simulate.add_option("--option", options.options, "A house rule, as KEY=VALUE")->default_str("");
  simulate.add_option("--max-turns", options.max_turns, "Give a game up after this many turns");
  simulate.add_option("--records", options.records, "Folder to write the games' records to");
  simulate.add_flag("--check", options.check, "Test every invariant after every move");
  simulate.add_flag("--json", options.json, "Print the result as JSON");
  return simulate;
}

int run_command(int argc, char** argv) {
  CLI::App app{"A game server for Settlers of Catan and its fan variants.", "hexhold"};
  app.set_version_flag("--version", "hexhold " HEXHOLD_VERSION);
  app.option_defaults()->always_capture_default();
  app.require_subcommand(0, 1);

  Settings settings;
  ReplayOptions replay_options;
  SimulateOptions simulate_options;
  SuggestOptions suggest_options;
  const CLI::App& serve = add_serve(app, settings);
  const CLI::App& replay = add_replay(app, replay_options);
  const CLI::App& simulate = add_simulate(app, simulate_options);
  const CLI::App& suggest = add_suggest(app, suggest_options);
  const CLI::App& schema = *app.add_subcommand("schema", "Print the messages' JSON Schema");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    std::cerr << "hexhold: " << error.what() << ". See --help.\n";
    return bad_usage;
  }

  if (serve.parsed()) return run(settings);
  if (replay.parsed()) return run(replay_options);
  if (simulate.parsed()) return run(simulate_options);
  if (suggest.parsed()) return run(suggest_options);
  if (schema.parsed()) {
    std::cout << protocol::schema();
    return 0;
  }
  std::cerr << app.help();
  return bad_usage;
}

}  // namespace

}  // namespace hexhold::server

int main(int argc, char** argv) {
  try {
    return hexhold::server::run_command(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "hexhold: " << error.what() << '\n';
    return hexhold::server::failure;
  }
}
