#include "base/bytes.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/random.hpp"

namespace covey {

std::uint64_t hash_bytes(std::span<const std::uint8_t> bytes, std::uint64_t seed) {
  // Four independent lanes keep the multiplier busy.
  std::array<std::uint64_t, 4> lanes = {seed, seed + 1, seed + 2, seed + 3};
  std::array<std::uint64_t, 4> words{};
  const auto absorb = [&] {
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      lanes[i] = std::rotl((lanes[i] ^ words[i]) * 0x9E3779B97F4A7C15ULL, 29);
    }
  };
  std::size_t at = 0;
  for (; at + sizeof words <= bytes.size(); at += sizeof words) {
    std::memcpy(words.data(), &bytes[at], sizeof words);
    absorb();
  }
  words = {};
  if (at < bytes.size()) std::memcpy(words.data(), &bytes[at], bytes.size() - at);
  absorb();
  std::uint64_t hash = bytes.size();
  for (const std::uint64_t lane : lanes) hash = mix_seed(hash, lane);
  return hash;
}

void ByteWriter::copy(const void* from, std::size_t size) {
  if (size == 0) return;
  const std::size_t at = bytes_.size();
  bytes_.resize(at + size);
  std::memcpy(&bytes_[at], from, size);
}

void ByteWriter::put(const String& text) {
  put(static_cast<std::uint32_t>(text.size()));
  copy(text.data(), text.size());
}

void ByteReader::copy(void* to, std::size_t size) {
  if (size == 0) return;
  ok_ = ok_ && size <= rest_.size();
  if (ok_) {
    std::memcpy(to, rest_.data(), size);
    rest_ = rest_.subspan(size);
  } else {
    std::memset(to, 0, size);
  }
}

std::uint32_t ByteReader::count(std::size_t least_item_size) {
  std::uint32_t items = 0;
  get(items);
  ok_ = ok_ && items <= rest_.size() / least_item_size;
  return ok_ ? items : 0;
}

void ByteReader::get(bool& value) {
  std::uint8_t byte = 0;
  get(byte);
  value = byte != 0;
}

void ByteReader::get(String& text) {
  text.resize(count(1));
  copy(text.data(), text.size());
}

ByteWriter Envelope::begin() const {
  ByteWriter writer;
  for (const char letter : magic) writer(letter);
  writer(version);
  return writer;
}

Vector<std::uint8_t> Envelope::seal(ByteWriter writer) {
  writer(hash_bytes(writer.bytes()));
  return std::move(writer.bytes());
}

Result<Envelope::Opened> Envelope::open(std::span<const std::uint8_t> bytes) const {
  std::uint32_t stored_version = 0;
  std::uint64_t checksum = 0;
  const std::size_t header = magic.size() + sizeof stored_version;
  if (bytes.size() < magic.size() || std::memcmp(bytes.data(), magic.data(), magic.size()) != 0) {
    return bad_input("not a Covey ", name, ": it does not start with \"", magic, "\"");
  }
  if (bytes.size() < header + sizeof checksum) return bad_input("the ", name, " is cut short");
  ByteReader(bytes.subspan(magic.size()))(stored_version);
  ByteReader(bytes.last(sizeof checksum))(checksum);
  const auto sealed = bytes.first(bytes.size() - sizeof checksum);
  if (checksum != hash_bytes(sealed)) return bad_input("the ", name, " is damaged or cut short: wrong checksum");
  if (stored_version == 0 || stored_version > version) {
    return bad_input("the ", name, " has format version ", stored_version, ", and this Covey reads up to ", version);
  }
  return Opened{stored_version, sealed.subspan(header)};
}

}  // namespace covey
