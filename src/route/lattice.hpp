// Finds roughly the best way past the threats, for Polisher to refine.
#pragma once

#include "base/heap.hpp"
#include "route/survey.hpp"

namespace covey {

// A* over nodes that are made as it goes: one in the darkest spot of each cell on each floor, one at each corner of a
// wall, and one at each end of a link. A node has one label, with its posture and aims.
// An edge is priced by a guess from its ends, and is only followed over the ground once that guess is the best left.
class Lattice {
 public:
  // Forgets the nodes. `slack` is the metres by which a way may be longer than the straight one.
  void reset(Survey& survey, double slack);
  // Starts a search, which ignores ways that cost more than `bound`.
  void start(float bound);
  // Returns true once the search has ended.
  bool advance(Budget& budget);
  // False if there was no way.
  bool way(Polyline& points) const;
  // Later searches pay more near this way.
  void shun(const Polyline& points);

 private:
  struct Node {
    MeshPoint at;
    Glare glare;
    float to_goal;               // metres
    float toll;                  // a share added to the cost of getting here
    std::uint32_t link = kNone;  // that leaves from here
    bool lit = false;            // `glare` is for this search's timing
    float key = 0;               // under which it was last queued
    std::uint32_t label = kNone;
    std::uint32_t suitor = kNone;  // the label whose edge to here has the best guess that is still untried
  };
  // All that the inner loop reads of a node.
  struct Mark {
    float x, z;
    float rank;       // the least of its label's and its suitor's; below 0 once it is settled
    float glare;      // the cost a metre of running here at full aim
    float crouching;  // and the most that a metre need cost, where crouching hides
  };
  struct Label {
    Progress progress;
    float rank;  // its cost and its burden
    float metres;
    std::uint32_t node, parent;
    bool crouched, by_link;
  };
  struct Cell {
    std::uint32_t first = kNone, end = 0;  // its nodes
  };
  static constexpr std::int32_t kTileSide = 16;  // cells

  Cell cell(std::int32_t column, std::int32_t row, float time);
  std::pair<std::int32_t, std::int32_t> cell_of(Vec3 place) const;
  void fill(std::int32_t column, std::int32_t row, float time);
  void add_floors(Vec2 centre, float time);
  void add_corners(Box2 box);
  Node& add_node(MeshPoint at);
  void light(std::uint32_t index, float time);
  void mark(std::uint32_t index);
  float toll_at(Vec3 place) const;
  struct Source {
    Mark mark;
    float cost, aim;
  };
  Source source_of(std::uint32_t index) const;
  float guess(const Source& from, const Mark& to) const;
  template <class Visit> void for_each_neighbour(std::uint32_t node, float time, Visit visit);
  float toll_of(std::uint32_t label, std::uint32_t node) const;
  void queue(std::uint32_t index, float rank, std::uint32_t suitor);
  bool confirm(std::uint32_t index);
  void expand(std::uint32_t index);
  void relax(std::uint32_t index, std::uint32_t target, std::uint32_t link);
  void offer(const Label& label);

  Survey* survey_ = nullptr;
  double widest_ = 0;  // the greatest sum of a node's distances to the start and the goal
  float bound_ = 0, least_pace_ = 0, aim_per_metre_ = 0, greed_ = 1;
  std::uint32_t goal_node_ = kNone, found_ = kNone;
  IndexMap tiles_;
  std::uint64_t last_tile_ = 0;
  std::uint32_t last_tile_start_ = kNone;
  Vector<Cell> cells_;
  Vector<Node> nodes_;
  Vector<Mark> marks_;
  Vector<Label> labels_;
  MinHeap<float> open_;
  Vector<std::pair<Vec2, Vec2>> shunned_;
  Vector<std::uint32_t> borders_;  // the edges that may cross the cell that is being filled
  Vector<Stretch> stretches_;
  std::uint64_t work_ = 0;
};

}  // namespace covey
