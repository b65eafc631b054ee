// Finds what has changed in a world's stage since it last looked.
#pragma once

#include <map>
#include <optional>

#include "io/replay/views.hpp"
#include "io/scene/map_shapes.hpp"

namespace covey::replay {

// The JSON text of parts of a stage, by name. "level", "areas", "links" and "doors" each hold some of its keys. A name
// such as "groups/2", "threats/0" or "added/7" holds one item of a list, or null for an added obstacle that is gone.
using StageParts = std::map<std::string, std::string>;

class StageTracker {
 public:
  // Puts each part that differs from the last call's into `changes`.
  void look(const World& world, StageParts& changes);
  // Whether anything so far has needed more than a plan to be seen.
  bool has_height() const { return has_height_; }

 private:
  void look_at_level(const Map& map, StageParts& changes);
  void look_at_shapes(const Map& map, StageParts& changes);
  void look_at_groups(const World& world, StageParts& changes);
  void set(const std::string& name, const Json& part, StageParts& changes);

  StageParts parts_;
  std::optional<Map> map_;  // as it last was
  std::optional<MapShapes> shapes_;
  std::size_t added_obstacles_ = 0;
  std::vector<std::pair<GroupId, std::size_t>> most_members_;  // by the index of each group
  bool has_height_ = false;
};

}  // namespace covey::replay
