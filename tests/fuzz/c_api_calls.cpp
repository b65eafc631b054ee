// Reads its input as a sequence of C API calls, with good and bad arguments. A refused call must change nothing.
#include <fuzzer/FuzzedDataProvider.h>

#include <cstdio>
#include <cstdlib>
#include <limits>

#include "covey/covey.h"

namespace {

constexpr int kMaxCalls = 60;

void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "failed: %s\n", what);
  std::abort();
}

CoveyMap* bake_yard() {
  const CoveyVec2 corners[] = {{11, 5}, {13, 5}, {13, 18}, {11, 18}};
  CoveyObstacle wall = covey_default_obstacle();
  wall.polygon = {corners, 4};
  CoveyLevel level = covey_default_level();
  level.bounds = {{0, 0}, {24, 24}};
  level.obstacles = {&wall, 1};
  const CoveyBakeOptions options = covey_default_bake_options();
  CoveyMap* map = nullptr;
  require(covey_map_bake(&level, &options, &map, nullptr) == COVEY_OK, "the bake");
  return map;
}

class Game {
 public:
  Game(const CoveyMap* baked, const std::uint8_t* data, std::size_t size) : baked_(baked), input_(data, size) {
    def_.hits = byte() % 2;
    def_.planning_work = 2'000;
    covey_store_create(&store_, nullptr);
    covey_world_create(baked, &def_, &world_, nullptr);
    attach();
  }

  ~Game() {
    covey_world_destroy(world_);
    covey_map_destroy(map_);
    covey_request_queue_destroy(queue_);
    covey_store_destroy(store_);
  }

  void play() {
    for (int call = 0; call < kMaxCalls && input_.remaining_bytes() > 0; ++call) {
      const std::uint64_t before = hash();
      error_ = {};
      const int part = byte() % 8;
      const CoveyStatus status = part < 3   ? change_groups()
                                 : part < 6 ? change_world()
                                 : part < 7 ? change_map()
                                            : ask();
      if (status == COVEY_OK) continue;
      require(error_.status == status && error_.message[0] != '\0', "a refusal has a message");
      require(hash() == before, "a refused call changes nothing");
    }
  }

 private:
  std::uint8_t byte() { return input_.ConsumeIntegral<std::uint8_t>(); }

  // Mostly from 0 to 24.
  double number() {
    using Limits = std::numeric_limits<double>;
    constexpr double kOdd[] = {
        Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity(), Limits::max(), Limits::denorm_min(), -1, 1e7,
        COVEY_ON_GROUND};
    const int value = byte();
    return value < 248 ? value / 10.3 : kOdd[value - 248];
  }
  void vary(std::initializer_list<double*> fields) {
    const std::size_t index = byte();
    if (index < fields.size()) *fields.begin()[index] = number();
  }
  CoveyVec3 point() { return {number(), byte() < 250 ? 0 : number(), number()}; }
  template <class Id> Id id() {
    const std::uint32_t value = byte();
    return {value % 4, value < 192 ? 1 : value / 4 % 4};
  }
  template <class T> T* or_null(T* pointer) { return byte() == 255 ? nullptr : pointer; }
  CoveyPoints points() {
    for (CoveyVec3& each : points_) each = point();
    return {or_null(points_), byte() % 5U};
  }

  CoveyThreat threat() {
    CoveyThreat result = covey_default_threat();
    result.position = point();
    if (byte() % 4 == 1) result.patrol.points = points();
    vary({&result.facing.x, &result.view.angle, &result.view.radius, &result.awareness, &result.hearing,
          &result.eye_height, &result.aim_time, &result.forget_time, &result.hit_rate, &result.strength,
          &result.patrol.speed, &result.sweep.angle, &result.sweep.period});
    return result;
  }

  CoveyGroupDef group() {
    CoveyGroupDef result = covey_default_group_def();
    const int bits = byte();
    result.kind = bits & 1;
    result.team = bits >> 1 & 3;
    result.tactics.bounding = result.tactics.covering_fire = bits >> 3 & 1;
    result.tactics.pincer = bits >> 4 & 1;
    result.tactics.omniscient = bits >> 5 & 1;
    result.tactics.formation = bits >> 6;
    result.has_flight = bits == 2 || bits == 4;
    result.flight.follows_ground = bits == 4;
    if (result.has_flight != 0) {
      vary({&result.flight.low, &result.flight.high, &result.flight.climb, &result.flight.least_speed,
            &result.flight.surface});
    }
    vary({&result.speed, &result.caution, &result.variety, &result.body.radius, &result.body.run_speed,
          &result.body.stamina, &result.steering.turn_rate, &result.steering.acceleration, &result.steering.priority,
          &result.steering.weights.cohesion, &result.tactics.spacing, &result.tactics.replan_seconds,
          &result.tactics.odds});
    return result;
  }

  CoveyOrder order() {
    CoveyOrder result = covey_default_order();
    result.type = byte() % 13;
    result.goal = point();
    result.exit = byte() % 2;
    if (result.type == COVEY_ORDER_FOLLOW) result.points = points();
    if (byte() % 8 == 1) result.goals = points();
    result.target_group = id<CoveyGroupId>();
    result.target_threat = id<CoveyThreatId>();
    vary({&result.within, &result.reach});
    return result;
  }

  CoveyStatus change_groups() {
    const CoveyGroupDef def = group();
    const CoveyOrder command = order();
    CoveyGroupId added = id<CoveyGroupId>();
    CoveyAgentId agent = id<CoveyAgentId>();
    switch (byte() % 10) {
      case 0:
        return covey_world_set_group(world_, added, or_null(&def), &error_);
      case 1:
        return covey_world_set_order(world_, added, or_null(&command), &error_);
      case 2:
        return covey_world_remove_group(world_, added, &error_);
      case 3:
        return covey_world_overrule(world_, added, byte() % 5, &error_);
      case 4:
        return covey_world_add_agent(world_, added, point(), or_null(&agent), &error_);
      case 5:
        return covey_world_remove_agent(world_, agent, &error_);
      case 6:
        return covey_world_move_agent(world_, agent, point(), {number(), number()}, &error_);
      default:
        return covey_world_add_group(or_null(world_), &def, points(), &command, &added, &error_);
    }
  }

  CoveyStatus change_world() {
    const int choice = byte() % 8;
    if (choice > 3) return covey_world_step(world_, number() / 40 > 1 ? 1e9 : byte() / 400.0, &error_);
    if (choice == 3) return restore();
    const CoveyThreat guard = threat();
    CoveyThreatId added = id<CoveyThreatId>();
    if (choice == 2) return covey_world_remove_threat(world_, added, &error_);
    if (choice == 1) return covey_world_set_threat(world_, added, or_null(&guard), &error_);
    return covey_world_add_threat(world_, &guard, or_null(&added), &error_);
  }

  CoveyStatus change_map() {
    const CoveyVec2 corners[] = {
        {number(), number()}, {number(), number()}, {number(), number()}, {number(), number()}};
    CoveyObstacle obstacle = covey_default_obstacle();
    obstacle.polygon = {or_null(corners), 4U - byte() % 3};
    obstacle.kind = byte() % 4;
    CoveyLink link = covey_default_link();
    link.from = point();
    link.to = point();
    vary({&obstacle.height, &obstacle.base, &link.seconds});
    CoveyObstacleId obstacle_id = id<CoveyObstacleId>();
    CoveyLinkId link_id = id<CoveyLinkId>();
    switch (byte() % 7) {
      case 0:
        return covey_map_add_obstacle(or_null(map_), &obstacle, &obstacle_id, &error_);
      case 1:
        return covey_map_set_obstacle(map_, obstacle_id, &obstacle, &error_);
      case 2:
        return covey_map_move_obstacle(map_, obstacle_id, point(), &error_);
      case 3:
        return covey_map_remove_obstacle(map_, obstacle_id, &error_);
      case 4:
        return covey_map_add_link(map_, or_null(&link), &link_id, &error_);
      case 5:
        return covey_map_enable_link(map_, link_id, byte(), &error_);
      default:
        return covey_map_remove_link(map_, link_id, &error_);
    }
  }

  CoveyStatus ask() {
    const CoveyThreat guard = threat();
    CoveyPathRequest path = covey_default_path_request();
    CoveyRouteRequest route = covey_default_route_request();
    CoveyCoverRequest cover = covey_default_cover_request();
    path.start = route.start = cover.from = point();
    path.goal = route.goal = cover.target = point();
    route.threats = cover.threats = {&guard, 1};
    route.planner = byte() % 4;
    path.allow_partial = cover.has_target = byte() % 2;
    vary({&route.time, &route.caution, &route.max_detour, &route.variety, &route.within, &route.condition.stamina,
          &route.cover.reach, &cover.reach, &cover.deviation, &cover.time});
    CoveyRequestId request = id<CoveyRequestId>();
    std::uint64_t spent = 0;
    union {
      CoveyPath path;
      CoveyRoute route;
      CoveyCoverPoints cover;
      CoveySquadReport squad;
      CoveyWaypoints plan;
      CoveyVec3 point;
    } answer;
    switch (byte() % 13) {
      case 0:
        return covey_request_queue_add_path(queue_, &path, byte(), &request, &error_);
      case 1:
        return covey_request_queue_add_route(queue_, &route, byte(), &request, &error_);
      case 2:
        return covey_request_queue_add_cover(queue_, &cover, byte(), &request, &error_);
      case 3:
        return covey_request_queue_cancel(queue_, request, &error_);
      case 4:
        return covey_request_queue_take_path(queue_, request, store_, &answer.path, &error_);
      case 5:
        return covey_request_queue_take_route(queue_, request, store_, &answer.route, &error_);
      case 6:
        return covey_request_queue_take_cover(queue_, request, or_null(store_), &answer.cover, &error_);
      case 7:
        return covey_world_squad(world_, id<CoveyGroupId>(), store_, &answer.squad, &error_);
      case 8:
        return covey_world_plan(world_, id<CoveyAgentId>(), store_, &answer.plan, &error_);
      case 9:
        return covey_map_walk(map_, path.start, path.goal, &path.body, {}, &answer.point, &error_);
      case 10:
        return covey_map_random_point(map_, path.start, number(), byte(), &path.body, {}, &answer.point, &error_);
      default:
        return covey_request_queue_advance(queue_, std::uint64_t{100} * byte(), &spent, &error_);
    }
  }

  // Goes on in a restored copy, which must take the next step as the original does.
  CoveyStatus restore() {
    CoveyBytes snapshot;
    CoveyWorld* original = world_;
    covey_world_save(original, store_, &snapshot, nullptr);
    require(covey_world_restore(baked_, snapshot, &def_, &world_, &error_) == COVEY_OK, error_.message);
    covey_world_step(original, 0.1, nullptr);
    covey_world_step(world_, 0.1, nullptr);
    std::uint64_t expected = 0;
    covey_world_state_hash(original, &expected, nullptr);
    require(hash() == expected, "a restored world has the same future");
    covey_world_destroy(original);
    attach();
    return COVEY_OK;
  }

  void attach() {
    covey_map_destroy(map_);
    covey_request_queue_destroy(queue_);
    covey_world_map(world_, &map_, nullptr);
    covey_request_queue_create(map_, &queue_, nullptr);
  }

  std::uint64_t hash() const {
    std::uint64_t result = 0;
    covey_world_state_hash(world_, &result, nullptr);
    return result;
  }

  const CoveyMap* baked_;
  FuzzedDataProvider input_;
  CoveyWorldDef def_ = covey_default_world_def();
  CoveyVec3 points_[4] = {};
  CoveyError error_ = {};
  CoveyStore* store_ = nullptr;
  CoveyWorld* world_ = nullptr;
  CoveyMap* map_ = nullptr;
  CoveyRequestQueue* queue_ = nullptr;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const CoveyMap* const baked = bake_yard();
  Game(baked, data, size).play();
  return 0;
}
