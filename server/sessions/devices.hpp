#pragma once

// What connections have to do with the stored devices.

#include <chrono>

#include "protocol/wire/error.hpp"
#include "server/services.hpp"
#include "storage/tables/players/devices.hpp"

namespace hexhold::server {

/// A device's last visit is stored only this exactly, so that reconnecting seldom costs a write.
inline constexpr std::chrono::minutes visit_resolution{10};

bool is_visit_worth_storing(const storage::Device& device);

/// Stores that a device is in use. Nobody waits for that, and it may fail.
void store_visit(Services& services, const Secret& token_hash);

/// Closes connections whose token now stands for another player, or for none, and tells them why.
/// Call it in the step that follows the write.
void disconnect_player(Services& services, storage::PlayerId player,
                       const protocol::out::Error& why);
void disconnect_device(Services& services, storage::PlayerId player, const Secret& token_hash,
                       const protocol::out::Error& why);

}  // namespace hexhold::server
