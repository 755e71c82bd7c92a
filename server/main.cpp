// The command line's flags. Only this file includes CLI11; the commands themselves are in cli/.

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cctype>
#include <iostream>

#include "protocol/record/record.hpp"
#include "protocol/wire/schema.hpp"
#include "server/cli/backup.hpp"
#include "server/cli/healthcheck.hpp"
#include "server/cli/replay.hpp"
#include "server/cli/serve.hpp"
#include "server/cli/simulate.hpp"
#include "server/cli/suggest.hpp"
#include "server/version.hpp"

namespace hexhold::server {

namespace {

constexpr int failure = 1;
constexpr int bad_usage = 2;

/// Lets HEXHOLD_BOT_DELAY stand in for --bot-delay, and so on.
void read_environment_too(CLI::App& command) {
  for (CLI::Option* option : command.get_options()) {
    if (option == command.get_help_ptr() || option->get_positional()) continue;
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

/// Makes "catan" and "/catan/" into "/catan".
std::string tidy_base_path(std::string& path) {
  std::string tidy;
  for (const std::string& part : CLI::detail::split(path, '/')) {
    const auto is_plain = [](unsigned char letter) {
      return std::isalnum(letter) != 0 || letter == '-' || letter == '_' || letter == '.' ||
             letter == '~';
    };
    if (part.starts_with('.') || !std::ranges::all_of(part, is_plain))
      return "Give a path such as /catan, of letters, digits and dashes";
    if (!part.empty()) tidy += '/' + part;
  }
  path = tidy;
  return "";
}

/// Unlike CLI11's own checks, it never repeats the secret in its message.
CLI::Validator secret_of_at_least(std::size_t length) {
  const auto check = [length](const std::string& secret) -> std::string {
    if (secret.empty()) return "";
    if (secret.size() < length || secret.size() > 256)
      return "Choose one of " + std::to_string(length) + " to 256 characters";
    return secret == CLI::detail::trim_copy(secret) ? "" : "It may not begin or end with a blank";
  };
  return CLI::Validator{check, ""};
}

template <class Options>
void add_address(CLI::App& command, Options& options) {
  command
      .add_option("--port", options.port, "Port for the page and its socket; 0 picks a free one")
      ->check(CLI::Range(0, 65535));
  command.add_option("--bind", options.bind, "IP address to listen on, instead of all");
}

void add_access(CLI::App& serve, Settings& settings) {
  serve.option_defaults()->group("Access");
  serve.add_option("--password", settings.password, "Password that players need to connect")
      ->check(secret_of_at_least(1));
  serve
      .add_option("--admin-token", settings.admin_token,
                  "Secret for the admin page and the metrics, which are off without it")
      ->check(secret_of_at_least(16));
  serve.add_option("--base-path", settings.base_path, "Serve everything under this path")
      ->transform(CLI::Validator{tidy_base_path, ""});
  serve
      .add_option("--trusted-proxy", settings.trusted_proxies,
                  "Addresses or networks of proxies whose X-Forwarded-For header is trusted")
      ->delimiter(',')
      ->default_str("");
  serve
      .add_option("--allow-origin", settings.allowed_origins,
                  "Origins of other sites whose pages may open the WebSocket")
      ->delimiter(',')
      ->default_str("");
}

void add_pace(CLI::App& serve, Settings& settings) {
  serve.option_defaults()->group("Pace");
  serve.add_option("--bot-delay", settings.bot_delay_ms, "Milliseconds before each move of a bot")
      ->check(CLI::Range(0, 60'000));
  serve
      .add_option("--grace", settings.grace_seconds,
                  "Seconds until a disconnected player can be replaced by a bot or as host")
      ->check(number_from(0, 86'400));
  serve
      .add_option("--timer-scale", settings.timer_scale, "Multiplies the times of every turn timer")
      ->check(number_from(0.0001, 1000));
}

void add_limits(CLI::App& serve, Settings& settings) {
  serve.option_defaults()->group("Limits");
  const auto add = [&serve](const char* flag, auto& value, int least, int most, const char* what) {
    serve.add_option(flag, value, what)->check(CLI::Range(least, most));
  };
  constexpr int million = 1'000'000;

  Maximums& max = settings.max;
  add("--max-message-bytes", max.message.bytes, 1024, million,
      "Largest WebSocket message, in bytes");
  add("--max-message-depth", max.message.depth, 5, 64, "Deepest nesting of a message's JSON");
  add("--max-messages-per-second", max.messages_per_second, 1, million,
      "Messages that one connection may send each second");
  add("--max-connections", max.connections, 1, million, "Open connections in total");
  add("--max-connections-per-address", max.connections_per_address, 1, million,
      "Open connections from one address");
  add("--max-rooms", max.rooms, 1, million,
      "Lobbies and running games that have changed in the last day");
  add("--max-rooms-per-address", max.rooms_per_address, 1, million,
      "Rooms that one address may open at once; after that, one a minute");
  add("--max-wrong-codes", max.wrong_codes, 1, million,
      "Wrong room codes that one address may try at once; after that, one every 5 s");
  add("--max-wrong-passwords", max.wrong_passwords, 1, million,
      "Wrong passwords that one address may try at once; after that, one every 30 s");
  add("--max-name-length", max.name_length, 1, 64, "Longest player name, in characters");
  add("--max-chat-length", max.chat_length, 1, 1000, "Longest line of chat, in characters");
  add("--max-chat-lines", max.chat_lines, 1, 1000, "Lines of chat that each room keeps");
  add("--max-moves", max.moves, 1, protocol::max_record_moves, "Moves in one game or upload");
  add("--max-queued-bytes", max.queued_bytes, 65'536, 1000 * million,
      "Unread bytes after which a slow client is disconnected");
  serve
      .add_option("--request-timeout", max.request_seconds,
                  "Seconds that a client has to send an HTTP request")
      ->check(number_from(0.1, 3600));
  serve
      .add_option("--idle-timeout", max.idle_seconds,
                  "Seconds after which a silent WebSocket is closed; it is pinged halfway")
      ->check(number_from(0.1, 3600));
  serve.add_flag("--no-rate-limits", settings.no_rate_limits,
                 "Lift the limits on rates and on counts by address, for load tests");
}

CLI::App& add_serve(CLI::App& app, Settings& settings) {
  CLI::App& serve = *app.add_subcommand("serve", "Run the server");
  add_address(serve, settings);
  serve.add_option("--data", settings.data, "Folder for the database");
  serve
      .add_option("--daily-backups", settings.daily_backups,
                  "Number of daily backups to keep in the data folder; 0 makes none")
      ->check(CLI::Range(0, 1000));
  serve.add_option("--lobby-days", settings.lobby_days, "Days until an unused lobby is deleted")
      ->check(CLI::Range(1, 3650));
  serve.add_option("--log-level", settings.log_level, "How much to log")
      ->check(CLI::IsMember({"debug", "info", "warn", "error", "off"}));
  serve.add_option("--log-format", settings.log_format, "How to write the log")
      ->check(CLI::IsMember({"text", "json"}));
  add_access(serve, settings);
  add_pace(serve, settings);
  add_limits(serve, settings);
  read_environment_too(serve);

  serve.callback([&settings] {
    if (!settings.password.empty() && settings.password == settings.admin_token)
      throw CLI::ValidationError{"--admin-token", "Choose one that is not the players' password"};
  });
  return serve;
}

CLI::App& add_healthcheck(CLI::App& app, HealthcheckOptions& options) {
  CLI::App& command =
      *app.add_subcommand("healthcheck", "Check that the server on this machine can store a move");
  add_address(command, options);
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
  simulate.add_option("--max-turns", options.max_turns,
                      "Stop a game unfinished after this many turns");
  simulate.add_option("--records", options.records, "Folder to write the games' records to");
  simulate.add_flag("--check", options.check, "Test every invariant after every move");
  simulate.add_flag("--json", options.json, "Print the result as JSON");
  return simulate;
}

int run_command(int argc, char** argv) {
  CLI::App app{"A game server for Settlers of Catan and its fan variants.", "hexhold"};
  app.set_version_flag("--version", "hexhold " + version());
  app.option_defaults()->always_capture_default();
  app.require_subcommand(0, 1);

  Settings settings;
  HealthcheckOptions healthcheck_options;
  BackupOptions backup_options;
  RestoreOptions restore_options;
  ReplayOptions replay_options;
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
