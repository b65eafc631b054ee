#include "covey/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <random>
#include <system_error>

#include "base/errors.hpp"
#include "covey/native_path.hpp"
#include "io/temporary_file.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace covey {
namespace {

namespace fs = std::filesystem;

// The first 8 bytes of a baked level, a snapshot and a saved run all begin so.
constexpr std::string_view kStoredFilePrefix = "COVEY";

// For the call that has just failed, and set errno.
Error file_error(const std::string& path, std::string_view action) {
  const int cause = errno;
  return fail(ErrorCode::file, path, ": cannot ", action, ": ", std::generic_category().message(cause));
}

// Some file systems report a full disk only here.
bool sync_to_disk(std::FILE* file) {
#ifdef _WIN32
  return _commit(_fileno(file)) == 0;
#else
  return fsync(fileno(file)) == 0 || errno == EINVAL;  // EINVAL: the file system cannot sync
#endif
}

std::string_view text_of(std::span<const std::uint8_t> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace

Result<std::string> read_file(const std::string& path, std::uint64_t max_bytes) {
  const OpenFile file(open_binary(path, false));
  if (!file) return file_error(path, "read");
  std::error_code unknown_size;
  std::uintmax_t size = fs::file_size(native_path(path), unknown_size);
  if (unknown_size) size = 0;

  std::string contents;
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    contents.append(block.data(), count);
    size = std::max<std::uintmax_t>(size, contents.size());
    const std::uint64_t limit = contents.starts_with(kStoredFilePrefix) ? contents.max_size() : max_bytes;
    if (size > limit) return bad_input(path, ": larger than the limit of ", limit, " bytes");
    if (size > contents.capacity()) contents.reserve(static_cast<std::size_t>(size));
  }
  if (std::ferror(file.get()) != 0) return file_error(path, "read");
  return contents;
}

std::span<const std::uint8_t> bytes_of(std::string_view contents) {
  return {reinterpret_cast<const std::uint8_t*>(contents.data()), contents.size()};
}

Status write_file(const std::string& path, std::string_view contents) {
  Result<FileWriter> writer = FileWriter::open(path);
  COVEY_TRY(writer);
  COVEY_TRY(writer->write(contents));
  return writer->commit();
}

Status write_file(const std::string& path, std::span<const std::uint8_t> bytes) {
  return write_file(path, text_of(bytes));
}

struct FileWriter::State {
  std::string path;                        // as the caller gave it, for messages
  std::string target;                      // the file behind any symbolic link
  std::optional<TemporaryFile> temporary;  // none for a device or a pipe
  OpenFile file;                           // null once it has failed or been closed
  Error refusal;                           // what every call returns once `file` is null
  bool awaits_commit = false;

  // Gives up, after a call that failed and set errno.
  Error abandon() {
    refusal = file_error(path, "write");
    file.reset();
    temporary.reset();
    return refusal;
  }
};

FileWriter::FileWriter(std::unique_ptr<State> state) : state_(std::move(state)) {}
FileWriter::FileWriter(FileWriter&& other) noexcept = default;
FileWriter& FileWriter::operator=(FileWriter&& other) noexcept = default;
FileWriter::~FileWriter() = default;

Result<FileWriter> FileWriter::open(const std::string& path) {
  auto state = std::make_unique<State>();
  state->path = path;
  state->refusal = fail(ErrorCode::file, path, ": cannot write: it has already been closed or committed");
  std::error_code ignored;
  const fs::file_status old_file = fs::status(native_path(path), ignored);
  const bool replaces = fs::is_regular_file(old_file);
  if (fs::exists(old_file) && !replaces) {
    state->file.reset(open_binary(path, true));
  } else {
    state->target = replaces ? utf8_of(fs::canonical(native_path(path), ignored)) : path;
    state->temporary.emplace(state->target + ".partial-" + std::to_string(std::random_device()()));
    state->file.reset(state->temporary->create());
  }
  if (!state->file) return state->abandon();
  if (replaces) fs::permissions(state->temporary->path(), old_file.permissions() & fs::perms::all, ignored);
  return FileWriter(std::move(state));
}

Status FileWriter::write(std::string_view contents) {
  std::FILE* file = state_->file.get();
  if (file == nullptr) return state_->refusal;
  if (contents.empty()) return {};
  if (std::fwrite(contents.data(), 1, contents.size(), file) != contents.size()) return state_->abandon();
  if (std::fflush(file) != 0) return state_->abandon();
  return {};
}

Status FileWriter::write(std::span<const std::uint8_t> bytes) { return write(text_of(bytes)); }

Status FileWriter::close() {
  State& state = *state_;
  if (!state.file) return state.refusal;
  if (state.temporary && !sync_to_disk(state.file.get())) return state.abandon();
  if (std::fclose(state.file.release()) != 0) return state.abandon();
  state.awaits_commit = true;
  return {};
}

Status FileWriter::commit() {
  State& state = *state_;
  if (!state.awaits_commit) COVEY_TRY(close());
  state.awaits_commit = false;
  if (!state.temporary) return {};
  std::error_code error;
  fs::rename(state.temporary->path(), native_path(state.target), error);
  state.temporary.reset();
  if (!error) return {};
  state.refusal = fail(ErrorCode::file, state.path, ": cannot write: ", error.message());
  return state.refusal;
}

}  // namespace covey
