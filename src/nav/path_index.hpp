// Preprocessing that makes shortest paths on one baked mesh fast.
#pragma once

#include "covey/hooks.hpp"
#include "nav/corner_sweep.hpp"

namespace covey {

// Holds the distance between any two corners. It is empty for a mesh of several speeds.
class PathIndex {
 public:
  // Each thread needs its own.
  struct Scratch {
    struct Reach {
      float distance;
      std::uint32_t corner;
    };
    Vector<CornerSweep::Window> windows;
    Vector<Reach> seen;
    Vector<float> at_hub;  // kept infinite between queries
    std::array<Vector<Reach>, 2> ends;
    Vector<std::uint32_t> tail;
    std::uint32_t work = 0;  // of the last query
  };

  static PathIndex build(const NavMesh& mesh, ProgressHook progress = {});
  bool empty() const { return starts_.empty(); }

  // Appends the bends of the shortest path between two points that do not see each other. False if there is none.
  bool find(const NavMesh& mesh, MeshPoint start, MeshPoint goal, Scratch& scratch, Vector<MeshPoint>& bends) const;

  void save(ByteWriter& writer) const;
  static Result<PathIndex> load(const NavMesh& mesh, ByteReader& reader);

 private:
  struct Label {
    std::uint32_t hub;
    float distance;
  };

  std::span<const Label> labels_of(std::uint32_t corner) const {
    return {labels_.data() + starts_[corner], starts_[corner + 1] - starts_[corner]};
  }
  std::uint32_t label_at(std::uint32_t corner, std::uint32_t hub) const;
  void find_ends(const NavMesh& mesh, MeshPoint from, Scratch& scratch, Vector<Scratch::Reach>& ends) const;
  bool trace(std::span<const Scratch::Reach> ends, std::uint32_t hub, Vector<std::uint32_t>& corners) const;

  CornerSweep sweep_;
  Vector<std::uint32_t> starts_;  // of each corner's labels, which are in order of hub
  Vector<Label> labels_;
  Vector<std::uint32_t> onward_;  // for each label, the next corner toward its hub; kNone at the hub
};

}  // namespace covey
