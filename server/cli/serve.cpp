#include "server/cli/serve.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "server/cli/logging.hpp"
#include "server/http/middleware.hpp"
#include "server/net/addresses.hpp"
#include "server/net/web_server.hpp"
#include "server/services.hpp"

namespace hexhold::server {

namespace {

void prepare_process() {
  // A closed pipe or a file size limit should fail one write, not end every game.
  for (const int signal : {SIGPIPE, SIGXFSZ})
    if (std::signal(signal, SIG_IGN) == SIG_ERR) spdlog::warn("Cannot ignore signal {}", signal);

  // The usual limit of 1,024 descriptors would allow only 250 tables.
  if (rlimit descriptors{}; getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
  }
}

/// Every acknowledged move is on disk already, so a slow backup or bot can safely be cut off.
void exit_in_any_case_after(unsigned seconds) {
  if (std::signal(SIGALRM, [](int) { _exit(0); }) != SIG_ERR) alarm(seconds);
}

ConnectionLimits connection_limits(const Maximums& max) {
  return {.message_bytes = max.message.bytes,
          .queued_bytes = max.queued_bytes,
          .request_time = from_seconds(max.request_seconds),
          .idle_time = from_seconds(max.idle_seconds)};
}

std::vector<std::string> urls_on_network(const Settings& settings, std::uint16_t port) {
  if (settings.no_network_addresses || !settings.public_url.empty()) return {};
  std::vector<std::string> urls = network_urls(settings.bind, port);
  for (std::string& url : urls) url += settings.base_path;
  return urls;
}

void announce_start(const Settings& settings, const std::string& local,
                    const std::vector<std::string>& network) {
  const char* const access =
      settings.password.empty()
          ? "There is no password: anyone who reaches it can play. HEXHOLD_PASSWORD sets one."
          : "Players need the password, or an invitation link.";
  // Whatever collects JSON lines should get nothing else.
  if (settings.log_format == "json") {
    spdlog::info("hexhold is running at {}", local);
    if (!settings.public_url.empty()) spdlog::info("Links lead to {}", settings.public_url);
    spdlog::info("{}", access);
    return;
  }

  std::string text = fmt::format("hexhold is running.\n  On this computer:  {}\n", local);
  for (const std::string& url : network) text += fmt::format("  On your network:   {}\n", url);
  if (!settings.public_url.empty())
    text += fmt::format("  For your friends:  {}\n", settings.public_url);
  else if (network.empty())
    text += "  For your friends:  set HEXHOLD_PUBLIC_URL to the address that they can open\n";
  std::cout << text << access << "\nPress Ctrl+C to stop. Every game is kept.\n" << std::flush;
}

/// Scripts can do with fewer connections, so this is no reason to refuse the settings.
void warn_of_few_connections(const Settings& settings) {
  static constexpr int per_browser = 7;  // Six for the page's files, and the WebSocket.
  const auto check = [](const char* flag, int allowed) {
    if (allowed < per_browser)
      spdlog::warn("With {} {} the page may not load: a browser opens up to {} connections", flag,
                   allowed, per_browser);
  };
  check("--max-connections", settings.max.connections);
  if (!settings.no_rate_limits)
    check("--max-connections-per-address", settings.max.connections_per_address);
}

}  // namespace

int run(const Settings& settings) {
  start_logging(settings);
  prepare_process();
  Proxies proxies{settings.trusted_proxies};

  Services services{settings};
  if (const auto& upgrade = services.store.upgrade())
    spdlog::info("Upgraded the database from format {} to {}. The old one is kept as backups/{}",
                 upgrade->from_format, upgrade->to_format, upgrade->backup_name);
  Routes routes{services};
  Middleware middleware{services, std::move(proxies), routes};
  WebServer web{services.loop, middleware, settings.bind, settings.port,
                connection_limits(settings.max)};

  const std::vector<std::string> network = urls_on_network(settings, web.port());
  routes.start(network);
  warn_of_few_connections(settings);
  announce_start(settings, local_url(settings.bind, web.port()) + settings.base_path, network);

  services.loop.on_stop_signal([&] {
    exit_in_any_case_after(4);
    spdlog::info("Stopping");
    web.stop([&] { services.loop.stop(); });
  });
  services.loop.run();
  services.finish();
  return 0;
}

}  // namespace hexhold::server
