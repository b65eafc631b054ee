// Chooses the parts of a model by name, as LevelOptions::nodes and skip_nodes ask.
#pragma once

#include <set>
#include <vector>

#include "covey/level_file.hpp"

namespace covey::levels {

class NameFilter {
 public:
  // What holds for a part, and for those inside it.
  enum class Verdict : std::uint8_t { unnamed, chosen, skipped };

  explicit NameFilter(const LevelOptions& options);

  Verdict judge(std::string_view name, Verdict outer = Verdict::unnamed);
  bool keeps(Verdict verdict) const {
    return verdict == Verdict::chosen || (verdict == Verdict::unnamed && !has_choice_);
  }
  // Refuses a name that matched nothing.
  Status status() const;

 private:
  struct Pattern {
    std::string text;
    Verdict verdict;
    bool has_matched = false;
  };

  std::vector<Pattern> patterns_;
  bool has_choice_ = false;
  LevelContents* contents_;
  std::set<std::string> some_names_;
};

}  // namespace covey::levels
