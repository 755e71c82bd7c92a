#include "server/cli/logging.hpp"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "protocol/json/writer.hpp"

namespace hexhold::server {

namespace {

class QuotedMessage final : public spdlog::custom_flag_formatter {
 public:
  void format(const spdlog::details::log_msg& line, const std::tm& /*time*/,
              spdlog::memory_buf_t& out) override {
    std::string quoted;
    protocol::append_string(quoted, {line.payload.data(), line.payload.size()});
    out.append(quoted);
  }

  std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<QuotedMessage>();
  }
};

std::unique_ptr<spdlog::formatter> json_lines() {
  auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
  formatter->add_flag<QuotedMessage>('*').set_pattern(
      R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%*})");
  return formatter;
}

}  // namespace

void start_logging(const Settings& settings) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("hexhold"));
  spdlog::set_level(spdlog::level::from_str(settings.log_level));
  if (settings.log_format == "json")
    spdlog::set_formatter(json_lines());
  else
    spdlog::set_pattern("%Y-%m-%d %H:%M:%S %^%l%$ %v");
}

}  // namespace hexhold::server
