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

inline double resident_kb(const test::Server& server) {
  constexpr std::string_view label = "VmRSS:";
  const std::string status =
      test::read_file("/proc/" + std::to_string(server.process().id()) + "/status");
  return std::stod(status.substr(status.find(label) + label.size()));
}

/// The time that `share` of them stay below.
inline double percentile(std::vector<Milliseconds> times, double share) {
  std::ranges::sort(times);
  return times.at(static_cast<std::size_t>(static_cast<double>(times.size()) * share)).count();
}

}  // namespace hexhold::bench
