// Groups and bodies, between steps.
#include "body/bodies.hpp"

#include "base/maths.hpp"
#include "base/random.hpp"
#include "body/displacement.hpp"

namespace covey {
namespace {

constexpr double kSamePlaceMetres = 1e-3;  // a float's rounding, 10 km out
constexpr double kJumpMetres = 3;          // the game's move of a body by more is not part of its course

}  // namespace

void Bodies::set_group(std::uint32_t group, const GroupDef& def) {
  if (group >= groups_.size()) groups_.resize(group + 1);
  GroupState& state = groups_[group];
  const bool filter_differs = state.def.filter != def.filter;
  state.exists = true;
  state.def = def;
  double reach = 0;
  for (const Sector& sensor : def.steering.sensors) reach = std::max(reach, sensor.radius);
  state.sensor_reach = static_cast<float>(reach * 1.001 + 0.02);
  state.ground_speed = std::min(def.flight ? def.body.walk_speed : def.body.run_speed, def.speed);
  state.shape_aloft = def.body;
  state.shape_aloft.stand_height = 0;
  state.shape_aloft.crouch_height = 0;
  view_map(state);
  if (filter_differs) apply_filter(group);
}

void Bodies::remove_group(std::uint32_t group) { groups_[group] = GroupState(); }

std::uint32_t Bodies::index_of(std::uint32_t agent) const {
  if (indices_are_stale_) {
    for (std::uint32_t i = 0; i < count_of(sorted_); ++i) {
      if (sorted_[i].group != kNone) indices_[sorted_[i].agent] = i;
    }
    for (std::uint32_t i = 0; i < count_of(flyers_); ++i) {
      if (flyers_[i].body.group != kNone) indices_[flyers_[i].body.agent] = kFirstFlyer + i;
    }
    indices_are_stale_ = false;
  }
  return indices_[agent];
}

void Bodies::reserve(std::uint32_t agents, bool aloft) {
  if (aloft) {
    flyers_.reserve(agents);
  } else {
    sorted_.reserve(agents);
  }
  records_.reserve(agents);
  indices_.reserve(agents);
}

// Lists it as a member, and returns its body, which is not yet kept anywhere.
MovingBody Bodies::enrol(std::uint32_t agent, std::uint32_t group) {
  if (agent >= records_.size()) {
    records_.resize(agent + 1);
    indices_.resize(agent + 1, kNone);
  }
  GroupState& state = groups_[group];
  records_[agent] = {.previous = state.last_member};
  if (state.last_member == kNone) {
    state.first_member = agent;
  } else {
    records_[state.last_member].next = agent;
  }
  state.last_member = agent;
  ++state.members;
  const Vec2 heading = maths::direction(Random{mix_seed(seed_, agent)}.between(0, 2 * maths::kPi));
  return {.heading = narrow(heading), .agent = agent, .group = group};
}

void Bodies::add(std::uint32_t agent, std::uint32_t group, MeshPoint place) {
  sorted_.emplace_back(enrol(agent, group)).put(place);
  indices_[agent] = count_of(sorted_) - 1;
  newcomers_.push_back(agent);
  sorter_.forget_places();
}

void Bodies::push_flyer(MovingBody body, Vec3 centre) {
  body.set(MovingBody::flying, true);
  indices_[body.agent] = kFirstFlyer + count_of(flyers_);
  flyers_.emplace_back(Flyer{body}).put(centre);
  ++groups_[body.group].flyers;
  flyer_sorter_.forget_places();
}

void Bodies::add_flyer(std::uint32_t agent, std::uint32_t group, Vec3 centre) {
  push_flyer(enrol(agent, group), centre);
}

void Bodies::lift(std::uint32_t agent, Vec3 centre) {
  MovingBody body = this->agent(agent);
  vacate(agent);
  body.flags &= MovingBody::game_moved;
  push_flyer(body, centre);
}

void Bodies::set_down(std::uint32_t agent, MeshPoint place) {
  const MovingBody old = this->agent(agent);
  vacate(agent);
  indices_[agent] = count_of(sorted_);
  MovingBody& body =
      sorted_.emplace_back(MovingBody{.heading = old.heading, .agent = agent, .group = old.group, .leg = old.leg});
  body.flags = old.flags & MovingBody::game_moved;
  body.put(place);
  sorter_.forget_places();
  rows_hold_ = false;
}

void Bodies::divide_flyers(RowLayout layout, const TaskHook& tasks, Columns& columns) {
  flyer_sorter_.divide(*map_->level, layout, tasks, flyers_, columns);
  indices_are_stale_ = true;
}

// The next sort drops its body.
void Bodies::vacate(std::uint32_t agent) {
  MovingBody& body = this->agent(agent);
  const std::uint32_t group = std::exchange(body.group, kNone);
  indices_[agent] = kNone;
  if (body.is(MovingBody::flying)) {
    --groups_[group].flyers;
    return flyer_sorter_.forget_places();
  }
  sorter_.forget_places();
  rows_hold_ = false;
  drop_crossing(agent);
  queues_.remove(agent);
  std::erase_if(link_events_, [&](const LinkEvent& event) { return event.agent == agent; });
  std::erase(newly_trapped_, agent);
}

void Bodies::remove(std::uint32_t agent) {
  GroupState& group = groups_[this->agent(agent).group];
  const Record record = records_[agent];
  std::uint32_t& forward = record.previous == kNone ? group.first_member : records_[record.previous].next;
  std::uint32_t& backward = record.next == kNone ? group.last_member : records_[record.next].previous;
  forward = record.next;
  backward = record.previous;
  --group.members;
  vacate(agent);
}

Vec2 Bodies::wanted_velocity(const MovingBody& body) const {
  const bool differs = body.is(MovingBody::game_moved) && (body.is(MovingBody::flying) || !body.is_held());
  return wide(differs ? records_[body.agent].wanted_velocity : body.velocity);
}

void Bodies::drive(std::uint32_t agent, const Drive& drive) {
  MovingBody& body = this->agent(agent);
  body.wish = narrow(drive.velocity);
  body.target = narrow(drive.aim.value_or(drive.velocity));
  body.speed = static_cast<float>(drive.top_speed);
  body.set(MovingBody::anchored, drive.anchored);
}

void Bodies::face(std::uint32_t agent, Vec2 way) {
  MovingBody& body = this->agent(agent);
  body.heading = narrow(unit(way, wide(body.heading)));
}

void Bodies::set_game_moved(std::uint32_t agent, bool game_moved) {
  MovingBody& body = this->agent(agent);
  if (body.is(MovingBody::game_moved) == game_moved) return;
  body.set(MovingBody::game_moved, game_moved);
  records_[agent].wanted_velocity = game_moved ? body.velocity : Float2{};
}

bool Bodies::keeps_to_link(std::uint32_t agent, Vec3 position) const {
  const MovingBody& body = this->agent(agent);
  if (!body.is(MovingBody::on_link)) return false;
  const LinkCrossing& crossing = *crossing_of(agent);
  if (!body.is(MovingBody::game_moved) && !crossing.held)
    return distance(flat(position), body.place) <= kSamePlaceMetres;
  return segment_distance(flat(position), flat(crossing.from), flat(crossing.to)) <= kJumpMetres;
}

bool Bodies::is_near(std::uint32_t agent, Vec3 position) const {
  const MovingBody& body = this->agent(agent);
  const NavMesh& mesh = *groups_[body.group].view.mesh;
  const bool is_on_its_floor = !mesh.layered() || std::abs(position.y - body.y) < 1;
  return !body.is(MovingBody::on_link) && is_on_its_floor && distance(flat(position), body.place) <= snap_reach(mesh);
}

std::optional<MeshPoint> Bodies::ground_near(std::uint32_t agent, Vec3 position) const {
  const MovingBody& body = this->agent(agent);
  const GroupState& group = groups_[body.group];
  if (!body.is_trapped() && flat(position) == body.place) return body.point();
  if (const std::optional<MeshPoint> ground = ground_at(*group.view.mesh, position, group.def.filter)) return ground;
  if (body.is_trapped()) return std::nullopt;
  return group.view.mesh->walk(body.point(), flat(position), group.def.filter);
}

bool Bodies::place(std::uint32_t agent, MeshPoint place, Vec2 velocity) {
  MovingBody& body = this->agent(agent);
  const GroupState& group = groups_[body.group];
  const Vec2 shift = flat(place.position) - body.place;
  const bool is_jump = body.is(MovingBody::on_link) || length(shift) > kJumpMetres ||
                       std::abs(place.position.y - body.y) > 1 + length(shift);
  if (body.is(MovingBody::on_link)) {
    report(LinkEvent::Type::ended, *crossing_of(agent));
    drop_crossing(agent);
    body.set(MovingBody::on_link, false);
  }
  body.set(MovingBody::groundless, false);
  body.put(place);
  body.clearance = is_jump ? 0 : body.clearance - static_cast<float>(length(shift));
  // A correction that gives no velocity does not make a marching member start from rest.
  const bool marches = !group.flock() && group.order.type != OrderType::idle && !body.is(MovingBody::game_moved);
  if (is_jump || !marches || velocity != Vec2{}) body.velocity = narrow(velocity);
  sorter_.forget_places();

  if (body.is(MovingBody::game_moved)) {
    if (velocity == Vec2{} && !is_jump && seconds_ > 0) body.velocity = narrow(shift / seconds_);
  } else if (is_jump || group.order.type == OrderType::idle) {
    body.heading = narrow(unit(velocity, wide(body.heading)));
    body.set(MovingBody::placed, true);
    body.set(MovingBody::anchored, false);
  }
  return is_jump;
}

}  // namespace covey
