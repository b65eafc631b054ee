#include "route/lattice.hpp"

#include <limits>
#include <tuple>

namespace covey {
namespace {

constexpr float kFar = std::numeric_limits<float>::infinity();
constexpr double kFloorGap = 1;    // metres of height between two floors' nodes
constexpr double kShunMetres = 6;  // or three cells, if that is more
constexpr float kToll = 0.4F;
constexpr double kGreedyFrom = 200;     // metres of route, past which the search trades a little cost for speed
constexpr double kSampleStride = 0.45;  // cells

// The node's own cell, the eight round it, and a knight's move away.
constexpr std::array<std::array<std::int32_t, 2>, 17> kMoves = {{{-1, -2},
                                                                 {1, -2},
                                                                 {-2, -1},
                                                                 {-1, -1},
                                                                 {0, -1},
                                                                 {1, -1},
                                                                 {2, -1},
                                                                 {-1, 0},
                                                                 {0, 0},
                                                                 {1, 0},
                                                                 {-2, 1},
                                                                 {-1, 1},
                                                                 {0, 1},
                                                                 {1, 1},
                                                                 {2, 1},
                                                                 {-1, 2},
                                                                 {1, 2}}};

float brightness(const Glare& glare) {
  float sum = 0;
  for (std::uint32_t i = 0; i < kLanes; ++i) sum += glare.of(Gait::run)[i] + glare.of(Gait::crouch)[i];
  return sum;
}

}  // namespace

void Lattice::reset(Survey& survey, double slack) {
  survey_ = &survey;
  const double straight = flat_distance(survey.start.position, survey.goal.position);
  widest_ = straight + slack + 2 * survey.spacing;
  least_pace_ = std::min({survey.traveller.pace(Gait::run), survey.traveller.pace(Gait::crouch)}) *
                static_cast<float>(survey.ground.least_weight());
  greed_ = static_cast<float>(1 + 0.3 * std::max(0.0, 1 - kGreedyFrom / std::max(straight, 1.0)));
  tiles_.clear();
  last_tile_start_ = kNone;
  cells_.clear();
  nodes_.clear();
  marks_.clear();
  shunned_.clear();
  add_node(survey.start);
  goal_node_ = 1;
  add_node(survey.goal);
  for (const MeshLink& link : survey.ground.links) add_node(link.to);
}

void Lattice::start(float bound) {
  bound_ = bound;
  found_ = kNone;
  labels_.clear();
  open_.clear();
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    nodes_[i].labels = {kNone, kNone};
    nodes_[i].lit = nodes_[i].lit && !survey_->danger.any_moving();
    marks_[i].rank = kFar;
  }
  light(nodes_[0], 0);
  offer({{0, 0, survey_->danger.first_aims()}, 0, 0, 0, kNone, survey_->request->condition.crouched, false, false});
}

bool Lattice::advance(Budget& budget) {
  while (found_ == kNone && !open_.empty() && budget.has_work()) {
    const std::uint32_t index = open_.pop().item;
    Label& label = labels_[index];
    const Node& node = nodes_[label.node];
    work_ = 1;
    if (node.labels[label.crouched ? 1 : 0] == index) {
      label.closed = true;
      const bool there =
          label.node == goal_node_ || (node.to_goal <= survey_->request->within && survey_->arrived(node.at));
      there ? void(found_ = index) : expand(index);
    }
    budget.charge(work_ + survey_->danger.take_work());
  }
  return found_ != kNone || open_.empty();
}

std::pair<std::int32_t, std::int32_t> Lattice::cell_of(Vec3 place) const {
  const Vec2 cells = (flat(place) - survey_->view.mesh->bounds().min) / survey_->spacing;
  return {static_cast<std::int32_t>(cells.x) + kTileSide, static_cast<std::int32_t>(cells.z) + kTileSide};
}

Lattice::Cell Lattice::cell(std::int32_t column, std::int32_t row, float time) {
  const std::uint64_t tile =
      static_cast<std::uint64_t>(column / kTileSide) << 32U | static_cast<std::uint64_t>(row / kTileSide);
  if (tile != last_tile_ || last_tile_start_ == kNone) {
    std::uint32_t& first = tiles_[tile];
    if (first == kNone) {
      first = count_of(cells_);
      cells_.resize(cells_.size() + std::size_t{kTileSide} * kTileSide);
    }
    last_tile_ = tile;
    last_tile_start_ = first;
  }
  Cell& found = cells_[last_tile_start_ +
                       static_cast<std::uint32_t>((row & (kTileSide - 1)) * kTileSide + (column & (kTileSide - 1)))];
  if (found.first == kNone) {
    found.first = count_of(nodes_);
    fill(column, row, time);
    found.end = count_of(nodes_);
  }
  return found;
}

void Lattice::fill(std::int32_t column, std::int32_t row, float time) {
  const Survey& survey = *survey_;
  const Vec2 centre =
      survey.view.mesh->bounds().min + Vec2{column - kTileSide + 0.5, row - kTileSide + 0.5} * survey.spacing;
  if (distance(centre, flat(survey.start.position)) + distance(centre, flat(survey.goal.position)) > widest_) return;
  const Box2 box = box_around(centre, survey.spacing / 2);
  near_.clear();
  survey.view.mesh->for_each_near(box, [&](std::uint32_t triangle) {
    if (survey.ground.open(triangle)) near_.push_back(triangle);
  });
  work_ += 1 + near_.size() / 8;
  add_floors(centre, time);
  add_corners(box);
  for (std::uint32_t i = 0; i < count_of(survey.ground.links); ++i) {
    const MeshLink& link = survey.ground.links[i];
    if (contains(box, flat(link.from.position)) && survey.ground.open(link)) add_node(link.from).link = i;
  }
}

void Lattice::add_floors(Vec2 centre, float time) {
  const NavMesh& mesh = *survey_->view.mesh;
  const std::size_t first = nodes_.size();
  const auto add = [&](MeshPoint at) {
    const auto same_floor = [&](const Node& node) {
      return !mesh.layered() || std::abs(node.at.position.y - at.position.y) < kFloorGap;
    };
    const auto twin = std::find_if(nodes_.begin() + static_cast<std::ptrdiff_t>(first), nodes_.end(), same_floor);
    if (twin == nodes_.end()) {
      add_node(at);
    } else if (length_squared(flat(at.position) - centre) < length_squared(flat(twin->at.position) - centre)) {
      twin->at = at;
    }
  };
  const auto under =
      std::find_if(near_.begin(), near_.end(), [&](std::uint32_t triangle) { return mesh.holds(triangle, centre); });
  if (under != near_.end() && !mesh.layered()) {
    add(mesh.point_in(*under, centre));
  } else {
    for (const std::uint32_t triangle : near_) {
      const Vec2 place = mesh.nearest_in(triangle, centre);
      if (contains(box_around(centre, survey_->spacing / 2), place)) add(mesh.point_in(triangle, place));
    }
    work_ += near_.size() / 4;
  }
  for (std::size_t i = first; i < nodes_.size(); ++i) {
    Node& node = nodes_[i];
    light(node, time);
    // A narrow shadow may lie between the centres of two cells.
    const MeshPoint middle = node.at;
    for (Vec2 way = {0.34, 0.2}; node.glare.seen != 0; way = perpendicular(way)) {
      const Vec2 place = centre + way * survey_->spacing;
      const Glare glare =
          survey_->danger.at({at_height(place, middle.position.y), middle.triangle}, survey_->timing, time);
      if (glare.seen != node.glare.seen && brightness(glare) < brightness(node.glare)) {
        const MeshHit hit = mesh.ray(middle, place, survey_->ground.filter);
        if (!hit.blocked())
          std::tie(node.at, node.glare) =
              std::pair(hit.end, mesh.flat() ? glare : survey_->danger.at(hit.end, survey_->timing, time));
      }
      if (way.z < -0.3) break;
    }
    const Vec2 local = flat(node.at.position) - mesh.origin();
    marks_[i] = {static_cast<float>(local.x), static_cast<float>(local.z), kFar};
    node.to_goal = static_cast<float>(flat_distance(node.at.position, survey_->goal.position));
  }
}

// A rounded corner has several vertices, and a jagged wall many corners. One stands for all those near it.
void Lattice::add_corners(Box2 box) {
  const NavMesh& mesh = *survey_->view.mesh;
  const std::size_t first = nodes_.size();
  for (const std::uint32_t triangle : near_) {
    const Triangle& own = mesh.triangle(triangle);
    for (std::uint32_t i = 0; i < 3; ++i) {
      if (own.across[i] != kNone || !contains(box, mesh.spot(own.corners[i])) || !mesh.juts(own.corners[i])) continue;
      const Vec3 place = mesh.vertices()[own.corners[i]];
      const auto crowds = [&](const Node& node) { return distance(node.at.position, place) < 0.5 * survey_->spacing; };
      if (std::any_of(nodes_.begin() + static_cast<std::ptrdiff_t>(first), nodes_.end(), crowds)) continue;
      const Vec2 outward = perpendicular(unit(mesh.spot(own.corners[after(i)]) - flat(place)));
      add_node(mesh.ray({place, triangle}, flat(place) + outward * (0.4 * mesh.radius()), survey_->ground.filter).end);
    }
  }
}

Lattice::Node& Lattice::add_node(MeshPoint at) {
  const Vec2 local = flat(at.position) - survey_->view.mesh->origin();
  marks_.push_back({static_cast<float>(local.x), static_cast<float>(local.z), kFar});
  return nodes_.emplace_back(
      Node{at, {}, static_cast<float>(flat_distance(at.position, survey_->goal.position)), toll_at(at.position)});
}

void Lattice::light(Node& node, float time) {
  if (!std::exchange(node.lit, true)) node.glare = survey_->danger.at(node.at, survey_->timing, time);
}

float Lattice::toll_at(Vec3 place) const {
  const double reach = std::max(kShunMetres, 3 * survey_->spacing);
  return std::any_of(shunned_.begin(), shunned_.end(),
                     [&](const auto& leg) { return segment_distance(flat(place), leg.first, leg.second) < reach; })
             ? kToll
             : 0;
}

void Lattice::shun(const Polyline& points) {
  const Vector<std::pair<Vec2, Vec2>>::size_type known = shunned_.size();
  for (std::size_t i = 1; i < points.size(); ++i)
    shunned_.emplace_back(flat(points[i - 1].at.position), flat(points[i].at.position));
  const double reach = std::max(kShunMetres, 3 * survey_->spacing);
  for (Node& node : nodes_) {
    const auto near = [&](const auto& leg) {
      return segment_distance(flat(node.at.position), leg.first, leg.second) < reach;
    };
    if (std::any_of(shunned_.begin() + static_cast<std::ptrdiff_t>(known), shunned_.end(), near)) node.toll += kToll;
  }
}

void Lattice::expand(std::uint32_t index) {
  const Label from = labels_[index];
  const Mark mark = marks_[from.node];
  const auto [column, row] = cell_of(nodes_[from.node].at.position);
  // Even out of sight, a metre costs this much, and takes away only so much of the burden.
  const float least = from.rank - std::min(from.rank - from.progress.cost, 0.5F);
  work_ += 2;
  for (const auto [right, down] : kMoves) {
    const Cell near = cell(column + right, row + down, from.progress.time);
    for (std::uint32_t target = near.first; target < near.end; ++target) {
      const Mark& other = marks_[target];
      const float room = other.rank - least, x = other.x - mark.x, z = other.z - mark.z;
      if (room > 0 && (x * x + z * z) * least_pace_ * least_pace_ < room * room && target != from.node)
        relax(index, target, kNone);
    }
  }
  if (nodes_[from.node].to_goal < 3 * survey_->spacing) relax(index, goal_node_, kNone);
  if (const std::uint32_t link = nodes_[from.node].link; link != kNone) relax(index, goal_node_ + 1 + link, link);
}

void Lattice::relax(std::uint32_t index, std::uint32_t target, std::uint32_t link) {
  Survey& survey = *survey_;
  const Label from = labels_[index];
  const Node& here = nodes_[from.node];
  Node& there = nodes_[target];
  light(there, from.progress.time);
  const MeshWaypoint start = {here.at, link};
  const auto metres = static_cast<float>(survey.leg_length(start, there.at));
  if (from.metres + metres + there.to_goal - survey.request->within > survey.longest) return;

  // Sampled between its ends only once those leave it a chance.
  constexpr std::uint32_t kMostSamples = 8;
  std::array<Glare, kMostSamples> between;
  const auto parts = std::min(static_cast<std::uint32_t>(metres / (kSampleStride * survey.spacing)) + 1, kMostSamples);
  bool sampled = false;
  float effort = metres * static_cast<float>(survey.ground.least_weight());
  for (const bool crouched : {false, true}) {
    if (crouched && !crouching_helps(here.glare) && !crouching_helps(there.glare)) break;
    const std::uint32_t rival = there.labels[crouched ? 1 : 0];
    if (rival != kNone && labels_[rival].closed) continue;
    const auto rank_of = [&](const Progress& end) { return end.cost + survey.traveller.burden(end, there.glare); };
    const auto travel = [&](std::span<const Glare> samples) {
      Progress progress = from.progress;
      const float step = effort / static_cast<float>(samples.size() + 1);
      const Glare* behind = &here.glare;
      float pending = step / 2;  // of the stretch with glare `ahead`
      const Glare* ahead = &here.glare;
      bool low = from.crouched;
      for (std::size_t i = 0; i <= samples.size(); ++i) {
        const Glare& next = i < samples.size() ? samples[i] : there.glare;
        if (next.seen != ahead->seen) {
          survey.traveller.travel(progress, std::exchange(low, crouched), crouched, *behind, *ahead,
                                  std::exchange(pending, 0));
          behind = std::exchange(ahead, &next);
        }
        pending += i < samples.size() ? step : step / 2;
      }
      survey.traveller.travel(progress, low, crouched, *behind, *ahead, pending);
      progress.cost += (progress.cost - from.progress.cost) * there.toll;
      return progress;
    };
    const float to_beat = rival != kNone ? labels_[rival].rank : kFar;
    if (!sampled) {
      if (rival != kNone && rank_of(travel({})) >= to_beat) continue;
      work_ += 2;
      if (!survey.trace(start, there.at)) return;
      effort = survey.effort(start, there.at, 0, 1);
      for (std::uint32_t i = 1; i < parts; ++i) {
        between[i - 1] = survey.danger.at(survey.point_on(start, there.at, static_cast<double>(i) / parts),
                                          survey.timing, from.progress.time);
      }
      sampled = true;
    }
    const Progress end = travel(std::span(between).first(parts - 1));
    if (rank_of(end) < to_beat)
      offer({end, rank_of(end), from.metres + metres, target, index, crouched, false, link != kNone});
  }
}

void Lattice::offer(const Label& label) {
  Node& node = nodes_[label.node];
  const float left = std::max(0.0F, node.to_goal - static_cast<float>(survey_->request->within)) * least_pace_;
  if (label.progress.cost + left > bound_) return;
  node.labels[label.crouched ? 1 : 0] = count_of(labels_);
  open_.push(label.rank + left * greed_, count_of(labels_));
  labels_.push_back(label);
  const auto rank_at = [&](std::uint32_t posture) {
    return node.labels[posture] != kNone ? labels_[node.labels[posture]].rank : kFar;
  };
  marks_[label.node].rank = crouching_helps(node.glare) ? std::max(rank_at(0), rank_at(1)) : rank_at(0);
}

bool Lattice::way(Polyline& points) const {
  points.clear();
  bool by_link = false;
  for (std::uint32_t index = found_; index != kNone; index = labels_[index].parent) {
    const Node& node = nodes_[labels_[index].node];
    points.push_back({node.at, by_link ? node.link : kNone});
    by_link = labels_[index].by_link;
  }
  std::reverse(points.begin(), points.end());
  if (points.size() == 1) points.push_back(points[0]);
  return !points.empty();
}

}  // namespace covey
