// Fills the columns that the kernels read: each body's place, its intent and the walls near it.
#include <hwy/cache_control.h>

#include "body/bodies.hpp"

namespace covey {
namespace {

constexpr float kIdleGive = 6;        // how much more readily one that is idle gives way
constexpr double kNoWall = 1e6;       // metres
constexpr float kWallHorizon = 4;     // how many times farther than it needs to it looks for walls, to look less often
constexpr double kWedgedSpeed = 0.1;  // metres a second
constexpr double kYieldingReach = 2.6;  // metres between two bodies, a little past that at which they make way

constexpr std::uint32_t kValuesInLine = 16;  // of a column, in one line of the cache

// There are more columns than the processor can follow by itself.
void prefetch_columns(const Columns& columns, std::uint32_t index) {
  for (const auto& column : std::span(columns.columns).first(Columns::kColumns)) {
    if (index < column.size()) hwy::Prefetch(&column[index]);
  }
}

struct Walls {
  Wall ahead = {kNoWall}, nearest = {kNoWall}, next = {kNoWall};
};

// The wall that the body's heading meets, or else the nearest. In a corner both walls count, so that it turns out of
// the corner and not from one wall to the other.
Wall wall_ahead(const GroupState& group, const MovingBody& body, double horizon, Wall nearest) {
  const NavMesh& mesh = *group.view.mesh;
  const Vec2 heading = wide(body.heading);
  const MeshHit hit = mesh.ray(body.point(), body.place + heading * horizon, group.def.filter);
  if (!hit.blocked()) return nearest;
  const Vec3 edge = mesh.corner(hit.end.triangle, after(hit.edge)) - mesh.corner(hit.end.triangle, hit.edge);
  const Vec2 normal = unit(perpendicular(flat(edge)));
  const Vec2 along = unit(heading - normal * dot(heading, normal));
  const Vec2 slide_end = flat(hit.end.position) + normal * 0.01 + along * (horizon / 2);
  const MeshHit slid = mesh.ray(hit.end, slide_end, group.def.filter);
  const Vec2 away = slid.blocked() ? unit(normal - along * (1 - slid.fraction), normal) : normal;
  return {hit.fraction * horizon * std::max(0.0, -dot(heading, away)), away};
}

// `stride` is how far it can go in this step.
Walls find_walls(const GroupState& group, MovingBody& body, float stride, bool looks_ahead) {
  // Within its width of a wall it may be in a narrow place.
  const double horizon =
      std::max<double>({stride, looks_ahead ? group.sensor_reach : 0,
                        body.speed > 0 && group.def.steering.avoidance ? kPassingRoom * group.def.body.radius : 0});
  if (body.is_held() || body.clearance > horizon) return {};
  const NavMesh& mesh = *group.view.mesh;
  Walls walls = {.nearest = mesh.nearest_wall(body.point(), horizon * kWallHorizon + 0.1, group.def.filter)};
  body.clearance = static_cast<float>(walls.nearest.distance);
  if (walls.nearest.distance < stride)
    walls.next = mesh.nearest_wall(body.point(), stride, group.def.filter, walls.nearest.normal);
  if (looks_ahead && walls.nearest.distance <= horizon) walls.ahead = wall_ahead(group, body, horizon, walls.nearest);
  return walls;
}

// Where it stands, or else just round the corner at which it is held up: two may wedge each other in a mouth.
std::optional<MeshPoint> narrow_place_near(const GroupState& group, const MovingBody& body, const Intent& intent,
                                           const Wall& nearest) {
  const NavMesh& mesh = *group.view.mesh;
  if (nearest.distance > kPassingRoom * 2 * mesh.radius()) return std::nullopt;
  if (is_narrow(group.ground, body.point(), nearest)) return body.point();
  if (nearest.distance > mesh.radius() / 4 || length(wide(body.velocity)) > kWedgedSpeed) return std::nullopt;
  const MeshPoint ahead = mesh.walk(body.point(), body.place + unit(intent.way) * mesh.radius(), group.def.filter);
  const MeshPoint inside =
      mesh.walk(ahead, flat(ahead.position) - nearest.normal * (2 * mesh.radius()), group.def.filter);
  const Wall beside = mesh.nearest_wall(inside, 2 * mesh.radius(), group.def.filter);
  return is_narrow(group.ground, inside, beside) ? std::optional(inside) : std::nullopt;
}

}  // namespace

// Returns the height of a row at which most bodies find all their neighbours in three rows.
double Bodies::size_columns() {
  columns_.layered = false;
  columns_.avoiding = false;
  double sensor_reach = 0;  // of the largest group
  double contact_reach = 0;
  std::uint32_t groups_with_members = 0;
  std::uint32_t most_members = 0;
  float least_mass = std::numeric_limits<float>::infinity();
  float greatest_mass = 0;
  for (const GroupState& group : groups_) {
    if (group.walkers() == 0) continue;
    ++groups_with_members;
    if (group.walkers() > most_members) {
      most_members = group.walkers();
      sensor_reach = group.sensor_reach;
    }
    columns_.layered = group.view.mesh->layered();
    columns_.avoiding = columns_.avoiding || group.def.steering.avoidance;
    least_mass = std::min(least_mass, group.mass());
    greatest_mass = std::max(greatest_mass, group.mass());
    const Body& body = group.def.body;
    const double fastest = std::max({group.def.flight ? 0 : body.run_speed, body.walk_speed, body.crouch_speed}) *
                           group.view.mesh->greatest_speed();
    contact_reach = std::max(contact_reach, 2 * (body.radius + fastest * seconds_));
  }
  columns_.masses_differ = greatest_mass >= kImmovableRatio * least_mass;
  columns_.mixed = groups_with_members > 1;
  columns_.contact_reach = static_cast<float>(contact_reach * 1.001 + 0.02);
  const std::size_t used =
      columns_.avoiding ? Columns::kColumns : Columns::kSteeringColumns + (columns_.layered ? 1 : 0);
  for (std::size_t i = 0; i < used; ++i) columns_.columns[i].resize(sorted_.size() + kColumnSlack);
  return std::max(sensor_reach * 1.001, columns_.avoiding ? contact_reach + kYieldingReach : 1.0);
}

double Bodies::top_speed(const MovingBody& body) const {
  const GroupState& group = groups_[body.group];
  return (group.flock() ? group.top_speed() : body.speed) * (body.is_held() ? 1 : group.ground.speed(body.triangle));
}

void Bodies::fill_columns(std::uint32_t index, const Intent& intent, Block& block) {
  MovingBody& body = sorted_[index];
  const GroupState& group = groups_[body.group];
  const float ground_speed = body.is_held() ? 1 : group.ground.speed(body.triangle);
  const float top_speed = (group.flock() ? static_cast<float>(group.top_speed()) : body.speed) * ground_speed;
  // Only one that is not shown the way needs to see a wall coming.
  const bool looks_ahead = intent.speed > 0 && length_squared(intent.way) < 0.9;
  const Walls walls = find_walls(group, body, top_speed * seconds_, looks_ahead);
  const Float2 spot = sorter_.grid().spot_of(body);

  const auto put = [&](Columns::Column column, double value) { columns_[column][index] = static_cast<float>(value); };
  const auto put_wall = [&](Columns::Column first, const Wall& wall) {
    put(first, wall.normal.x);
    put(Columns::Column(first + 1), wall.normal.z);
    put(Columns::Column(first + 2), wall.distance);
  };
  put(Columns::x, spot.x);
  put(Columns::z, spot.z);
  put(Columns::heading_x, body.heading.x);
  put(Columns::heading_z, body.heading.z);
  put(Columns::speed, intent.is_driven() ? length(intent.way) : std::min(body.speed, top_speed));
  put(Columns::group, body.group);
  put(Columns::way_x, intent.way.x);
  put(Columns::way_z, intent.way.z);
  put(Columns::wanted_speed, intent.speed * ground_speed);
  put(Columns::flocking, intent.flocking);
  put_wall(Columns::wall_x, walls.ahead);
  if (columns_.layered) put(Columns::y, body.y);
  if (!columns_.avoiding) return;

  const bool is_idle = intent.way == Vec2{} && intent.speed <= 0;
  const bool is_firm = body.is_held() || body.is(MovingBody::anchored) || (intent.is_driven() && group.flock()) ||
                       (is_idle && group.def.steering.holds_ground);
  const double give = (is_idle && !intent.is_settled ? kIdleGive : 1) / group.def.steering.priority;
  put(Columns::radius, avoids(body) ? group.def.body.radius : -1);
  put(Columns::give, is_firm ? 0 : give);
  put(Columns::mass, group.mass());
  put(Columns::time_gap, group.order.type == OrderType::roam ? 0 : group.def.steering.time_gap);
  put(Columns::settled_group, intent.is_settled ? body.group : -1.0);
  put(Columns::top_speed, top_speed);
  put_wall(Columns::near_x, walls.nearest);
  put_wall(Columns::next_x, walls.next);
  put(Columns::velocity_x, body.velocity.x);
  put(Columns::velocity_z, body.velocity.z);
  if (is_idle || !avoids(body)) return;
  if (const std::optional<MeshPoint> place = narrow_place_near(group, body, intent, walls.nearest))
    block.narrow_places.push_back({index, *place});
}

void Bodies::prepare_body(std::uint32_t index, Steerer& steerer, Block& block, std::uint32_t worker) {
  MovingBody& body = sorted_[index];
  const bool is_steered = !body.is_held() && groups_[body.group].flock();
  // It is made in place: a copy would wait for the stores that have just filled it.
  const Intent intent = is_steered ? steerer.intent_of(body, worker)
                                   : Intent{wide(body.is_held() ? body.velocity : body.wish), Intent::kDriven};
  if (intent.is_driven()) {
    if (is_steered) body.wish = narrow(intent.way);
    if (intent.way != Vec2{}) body.heading = narrow(unit(intent.way, wide(body.heading)));
    if (intent.way != Vec2{} || groups_[body.group].flock()) body.set(MovingBody::fresh, false);
  }
  if (intent.link != kNone) block.link_requests.push_back({body.agent, intent.link, groups_[body.group].top_speed()});
  body.set(MovingBody::waited_turn, body.is(MovingBody::waits_turn));
  body.set(MovingBody::waits_turn, false);
  fill_columns(index, intent, block);
}

// Most of a large flock only follows its flockmates, far from any wall, and then most of its columns are constants.
void Bodies::prepare_row(std::uint32_t row, Steerer& steerer, Block& block, std::uint32_t worker) {
  const std::uint32_t begin = columns_.row_starts[row];
  const std::uint32_t end = columns_.row_starts[row + 1];
  const std::uint32_t group_index = sorted_[begin].group;
  const GroupState& group = groups_[group_index];
  const NavMesh& mesh = *group.view.mesh;
  const bool is_uniform = !columns_.mixed && !columns_.avoiding && !mesh.layered() && mesh.one_speed();
  const std::optional<Intent> intent = steerer.common_intent(group_index);
  if (!intent || !is_uniform) {
    for (std::uint32_t i = begin; i < end; ++i) {
      const MovingBody& body = sorted_[i];
      if (i % kValuesInLine == 0) {
        prefetch_columns(columns_, i + 2 * kValuesInLine);
        // Other workers may be sorting the next row.
        const std::uint32_t next = std::min(end, i + kValuesInLine);
        steerer.prefetch_intents(std::span(sorted_).subspan(next, std::min(end - next, kValuesInLine)));
      }
      if (intent && body.group == group_index && body.flags == 0 && body.triangle != kNone) {
        fill_columns(i, *intent, block);
      } else {
        prepare_body(i, steerer, block, worker);
      }
    }
    return;
  }
  const auto fill = [&](Columns::Column column, double value) {
    std::fill(columns_[column] + begin, columns_[column] + end, static_cast<float>(value));
  };
  fill(Columns::group, group_index);
  fill(Columns::way_x, intent->way.x);
  fill(Columns::way_z, intent->way.z);
  fill(Columns::wanted_speed, intent->speed * mesh.least_speed());
  fill(Columns::flocking, intent->flocking);
  fill(Columns::wall_x, 0);
  fill(Columns::wall_z, 0);
  fill(Columns::wall_gap, kNoWall);

  const float top_speed = static_cast<float>(group.top_speed()) * mesh.least_speed();
  const float horizon = std::max(top_speed * seconds_, group.sensor_reach);
  const RowGrid grid = sorter_.grid();
  float *xs = columns_[Columns::x], *zs = columns_[Columns::z], *speeds = columns_[Columns::speed];
  float *heading_xs = columns_[Columns::heading_x], *heading_zs = columns_[Columns::heading_z];
  for (std::uint32_t i = begin; i < end; ++i) {
    const MovingBody& body = sorted_[i];
    if (body.flags != 0 || body.clearance <= horizon) {
      prepare_body(i, steerer, block, worker);
      continue;
    }
    const Float2 spot = grid.spot_of(body);
    const Float2 heading = body.heading;
    speeds[i] = std::min(body.speed, top_speed);
    xs[i] = spot.x;
    zs[i] = spot.z;
    heading_xs[i] = heading.x;
    heading_zs[i] = heading.z;
  }
}

}  // namespace covey
