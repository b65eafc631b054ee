// The functions of ABI version 0 whose structs have grown since. Written by bindings/c/check_abi.py --record.
// clang-format off
#include "older_abi/adapt.hpp"

namespace covey::older_abi::abi_0 {

struct CoveyObstacle {
  CoveyRing polygon;
  CoveyRings holes;
  double height;
  CoveyObstacleKind kind;
  double base;
  COVEY_OLDER_FIELDS(v.polygon, v.holes, v.height, v.kind, v.base)
};

COVEY_ARRAY(CoveyObstacle, CoveyObstacles);

struct CoveyArea {
  CoveyRing polygon;
  CoveyRings holes;
  double speed;
  double visibility;
  uint32_t tags;
  CoveyBool bridge;
  double bottom;
  double top;
  COVEY_OLDER_FIELDS(v.polygon, v.holes, v.speed, v.visibility, v.tags, v.bridge, v.bottom, v.top)
};

COVEY_ARRAY(CoveyArea, CoveyAreas);

struct CoveyLink {
  CoveyVec3 from;
  CoveyVec3 to;
  CoveyBool two_way;
  double seconds;
  CoveyLinkKind kind;
  uint32_t tags;
  CoveyBool enabled;
  COVEY_OLDER_FIELDS(v.from, v.to, v.two_way, v.seconds, v.kind, v.tags, v.enabled)
};

COVEY_ARRAY(CoveyLink, CoveyLinks);

struct CoveyLevel {
  CoveyBox2 bounds;
  CoveyObstacles obstacles;
  CoveyAreas areas;
  CoveyLinks links;
  CoveyTerrain terrain;
  CoveyTriangleMesh solid;
  CoveySurfaces surfaces;
  COVEY_OLDER_FIELDS(v.bounds, v.obstacles, v.areas, v.links, v.terrain, v.solid, v.surfaces)
};

struct CoveyBakeOptions {
  CoveyBodies bodies;
  CoveyProgressHook progress;
  COVEY_OLDER_FIELDS(v.bodies, v.progress)
};

struct CoveyLevelOptions {
  double scale;
  CoveyBool has_height_scale;
  double height_scale;
  CoveyUpAxis up;
  const char* layer;
  CoveyBool navmesh;
  CoveyLogHook log;
  COVEY_OLDER_FIELDS(v.scale, v.has_height_scale, v.height_scale, v.up, v.layer, v.navmesh, v.log)
};

struct CoveyThreat {
  const char* name;
  CoveyVec3 position;
  CoveyVec2 facing;
  CoveySector view;
  double awareness;
  double hearing;
  double eye_height;
  double aim_time;
  double forget_time;
  double hit_rate;
  double strength;
  CoveyPatrol patrol;
  CoveySweep sweep;
  COVEY_OLDER_FIELDS(v.name, v.position, v.facing, v.view, v.awareness, v.hearing, v.eye_height, v.aim_time,
      v.forget_time, v.hit_rate, v.strength, v.patrol, v.sweep)
};

struct CoveyPathRequest {
  CoveyVec3 start;
  CoveyVec3 goal;
  CoveyBody body;
  CoveyAreaFilter filter;
  CoveyBool allow_partial;
  COVEY_OLDER_FIELDS(v.start, v.goal, v.body, v.filter, v.allow_partial)
};

COVEY_ARRAY(CoveyThreat, CoveyThreats);

struct CoveyRouteRequest {
  CoveyVec3 start;
  CoveyVec3 goal;
  CoveyThreats threats;
  double time;
  CoveyBody body;
  CoveyPlanner planner;
  double caution;
  double max_detour;
  double variety;
  uint64_t seed;
  double within;
  CoveyAreaFilter filter;
  CoveyCondition condition;
  CoveyAversions aversions;
  CoveyCoverPlannerOptions cover;
  COVEY_OLDER_FIELDS(v.start, v.goal, v.threats, v.time, v.body, v.planner, v.caution, v.max_detour, v.variety, v.seed,
      v.within, v.filter, v.condition, v.aversions, v.cover)
};

struct CoveyCoverRequest {
  CoveyVec3 from;
  CoveyBool has_target;
  CoveyVec3 target;
  double deviation;
  double reach;
  CoveyThreats threats;
  double time;
  double target_eye_height;
  CoveyBool firing_only;
  CoveyBody body;
  CoveyAreaFilter filter;
  CoveyCoverValue weights;
  uint32_t max_points;
  CoveyAcceptFunction accept;
  CoveyScoreFunction score;
  void* user;
  COVEY_OLDER_FIELDS(v.from, v.has_target, v.target, v.deviation, v.reach, v.threats, v.time, v.target_eye_height,
      v.firing_only, v.body, v.filter, v.weights, v.max_points, v.accept, v.score, v.user)
};

struct CoveySteering {
  CoveySectors sensors;
  CoveyBool walls_block_sensors;
  CoveyFlockWeights weights;
  double turn_rate;
  double acceleration;
  CoveyBool avoidance;
  double priority;
  CoveyForceHook force;
  COVEY_OLDER_FIELDS(v.sensors, v.walls_block_sensors, v.weights, v.turn_rate, v.acceleration, v.avoidance, v.priority,
      v.force)
};

struct CoveyTactics {
  CoveyFormation formation;
  double spacing;
  double replan_seconds;
  double odds;
  CoveyBool bounding;
  CoveyBool covering_fire;
  CoveyBool pincer;
  CoveyBool omniscient;
  double memory_seconds;
  COVEY_OLDER_FIELDS(v.formation, v.spacing, v.replan_seconds, v.odds, v.bounding, v.covering_fire, v.pincer,
      v.omniscient, v.memory_seconds)
};

struct CoveyGroupDef {
  const char* name;
  CoveyGroupKind kind;
  CoveyBody body;
  double speed;
  double caution;
  double variety;
  CoveyAreaFilter filter;
  CoveySteering steering;
  CoveyTactics tactics;
  uint32_t team;
  CoveyThreat weapon;
  COVEY_OLDER_FIELDS(v.name, v.kind, v.body, v.speed, v.caution, v.variety, v.filter, v.steering, v.tactics, v.team,
      v.weapon)
};

struct CoveyOrder {
  CoveyOrderType type;
  CoveyVec3 goal;
  CoveyPoints goals;
  CoveyPoints points;
  double within;
  CoveyBool exit;
  CoveyGroupId target_group;
  CoveyThreatId target_threat;
  double reach;
  COVEY_OLDER_FIELDS(v.type, v.goal, v.goals, v.points, v.within, v.exit, v.target_group, v.target_threat, v.reach)
};

struct CoveyWorldDef {
  uint64_t seed;
  CoveyTaskHook tasks;
  CoveyLogHook log;
  CoveySimd simd;
  CoveyBool hits;
  uint64_t planning_work;
  COVEY_OLDER_FIELDS(v.seed, v.tasks, v.log, v.simd, v.hits, v.planning_work)
};

struct CoveyMemberReport {
  CoveyAgentId agent;
  CoveyActivity activity;
  double stamina;
  CoveyBool has_reservation;
  CoveyVec3 reservation;
  CoveyEnemy target;
  COVEY_OLDER_FIELDS(v.agent, v.activity, v.stamina, v.has_reservation, v.reservation, v.target)
};

COVEY_ARRAY(CoveyMemberReport, CoveyMemberReports);

struct CoveySquadReport {
  CoveyJudgement judgement;
  CoveyBool overruled;
  CoveyMemberReports members;
  CoveySightings sightings;
  CoveyContacts contacts;
  COVEY_OLDER_FIELDS(v.judgement, v.overruled, v.members, v.sightings, v.contacts)
};

struct CoveyAgentState {
  CoveyGroupId group;
  CoveyVec3 position;
  CoveyVec2 velocity;
  CoveyVec2 heading;
  CoveyGait gait;
  CoveyBool leader;
  CoveyBool arrived;
  double hazard;
  COVEY_OLDER_FIELDS(v.group, v.position, v.velocity, v.heading, v.gait, v.leader, v.arrived, v.hazard)
};

struct CoveyAgentPose {
  CoveyVec3 position;
  CoveyVec2 heading;
  CoveyGait gait;
  CoveyBool alive;
  CoveyBool leader;
  CoveyBool arrived;
  COVEY_OLDER_FIELDS(v.position, v.heading, v.gait, v.alive, v.leader, v.arrived)
};

struct CoveyEvent {
  CoveyEventType type;
  double time;
  CoveyGroupId group;
  CoveyAgentId agent;
  CoveyThreatId threat;
  CoveyAgentId other;
  CoveyDecision decision;
  CoveyStaticText reason;
  double own_strength;
  double enemy_strength;
  COVEY_OLDER_FIELDS(v.type, v.time, v.group, v.agent, v.threat, v.other, v.decision, v.reason, v.own_strength,
      v.enemy_strength)
};

#ifdef COVEY_WITH_RECAST
#undef covey_map_bake_with_recast
extern "C" CoveyStatus covey_map_bake_with_recast(const CoveyLevel* level, const CoveyBakeOptions* bake, const
    CoveyRecastOptions* options, CoveyMap** map, CoveyError* error) {
  return call_current(covey_map_bake_with_recast_abi1, level, bake, options, map, error);
}
#endif

#ifdef COVEY_WITH_IO
#undef covey_default_level_options
extern "C" CoveyLevelOptions covey_default_level_options() {
  return older_value<CoveyLevelOptions>(covey_default_level_options_abi1());
}
#endif

#ifdef COVEY_WITH_IO
#undef covey_read_level
extern "C" CoveyStatus covey_read_level(const char* path, const CoveyLevelOptions* options, CoveyStore* store,
    CoveyLevel* level, CoveyError* error) {
  return call_current(covey_read_level_abi1, path, options, store, level, error);
}
#endif

#ifdef COVEY_WITH_IO
#undef covey_map_open
extern "C" CoveyStatus covey_map_open(const char* path, const CoveyLevelOptions* options, const CoveyBakeOptions* bake,
    CoveyMap** map, CoveyError* error) {
  return call_current(covey_map_open_abi1, path, options, bake, map, error);
}
#endif

#undef covey_default_obstacle
extern "C" CoveyObstacle covey_default_obstacle() {
  return older_value<CoveyObstacle>(covey_default_obstacle_abi1());
}

#undef covey_default_area
extern "C" CoveyArea covey_default_area() {
  return older_value<CoveyArea>(covey_default_area_abi1());
}

#undef covey_default_link
extern "C" CoveyLink covey_default_link() {
  return older_value<CoveyLink>(covey_default_link_abi1());
}

#undef covey_default_level
extern "C" CoveyLevel covey_default_level() {
  return older_value<CoveyLevel>(covey_default_level_abi1());
}

#undef covey_default_bake_options
extern "C" CoveyBakeOptions covey_default_bake_options() {
  return older_value<CoveyBakeOptions>(covey_default_bake_options_abi1());
}

#undef covey_validate_level
extern "C" CoveyStatus covey_validate_level(const CoveyLevel* level, CoveyError* error) {
  return call_current(covey_validate_level_abi1, level, error);
}

#undef covey_validate_obstacle
extern "C" CoveyStatus covey_validate_obstacle(const CoveyObstacle* obstacle, CoveyError* error) {
  return call_current(covey_validate_obstacle_abi1, obstacle, error);
}

#undef covey_validate_link
extern "C" CoveyStatus covey_validate_link(const CoveyLink* link, CoveyError* error) {
  return call_current(covey_validate_link_abi1, link, error);
}

#undef covey_obstacles_from_cells
extern "C" CoveyStatus covey_obstacles_from_cells(CoveyBytes cells, uint32_t columns, CoveyVec2 corner, CoveyVec2 cell,
    CoveyObstacleKind kind, double height, CoveyStore* store, CoveyObstacles* obstacles, CoveyError* error) {
  return call_current(covey_obstacles_from_cells_abi1, cells, columns, corner, cell, kind, height, store, obstacles,
      error);
}

#undef covey_map_bake
extern "C" CoveyStatus covey_map_bake(const CoveyLevel* level, const CoveyBakeOptions* options, CoveyMap** map,
    CoveyError* error) {
  return call_current(covey_map_bake_abi1, level, options, map, error);
}

#undef covey_map_level
extern "C" CoveyStatus covey_map_level(const CoveyMap* map, CoveyStore* store, CoveyLevel* level, CoveyError* error) {
  return call_current(covey_map_level_abi1, map, store, level, error);
}

#undef covey_map_add_obstacle
extern "C" CoveyStatus covey_map_add_obstacle(CoveyMap* map, const CoveyObstacle* obstacle, CoveyObstacleId* id,
    CoveyError* error) {
  return call_current(covey_map_add_obstacle_abi1, map, obstacle, id, error);
}

#undef covey_map_set_obstacle
extern "C" CoveyStatus covey_map_set_obstacle(CoveyMap* map, CoveyObstacleId id, const CoveyObstacle* obstacle,
    CoveyError* error) {
  return call_current(covey_map_set_obstacle_abi1, map, id, obstacle, error);
}

#undef covey_map_obstacle
extern "C" CoveyStatus covey_map_obstacle(const CoveyMap* map, CoveyObstacleId id, CoveyStore* store, CoveyObstacle*
    obstacle, CoveyError* error) {
  return call_current(covey_map_obstacle_abi1, map, id, store, obstacle, error);
}

#undef covey_map_add_link
extern "C" CoveyStatus covey_map_add_link(CoveyMap* map, const CoveyLink* link, CoveyLinkId* id, CoveyError* error) {
  return call_current(covey_map_add_link_abi1, map, link, id, error);
}

#undef covey_map_link
extern "C" CoveyStatus covey_map_link(const CoveyMap* map, CoveyLinkId id, CoveyLink* link, CoveyError* error) {
  return call_current(covey_map_link_abi1, map, id, link, error);
}

#undef covey_map_sees
extern "C" CoveyStatus covey_map_sees(const CoveyMap* map, const CoveyThreat* threat, double time, CoveyVec3 position,
    CoveyGait gait, const CoveyBody* body, CoveyBool* seen, CoveyError* error) {
  return call_current(covey_map_sees_abi1, map, threat, time, position, gait, body, seen, error);
}

#undef covey_default_path_request
extern "C" CoveyPathRequest covey_default_path_request() {
  return older_value<CoveyPathRequest>(covey_default_path_request_abi1());
}

#undef covey_map_find_path
extern "C" CoveyStatus covey_map_find_path(const CoveyMap* map, const CoveyPathRequest* request, CoveyStore* store,
    CoveyPath* path, CoveyError* error) {
  return call_current(covey_map_find_path_abi1, map, request, store, path, error);
}

#undef covey_default_route_request
extern "C" CoveyRouteRequest covey_default_route_request() {
  return older_value<CoveyRouteRequest>(covey_default_route_request_abi1());
}

#undef covey_map_plan_route
extern "C" CoveyStatus covey_map_plan_route(const CoveyMap* map, const CoveyRouteRequest* request, CoveyStore* store,
    CoveyRoute* route, CoveyError* error) {
  return call_current(covey_map_plan_route_abi1, map, request, store, route, error);
}

#undef covey_map_score_route
extern "C" CoveyStatus covey_map_score_route(const CoveyMap* map, CoveyWaypoints waypoints, const CoveyRouteRequest*
    request, CoveyStore* store, CoveyRouteScore* score, CoveyError* error) {
  return call_current(covey_map_score_route_abi1, map, waypoints, request, store, score, error);
}

#undef covey_default_cover_request
extern "C" CoveyCoverRequest covey_default_cover_request() {
  return older_value<CoveyCoverRequest>(covey_default_cover_request_abi1());
}

#undef covey_map_find_cover
extern "C" CoveyStatus covey_map_find_cover(const CoveyMap* map, const CoveyCoverRequest* request, CoveyStore* store,
    CoveyCoverPoints* points, CoveyError* error) {
  return call_current(covey_map_find_cover_abi1, map, request, store, points, error);
}

#undef covey_path_search_start
extern "C" CoveyStatus covey_path_search_start(CoveyPathSearch* search, const CoveyMap* map, const CoveyPathRequest*
    request, CoveyError* error) {
  return call_current(covey_path_search_start_abi1, search, map, request, error);
}

#undef covey_route_search_start
extern "C" CoveyStatus covey_route_search_start(CoveyRouteSearch* search, const CoveyMap* map, const CoveyRouteRequest*
    request, CoveyError* error) {
  return call_current(covey_route_search_start_abi1, search, map, request, error);
}

#undef covey_cover_search_start
extern "C" CoveyStatus covey_cover_search_start(CoveyCoverSearch* search, const CoveyMap* map, const CoveyCoverRequest*
    request, CoveyError* error) {
  return call_current(covey_cover_search_start_abi1, search, map, request, error);
}

#undef covey_request_queue_add_path
extern "C" CoveyStatus covey_request_queue_add_path(CoveyRequestQueue* queue, const CoveyPathRequest* request, int32_t
    priority, CoveyRequestId* id, CoveyError* error) {
  return call_current(covey_request_queue_add_path_abi1, queue, request, priority, id, error);
}

#undef covey_request_queue_add_route
extern "C" CoveyStatus covey_request_queue_add_route(CoveyRequestQueue* queue, const CoveyRouteRequest* request, int32_t
    priority, CoveyRequestId* id, CoveyError* error) {
  return call_current(covey_request_queue_add_route_abi1, queue, request, priority, id, error);
}

#undef covey_request_queue_add_cover
extern "C" CoveyStatus covey_request_queue_add_cover(CoveyRequestQueue* queue, const CoveyCoverRequest* request, int32_t
    priority, CoveyRequestId* id, CoveyError* error) {
  return call_current(covey_request_queue_add_cover_abi1, queue, request, priority, id, error);
}

#undef covey_default_threat
extern "C" CoveyThreat covey_default_threat() {
  return older_value<CoveyThreat>(covey_default_threat_abi1());
}

#undef covey_validate_threat
extern "C" CoveyStatus covey_validate_threat(const CoveyThreat* threat, CoveyError* error) {
  return call_current(covey_validate_threat_abi1, threat, error);
}

#undef covey_pose_at
extern "C" CoveyStatus covey_pose_at(const CoveyThreat* threat, double time, CoveyThreatPose* pose, CoveyError* error) {
  return call_current(covey_pose_at_abi1, threat, time, pose, error);
}

#undef covey_default_steering
extern "C" CoveySteering covey_default_steering() {
  return older_value<CoveySteering>(covey_default_steering_abi1());
}

#undef covey_default_tactics
extern "C" CoveyTactics covey_default_tactics() {
  return older_value<CoveyTactics>(covey_default_tactics_abi1());
}

#undef covey_default_group_def
extern "C" CoveyGroupDef covey_default_group_def() {
  return older_value<CoveyGroupDef>(covey_default_group_def_abi1());
}

#undef covey_default_order
extern "C" CoveyOrder covey_default_order() {
  return older_value<CoveyOrder>(covey_default_order_abi1());
}

#undef covey_default_world_def
extern "C" CoveyWorldDef covey_default_world_def() {
  return older_value<CoveyWorldDef>(covey_default_world_def_abi1());
}

#undef covey_validate_group_def
extern "C" CoveyStatus covey_validate_group_def(const CoveyGroupDef* def, CoveyError* error) {
  return call_current(covey_validate_group_def_abi1, def, error);
}

#undef covey_world_create
extern "C" CoveyStatus covey_world_create(const CoveyMap* map, const CoveyWorldDef* def, CoveyWorld** world, CoveyError*
    error) {
  return call_current(covey_world_create_abi1, map, def, world, error);
}

#undef covey_world_restore
extern "C" CoveyStatus covey_world_restore(const CoveyMap* map, CoveyBytes snapshot, const CoveyWorldDef* def,
    CoveyWorld** world, CoveyError* error) {
  return call_current(covey_world_restore_abi1, map, snapshot, def, world, error);
}

#undef covey_world_add_group
extern "C" CoveyStatus covey_world_add_group(CoveyWorld* world, const CoveyGroupDef* def, CoveyPoints members, const
    CoveyOrder* order, CoveyGroupId* id, CoveyError* error) {
  return call_current(covey_world_add_group_abi1, world, def, members, order, id, error);
}

#undef covey_world_set_group
extern "C" CoveyStatus covey_world_set_group(CoveyWorld* world, CoveyGroupId id, const CoveyGroupDef* def, CoveyError*
    error) {
  return call_current(covey_world_set_group_abi1, world, id, def, error);
}

#undef covey_world_set_order
extern "C" CoveyStatus covey_world_set_order(CoveyWorld* world, CoveyGroupId id, const CoveyOrder* order, CoveyError*
    error) {
  return call_current(covey_world_set_order_abi1, world, id, order, error);
}

#undef covey_world_order
extern "C" CoveyStatus covey_world_order(const CoveyWorld* world, CoveyGroupId id, CoveyStore* store, CoveyOrder* order,
    CoveyError* error) {
  return call_current(covey_world_order_abi1, world, id, store, order, error);
}

#undef covey_world_group
extern "C" CoveyStatus covey_world_group(const CoveyWorld* world, CoveyGroupId id, CoveyStore* store, CoveyGroupDef*
    def, CoveyError* error) {
  return call_current(covey_world_group_abi1, world, id, store, def, error);
}

#undef covey_world_squad
extern "C" CoveyStatus covey_world_squad(const CoveyWorld* world, CoveyGroupId id, CoveyStore* store, CoveySquadReport*
    report, CoveyError* error) {
  return call_current(covey_world_squad_abi1, world, id, store, report, error);
}

#undef covey_world_agent
extern "C" CoveyStatus covey_world_agent(const CoveyWorld* world, CoveyAgentId id, CoveyAgentState* state, CoveyError*
    error) {
  return call_current(covey_world_agent_abi1, world, id, state, error);
}

#undef covey_world_copy_poses
extern "C" CoveyStatus covey_world_copy_poses(const CoveyWorld* world, CoveyAgentPose* poses, uint32_t count, uint32_t
    first, CoveyError* error) {
  return copy_poses(covey_world_copy_poses_abi1, world, poses, count, first, error);
}

#undef covey_world_add_threat
extern "C" CoveyStatus covey_world_add_threat(CoveyWorld* world, const CoveyThreat* threat, CoveyThreatId* id,
    CoveyError* error) {
  return call_current(covey_world_add_threat_abi1, world, threat, id, error);
}

#undef covey_world_set_threat
extern "C" CoveyStatus covey_world_set_threat(CoveyWorld* world, CoveyThreatId id, const CoveyThreat* threat,
    CoveyError* error) {
  return call_current(covey_world_set_threat_abi1, world, id, threat, error);
}

#undef covey_world_threat
extern "C" CoveyStatus covey_world_threat(const CoveyWorld* world, CoveyThreatId id, CoveyStore* store, CoveyThreat*
    threat, CoveyError* error) {
  return call_current(covey_world_threat_abi1, world, id, store, threat, error);
}

#undef covey_world_event
extern "C" CoveyStatus covey_world_event(const CoveyWorld* world, uint32_t index, CoveyEvent* event, CoveyError* error)
    {
  return call_current(covey_world_event_abi1, world, index, event, error);
}

}  // namespace covey::older_abi::abi_0
