#include "server/flags/serve_flags.hpp"

#include "protocol/record/record.hpp"
#include "server/flags/environment.hpp"
#include "server/flags/validators.hpp"
#include "server/identity/name.hpp"
#include "server/net/public_url.hpp"
#include "server/notify/transport/hosts.hpp"

namespace hexhold::server {

namespace {

using validators::number_from;
using validators::secret_of_at_least;

void add_access(CLI::App& serve, Settings& settings) {
  serve.option_defaults()->group("Access");
  serve.add_option("--password", settings.password, "Password that players need to connect")
      ->check(secret_of_at_least(1));
  serve
      .add_option("--admin-token", settings.admin_token,
                  "Secret for the admin page and the metrics, which are off without it")
      ->check(secret_of_at_least(16));
  serve.add_option("--base-path", settings.base_path, "Serve everything under this path")
      ->transform(validators::base_path());
  serve.add_option("--public-url", settings.public_url, "The address that players' links carry")
      ->transform(validators::public_url());
  serve.add_flag("--no-network-addresses", settings.no_network_addresses,
                 "Neither print nor link to this machine's own addresses, as in a container");
  serve
      .add_option("--trusted-proxy", settings.trusted_proxies,
                  "Addresses or networks of proxies whose X-Forwarded-For header is trusted")
      ->delimiter(',')
      ->check(validators::ip_network())
      ->default_str("");
  serve
      .add_option("--allow-origin", settings.allowed_origins,
                  "Origins of other sites whose pages may open the WebSocket")
      ->delimiter(',')
      ->default_str("");
}

void add_pace(CLI::App& serve, Settings& settings) {
  serve.option_defaults()->group("Pace");
  serve
      .add_option("--bot-delay", settings.bot_delay_ms,
                  "Milliseconds before each move of a bot, at the normal pace")
      ->check(CLI::Range(0, 60'000));
  serve
      .add_option("--grace", settings.grace_seconds,
                  "Seconds until a disconnected player can be replaced by a bot or as host")
      ->check(number_from(0, 86'400));
  serve
      .add_option("--timer-scale", settings.timer_scale, "Multiplies the times of every turn timer")
      ->check(number_from(0.00001, 1000));
}

void add_notices(CLI::App& serve, Settings& settings) {
  serve.option_defaults()->group("Notices");
  settings.notice_hosts = {"standard"};
  serve
      .add_option("--notice-hosts", settings.notice_hosts,
                  "Hosts that notices may go to, such as standard,ntfy.example.org; or none")
      ->delimiter(',')
      ->check(validators::notice_host())
      ->default_str("standard");
  serve
      .add_option("--notice-ca-file", settings.notice_ca_file,
                  "PEM file of certificates to trust besides the system's")
      ->check(CLI::ExistingFile);
  serve
      .add_option("--notice-timeout", settings.notice_seconds,
                  "Seconds that a service has to answer a notice")
      ->check(number_from(0.1, 3600));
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
  add("--max-name-length", max.name_length, 1, max_name_characters,
      "Longest name of a player, a game or a map, in characters");
  add("--max-chat-length", max.chat_length, 1, 1000, "Longest line of chat, in characters");
  add("--max-chat-lines", max.chat_lines, 1, 1000, "Lines of chat that each room keeps");
  add("--max-moves", max.moves, 1, protocol::max_record_moves, "Moves in one game or upload");
  add("--max-jobs", max.jobs, 1, 1000, "Background jobs under way at once");
  add("--max-map-hexes", max.map.hexes, 1, max_hexes, "Hexes in a player's map");
  add("--max-map-bytes", max.map.bytes, 1024, protocol::max_map_bytes,
      "Largest file of a map, in bytes, packed or unpacked");
  add("--max-maps", max.maps, 0, 1000, "Maps that one player may keep; 0 turns saving off");
  add("--max-trials", max.trials, 0, 1000,
      "Maps that bots may try out at once; 0 turns trials off");
  const CLI::Range up_to_a_terabyte{std::int64_t{0}, std::int64_t{million} * million};
  serve.add_option("--max-upload-bytes", max.upload_bytes, "Stored bytes of one player's uploads")
      ->check(up_to_a_terabyte);
  serve
      .add_option("--max-all-upload-bytes", max.all_upload_bytes,
                  "Stored bytes of everyone's uploads")
      ->check(up_to_a_terabyte);
  add("--max-queued-bytes", max.queued_bytes, 65'536, 1000 * million,
      "Unread bytes after which a slow client is disconnected");
  serve
      .add_option("--request-timeout", max.request_seconds,
                  "Seconds that a client has to send an HTTP request, or to say hello")
      ->check(number_from(0.1, 3600));
  serve
      .add_option("--idle-timeout", max.idle_seconds,
                  "Seconds after which a silent WebSocket is closed; it is pinged halfway")
      ->check(number_from(0.1, 3600));
  serve.add_flag("--no-rate-limits", settings.no_rate_limits,
                 "Lift the limits on rates and on counts by address, for load tests");
}

/// Checks and completes the settings that depend on each other.
void combine(Settings& settings) {
  if (!settings.password.empty() && settings.password == settings.admin_token)
    throw CLI::ValidationError{"--admin-token", "Choose one that is not the players' password"};

  settings.notice_hosts = expand_hosts(settings.notice_hosts);

  const auto url = read_public_url(settings.public_url);
  if (!url) return;
  if (url->path.empty())
    settings.public_url += settings.base_path;
  else if (!url->path.ends_with(settings.base_path))
    throw CLI::ValidationError{"--public-url", "Its path must end in " + settings.base_path};
  settings.allowed_origins.push_back(url->origin);
}

}  // namespace

void add_address(CLI::App& command, std::uint16_t& port, std::string& bind) {
  command.add_option("--port", port, "Port for the page and its socket; 0 picks a free one")
      ->check(CLI::Range(0, 65535));
  command.add_option("--bind", bind, "IP address to listen on, instead of all")
      ->check(validators::ip_address());
}

CLI::App& add_serve(CLI::App& app, Settings& settings) {
  CLI::App& serve = *app.add_subcommand("serve", "Run the server");
  add_address(serve, settings.port, settings.bind);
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
  add_notices(serve, settings);
  add_limits(serve, settings);
  read_environment_too(serve, [&settings] { combine(settings); });
  return serve;
}

}  // namespace hexhold::server
