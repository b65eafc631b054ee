// A new folder for one test, which is removed with all that it holds.
#pragma once

#include <filesystem>
#include <random>
#include <set>
#include <string>

#include "covey/native_path.hpp"

namespace covey::test {

class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directory(path_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { std::filesystem::remove_all(path_); }

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(const std::string& name) const { return utf8_of(path_ / native_path(name)); }

  std::set<std::string> names() const {
    std::set<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(path_)) found.insert(utf8_of(entry.path().filename()));
    return found;
  }

 private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / ("covey-test-" + std::to_string(std::random_device()()));
};

}  // namespace covey::test
