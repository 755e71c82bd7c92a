#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "protocol/maps/map_limits.hpp"
#include "protocol/wire/message_limits.hpp"

namespace hexhold::server {

/// The defaults are ample for a dozen friends behind one router. docs/server.md says what happens
/// when each is exceeded.
struct Maximums {
  protocol::MessageLimits message;
  int messages_per_second = 50;
  int connections = 20'000;
  int connections_per_address = 200;
  int rooms = 20'000;
  int rooms_per_address = 60;
  int wrong_codes = 30;
  int wrong_passwords = 20;
  int name_length = 32;
  int chat_length = 300;
  int chat_lines = 200;
  int moves = 50'000;
  int jobs = 32;
  protocol::MapFileLimits map;
  int maps = 50;  ///< for each player
  int trials = 2;
  std::size_t upload_bytes = 50'000'000;
  std::size_t all_upload_bytes = 2'000'000'000;
  std::size_t queued_bytes = std::size_t{1024} * 1024;
  double request_seconds = 20;
  double idle_seconds = 40;
};

/// What `hexhold serve` can be told.
struct Settings {
  std::uint16_t port = 8080;
  std::string bind;  ///< Empty for every address.
  std::string data = "data";
  std::string base_path;   ///< Empty, or like "/catan".
  std::string public_url;  ///< Empty, or like "https://example.org/catan".
  bool no_network_addresses = false;
  std::vector<std::string> trusted_proxies;
  std::vector<std::string> allowed_origins;
  std::string password;
  std::string admin_token;
  std::vector<std::string> notice_hosts;  ///< Empty if nothing may be sent.
  std::string notice_ca_file;             ///< Certificates to trust besides the system's, if any.
  double notice_seconds = 20;
  int daily_backups = 0;
  int lobby_days = 7;
  int bot_delay_ms = 800;
  double grace_seconds = 60;
  double timer_scale = 1;
  std::string log_level = "info";
  std::string log_format = "text";
  bool no_rate_limits = false;
  Maximums max;
};

}  // namespace hexhold::server
