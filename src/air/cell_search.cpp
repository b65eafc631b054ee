#include "air/cell_search.hpp"

namespace covey {
namespace {

constexpr double kLinkingCells = 3;  // of the smallest, within which an end is joined to the free cells
// A cell of this many of the smallest is split once every other way is known to be twice as long as one through it.
constexpr double kPatientSide = 4;
constexpr double kNearestSlack = 50;  // metres of detour

}  // namespace

// Leaves in `leaves_` the free cells near the point that it can be flown to from.
void CellSearch::list_cells_in_view(Vec3 point, Budget& budget) {
  const Airspace& space = *costs_.space;
  tree_.list_free_in(cube_around(point, kLinkingCells * tree_.smallest_side()), leaves_, budget);
  nodes_.resize(tree_.size());
  std::erase_if(leaves_, [&](std::uint32_t cell) {
    const Vec3 nearest = nearest_in(tree_.box_of(cell), point);
    return space.free_share(space.from_band(point), space.from_band(nearest), 0, budget) < 1;
  });
}

void CellSearch::start(const AirCosts& costs, Vec3 start, Vec3 goal, Budget& budget) {
  costs_ = costs;
  start_ = start;
  goal_ = goal;
  tree_.start(*costs.space, *costs.exposure);
  nodes_.clear();
  open_.clear();
  last_ = kNone;
  goal_cost_ = kUnlimited;
  nearest_gap_ = distance(start, goal);
  greatest_key_ = kUnlimited;
  greatest_detour_ = 1;
  has_reached_goal_ = false;

  list_cells_in_view(goal, budget);
  for (const std::uint32_t cell : leaves_) nodes_[cell].is_by_goal = true;
  list_cells_in_view(start, budget);
  for (const std::uint32_t cell : leaves_) {
    Node& node = nodes_[cell];
    node.entry = nearest_in(tree_.box_of(cell), start);
    node.cost = costs_.of(start, node.entry, budget);
    open_.push(node.cost + costs_.least(node.entry, goal), cell);
  }
}

// The point on the face between two cells that lies most nearly on the line to the goal.
Vec3 CellSearch::crossing(std::uint32_t from, std::uint32_t to) const {
  Box3 face = shared_part(tree_.box_of(from), tree_.box_of(to));
  const Vec3 size = face.max - face.min;
  const auto inset = [&](double side) { return std::min(costs_.margin, side / 2); };
  const Vec3 insets = {inset(size.x), inset(size.y), inset(size.z)};
  face = {face.min + insets, face.max - insets};
  const Vec3 entry = nodes_[from].entry;
  const double to_face = distance(entry, nearest_in(face, entry));
  const double to_goal = distance(goal_, nearest_in(face, goal_));
  return nearest_in(face, lerp(entry, goal_, to_face / (to_face + to_goal + 1e-9)));
}

void CellSearch::offer(std::uint32_t from, std::uint32_t to, Budget& budget) {
  Node& node = nodes_[to];
  if (node.is_done || tree_[to].kind == AirOctree::Kind::closed) return;
  budget.charge();
  const Vec3 entry = crossing(from, to);
  const double left = costs_.least(entry, goal_);
  const double known = node.cost + (node.cost < kUnlimited ? costs_.least(node.entry, goal_) : 0);
  if (nodes_[from].cost + costs_.least(nodes_[from].entry, entry) + left >= known) return;
  const double cost = nodes_[from].cost + costs_.of(nodes_[from].entry, entry, budget);
  if (cost + left >= known) return;
  node.entry = entry;
  node.cost = cost;
  node.parent = from;
  const double smallness = tree_[to].kind == AirOctree::Kind::mixed ? kPatientSide / tree_[to].side : 0;
  open_.push((cost + left) * (1 + smallness * smallness * greatest_detour_), to);
}

void CellSearch::expand(std::uint32_t cell, Budget& budget) {
  const Node node = nodes_[cell];
  const Vec3 nearest = nearest_in(tree_.box_of(cell), goal_);
  if (node.is_by_goal) {
    const double cost = node.cost + costs_.of(node.entry, nearest, budget) + costs_.of(nearest, goal_, budget);
    if (cost < goal_cost_) {
      goal_cost_ = cost;
      last_ = cell;
      open_.push(cost, kGoal);
    }
  } else if (goal_cost_ == kUnlimited && distance(nearest, goal_) < nearest_gap_) {
    nearest_gap_ = distance(nearest, goal_);
    last_ = cell;
  }
  if (!costs_.exposure->empty()) {
    // Danger that no way avoids must not make the search split every cell on the level.
    const double leg = costs_.least(node.entry, nearest);
    if (leg > 0) greatest_detour_ = std::max(greatest_detour_, costs_.of(node.entry, nearest, budget) / leg);
  }
  tree_.list_neighbours(cell, leaves_, budget);
  for (const std::uint32_t neighbour : leaves_) offer(cell, neighbour, budget);
}

void CellSearch::split(std::uint32_t cell, Budget& budget) {
  tree_.list_neighbours(cell, leaves_, budget);
  tree_.split(cell, budget);
  nodes_.resize(tree_.size());
  for (const std::uint32_t neighbour : leaves_) {
    if (!nodes_[neighbour].is_done) continue;
    for (std::uint32_t child = tree_[cell].first_child; child < tree_[cell].first_child + 8; ++child) {
      if (tree_.share_face(neighbour, child)) offer(neighbour, child, budget);
    }
  }
}

bool CellSearch::step(Budget& budget) {
  budget.charge();
  if (has_reached_goal_ || open_.empty() || open_.top().key > greatest_key_) return false;
  const std::uint32_t cell = open_.pop().item;
  has_reached_goal_ = cell == kGoal;
  if (has_reached_goal_ || std::exchange(nodes_[cell].is_done, true)) return !has_reached_goal_;
  if (tree_.can_split(cell)) {
    split(cell, budget);
  } else {
    expand(cell, budget);
  }
  return true;
}

void CellSearch::settle_for_nearest() {
  greatest_key_ = (2 * costs_.least(start_, goal_) + kNearestSlack) * greatest_detour_;
}

void CellSearch::copy_points(Vector<Vec3>& points) const {
  points.clear();
  if (has_reached_goal_) points.push_back(goal_);
  if (last_ != kNone) points.push_back(nearest_in(tree_.box_of(last_), goal_));
  for (std::uint32_t cell = last_; cell != kNone; cell = nodes_[cell].parent) points.push_back(nodes_[cell].entry);
  points.push_back(start_);
  std::reverse(points.begin(), points.end());
}

}  // namespace covey
