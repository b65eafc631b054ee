// Pairs each C struct with its C++ twin, field by field.
#pragma once

#include <concepts>
#include <tuple>
#include <type_traits>

#include "covey/covey.h"
#include "covey/debug_draw.hpp"
#include "covey/recast.hpp"
#include "covey/requests.hpp"
#include "covey/world.hpp"

namespace covey::c_api {

// Twin<C>::Type is the C++ type. Twin<C>::of(v) ties the fields of either, and kNames lists them.
template <class C> struct Twin { using Type = C; };

#define COVEY_TWIN(Name, ...)                                                 \
  template <> struct Twin<Covey##Name> {                                      \
    using Type = Name; /* NOLINT(bugprone-macro-parentheses) */               \
    static constexpr const char* kNames = #__VA_ARGS__;                       \
    template <class T> static auto of(T& v) { return std::tie(__VA_ARGS__); } \
  }

template <class C>
concept Array = requires(C array) {
  array.items[array.count];
};
template <Array C> struct Twin<C> {
  using Type = Vector<typename Twin<std::remove_cvref_t<decltype(*C().items)>>::Type>;
};
template <> struct Twin<CoveyTriangle> { using Type = std::array<std::uint32_t, 3>; };

COVEY_TWIN(Vec2, v.x, v.z);
COVEY_TWIN(Vec3, v.x, v.y, v.z);
COVEY_TWIN(Box2, v.min, v.max);
COVEY_TWIN(Box3, v.min, v.max);
COVEY_TWIN(Sector, v.angle, v.radius);
COVEY_TWIN(AreaFilter, v.forbidden);
COVEY_TWIN(TagCost, v.tags, v.factor);
COVEY_TWIN(ObstacleId, v.index, v.generation);
COVEY_TWIN(AreaId, v.index, v.generation);
COVEY_TWIN(LinkId, v.index, v.generation);
COVEY_TWIN(DoorId, v.index, v.generation);
COVEY_TWIN(ThreatId, v.index, v.generation);
COVEY_TWIN(GroupId, v.index, v.generation);
COVEY_TWIN(AgentId, v.index, v.generation);
COVEY_TWIN(RequestId, v.index, v.generation);
COVEY_TWIN(ObserverId, v.index, v.generation);
COVEY_TWIN(TargetId, v.index, v.generation);
COVEY_TWIN(Body, v.radius, v.stand_height, v.crouch_height, v.walk_speed, v.run_speed, v.crouch_speed, v.rise_time,
           v.stamina, v.recovery, v.visibility);
COVEY_TWIN(Patrol, v.points, v.speed);
COVEY_TWIN(Sweep, v.angle, v.period);
COVEY_TWIN(Threat, v.name, v.position, v.facing, v.view, v.awareness, v.hearing, v.eye_height, v.aim_time,
           v.forget_time, v.hit_rate, v.strength, v.patrol, v.sweep, v.user_data);
COVEY_TWIN(ThreatPose, v.position, v.facing);
COVEY_TWIN(TaskHook, v.workers, v.enqueue, v.finish, v.user);
COVEY_TWIN(LogHook, v.write, v.user);
COVEY_TWIN(ProgressHook, v.report, v.user);
COVEY_TWIN(Obstacle, v.polygon, v.holes, v.height, v.kind, v.base, v.user_data);
COVEY_TWIN(Area, v.polygon, v.holes, v.speed, v.visibility, v.tags, v.bridge, v.bottom, v.top, v.user_data, v.danger);
COVEY_TWIN(Link, v.from, v.to, v.two_way, v.seconds, v.kind, v.tags, v.enabled, v.user_data, v.capacity, v.found,
           v.arc_height);
COVEY_TWIN(Door, v.from, v.to, v.height, v.seconds, v.shut_after, v.tags, v.open, v.locked, v.user_data);
COVEY_TWIN(TriangleMesh, v.vertices, v.triangles);
COVEY_TWIN(Surface, v.mesh, v.clearance, v.stand_height);
COVEY_TWIN(Terrain, v.columns, v.rows, v.heights, v.max_slope);
COVEY_TWIN(Level, v.bounds, v.obstacles, v.areas, v.links, v.terrain, v.solid, v.surfaces, v.doors);
COVEY_TWIN(LevelChange, v.box, v.triangles, v.removed_obstacles, v.user_data);
COVEY_TWIN(LinkLimits, v.max_drop, v.max_jump, v.max_vault, v.max_climb, v.spacing, v.tags);
COVEY_TWIN(BakeOptions, v.bodies, v.progress, v.tasks, v.links, v.region_size);
COVEY_TWIN(Region, v.box, v.loaded);
COVEY_TWIN(MeshStats, v.triangles, v.vertices, v.islands, v.area, v.indexed);
COVEY_TWIN(MeshRay, v.end, v.blocked, v.normal);
COVEY_TWIN(PathRequest, v.start, v.goal, v.body, v.filter, v.allow_partial, v.costs, v.caution, v.tolerance);
COVEY_TWIN(PathPoint, v.position, v.link);
COVEY_TWIN(Path, v.points, v.length, v.seconds, v.start_snap, v.goal_snap, v.partial);
COVEY_TWIN(Flight, v.low, v.high, v.climb, v.follows_ground, v.least_speed, v.surface, v.scare_distance,
           v.calm_seconds);
COVEY_TWIN(AirPathRequest, v.start, v.goal, v.body, v.flight, v.allow_partial, v.threats, v.caution);
COVEY_TWIN(FlightState, v.aloft, v.pitch, v.bank, v.vertical_speed, v.wanted_vertical_speed);
COVEY_TWIN(Waypoint, v.position, v.gait, v.wait, v.link);
COVEY_TWIN(Condition, v.stamina, v.crouched, v.aims);
COVEY_TWIN(Aversion, v.centre, v.radius, v.cost);
COVEY_TWIN(CoverPlannerOptions, v.exposed_weight, v.distance_weight, v.angle_weight, v.printed_danger, v.deviation,
           v.reach);
COVEY_TWIN(RouteRequest, v.start, v.goal, v.threats, v.time, v.body, v.planner, v.caution, v.max_detour, v.variety,
           v.seed, v.within, v.filter, v.condition, v.aversions, v.cover, v.costs);
COVEY_TWIN(RiskTotals, v.seconds, v.exposed_seconds, v.longest_exposure, v.hazard, v.hit_chance);
COVEY_TWIN(Exposure, v.threat, v.begin, v.end, v.hazard);
COVEY_TWIN(RouteScore, v.seconds, v.exposed_seconds, v.longest_exposure, v.hazard, v.hit_chance, v.length, v.cost,
           v.stamina_debt, v.legs, v.threats, v.exposures);
COVEY_TWIN(Route, v.waypoints, v.score, v.start_snap, v.goal_snap);
COVEY_TWIN(CoverEdge, v.from, v.to, v.facing, v.height, v.posture, v.stops_fire, v.lean_left, v.lean_right,
           v.fire_over);
COVEY_TWIN(CoverValue, v.observation, v.concealment, v.protection, v.freedom);
COVEY_TWIN(CoverPoint, v.position, v.posture, v.facing, v.stops_fire, v.peek, v.peek_position, v.parts, v.value);
// Its target and callbacks are copied in queries.cpp.
COVEY_TWIN(CoverRequest, v.from, v.deviation, v.reach, v.threats, v.time, v.target_eye_height, v.firing_only, v.body,
           v.filter, v.weights, v.max_points, v.least_range, v.greatest_range);
COVEY_TWIN(PeekRequest, v.position, v.target, v.target_eye_height, v.body, v.filter);
COVEY_TWIN(Peeking, v.hidden, v.posture, v.has_line, v.peek, v.position);
COVEY_TWIN(Senses, v.notice_seconds, v.fade_seconds, v.suspicion, v.lose_seconds, v.memory_seconds, v.tell_seconds,
           v.tell_range, v.noise_factor, v.far_factor, v.edge_factor, v.crouch_factor, v.still_factor, v.run_factor);
COVEY_TWIN(Noise, v.position, v.radius, v.door_loss, v.team);
COVEY_TWIN(Awareness, v.target, v.agent, v.level, v.visible, v.spotted, v.known, v.told, v.position, v.velocity,
           v.time);
COVEY_TWIN(Observer, v.position, v.facing, v.view, v.awareness, v.hearing, v.eye_height, v.alertness, v.senses, v.team,
           v.user_data);
COVEY_TWIN(Target, v.position, v.velocity, v.posture, v.body, v.team, v.user_data);
COVEY_TWIN(Notice, v.type, v.observer, v.target, v.position);
COVEY_TWIN(BeliefDef, v.position, v.velocity, v.age, v.speed, v.range, v.body, v.filter);
COVEY_TWIN(ReportedShot, v.from, v.to, v.team);
COVEY_TWIN(BeliefCell, v.position, v.side, v.chance);
COVEY_TWIN(SearchGoal, v.found, v.position, v.cuts_off, v.seconds, v.facing);
COVEY_TWIN(Guarding, v.pause_seconds, v.look_seconds, v.inspect_seconds, v.alarm_seconds, v.search_seconds,
           v.search_range, v.catch_distance, v.alertness, v.investigators, v.search_gait, v.cuts_off);
COVEY_TWIN(GuardReport, v.state, v.seconds, v.place, v.target, v.awareness, v.cuts_off);
COVEY_TWIN(Fighting, v.shot_seconds, v.burst_seconds, v.duck_seconds, v.strike_seconds, v.preferred_range,
           v.cover_factor, v.suppression, v.noise_radius, v.flanks);
COVEY_TWIN(Stance, v.posture, v.look);
COVEY_TWIN(FlockWeights, v.cohesion, v.alignment, v.separation, v.obstacles, v.goal);
// Its force hook is copied in world.cpp, and its optional numbers in convert.hpp.
COVEY_TWIN(Steering, v.sensors, v.walls_block_sensors, v.weights, v.turn_rate, v.acceleration, v.avoidance, v.priority,
           v.time_gap, v.holds_ground, v.turning_radius);
COVEY_TWIN(SteeringReport, v.cohesion, v.alignment, v.separation, v.obstacles, v.goal, v.sensed);
COVEY_TWIN(Tactics, v.formation, v.spacing, v.replan_seconds, v.odds, v.bounding, v.covering_fire, v.pincer,
           v.omniscient, v.memory_seconds, v.slots);
COVEY_TWIN(GroupDef, v.name, v.kind, v.body, v.speed, v.caution, v.variety, v.filter, v.steering, v.tactics, v.team,
           v.weapon, v.planning_priority, v.user_data, v.costs, v.observes, v.senses, v.guarding, v.fighting);
COVEY_TWIN(Order, v.type, v.goal, v.goals, v.points, v.within, v.exit, v.target_group, v.target_threat, v.reach,
           v.facing, v.land);
COVEY_TWIN(Judgement, v.decision, v.reason, v.own_strength, v.enemy_strength, v.time);
COVEY_TWIN(Enemy, v.threat, v.agent);
COVEY_TWIN(MemberReport, v.agent, v.activity, v.stamina, v.has_reservation, v.reservation, v.target, v.peek,
           v.manoeuvre, v.suppression);
COVEY_TWIN(Sighting, v.enemy, v.agent, v.aim);
COVEY_TWIN(Contact, v.enemy, v.position, v.age);
COVEY_TWIN(SquadReport, v.judgement, v.overruled, v.members, v.sightings, v.contacts);
COVEY_TWIN(WorldDef, v.seed, v.tasks, v.log, v.simd, v.hits, v.planning_work, v.parallel_searches, v.game_damage);
COVEY_TWIN(AgentState, v.group, v.position, v.velocity, v.heading, v.gait, v.leader, v.arrived, v.hazard,
           v.wanted_velocity, v.mover, v.trapped, v.user_data, v.link, v.link_progress, v.link_reversed, v.queued_for,
           v.look, v.flight);
COVEY_TWIN(AgentPose, v.position, v.heading, v.gait, v.alive, v.leader, v.arrived, v.velocity, v.wanted_velocity,
           v.user_data, v.link, v.link_progress, v.look, v.flight);
COVEY_TWIN(PlanningStats, v.work, v.waiting);
COVEY_TWIN(MovedAgent, v.agent, v.from, v.to);
COVEY_TWIN(Event, v.type, v.time, v.group, v.agent, v.threat, v.other, v.decision, v.reason, v.own_strength,
           v.enemy_strength, v.link, v.door, v.user_data, v.position, v.chance, v.state);
COVEY_TWIN(RecastOptions, v.max_slope, v.max_step, v.headroom, v.cell_size, v.cell_height);

}  // namespace covey::c_api
