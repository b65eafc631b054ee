#include "io/files.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <random>
#include <system_error>

#include "base/errors.hpp"

namespace covey {
namespace {

namespace fs = std::filesystem;

Error file_error(const std::string& path, std::string_view action) {
  return fail(ErrorCode::file, path, ": cannot ", action, ": ", std::generic_category().message(errno));
}

}  // namespace

Result<std::string> read_file(const std::string& path) {
  std::ifstream stream(path, std::ios::binary);
  if (!stream) return file_error(path, "read");
  std::error_code not_regular;
  const std::uintmax_t size = fs::file_size(path, not_regular);
  const auto too_large = [&] { return bad_input(path, ": larger than the limit of ", kMaxFileBytes >> 20U, " MiB"); };
  std::string bytes;
  if (!not_regular) {
    if (size > kMaxFileBytes) return too_large();
    bytes.reserve(static_cast<std::size_t>(size));
  }
  std::array<char, 16384> block{};
  while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
    bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    if (bytes.size() > kMaxFileBytes) return too_large();
  }
  if (stream.bad()) return file_error(path, "read");
  return bytes;
}

Status write_file(const std::string& path, std::string_view bytes) {
  FileWriter writer;
  COVEY_TRY(writer.open(path));
  writer.write(bytes);
  return writer.commit();
}

FileWriter::~FileWriter() {
  stream_.close();
  std::error_code ignored;
  if (!partial_.empty()) fs::remove(partial_, ignored);
}

Status FileWriter::open(const std::string& path) {
  std::error_code missing;
  const fs::file_status status = fs::status(path, missing);
  path_ = path;
  target_ = fs::is_regular_file(status) ? fs::canonical(path, missing).string() : path;
  if (!fs::exists(status) || fs::is_regular_file(status)) {
    partial_ = target_ + ".partial-" + std::to_string(std::random_device()());
  }
  stream_.open(partial_.empty() ? path : partial_, std::ios::binary);
  if (!stream_) return file_error(path, "write");
  return {};
}

void FileWriter::write(std::string_view bytes) {
  stream_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
}

Status FileWriter::commit() {
  stream_.close();
  if (!stream_) return file_error(path_, "write");
  if (partial_.empty()) return {};
  std::error_code error;
  fs::rename(partial_, target_, error);
  if (error) return fail(ErrorCode::file, path_, ": cannot write: ", error.message());
  partial_.clear();
  return {};
}

}  // namespace covey
