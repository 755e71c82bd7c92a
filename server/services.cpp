#include "server/services.hpp"

#include <utility>

namespace hexhold::server {

Services::Services(Settings chosen)
    : settings{std::move(chosen)},
      limits{!settings.no_rate_limits},
      store{settings.data, [this](Task task) { loop.post(std::move(task)); }} {}

void Services::finish() {
  workers.stop();
  store.stop();
  loop.drain();
}

}  // namespace hexhold::server
