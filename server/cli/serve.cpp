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

void print_addresses(const std::string& local, const std::vector<std::string>& network) {
  std::string text = fmt::format("hexhold is running.\n  On this computer:  {}\n", local);
  for (const std::string& url : network) text += fmt::format("  On your network:   {}\n", url);
  std::cout << text << "Press Ctrl+C to stop. Every game is kept.\n" << std::flush;
}

}  // namespace

int run(const Settings& settings) {
  start_logging(settings);
  prepare_process();
  Proxies proxies{settings.trusted_proxies};

  Services services{settings};
  Routes routes{services};
  Middleware middleware{services, std::move(proxies), routes};
  WebServer web{services.loop, middleware, settings.bind, settings.port,
                connection_limits(settings.max)};

  const std::string local = local_url(settings.bind, web.port()) + settings.base_path;
  std::vector<std::string> network = network_urls(settings.bind, web.port());
  for (std::string& url : network) url += settings.base_path;
  routes.start(network);
  // Whatever collects JSON lines should get nothing else.
  if (settings.log_format == "json")
    spdlog::info("hexhold is running at {}", local);
  else
    print_addresses(local, network);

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
