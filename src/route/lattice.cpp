#include "route/lattice.hpp"

#include <bit>
#include <tuple>

namespace covey {
namespace {

constexpr double kCornerGap = 1;   // cells between two corners that each get a node
constexpr double kFloorGap = 1;    // metres of height between two floors' nodes
constexpr double kShunMetres = 6;  // or three cells, if that is more
constexpr std::size_t kUsualNodes = 2048;
constexpr float kToll = 0.4F;
constexpr double kGreedyFrom = 200;    // metres of route, past which the search trades a little cost for speed
constexpr float kLeastGain = 0.8F;     // the share by which an edge may cost more than its guess, and no other be tried
constexpr double kSampleStride = 0.5;  // cells

// The node's own cell and the eight round it. Longer moves gave no better routes once they were polished.
constexpr std::array<std::array<std::int32_t, 2>, 9> kMoves = {
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

float total(const Lanes& rates) { return (rates[0] + rates[1]) + (rates[2] + rates[3]); }

}  // namespace

void Lattice::reset(Survey& survey, double slack) {
  survey_ = &survey;
  const double straight = flat_distance(survey.start.position, survey.goal.position);
  widest_ = straight + slack + 2 * survey.spacing;
  least_pace_ = std::min({survey.traveller.pace(Gait::run), survey.traveller.pace(Gait::crouch)}) *
                static_cast<float>(survey.ground.least_weight());
  greed_ = static_cast<float>(1.3 + 0.2 * std::max(0.0, 1 - kGreedyFrom / std::max(straight, 1.0)));
  const Lanes& aim_rates = survey.danger.aim_rates();
  aim_per_metre_ = *std::max_element(aim_rates.begin(), aim_rates.end()) * least_pace_;
  tiles_.clear();
  last_tile_start_ = kNone;
  cells_.clear();
  nodes_.clear();
  marks_.clear();
  // Growing these step by step would touch twice the memory.
  nodes_.reserve(kUsualNodes);
  marks_.reserve(kUsualNodes);
  labels_.reserve(kUsualNodes);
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
    nodes_[i].label = nodes_[i].suitor = kNone;
    nodes_[i].lit = nodes_[i].lit && !survey_->danger.any_moving();
    marks_[i].rank = kFar;
    if (!nodes_[i].lit) marks_[i].glare = 0;
  }
  light(0, 0);
  offer({{0, 0, survey_->danger.first_aims()}, 0, 0, 0, kNone, survey_->request->condition.crouched, false});
  queue(0, 0, kNone);
}

bool Lattice::advance(Budget& budget) {
  while (found_ == kNone && !open_.empty() && budget.has_work()) {
    const auto [key, node] = open_.pop();
    work_ = 1;
    if (marks_[node].rank >= 0 && key == nodes_[node].key && confirm(node)) {
      marks_[node].rank = -1;
      const bool there =
          node == goal_node_ || (nodes_[node].to_goal <= survey_->request->within && survey_->arrived(nodes_[node].at));
      there ? void(found_ = nodes_[node].label) : expand(nodes_[node].label);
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
  const NavMesh& mesh = *survey.view.mesh;
  borders_.clear();
  mesh.for_each_near(box, [&](std::uint32_t triangle) {
    const Triangle& own = mesh.triangle(triangle);
    for (std::uint32_t i = 0; i < 3; ++i) {
      if (own.across[i] != kNone && (survey.ground.filter.forbidden == 0 || survey.ground.open(own.across[i])))
        continue;
      const Vec2 a = mesh.spot(own.corners[i]), b = mesh.spot(own.corners[after(i)]);
      const double apart = std::max(std::abs(a.x + b.x - 2 * centre.x) - std::abs(a.x - b.x),
                                    std::abs(a.z + b.z - 2 * centre.z) - std::abs(a.z - b.z));
      if (apart <= survey.spacing && survey.ground.open(triangle)) borders_.push_back(3 * triangle + i);
    }
  });
  work_ += 3 + borders_.size() / 4;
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
  if (mesh.layered()) {
    mesh.for_each_near({centre, centre}, [&](std::uint32_t triangle) {
      if (mesh.holds(triangle, centre) && survey_->ground.open(triangle)) add(mesh.point_in(triangle, centre));
    });
  } else if (const auto under = mesh.locate(at_height(centre, 0)); under && survey_->ground.open(under->triangle)) {
    add(*under);
  }
  for (std::size_t i = nodes_.size() == first || mesh.layered() ? 0 : borders_.size(); i < borders_.size(); ++i) {
    const std::uint32_t triangle = borders_[i] / 3;
    const Vec2 a = flat(mesh.corner(triangle, borders_[i] % 3)),
               b = flat(mesh.corner(triangle, after(borders_[i] % 3)));
    const Vec2 place = lerp(a, b, nearest_along(centre, a, b));
    if (contains(box_around(centre, survey_->spacing / 2), place)) add(mesh.point_in(triangle, place));
  }
  for (std::size_t i = first; i < nodes_.size(); ++i) {
    Node& node = nodes_[i];
    light(static_cast<std::uint32_t>(i), time);
    // A narrow shadow may lie between the centres of two cells.
    const MeshPoint middle = node.at;
    for (Vec2 way = {0.34, 0.2}; node.glare.seen != 0; way = perpendicular(way)) {
      const Vec2 place = centre + way * survey_->spacing;
      const std::uint32_t seen =
          survey_->danger.seen_at({at_height(place, middle.position.y), middle.triangle}, survey_->timing, time);
      if (std::popcount(seen) < std::popcount(node.glare.seen)) {
        const MeshHit hit = mesh.ray(middle, place, survey_->ground.filter);
        if (!hit.blocked())
          std::tie(node.at, node.glare) = std::pair(hit.end, survey_->danger.at(hit.end, survey_->timing, time));
      }
      if (way.z < -0.3) break;
    }
    mark(static_cast<std::uint32_t>(i));
  }
}

// A rounded corner has several vertices, and a jagged wall many corners. One stands for all those near it.
void Lattice::add_corners(Box2 box) {
  const NavMesh& mesh = *survey_->view.mesh;
  const std::size_t first = nodes_.size();
  for (const std::uint32_t edge : borders_) {
    const Triangle& own = mesh.triangle(edge / 3);
    const std::uint32_t vertex = own.corners[edge % 3];
    if (!contains(box, mesh.spot(vertex)) || !(mesh.juts(vertex) || own.across[edge % 3] != kNone)) continue;
    const Vec3 place = mesh.vertices()[vertex];
    const double least = kCornerGap * survey_->spacing;
    const auto crowds = [&](const Node& node) {
      return length_squared(flat(node.at.position - place)) < least * least && mesh.same_floor(node.at.position, place);
    };
    if (std::any_of(nodes_.begin() + static_cast<std::ptrdiff_t>(first), nodes_.end(), crowds)) continue;
    const Vec2 outward = perpendicular(unit(mesh.spot(own.corners[after(edge % 3)]) - flat(place)));
    add_node(mesh.ray({place, edge / 3}, flat(place) + outward * (0.4 * mesh.radius()), survey_->ground.filter).end);
  }
}

Lattice::Node& Lattice::add_node(MeshPoint at) {
  marks_.push_back({0, 0, kFar, 0, kFar});
  nodes_.push_back({at, {}, 0, shunned_.empty() ? 0 : toll_at(at.position)});
  mark(count_of(nodes_) - 1);
  return nodes_.back();
}

void Lattice::mark(std::uint32_t index) {
  Node& node = nodes_[index];
  const Vec2 local = flat(node.at.position) - survey_->view.mesh->origin();
  const float glare = node.lit ? total(node.glare.of(Gait::walk)) * least_pace_ : 0;
  const float crouching = crouching_helps(node.glare) ? survey_->traveller.pace(Gait::crouch) - least_pace_ : kFar;
  marks_[index] = {static_cast<float>(local.x), static_cast<float>(local.z), marks_[index].rank, glare, crouching};
  node.to_goal = static_cast<float>(flat_distance(node.at.position, survey_->goal.position));
}

void Lattice::light(std::uint32_t index, float time) {
  if (std::exchange(nodes_[index].lit, true)) return;
  nodes_[index].glare = survey_->danger.at(nodes_[index].at, survey_->timing, time);
  mark(index);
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

Lattice::Source Lattice::source_of(std::uint32_t index) const {
  const Label& label = labels_[index];
  const Lanes& aims = label.progress.aims;
  return {marks_[label.node], label.progress.cost, std::max(std::max(aims[0], aims[1]), std::max(aims[2], aims[3]))};
}

// Each half of the edge is taken to be as bright as its end.
float Lattice::guess(const Source& from, const Mark& to) const {
  const float x = to.x - from.mark.x, z = to.z - from.mark.z, half = std::sqrt(x * x + z * z) / 2;
  const float first = from.mark.glare > 0 ? from.aim : 0,
              middle = from.mark.glare > 0 ? std::min(1.0F, first + half * aim_per_metre_) : 0;
  const float last = std::min(1.0F, middle + half * aim_per_metre_);
  const float near = std::min(from.mark.glare * (0.2F + 0.4F * (first + middle)), from.mark.crouching);
  const float far = to.glare * (0.2F + 0.4F * (middle + last)),
              burden = last * to.glare / least_pace_ * Traveller::kSecondsAhead;
  return from.cost + half * (2 * least_pace_ + near + std::min(far, to.crouching)) +
         (to.crouching < kFar ? 0 : burden) + from.aim * 0.3F;
}

template <class Visit> void Lattice::for_each_neighbour(std::uint32_t node, float time, Visit visit) {
  const auto [column, row] = cell_of(nodes_[node].at.position);
  work_ += 2;
  for (const auto [right, down] : kMoves) {
    const Cell near = cell(column + right, row + down, time);
    for (std::uint32_t other = near.first; other < near.end; ++other) visit(other);
  }
}

void Lattice::queue(std::uint32_t index, float rank, std::uint32_t suitor) {
  Node& node = nodes_[index];
  const float left = std::max(0.0F, node.to_goal - static_cast<float>(survey_->request->within)) * least_pace_;
  node.suitor = suitor;
  node.key = rank + left * greed_;
  marks_[index].rank = rank;
  if (rank + left <= bound_) open_.push(node.key, index);
}

// Tries the node's suitor. Returns whether its label is now its best, and otherwise queues it again.
bool Lattice::confirm(std::uint32_t index) {
  const std::uint32_t suitor = nodes_[index].suitor;
  if (suitor == kNone) return true;
  const float tried = marks_[index].rank, time = labels_[suitor].progress.time;
  relax(suitor, index, kNone);
  const float known = nodes_[index].label != kNone ? labels_[nodes_[index].label].rank : kFar;
  if (known <= tried + kLeastGain * (tried - labels_[suitor].progress.cost)) return true;
  std::pair<float, std::uint32_t> next = {known, kNone};
  for_each_neighbour(index, time, [&](std::uint32_t other) {
    if (marks_[other].rank >= 0) return;
    const std::uint32_t label = nodes_[other].label;
    const std::pair<float, std::uint32_t> offer = {guess(source_of(label), marks_[index]) + toll_of(label, index),
                                                   label};
    if (offer > std::pair(tried, suitor) && offer < next) next = offer;
  });
  queue(index, next.first, next.second);
  return false;
}

float Lattice::toll_of(std::uint32_t label, std::uint32_t node) const {
  if (shunned_.empty()) return 0;
  return nodes_[node].toll * least_pace_ *
         static_cast<float>(flat_distance(nodes_[labels_[label].node].at.position, nodes_[node].at.position));
}

void Lattice::expand(std::uint32_t index) {
  const Source from = source_of(index);
  const std::uint32_t node = labels_[index].node;
  for_each_neighbour(node, labels_[index].progress.time, [&](std::uint32_t other) {
    if (marks_[other].rank <= from.cost) return;
    const float rank = guess(from, marks_[other]) + toll_of(index, other);
    if (rank < marks_[other].rank) queue(other, rank, index);
  });
  const auto go_to = [&](std::uint32_t other, std::uint32_t link) {
    if (marks_[other].rank < 0) return;
    relax(index, other, link);
    const std::uint32_t label = nodes_[other].label;
    if (label != kNone && labels_[label].rank < marks_[other].rank) queue(other, labels_[label].rank, kNone);
  };
  if (nodes_[node].to_goal < 3 * survey_->spacing) go_to(goal_node_, kNone);
  if (const std::uint32_t link = nodes_[node].link; link != kNone) go_to(goal_node_ + 1 + link, link);
}

void Lattice::relax(std::uint32_t index, std::uint32_t target, std::uint32_t link) {
  Survey& survey = *survey_;
  const Label from = labels_[index];
  light(target, from.progress.time);
  const Node &here = nodes_[from.node], &there = nodes_[target];
  const MeshWaypoint start = {here.at, link};
  const auto metres = static_cast<float>(survey.leg_length(start, there.at));
  work_ += 2;
  stretches_.clear();
  if (from.metres + metres + there.to_goal - survey.request->within > survey.longest ||
      !survey.divide(start, there.at, from.progress.time, kSampleStride * survey.spacing, kUnlimited, stretches_,
                     {&here.glare, &there.glare})) {
    return;
  }
  const bool may_crouch = std::any_of(stretches_.begin(), stretches_.end(),
                                      [](const Stretch& each) { return crouching_helps(each.glare); });
  for (const bool crouches : {false, true}) {
    if (crouches && !may_crouch) break;
    Label label = {from.progress, 0, from.metres + metres, target, index, from.crouched, link != kNone};
    const Glare* behind = &here.glare;
    for (const Stretch& stretch : stretches_) {
      const bool down = crouches && (crouching_helps(stretch.glare) || (label.crouched && stretch.effort < 1));
      survey.traveller.travel(label.progress, std::exchange(label.crouched, down), down, *behind, stretch.glare,
                              stretch.effort);
      behind = &stretch.glare;
    }
    label.progress.cost += (label.progress.cost - from.progress.cost) * there.toll;
    label.rank = label.progress.cost + survey.traveller.burden(label.progress, there.glare);
    offer(label);
  }
}

void Lattice::offer(const Label& label) {
  std::uint32_t& held = nodes_[label.node].label;
  if (held != kNone && labels_[held].rank <= label.rank) return;
  held = count_of(labels_);
  labels_.push_back(label);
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
