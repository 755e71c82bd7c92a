#include "protocol/record/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <new>

#include "protocol/json/bad_input.hpp"
#include "protocol/text/input_phrases.hpp"

namespace hexhold::protocol {
namespace {

constexpr int gzip_window_bits = MAX_WBITS + 16;  // Adding 16 selects the gzip header.
constexpr int memory_level = 8;

using StreamGuard = std::unique_ptr<z_stream, int (*)(z_stream*)>;

z_stream stream_over(std::string_view bytes) {
  return {.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
          .avail_in = static_cast<uInt>(bytes.size())};
}

/// Runs `inflate` or `deflate` for one block of output, and returns its status.
int write_block(z_stream& stream, int (*step)(z_stream*, int), int flush, std::string& out) {
  std::array<Bytef, 1U << 14U> block{};
  stream.next_out = block.data();
  stream.avail_out = block.size();
  const int status = step(&stream, flush);
  out.append(reinterpret_cast<const char*>(block.data()), block.size() - stream.avail_out);
  stream.next_out = nullptr;
  return status;
}

}  // namespace

bool is_gzipped(std::string_view bytes) { return bytes.starts_with("\x1f\x8b"); }

std::string gzip(std::string_view bytes) {
  z_stream stream = stream_over(bytes);
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window_bits, memory_level,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc{};
  const StreamGuard guard{&stream, deflateEnd};

  std::string packed;
  for (int status = Z_OK; status == Z_OK;) status = write_block(stream, deflate, Z_FINISH, packed);
  return packed;
}

std::string gunzip(std::string_view bytes, std::size_t limit) {
  z_stream stream = stream_over(bytes);
  if (inflateInit2(&stream, gzip_window_bits) != Z_OK) throw std::bad_alloc{};
  const StreamGuard guard{&stream, inflateEnd};

  std::string plain;
  while (plain.size() <= limit) {
    const int status = write_block(stream, inflate, Z_NO_FLUSH, plain);
    const std::size_t read = bytes.size() - stream.avail_in;
    if (status == Z_STREAM_END) {
      // A file may be several streams end to end.
      if (!is_gzipped(bytes.substr(read))) break;
      inflateReset(&stream);
    } else if (status != Z_OK) {
      throw BadInput(
          status == Z_BUF_ERROR ? input_phrases.gzip_cut_off : input_phrases.gzip_damaged, read);
    }
  }
  return plain;
}

}  // namespace hexhold::protocol
