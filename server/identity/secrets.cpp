#include "server/identity/secrets.hpp"

#include <sodium.h>

#include <span>
#include <stdexcept>
#include <vector>

namespace hexhold::server {

namespace {

void require_sodium() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw std::runtime_error{"The system has no source of random numbers."};
}

std::string base64(std::span<const unsigned char> bytes) {
  constexpr int alphabet = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  std::vector<char> text(sodium_base64_encoded_len(bytes.size(), alphabet));
  return sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), alphabet);
}

}  // namespace

Secret random_secret() {
  require_sodium();
  Secret secret{};
  randombytes_buf(secret.data(), secret.size());
  return secret;
}

std::uint32_t random_below(std::uint32_t bound) {
  require_sodium();
  return randombytes_uniform(bound);
}

std::string new_token() { return base64(random_secret()); }

std::string new_link_secret() { return hex(random_secret()).substr(0, 32); }

Secret hash_token(std::string_view token) {
  const std::vector<unsigned char> bytes(token.begin(), token.end());
  Secret hash{};
  crypto_hash_sha256(hash.data(), bytes.data(), bytes.size());
  return hash;
}

std::string keyed_hash(std::string_view key, std::string_view text) {
  const Secret message = hash_token(text);
  Secret hash{};
  crypto_auth(hash.data(), message.data(), message.size(), hash_token(key).data());
  return base64(std::span{hash}.first(15));
}

bool is_same_secret(std::string_view one, std::string_view other) {
  return one.size() == other.size() && sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

std::string hex(const Secret& secret) {
  std::array<char, (2 * sizeof(Secret)) + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), secret.data(), secret.size());
}

std::string hash_seed(const Secret& seed) {
  Secret hash{};
  crypto_hash_sha256(hash.data(), seed.data(), seed.size());
  return hex(hash);
}

}  // namespace hexhold::server
