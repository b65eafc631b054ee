// Whole files in and out.
#pragma once

#include <cstdint>
#include <fstream>
#include <string>
#include <string_view>

#include "covey/result.hpp"

namespace covey {

inline constexpr std::uint64_t kMaxFileBytes = 1ULL << 30U;

// Errors name the file and the cause.
Result<std::string> read_file(const std::string& path);
Status write_file(const std::string& path, std::string_view bytes);

// Writes beside the file and renames on `commit`, so that a failure leaves the old file whole.
class FileWriter {
 public:
  FileWriter() = default;
  FileWriter(const FileWriter&) = delete;
  FileWriter& operator=(const FileWriter&) = delete;
  ~FileWriter();

  Status open(const std::string& path);
  void write(std::string_view bytes);
  Status commit();

 private:
  std::string path_;
  std::string target_;   // the file behind any symbolic link
  std::string partial_;  // empty for a device or a pipe, which is written directly
  std::ofstream stream_;
};

}  // namespace covey
