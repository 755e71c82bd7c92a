#include "server/sessions/client.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "protocol/json/bad_input.hpp"
#include "server/rooms/room.hpp"

namespace hexhold::server {

void Client::send(const protocol::ServerMessage& message) const {
  send_text(protocol::encode(message));
}

void Client::send_text(std::string encoded) const {
  if (socket != nullptr) socket->send(std::move(encoded));
}

void Client::refuse(const protocol::out::Error& error) const {
  ++counters.errors_by_code[error.code];
  send(error);
}

void Client::leave_room() {
  if (const auto left = std::exchange(room, nullptr)) left->remove(*this);
}

Request::~Request() {
  if (client_->socket != nullptr) client_->socket->read_next();
}

void Request::attempt(const Task& work) const {
  try {
    work();
  } catch (const Refused& refusal) {
    refuse(refusal);
  } catch (const protocol::BadInput& error) {
    refuse({"bad_message", error.what()});
  } catch (const std::exception& fault) {
    spdlog::error("A request failed: {}", fault.what());
    refuse({"server_fault", "Something went wrong on the server. Try again."});
  }
}

void Request::refuse(const Refused& refusal) const {
  client_->refuse({.id = id,
                   .code = std::string{refusal.code},
                   .reason = std::optional<std::string>{refusal.reason},
                   .message = refusal.what()});
}

std::function<void(const std::string&)> refuse_unstored(RequestPtr request) {
  return [request = std::move(request)](const std::string& reason) {
    spdlog::error("The database failed: {}", reason);
    request->refuse(
        {"storage_failed", "The server could not save that, so it did not happen. Try again."});
  };
}

}  // namespace hexhold::server
