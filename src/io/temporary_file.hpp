// A file that is removed when its owner goes, or by remove_unfinished_files() when the program is cut short.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include "covey/native_path.hpp"

namespace covey {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

class TemporaryFile {
 public:
  explicit TemporaryFile(const std::string& path) : path_(native_path(path)) {}
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  // Removes the file, unless it has been renamed.
  ~TemporaryFile();

  // Call it once. Returns null, with errno set, if the file exists or cannot be made. The caller closes the file.
  std::FILE* create();
  const std::filesystem::path& path() const { return path_; }

  static void remove_all();

 private:
  void remove() const;

  std::filesystem::path path_;
  int descriptor_ = -1;            // until it is created
  TemporaryFile* next_ = nullptr;  // in the list of all that were created
};

}  // namespace covey
