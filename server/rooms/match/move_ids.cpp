#include "server/rooms/match/move_ids.hpp"

#include <sodium.h>

#include <algorithm>
#include <array>
#include <bit>

#include "server/identity/secrets.hpp"

namespace hexhold::server {

namespace {

std::uint64_t hash_of(int seat, std::string_view id) {
  static const Secret secret = random_secret();
  Secret key = secret;
  key.front() ^= static_cast<unsigned char>(seat);  // Each seat has ids of its own.
  std::array<unsigned char, crypto_shorthash_BYTES> hash{};
  crypto_shorthash(hash.data(), reinterpret_cast<const unsigned char*>(id.data()), id.size(),
                   key.data());
  return std::bit_cast<std::uint64_t>(hash);
}

}  // namespace

void MoveIds::add(int seat, std::string_view id) { hashes_.push_back(hash_of(seat, id)); }

bool MoveIds::contains(int seat, std::string_view id) const {
  return std::ranges::find(hashes_, hash_of(seat, id)) != hashes_.end();
}

}  // namespace hexhold::server
