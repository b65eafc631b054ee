#include "io/levels/flat/unpack.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
extern "C" {
#include <b64/cdecode.h>
}

#include "base/errors.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

// Returns how many bytes it wrote.
int decode_base64(const char* digits, int count, char* bytes) {
  base64_decodestate state;
  base64_init_decodestate(&state);
  return base64_decode_block(digits, count, bytes, &state);
}

bool fill(std::string& bytes, std::string_view packed, std::string_view method) {
  if (method == "zstd")
    return ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) == bytes.size();
  z_stream stream = {};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(bytes.size());
  constexpr int kEitherHeader = 32;
  if (inflateInit2(&stream, MAX_WBITS + kEitherHeader) != Z_OK) return false;
  const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  return whole;
}

}  // namespace

Result<std::string> from_base64(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char c) { return c == '=' || kBlanks.find(c) != std::string_view::npos; });
  // The decoder would pass over a wrong character, and so shift all that follows.
  const auto wrong = std::find_if(digits.begin(), digits.end(), [](char c) {
    return !(c >= 'A' && c <= 'Z') && !(c >= 'a' && c <= 'z') && !(c >= '/' && c <= '9') && c != '+';
  });
  if (wrong != digits.end()) return bad_input(in_quotes({&*wrong, 1}), " is not a base64 digit");
  if (digits.size() % 4 == 1) return bad_input("the base64 text ends in the middle of a byte");
  std::string bytes(digits.size() + 1, '\0');
  bytes.resize(static_cast<std::size_t>(decode_base64(digits.data(), static_cast<int>(digits.size()), bytes.data())));
  return bytes;
}

Result<std::string> unpack(std::string_view packed, std::string_view method, std::size_t size) {
  if (method != "zlib" && method != "gzip" && method != "zstd") {
    return bad_input("cannot unpack ", in_quotes(method), "; save the map with zlib compression");
  }
  std::string bytes(size, '\0');
  if (fill(bytes, packed, method)) return bytes;
  return bad_input("the ", method, " data is damaged, or does not unpack to the ", size,
                   " bytes that its size calls for");
}

}  // namespace covey::levels
