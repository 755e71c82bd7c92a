#include "server/cli/serve.hpp"

#include <fmt/core.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <csignal>
#include <iostream>

#include "protocol/messages.hpp"
#include "server/net/addresses.hpp"
#include "server/net/web_server.hpp"
#include "server/services.hpp"
#include "server/site/routes.hpp"

namespace hexhold::server {

namespace {

void start_logging(const Settings& settings) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("hexhold"));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S %^%l%$ %v");
  spdlog::set_level(spdlog::level::from_str(settings.log_level));
}

void prepare_process() {
  // A closed pipe or a file size limit should fail one write, not end every game.
  for (const int signal : {SIGPIPE, SIGXFSZ})
    if (std::signal(signal, SIG_IGN) == SIG_ERR) spdlog::warn("Cannot ignore signal {}", signal);

  // The usual 1,024 descriptors are only 250 tables.
  if (rlimit descriptors{}; getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
  }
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

  Services services{settings};
  Routes routes{services};
  WebServer web{services.loop,
                routes,
                settings.bind,
                settings.port,
                {.message_bytes = protocol::MessageLimits{}.bytes}};

  const std::vector<std::string> network = network_urls(settings.bind, web.port());
  routes.set_network_urls(network);
  print_addresses(local_url(settings.bind, web.port()), network);

  services.loop.on_stop_signal([&] {
    spdlog::info("Stopping");
    web.stop([&] { services.loop.stop(); });
  });
  services.loop.run();
  services.finish();
  return 0;
}

}  // namespace hexhold::server
