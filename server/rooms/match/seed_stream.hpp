#pragma once

#include <array>
#include <cstdint>

#include "rules/core/chance.hpp"
#include "server/identity/secrets.hpp"

namespace hexhold::server {

/// The random numbers of one move. They are the ChaCha20 stream with the game's seed as key and the
/// move's number in the record as nonce, read as little-endian 32-bit words. Number 0 deals the
/// board. Only the seed has to be stored, and whoever learns it can check every roll.
class SeedStream final : public Random {
 public:
  SeedStream(const Secret& seed, std::uint64_t move);

  std::uint32_t next() override;

 private:
  Secret seed_;
  std::array<unsigned char, 8> nonce_{};
  std::array<unsigned char, 64> block_{};
  std::uint64_t bytes_used_ = 0;
};

}  // namespace hexhold::server
