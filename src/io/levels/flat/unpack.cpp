#include "io/levels/flat/unpack.hpp"

#ifdef __EMSCRIPTEN__
// Unlike zlib and zstd, stb needs no library built for WebAssembly.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#include <stb/stb_image.h>
#else
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#endif

#include "base/errors.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

#ifdef __EMSCRIPTEN__
constexpr bool kHasZstd = false;

bool fill(std::string& bytes, std::string_view packed, std::string_view method) {
  const std::size_t header = method == "gzip" ? 10 : 2;  // Tiled writes no optional fields
  const int size = static_cast<int>(bytes.size());
  return packed.size() > header && stbi_zlib_decode_noheader_buffer(bytes.data(), size, packed.data() + header,
                                                                    static_cast<int>(packed.size() - header)) == size;
}
#else
constexpr bool kHasZstd = true;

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
#endif

}  // namespace

Result<std::string> from_base64(std::string_view text) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::uint32_t bits = 0, held = 0;
  for (const char c : text) {
    if (c == '=' || kBlanks.find(c) != std::string_view::npos) continue;
    const std::size_t digit = kDigits.find(c);
    if (digit == std::string_view::npos) return bad_input(in_quotes({&c, 1}), " is not a base64 digit");
    bits = bits << 6U | static_cast<std::uint32_t>(digit);
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes += static_cast<char>(bits >> held);
  }
  return bytes;
}

Result<std::string> unpack(std::string_view packed, std::string_view method, std::size_t size) {
  if (method != "zlib" && method != "gzip" && (method != "zstd" || !kHasZstd)) {
    return bad_input("this build cannot unpack ", in_quotes(method), "; save the map with zlib compression");
  }
  std::string bytes(size, '\0');
  if (fill(bytes, packed, method)) return bytes;
  return bad_input("the ", method, " data is damaged, or does not unpack to the ", size,
                   " bytes that its size calls for");
}

}  // namespace covey::levels
