#include "server/rooms/match/seed_stream.hpp"

#include <sodium.h>

#include <boost/endian/conversion.hpp>

namespace hexhold::server {

SeedStream::SeedStream(const Secret& seed, std::uint64_t move) : seed_{seed} {
  boost::endian::store_little_u64(nonce_.data(), move);
}

std::uint32_t SeedStream::next() {
  const std::size_t offset = bytes_used_ % block_.size();
  if (offset == 0) {
    block_ = {};
    crypto_stream_chacha20_xor_ic(block_.data(), block_.data(), block_.size(), nonce_.data(),
                                  bytes_used_ / block_.size(), seed_.data());
  }
  bytes_used_ += sizeof(std::uint32_t);
  return boost::endian::load_little_u32(&block_.at(offset));
}

}  // namespace hexhold::server
