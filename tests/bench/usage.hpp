#pragma once

// What a running server has used, as Linux counts it.

#include <algorithm>
#include <chrono>
#include <ctime>
#include <stdexcept>
#include <string>
#include <vector>

#include "tests/server/support/program.hpp"

namespace hexhold::bench {

using Microseconds = std::chrono::duration<double, std::micro>;
using Milliseconds = std::chrono::duration<double, std::milli>;

/// Of all its threads, in the program and in the kernel.
inline Microseconds cpu_time(const test::Server& server) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(server.process().id(), &clock) != 0 || clock_gettime(clock, &time) != 0)
    throw std::runtime_error{"The server has stopped: " + server.process().err()};
  return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

/// The number after `label` in one of the server's files under /proc.
inline double process_figure(const test::Server& server, const char* file, std::string_view label) {
  const std::string text =
      test::read_file("/proc/" + std::to_string(server.process().id()) + "/" + file);
  return std::stod(text.substr(text.find(label) + label.size()));
}

inline double resident_kb(const test::Server& server) {
  return process_figure(server, "status", "VmRSS:");
}

/// To the write-ahead log and to the database together. What is sent on sockets is not counted.
inline double pages_written(const test::Server& server) {
  return process_figure(server, "io", "wchar:") / 4096;
}

/// The time that `share` of them stay below.
inline double percentile(std::vector<Milliseconds> times, double share) {
  std::ranges::sort(times);
  return times.at(static_cast<std::size_t>(static_cast<double>(times.size()) * share)).count();
}

}  // namespace hexhold::bench
