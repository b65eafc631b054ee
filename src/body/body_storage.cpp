// Stores bodies in snapshots, and checks what is read back.
#include "base/errors.hpp"
#include "body/bodies.hpp"
#include "body/displacement.hpp"
#include "level/level_fields.hpp"

namespace covey {

template <class Archive> void fields(Archive& archive, Like<LinkCrossing> auto& crossing) {
  archive("agent", crossing.agent);
  archive("from", crossing.from);
  archive("to", crossing.to);
  archive("seconds", crossing.seconds);
  archive("elapsed", crossing.elapsed);
  archive("link", crossing.link);
  archive("reversed", crossing.reversed);
  archive("kind", crossing.kind);
  archive("arc_height", crossing.arc_height);
  archive("turn", crossing.turn);
  archive("held", crossing.held);
  archive("blocked_seconds", crossing.blocked_seconds);
}

// Between steps, only the ends of crossings can be waiting to be reported.
template <class Archive> void fields(Archive& archive, Like<LinkEvent> auto& event) {
  archive("agent", event.agent);
  archive("link", event.link);
}

namespace {

using FloatPair = std::array<float, 2>;

struct StoredBody {
  std::uint32_t agent = kNone;
  Vec3 position;
  std::uint32_t triangle_hint = kNone;
  FloatPair velocity = {}, heading = {1, 0}, wish = {}, wanted_velocity = {}, target = {};
  float speed = 0, clearance = 0;
  std::uint32_t leg = 0;
  std::uint16_t stalled = 0;
  bool trapped = false, anchored = false, placed = false, fresh = false, game_moved = false;
  bool leader = false, arrived = false, resting = false, has_target = false, last_leg = false;
  bool stranded = false, needs_way = false, sees_link = false, groundless = false;
  bool waits_turn = false, behind_settled = false;
};

struct StoredFlag {
  std::string_view name;
  bool StoredBody::*member;
  MovingBody::Flag flag;
};
// `on_link` follows from the crossings, and `queued` from the queues.
constexpr std::array<StoredFlag, 15> kStoredFlags = {
    {{"anchored", &StoredBody::anchored, MovingBody::anchored},
     {"placed", &StoredBody::placed, MovingBody::placed},
     {"fresh", &StoredBody::fresh, MovingBody::fresh},
     {"game_moved", &StoredBody::game_moved, MovingBody::game_moved},
     {"leader", &StoredBody::leader, MovingBody::leader},
     {"arrived", &StoredBody::arrived, MovingBody::arrived},
     {"resting", &StoredBody::resting, MovingBody::resting},
     {"has_target", &StoredBody::has_target, MovingBody::has_target},
     {"last_leg", &StoredBody::last_leg, MovingBody::last_leg},
     {"stranded", &StoredBody::stranded, MovingBody::stranded},
     {"needs_way", &StoredBody::needs_way, MovingBody::needs_way},
     {"sees_link", &StoredBody::sees_link, MovingBody::sees_link},
     {"groundless", &StoredBody::groundless, MovingBody::groundless},
     {"waits_turn", &StoredBody::waits_turn, MovingBody::waits_turn},
     {"behind_settled", &StoredBody::behind_settled, MovingBody::behind_settled}}};

// The bodies are in order of agent. Only "agent" and "position" must be there.
template <class Archive> void body_columns(Archive& archive, Like<Vector<StoredBody>> auto& bodies) {
  archive.column("agent", bodies, &StoredBody::agent);
  archive.column("position", bodies, &StoredBody::position);
  archive.column("triangle_hint", bodies, &StoredBody::triangle_hint);
  archive.column("velocity", bodies, &StoredBody::velocity);
  archive.column("heading", bodies, &StoredBody::heading);
  archive.column("wish", bodies, &StoredBody::wish);
  archive.column("wanted_velocity", bodies, &StoredBody::wanted_velocity);
  archive.column("target", bodies, &StoredBody::target);
  archive.column("speed", bodies, &StoredBody::speed);
  archive.column("clearance", bodies, &StoredBody::clearance);
  archive.column("leg", bodies, &StoredBody::leg);
  archive.column("stalled_milliseconds", bodies, &StoredBody::stalled);
  archive.column("trapped", bodies, &StoredBody::trapped);
  for (const StoredFlag& flag : kStoredFlags) archive.column(flag.name, bodies, flag.member);
}

// What a flyer has besides its body. They are in order of agent.
struct StoredFlyer {
  std::uint32_t agent = kNone;
  float rise = 0, velocity_y = 0, target_y = 0, lean = 0;
};

template <class Archive> void flyer_columns(Archive& archive, Like<Vector<StoredFlyer>> auto& flyers) {
  archive.column("flyer_agent", flyers, &StoredFlyer::agent);
  archive.column("flyer_rise", flyers, &StoredFlyer::rise);
  archive.column("flyer_velocity_y", flyers, &StoredFlyer::velocity_y);
  archive.column("flyer_target_y", flyers, &StoredFlyer::target_y);
  archive.column("flyer_lean", flyers, &StoredFlyer::lean);
}

FloatPair pair_of(Float2 v) { return {v.x, v.z}; }
Float2 float2_of(FloatPair v) { return {v[0], v[1]}; }

StoredBody to_stored(const MovingBody& body, const NavMesh& mesh, Float2 wanted_velocity) {
  const bool is_on_mesh = body.triangle != kNone && !body.is(MovingBody::on_link);
  StoredBody stored = {.agent = body.agent,
                       .position = body.point().position,
                       .triangle_hint = is_on_mesh ? mesh.stored_hint(body.triangle) : kNone,
                       .velocity = pair_of(body.velocity),
                       .heading = pair_of(body.heading),
                       .wish = pair_of(body.wish),
                       .wanted_velocity = pair_of(wanted_velocity),
                       .target = pair_of(body.target),
                       .speed = body.speed,
                       .clearance = body.clearance,
                       .leg = body.leg,
                       .stalled = static_cast<std::uint16_t>(body.stalled),
                       .trapped = body.is_trapped()};
  for (const StoredFlag& flag : kStoredFlags) stored.*flag.member = body.is(flag.flag);
  return stored;
}

// It is left on no triangle.
void from_stored(const StoredBody& stored, MovingBody& body) {
  body.put({stored.position});
  body.velocity = float2_of(stored.velocity);
  body.heading = float2_of(stored.heading);
  body.wish = float2_of(stored.wish);
  body.target = float2_of(stored.target);
  body.speed = stored.speed;
  body.clearance = stored.trapped ? 0 : stored.clearance;
  body.leg = stored.leg;
  body.stalled = stored.stalled;
  for (const StoredFlag& flag : kStoredFlags) body.set(flag.flag, stored.*flag.member);
}

bool is_place(Vec3 point) { return point.y != kOnGround && check_point("", point); }

bool numbers_are_in_range(const StoredBody& body) {
  const auto is_small = [](float number) { return std::abs(number) < 1e13F; };
  for (const FloatPair& pair : {body.velocity, body.wish, body.wanted_velocity, body.target}) {
    if (!is_small(pair[0]) || !is_small(pair[1])) return false;
  }
  const double heading_length = length(wide(float2_of(body.heading)));
  return std::abs(body.speed) < 1e7F && is_small(body.clearance) && std::abs(heading_length - 1) < 0.01;
}

// On no triangle, for one that stays trapped.
MeshPoint ground_for_stored(const GroupState& group, const StoredBody& stored, bool patched) {
  const NavMesh& mesh = *group.view.mesh;
  const AreaFilter filter = group.def.filter;
  if (!patched) {
    if (stored.trapped) return {stored.position};
    const std::optional<MeshPoint> hinted = mesh.find_hinted(stored.position, stored.triangle_hint);
    if (hinted && mesh.open(hinted->triangle, filter)) return {stored.position, hinted->triangle};
  }
  if (const std::optional<MeshPoint> ground = ground_at(mesh, stored.position, filter)) return *ground;
  if (stored.groundless) return ground_for_trapped(group, stored.position).value_or(MeshPoint{stored.position});
  const bool is_under_obstacle = stored.trapped && ground_at(*group.view.base, stored.position, {});
  return is_under_obstacle ? MeshPoint{stored.position} : group.nearest_ground_if_loaded(stored.position);
}

}  // namespace

void Bodies::make_slots(std::uint32_t groups, std::uint32_t agents) {
  groups_.resize(groups);
  records_.resize(agents);
  indices_.resize(agents, kNone);
}

void Bodies::save(RecordWriter& writer) const {
  Vector<StoredBody> stored;
  Vector<StoredFlyer> flyers;
  for (std::uint32_t index = 0; index < count_of(records_); ++index) {
    if (index_of(index) == kNone) continue;
    const MovingBody& body = agent(index);
    stored.push_back(to_stored(body, *groups_[body.group].view.mesh, records_[index].wanted_velocity));
    if (!body.is(MovingBody::flying)) continue;
    const Flyer& own = flyer(index);
    flyers.push_back({index, own.rise, own.velocity_y, own.target_y, own.lean});
  }
  body_columns(writer, std::as_const(stored));
  if (!flyers.empty()) flyer_columns(writer, std::as_const(flyers));
  writer("link_crossings", crossings_);
  writer("next_crossing_turn", next_crossing_turn_);
  writer("ended_crossings", link_events_);
  queues_.save(writer);
  passages_.save(writer);
  writer("newly_trapped", newly_trapped_);
  writer("newcomers", newcomers_);
  writer("last_step_seconds", seconds_);
}

Status Bodies::load_crossings(RecordReader& reader, bool patched) {
  reader("link_crossings", crossings_);
  reader("next_crossing_turn", next_crossing_turn_);
  reader("ended_crossings", link_events_);
  COVEY_TRY(reader.status());
  for (const LinkEvent& event : link_events_) {
    if (!holds(event.agent)) return bad_input("a crossing has ended for no agent");
  }
  for (LinkCrossing& crossing : crossings_) {
    const bool times_hold =
        crossing.elapsed >= 0 && crossing.seconds >= 0 && crossing.seconds < kMaxTime && crossing.blocked_seconds >= 0;
    const bool arc_holds =
        is_place(crossing.from) && is_place(crossing.to) && check_range("", crossing.arc_height, 0, kMaxCoordinate);
    if (!holds(crossing.agent) || (agent(crossing.agent).flags & (MovingBody::on_link | MovingBody::flying)) != 0 ||
        !arc_holds || !times_hold)
      return bad_input("an agent is on a link that cannot be");
    MovingBody& body = agent(crossing.agent);
    const MeshPoint landing = groups_[body.group].nearest_ground(crossing.to);
    if (patched && groups_[body.group].is_loaded(crossing.to)) crossing.to = landing.position;
    body.set(MovingBody::on_link, true);
    body.triangle = landing.triangle;
  }
  const auto is_before = [](const LinkCrossing& a, const LinkCrossing& b) { return a.agent < b.agent; };
  std::sort(crossings_.begin(), crossings_.end(), is_before);
  return {};
}

// They are left with no place.
Status Bodies::load_flyers(RecordReader& reader) {
  Vector<StoredFlyer> stored;
  flyer_columns(reader, stored);
  COVEY_TRY(reader.status());
  for (const StoredFlyer& each : stored) {
    const bool may_fly = holds(each.agent) && groups_[agent(each.agent).group].def.flight;
    if (!may_fly || agent(each.agent).is(MovingBody::flying)) return bad_input("an agent is aloft that cannot be");
    if (!(std::abs(each.rise) < 0.999F &&
          std::abs(each.velocity_y) + std::abs(each.target_y) + std::abs(each.lean) < 1e13F))
      return bad_input("agent ", each.agent, " has a number that is out of range");
    lift(each.agent, {});
    flyer(each.agent) = {agent(each.agent), each.rise, each.velocity_y, each.target_y, each.lean};
  }
  return {};
}

Status Bodies::load(RecordReader& reader, bool patched, Vector<MovedBody>& moved) {
  Vector<StoredBody> stored;
  body_columns(reader, stored);
  reader("newly_trapped", newly_trapped_);
  newcomers_.clear();
  reader("newcomers", newcomers_);
  reader("last_step_seconds", seconds_);
  COVEY_TRY(reader.status());
  if (seconds_ != 0) COVEY_TRY(check_range("last_step_seconds", seconds_, 1e-7, 1));
  const auto is_agent = [&](std::uint32_t index) { return holds(index); };
  if (stored.size() != sorted_.size() || !std::all_of(newly_trapped_.begin(), newly_trapped_.end(), is_agent))
    return bad_input("its agents do not match its groups");

  COVEY_TRY(load_flyers(reader));
  COVEY_TRY(load_crossings(reader, patched));
  COVEY_TRY(queues_.load(reader, *this));
  COVEY_TRY(passages_.load(reader));
  if (patched) passages_.clear();
  for (std::size_t i = 0; i < stored.size(); ++i) {
    const StoredBody& each = stored[i];
    if (!is_agent(each.agent) || (i > 0 && each.agent <= stored[i - 1].agent))
      return bad_input("its agents do not match its groups");
    if (!is_place(each.position) || !numbers_are_in_range(each))
      return bad_input("agent ", each.agent, " has a number that is out of range");
    MovingBody& body = agent(each.agent);
    records_[each.agent].wanted_velocity = float2_of(each.wanted_velocity);
    if (body.is(MovingBody::flying)) {
      from_stored(each, body);
      continue;
    }
    const MeshPoint ground = body.is(MovingBody::on_link) ? MeshPoint{each.position, body.triangle}
                                                          : ground_for_stored(groups_[body.group], each, patched);
    from_stored(each, body);
    body.put(ground);
    body.set(MovingBody::groundless, body.is_trapped() && (each.groundless || !each.trapped));
    if (body.is_trapped() && !each.trapped) stop_trapped(body, true);
    // A height is a float, so it is exact only to a millimetre.
    const bool has_moved = flat_distance(ground.position, each.position) > NavMesh::kTolerance ||
                           std::abs(ground.position.y - each.position.y) > 1e-3;
    if (has_moved) moved.push_back({each.agent, each.position, ground.position});
    if (has_moved || patched || body.is_trapped()) body.clearance = 0;
  }
  return {};
}

}  // namespace covey
