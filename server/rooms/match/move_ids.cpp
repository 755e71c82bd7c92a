#include "server/rooms/match/move_ids.hpp"

#include <sodium.h>

#include <algorithm>
#include <array>
#include <bit>

#include "server/identity/secrets.hpp"

namespace hexhold::server {

namespace {

std::uint64_t hash_of(int seat, std::string_view id) {
  static const Secret key = random_secret();
  std::vector<unsigned char> bytes(id.begin(), id.end());
  bytes.push_back(static_cast<unsigned char>(seat));
  std::array<unsigned char, crypto_shorthash_BYTES> hash{};
  crypto_shorthash(hash.data(), bytes.data(), bytes.size(), key.data());
  return std::bit_cast<std::uint64_t>(hash);
}

}  // namespace

void MoveIds::add(int seat, std::string_view id) { hashes_.push_back(hash_of(seat, id)); }

bool MoveIds::contains(int seat, std::string_view id) const {
  return std::ranges::find(hashes_, hash_of(seat, id)) != hashes_.end();
}

}  // namespace hexhold::server
