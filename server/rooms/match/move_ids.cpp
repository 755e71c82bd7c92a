#include "server/rooms/match/move_ids.hpp"

#include <sodium.h>

#include <algorithm>
#include <array>
#include <bit>

#include "server/identity/secrets.hpp"

namespace hexhold::server {

namespace {

/// Doubling would leave a third of the memory unused.
constexpr std::size_t growth = 16;

std::uint64_t hash_of(std::string_view id) {
  static const Secret key = random_secret();
  std::array<unsigned char, crypto_shorthash_BYTES> hash{};
  crypto_shorthash(hash.data(), reinterpret_cast<const unsigned char*>(id.data()), id.size(),
                   key.data());
  return std::bit_cast<std::uint64_t>(hash);
}

}  // namespace

void MoveIds::add(int seat, std::string_view id) {
  std::vector<std::uint64_t>& hashes = hashes_.at(static_cast<std::size_t>(seat));
  if (hashes.size() == hashes.capacity()) hashes.reserve(hashes.size() + growth);
  hashes.push_back(hash_of(id));
}

bool MoveIds::contains(int seat, std::string_view id) const {
  const std::vector<std::uint64_t>& hashes = hashes_.at(static_cast<std::size_t>(seat));
  return std::ranges::find(hashes, hash_of(id)) != hashes.end();
}

}  // namespace hexhold::server
