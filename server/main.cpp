// The command line. Only this file and flags/ include CLI11; the commands themselves are in cli/.

#include <CLI/CLI.hpp>
#include <iostream>

#include "protocol/record/record.hpp"
#include "protocol/wire/schema.hpp"
#include "server/cli/backup.hpp"
#include "server/cli/healthcheck.hpp"
#include "server/cli/map_command.hpp"
#include "server/cli/replay.hpp"
#include "server/cli/serve.hpp"
#include "server/cli/simulate.hpp"
#include "server/cli/suggest.hpp"
#include "server/flags/environment.hpp"
#include "server/flags/serve_flags.hpp"
#include "server/net/web_server.hpp"
#include "server/version.hpp"

// jemalloc reads its settings from this variable. With one arena, all threads reuse each other's
// free memory, and what stays free for a second goes back to the system.
// NOLINTNEXTLINE(*-non-const-global-variables,misc-use-internal-linkage)
const char* malloc_conf = "narenas:1,dirty_decay_ms:1000";

namespace hexhold::server {

namespace {

constexpr int failure = 1;
constexpr int bad_usage = 2;

CLI::App& add_healthcheck(CLI::App& app, HealthcheckOptions& options) {
  CLI::App& command =
      *app.add_subcommand("healthcheck", "Check that the server on this machine can store a move");
  add_address(command, options.port, options.bind);
  read_environment_too(command);
  return command;
}

template <class Options>
CLI::App& add_data_and_file(CLI::App& command, Options& options, const char* file_help) {
  command.add_option("--data", options.data, "The server's data folder");
  command.add_option("file", options.file, file_help)->required();
  read_environment_too(command);
  return command;
}

CLI::App& add_replay(CLI::App& app, ReplayOptions& options) {
  CLI::App& replay = *app.add_subcommand("replay", "Check a game's record and print a summary");
  replay.add_option("file", options.file, "The record, or - for standard input")->required();
  replay.add_flag("--trace", options.trace, "Print a line of JSON after each move");
  return replay;
}

CLI::App& add_map(CLI::App& app, MapOptions& options) {
  CLI::App& map = *app.add_subcommand("map", "Check a map and print it as JSON");
  map.add_option("file", options.file, "A map or a .game file of Pioneers, or - for standard input")
      ->required();
  return map;
}

CLI::App& add_suggest(CLI::App& app, SuggestOptions& options) {
  CLI::App& suggest = *app.add_subcommand("suggest", "Print a bot's move at the end of a record");
  suggest.add_option("file", options.file, "The record, or - for standard input")->required();
  suggest.add_option("--seat", options.seat, "The seat to move, counted from 0")
      ->required()
      ->default_str("");
  suggest.add_option("--level", options.level, "The bot's level");
  suggest.add_option("--seed", options.seed, "The same seed gives the same move");
  return suggest;
}

CLI::App& add_simulate(CLI::App& app, SimulateOptions& options) {
  CLI::App& simulate = *app.add_subcommand("simulate", "Let bots play, with no server");
  simulate.add_option("--variant", options.variant, "The game to play");
  simulate.add_option_function<int>(
      "--players", [&options](int players) { options.players = players; }, "Number of seats");
  simulate.add_option("--games", options.games, "Number of games")
      ->check(CLI::Range(1, 1'000'000'000));
  simulate.add_option("--seed", options.seed, "The same seed plays the same games");
  simulate
      .add_option("--bots", options.bots,
                  "One bot level for each player; the bots change seats after every game")
      ->delimiter(',')
      ->default_str("random,...");
  simulate.add_option("--option", options.options, "A house rule, as KEY=VALUE")->default_str("");
  simulate.add_option("--map", options.map, "A map or a .game file of Pioneers to play on");
  simulate.add_option("--max-turns", options.max_turns,
                      "Stop a game unfinished after this many turns");
  simulate.add_option("--records", options.records, "Folder to write the games' records to");
  simulate.add_flag("--check", options.check, "Test every invariant after every move");
  simulate.add_flag("--json", options.json, "Print the result as JSON");
  return simulate;
}

int run_command(int argc, char** argv) {
  CLI::App app{"A game server for Settlers of Catan, its expansions and fan variants.", "hexhold"};
  app.set_version_flag("--version", "hexhold " + version());
  app.option_defaults()->always_capture_default();
  app.require_subcommand(0, 1);

  Settings settings;
  HealthcheckOptions healthcheck_options;
  BackupOptions backup_options;
  RestoreOptions restore_options;
  ReplayOptions replay_options;
  MapOptions map_options;
  SimulateOptions simulate_options;
  SuggestOptions suggest_options;
  const CLI::App& serve = add_serve(app, settings);
  const CLI::App& healthcheck = add_healthcheck(app, healthcheck_options);
  const CLI::App& backup =
      add_data_and_file(*app.add_subcommand("backup", "Copy the database, even while it is in use"),
                        backup_options, "The file to write, or - for standard output");
  const CLI::App& restore =
      add_data_and_file(*app.add_subcommand("restore", "Replace the database with a backup"),
                        restore_options, "The backup, or - for standard input");
  const CLI::App& replay = add_replay(app, replay_options);
  const CLI::App& map = add_map(app, map_options);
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
  if (healthcheck.parsed()) return run(healthcheck_options);
  if (backup.parsed()) return run(backup_options);
  if (restore.parsed()) return run(restore_options);
  if (replay.parsed()) return run(replay_options);
  if (map.parsed()) return run(map_options);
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
  } catch (const hexhold::server::ForbiddenPortError& error) {
    std::cerr << "hexhold: " << error.what() << '\n';
    return hexhold::server::bad_usage;
  } catch (const std::exception& error) {
    std::cerr << "hexhold: " << error.what() << '\n';
    return hexhold::server::failure;
  }
}
