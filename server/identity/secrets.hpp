#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace hexhold::server {

using Secret = std::array<unsigned char, 32>;

/// All randomness here comes from the system's generator, and is safe on any thread.
Secret random_secret();
std::uint32_t random_below(std::uint32_t bound);

/// What a player shows to come back as themselves.
std::string new_token();

/// 128 random bits for the link to a league or a map. They are in hex, because chat apps cut a dash
/// off the end of a link.
std::string new_link_secret();
/// What is stored in a token's place. A token is random, so it needs no salt and no slow hash.
Secret hash_token(std::string_view token);

/// An HMAC that is short enough for a link.
std::string keyed_hash(std::string_view key, std::string_view text);

/// Compares in constant time.
bool is_same_secret(std::string_view one, std::string_view other);

std::string hex(const Secret& secret);
/// A seed's SHA-256 in hex. Publishing it commits the server to the seed without revealing it.
std::string hash_seed(const Secret& seed);

}  // namespace hexhold::server
