#include "server/rooms/match/move_ids.hpp"

#include <sodium.h>

#include <algorithm>
#include <array>
#include <bit>

#include "server/identity/secrets.hpp"

namespace hexhold::server {

namespace {

constexpr std::size_t growth = 128;

std::uint64_t hash_of(int seat, std::string_view id) {
  static const Secret key = random_secret();
  std::vector<unsigned char> bytes(id.begin(), id.end());
  bytes.push_back(static_cast<unsigned char>(seat));
  std::array<unsigned char, crypto_shorthash_BYTES> hash{};
  crypto_shorthash(hash.data(), bytes.data(), bytes.size(), key.data());
  return std::bit_cast<std::uint64_t>(hash);
}

}  // namespace

void MoveIds::add(int seat, std::string_view id) {
  const std::uint64_t hash = hash_of(seat, id);
  // This is the largest part of a long game's room, and doubling would leave it half empty.
  if (sorted_hashes_.size() == sorted_hashes_.capacity())
    sorted_hashes_.reserve(sorted_hashes_.size() + growth);
  sorted_hashes_.insert(std::ranges::lower_bound(sorted_hashes_, hash), hash);
}

bool MoveIds::contains(int seat, std::string_view id) const {
  return std::ranges::binary_search(sorted_hashes_, hash_of(seat, id));
}

}  // namespace hexhold::server
