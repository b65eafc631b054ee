// Files are written whole or not at all, and what Covey stores is never too large to read.
#include "covey/files.hpp"

#include "covey/level_file.hpp"
#include "io/scenes.hpp"
#include "io/scratch_folder.hpp"

namespace covey::test {
namespace {

using FileNames = std::set<std::string>;

TEST(Files, TheLimitOnReadingSparesAllThatCoveyStores) {
  const ScratchFolder folder;
  const BakedScene errand = must(open_scene(sample_path("errand.json")));
  const SceneRun run = must(SceneRun::start(errand.scene, errand.map));
  constexpr std::uint64_t kLimit = 16;
  for (const Vector<std::uint8_t>& bytes : {errand.map.save(), run.world().save(), run.save()}) {
    ASSERT_GT(bytes.size(), kLimit);
    must(write_file(folder / "stored", bytes));
    EXPECT_TRUE(must(read_file(folder / "stored", kLimit)) == std::string(bytes.begin(), bytes.end()));
  }

  must(write_file(folder / "text", std::string(kLimit, 'x')));
  EXPECT_TRUE(read_file(folder / "text", kLimit));
  const Result<std::string> refused = read_file(folder / "text", kLimit - 1);
  ASSERT_FALSE(refused);
  EXPECT_TRUE(refused.error().message.ends_with("text: larger than the limit of 15 bytes"));
}

TEST(Files, AnOldFileStaysUntilTheCommit) {
  const ScratchFolder folder;
  must(write_file(folder / "file", "old"));
  {
    FileWriter dropped = must(FileWriter::open(folder / "file"));
    must(dropped.write("never"));
  }
  EXPECT_EQ(folder.names(), FileNames{"file"});

  FileWriter writer = must(FileWriter::open(folder / "file"));
  must(writer.write("ne"));
  must(writer.write("w"));
  EXPECT_EQ(must(read_file(folder / "file")), "old");
  must(writer.commit());
  EXPECT_EQ(must(read_file(folder / "file")), "new");
  EXPECT_EQ(folder.names(), FileNames{"file"});
  EXPECT_FALSE(writer.write("more"));
}

TEST(Files, NamesAreUtf8) {
  const ScratchFolder folder;
  must(write_file(folder / "höhle-洞窟", "old"));
  must(write_file(folder / "höhle-洞窟", "new"));
  EXPECT_EQ(must(read_file(folder / "höhle-洞窟")), "new");
  EXPECT_EQ(std::filesystem::directory_iterator(folder.path())->path().filename(), u8"höhle-洞窟");
}

TEST(Files, ReplacingKeepsALinkAndThePermissions) {
#ifdef _WIN32
  GTEST_SKIP() << "Windows has neither these permissions nor, for most users, links";
#endif
  namespace fs = std::filesystem;
  const ScratchFolder folder;
  const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
  must(write_file(folder / "file", "old"));
  fs::permissions(folder / "file", owner_only);
  fs::create_symlink("file", folder / "link");
  must(write_file(folder / "link", "new"));
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(must(read_file(folder / "file")), "new");
  EXPECT_EQ(fs::status(folder / "file").permissions(), owner_only);
}

TEST(Files, ABakedFileALevelAndASceneAreToldApart) {
  const ScratchFolder folder;
  must(write_baked(folder / "yard", must(open_level(sample_path("yard.map")))));
  EXPECT_TRUE(is_baked_file(folder / "yard"));
  EXPECT_FALSE(is_baked_file(sample_path("yard.map")));
  EXPECT_FALSE(is_baked_file(folder / "missing"));
  EXPECT_EQ(must(read_scene_or_level(folder / "yard")).level_file, folder / "yard");
  EXPECT_EQ(must(read_scene_or_level(sample_path("yard.map"))).level_file, sample_path("yard.map"));
  EXPECT_FALSE(must(read_scene_or_level(sample_path("errand.json"))).groups.empty());
}

}  // namespace
}  // namespace covey::test
