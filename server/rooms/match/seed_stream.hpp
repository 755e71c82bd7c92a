#pragma once

#include <array>
#include <cstdint>

#include "rules/core/chance.hpp"
#include "server/identity/secrets.hpp"

namespace hexhold::server {

/// The luck of one move: the ChaCha20 stream with the game's seed as key and the move's place in
/// the record as nonce, read as little-endian 32-bit words. The board's is that of `seq` 0. Nothing
/// but the seed has to be stored, and whoever learns it can check every roll.
class SeedStream final : public Random {
 public:
  SeedStream(const Secret& seed, std::uint64_t seq);

  std::uint32_t next() override;

 private:
  Secret seed_;
  std::array<unsigned char, 8> nonce_{};
  std::array<unsigned char, 64> block_{};
  std::uint64_t bytes_used_ = 0;
};

}  // namespace hexhold::server
