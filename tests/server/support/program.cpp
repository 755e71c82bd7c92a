#include "tests/server/support/program.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <string_view>
#include <thread>
#include <utility>

namespace hexhold::test {

using namespace std::chrono_literals;

namespace {

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::string variable_or(const char* name, const char* fallback) {
  const char* value = std::getenv(name);  // NOLINT(*-mt-unsafe): nothing sets variables
  return value != nullptr ? value : fallback;
}

/// The variable lets the same tests run against another build, such as the sanitized one.
std::string program_path() { return variable_or("HEXHOLD_PROGRAM", HEXHOLD_BUILT_PROGRAM); }

// The sanitizers' settings pass on to the program; a developer's own HEXHOLD_* settings do not.
void inherit_environment(Words& environment) {
  for (char** entry = environ; *entry != nullptr; ++entry)
    if (!std::string_view{*entry}.starts_with("HEXHOLD_")) environment.emplace_back(*entry);
  // No test may reach a real service. A test's own flag or variable comes first.
  environment.emplace_back("HEXHOLD_NOTICE_HOSTS=none");
}

void set_soft_limit(pid_t process, decltype(RLIMIT_FSIZE) resource, rlim_t value) {
  rlimit limit{};
  REQUIRE(prlimit(process, resource, nullptr, &limit) == 0);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  REQUIRE(prlimit(process, resource, &limit, nullptr) == 0);
}

}  // namespace

bool is_program_sanitized() { return variable_or("HEXHOLD_SANITIZED", "OFF") == "ON"; }

void wait_until(const std::string& what, const std::function<bool()>& condition) {
  // A sanitized server analyses a game about fifty times as slowly.
  const auto deadline = std::chrono::steady_clock::now() + (is_program_sanitized() ? 300s : 60s);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline)
      throw std::runtime_error{"Gave up waiting until " + what};
    std::this_thread::sleep_for(2ms);
  }
}

Process::Process(Words arguments, Launch launch) {
  arguments.insert(arguments.begin(), launch.program.value_or(program_path()));
  arguments.insert(arguments.begin(), launch.wrapper.begin(), launch.wrapper.end());
  inherit_environment(launch.environment);
  std::ofstream{files_ / "in", std::ios::binary} << launch.input;

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  const auto redirect = [&](int descriptor, const char* name, int mode) {
    posix_spawn_file_actions_addopen(&actions, descriptor, (files_ / name).c_str(), mode, S_IRWXU);
  };
  redirect(STDIN_FILENO, "in", O_RDONLY);
  redirect(STDOUT_FILENO, "out", O_WRONLY | O_CREAT);
  redirect(STDERR_FILENO, "err", O_WRONLY | O_CREAT);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  const int error =
      posix_spawnp(&id_, arguments[0].c_str(), &actions, nullptr, pointers_to(arguments).data(),
                   pointers_to(launch.environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error{error, std::generic_category(), arguments[0]};
}

Process::~Process() {
  if (!has_ended()) {
    ::kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  if (const std::string log = err(); contains(log, "Sanitizer")) FAIL_CHECK(log);
}

bool Process::has_ended() {
  if (int status = 0; !exit_code_ && waitpid(id_, &status, WNOHANG) == id_)
    exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return exit_code_.has_value();
}

int Process::wait() {
  wait_until("the program ends", [this] { return has_ended(); });
  return exit_code_.value_or(-1);
}

int Process::end_with(int signal) {
  if (!has_ended()) ::kill(id_, signal);
  return wait();
}

Finished run_hexhold(Words arguments, Launch launch) {
  Process process{std::move(arguments), std::move(launch)};
  return {.exit_code = process.wait(), .out = process.out(), .err = process.err()};
}

std::uint16_t port_of(Process& server) {
  constexpr std::string_view address = "http://127.0.0.1:";
  wait_until("the server prints its address", [&] {
    if (server.has_ended()) throw std::runtime_error{"The server stopped: " + server.err()};
    return server.out().find(address) != std::string::npos;
  });
  const std::string out = server.out();
  return static_cast<std::uint16_t>(std::stoi(out.substr(out.find(address) + address.size())));
}

Server::Server(Words flags, Launch launch) : flags_{std::move(flags)}, launch_{std::move(launch)} {
  restart();
}

Server::~Server() {
  if (!process_) return;
  try {
    const int exit_code = process_->end_with(SIGTERM);
    CHECK_MESSAGE(exit_code == 0, process_->err());
  } catch (const std::exception& failure) {
    FAIL_CHECK(std::string{failure.what()});
  }
}

void Server::kill() {
  const int exit_code = process_->end_with(SIGKILL);
  CHECK_MESSAGE(exit_code == 128 + SIGKILL, process_->err());
  process_.reset();
}

void Server::restart() {
  if (process_) kill();
  Words arguments{"serve", "--bind", "127.0.0.1", "--port", "0", "--data", data_.path()};
  arguments.insert(arguments.end(), flags_.begin(), flags_.end());
  process_ = std::make_unique<Process>(std::move(arguments), launch_);
  port_ = port_of(*process_);
}

void Server::restart_with(Words flags) {
  flags_ = std::move(flags);
  restart();
}

void Server::limit_file_size(rlim_t bytes) const {
  set_soft_limit(process_->id(), RLIMIT_FSIZE, bytes);
}

void Server::limit_descriptors(rlim_t count) const {
  set_soft_limit(process_->id(), RLIMIT_NOFILE, count);
}

}  // namespace hexhold::test
