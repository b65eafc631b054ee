#include "io/levels/name_filter.hpp"

#include "base/errors.hpp"
#include "io/levels/formats.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

constexpr std::size_t kNamesShown = 20;

// A star stands for any run of characters.
bool matches(std::string_view pattern, std::string_view name) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) return pattern == name;
  const std::string_view last = pattern.substr(pattern.rfind('*') + 1);
  if (name.size() < star + last.size() || !name.starts_with(pattern.substr(0, star)) || !name.ends_with(last))
    return false;
  name = name.substr(star, name.size() - star - last.size());
  pattern = pattern.substr(star, pattern.size() - star - last.size());
  for (std::string_view part; !(part = take_word(pattern, "*")).empty();) {
    const std::size_t at = name.find(part);
    if (at == std::string_view::npos) return false;
    name.remove_prefix(at + part.size());
  }
  return true;
}

}  // namespace

NameFilter::NameFilter(const LevelOptions& options) : contents_(options.contents) {
  note_format(options, LevelFormat::model);
  const auto add_all = [&](std::string_view list, Verdict verdict) {
    for (std::string_view word; !(word = take_word(list, ",")).empty();)
      patterns_.push_back({lower_case(trimmed(word)), verdict});
  };
  add_all(options.nodes, Verdict::chosen);
  has_choice_ = !patterns_.empty();
  add_all(options.skip_nodes, Verdict::skipped);
}

NameFilter::Verdict NameFilter::judge(std::string_view name, Verdict outer) {
  if (contents_ != nullptr && !name.empty()) contents_->parts.emplace(name);
  if (patterns_.empty() || name.empty()) return outer;
  if (some_names_.size() < kNamesShown) some_names_.insert(in_quotes(name));
  const std::string lower = lower_case(name);
  for (Pattern& pattern : patterns_) {
    if (!matches(pattern.text, lower)) continue;
    pattern.has_matched = true;
    outer = std::max(outer, pattern.verdict);
  }
  return outer;
}

Status NameFilter::status() const {
  const auto unused =
      std::find_if(patterns_.begin(), patterns_.end(), [](const Pattern& each) { return !each.has_matched; });
  if (unused == patterns_.end()) return {};
  std::string names;
  for (const std::string& name : some_names_) names += (names.empty() ? "; it has " : ", ") + name;
  return bad_input(unused->verdict == Verdict::chosen ? "nodes" : "skip_nodes", ": the model has nothing named ",
                   in_quotes(unused->text), names);
}

}  // namespace covey::levels
