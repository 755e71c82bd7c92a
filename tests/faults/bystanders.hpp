#pragma once

#include <doctest/doctest.h>

#include <utility>

#include "tests/server/support/guest.hpp"

namespace hexhold::test {

/// A server with a game that must go on, whatever happens beside it.
struct Bystanders {
  explicit Bystanders(Words flags = {"--bot-delay", "0", "--no-rate-limits"})
      : server{std::move(flags)} {
    neighbours.start();
  }

  /// They have heard of nothing, and both see the next move. Default moves never end a game.
  void play_on() {
    for (Guest& guest : neighbours.guests) REQUIRE(guest.hears_nothing());
    const int seq = neighbours[0].seq;
    Guest* mover = neighbours.awaited();
    REQUIRE(mover != nullptr);
    mover->play(mover->last.at("default"));
    neighbours.catch_up();
    for (const Guest& guest : neighbours.guests) REQUIRE(guest.seq == seq + 1);
  }

  Server server;
  Table neighbours{server, {"Nan", "Ned"}};
};

}  // namespace hexhold::test
