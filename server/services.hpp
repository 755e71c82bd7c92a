#pragma once

#include "server/counters.hpp"
#include "server/identity/password.hpp"
#include "server/limits.hpp"
#include "server/net/loop.hpp"
#include "server/net/workers.hpp"
#include "server/settings.hpp"
#include "storage/store.hpp"

namespace hexhold::server {

/// What sessions and rooms work with. It outlives them all.
struct Services {
  explicit Services(Settings chosen);

  /// Finishes the writes under way and delivers their results, which lets go of every room.
  void finish();

  Settings settings;
  Limits limits;
  Counters counters;
  Loop loop;
  storage::Store store;
  Password password;
  Workers workers;
};

}  // namespace hexhold::server
