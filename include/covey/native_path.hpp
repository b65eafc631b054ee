// File names are UTF-8 in all of Covey. Windows takes a narrow name to be in its code page, so these give it wide ones.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>

namespace covey {

inline std::filesystem::path native_path(const std::string& name) { return std::u8string(name.begin(), name.end()); }

inline std::string utf8_of(const std::filesystem::path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

// Returns null, with errno set, if it fails.
inline std::FILE* open_binary(const std::string& name, bool for_writing) {
#ifdef _WIN32
  return _wfopen(native_path(name).c_str(), for_writing ? L"wb" : L"rb");
#else
  return std::fopen(name.c_str(), for_writing ? "wb" : "rb");
#endif
}

}  // namespace covey
