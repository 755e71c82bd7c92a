#include "server/sessions/errors.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "protocol/json/bad_input.hpp"
#include "server/refusal.hpp"

namespace hexhold::server {

protocol::out::Error error_for(const std::exception& thrown,
                               std::optional<std::string> message_id) {
  using protocol::make_error;
  if (const auto* refusal = dynamic_cast<const RefusalError*>(&thrown))
    return make_error(refusal->code, refusal->text, std::move(message_id), refusal->reason);
  if (const auto* bad_input = dynamic_cast<const protocol::BadInput*>(&thrown))
    return make_error("bad_message", bad_input->text(), std::move(message_id));
  if (dynamic_cast<const storage::Error*>(&thrown) != nullptr) {
    spdlog::error("The database failed: {}", thrown.what());
    return make_error("storage_failed", phrases.cannot_save, std::move(message_id));
  }
  spdlog::error("A request failed: {}", thrown.what());
  return make_error("server_fault", phrases.message_failed, std::move(message_id));
}

void send_error(const Client& client, const protocol::out::Error& error, Counters& counters) {
  ++counters.errors_by_code[error.code];
  client.send(error);
}

}  // namespace hexhold::server
