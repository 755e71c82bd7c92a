#pragma once

// Runs the real hexhold program.

#include <sys/resource.h>
#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/storage/temp_folder.hpp"

namespace hexhold::test {

using Words = std::vector<std::string>;

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Whether the program under test was built with ASan and UBSan.
bool is_program_sanitized();

/// Polls until the condition holds, and throws if a minute passes first.
void wait_until(const std::string& what, const std::function<bool()>& condition);

struct Launch {
  std::string input;
  Words environment;  ///< NAME=VALUE
  Words wrapper;      ///< A command that is given the program's own, and must `exec` it.
  std::optional<std::string> program;  ///< Another build than the one under test.
};

/// A sanitizer's report from it fails the test, however it ends.
class Process {
 public:
  explicit Process(Words arguments, Launch launch = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t id() const { return id_; }
  std::string out() const { return read_file(files_ / "out"); }
  std::string err() const { return read_file(files_ / "err"); }

  bool has_ended();
  /// The exit code, or 128 plus the signal that ended it.
  int wait();
  int end_with(int signal);

 private:
  TempFolder files_;
  pid_t id_ = 0;
  std::optional<int> exit_code_;
};

struct Finished {
  int exit_code = 0;
  std::string out;
  std::string err;
};

Finished run_hexhold(Words arguments, Launch launch = {});

/// Waits for a starting server to print its port.
std::uint16_t port_of(Process& server);

/// `hexhold serve` on a free loopback port, with a data folder of its own. It must stop cleanly at
/// the end of the test, which is also when the sanitizers report leaks.
class Server {
 public:
  explicit Server(Words flags = {"--bot-delay", "0", "--no-rate-limits"}, Launch launch = {});
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  std::uint16_t port() const { return port_; }
  const TempFolder& data() const { return data_; }
  Process& process() const { return *process_; }
  /// What it has logged since it last started.
  std::string log() const { return process_->err(); }

  void kill();
  /// Starts it on the same data, killing it first if it still runs.
  void restart();
  /// The same, with other flags from now on.
  void restart_with(Words flags);

  /// Makes every write to a file fail, as on a full disk, or work again.
  void set_disk_full(bool is_full) const { limit_file_size(is_full ? 0 : RLIM_INFINITY); }
  void limit_file_size(rlim_t bytes) const;
  void limit_descriptors(rlim_t count) const;

 private:
  TempFolder data_;
  Words flags_;
  Launch launch_;
  std::unique_ptr<Process> process_;
  std::uint16_t port_ = 0;
};

}  // namespace hexhold::test
