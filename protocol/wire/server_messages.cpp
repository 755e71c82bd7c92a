#include "protocol/wire/server_messages.hpp"

#include "protocol/json/writer.hpp"

namespace hexhold::protocol {

std::string encode(const ServerMessage& message) {
  return std::visit([](const auto& one) { return write({}, one); }, message);
}

}  // namespace hexhold::protocol
