#include <gtest/gtest.h>

#include <fstream>
#include <string>

namespace {

// Each line without its indent.
std::string unindented(const char* path) {
  std::ifstream file(path);
  std::string text;
  for (std::string line; std::getline(file >> std::ws, line);) text += line + '\n';
  return text;
}

TEST(Guide, ItsCodeIsThatOfTheExampleThatIsBuiltAndRun) {
  const std::string guide = unindented(COVEY_SOURCE_DIR "/docs/integration.md");
  const std::string example = unindented(COVEY_SOURCE_DIR "/examples/integration.cpp");
  const std::string fence = "```cpp\n";
  int blocks = 0;
  for (std::size_t at = guide.find(fence); at != std::string::npos; at = guide.find(fence, at), ++blocks) {
    at += fence.size();
    const std::string code = guide.substr(at, guide.find("```", at) - at);
    EXPECT_NE(example.find(code), std::string::npos) << code;
  }
  EXPECT_GT(blocks, 4);
}

}  // namespace
