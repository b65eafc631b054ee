/* The C form of world.hpp, group.hpp, flock.hpp, squad.hpp, guard.hpp, fight.hpp and order.hpp. The rules are in
 * covey.h. */
#ifndef COVEY_C_WORLD_H
#define COVEY_C_WORLD_H

#include "covey/c/perception.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct CoveyFlockWeights {
  double cohesion, alignment, separation, obstacles, goal;
} CoveyFlockWeights;
typedef CoveyVec2 (*CoveyForceFunction)(uint32_t agent_index, CoveyVec3 position, CoveyVec2 velocity, void* user);
typedef struct CoveyForceHook {
  CoveyForceFunction force;
  void* user;
} CoveyForceHook;
COVEY_ARRAY(CoveySector, CoveySectors);
typedef struct CoveySteering {
  CoveySectors sensors;
  CoveyBool walls_block_sensors;
  CoveyFlockWeights weights;
  double turn_rate, acceleration;
  CoveyBool avoidance;
  double priority;
  CoveyForceHook force;
  CoveyBool has_cohesion_scale;
  double cohesion_scale;
  CoveyBool has_drop_back;
  double drop_back;
  double time_gap; /* 0 for the default */
  CoveyBool holds_ground;
  double turning_radius;
} CoveySteering;
typedef struct CoveySteeringReport {
  double cohesion, alignment, separation, obstacles, goal;
  uint32_t sensed;
} CoveySteeringReport;

typedef uint8_t CoveyFormation;
enum { COVEY_FORMATION_COLUMN = 0, COVEY_FORMATION_LINE = 1, COVEY_FORMATION_WEDGE = 2, COVEY_FORMATION_SLOTS = 3 };
typedef struct CoveyTactics {
  CoveyFormation formation;
  double spacing, replan_seconds, odds;
  CoveyBool bounding, covering_fire, pincer, omniscient;
  double memory_seconds;
  CoveyRing slots;
} CoveyTactics;

typedef struct CoveyGuarding {
  double pause_seconds, look_seconds, inspect_seconds, alarm_seconds, search_seconds, search_range;
  double catch_distance, alertness;
  uint32_t investigators;
  CoveyGait search_gait;
  CoveyBool cuts_off;
} CoveyGuarding;
typedef uint8_t CoveyGuardState;
enum {
  COVEY_GUARD_CALM = 0,
  COVEY_GUARD_SUSPICIOUS = 1,
  COVEY_GUARD_INVESTIGATING = 2,
  COVEY_GUARD_CHASING = 3,
  COVEY_GUARD_SEARCHING = 4,
  COVEY_GUARD_RETURNING = 5
};
typedef struct CoveyGuardReport {
  CoveyGuardState state;
  double seconds;
  CoveyVec3 place;
  CoveyAgentId target;
  double awareness;
  CoveyBool cuts_off;
} CoveyGuardReport;

typedef struct CoveyFighting {
  double shot_seconds, burst_seconds, duck_seconds, strike_seconds;
  double preferred_range, cover_factor, suppression, noise_radius;
  CoveyBool flanks;
} CoveyFighting;
typedef uint8_t CoveyManoeuvre;
enum {
  COVEY_MANOEUVRE_NONE = 0,
  COVEY_MANOEUVRE_TAKE_COVER = 1,
  COVEY_MANOEUVRE_ADVANCE = 2,
  COVEY_MANOEUVRE_FLANK = 3,
  COVEY_MANOEUVRE_FALL_BACK = 4
};

typedef uint8_t CoveyGroupKind;
enum { COVEY_GROUP_FLOCK = 0, COVEY_GROUP_SQUAD = 1 };
typedef struct CoveyGroupDef {
  const char* name;
  CoveyGroupKind kind;
  CoveyBody body;
  double speed, caution, variety;
  CoveyAreaFilter filter;
  CoveySteering steering;
  CoveyTactics tactics;
  uint32_t team;
  CoveyThreat weapon;
  int32_t planning_priority;
  uint64_t user_data;
  CoveyTagCosts costs;
  CoveyBool observes;
  /* Each of these stands for its default if it is all zeros. */
  CoveySenses senses;
  CoveyGuarding guarding;
  CoveyFighting fighting;
  CoveyBool has_flight;
  CoveyFlight flight;
} CoveyGroupDef;

typedef uint8_t CoveyOrderType;
enum {
  COVEY_ORDER_IDLE = 0,
  COVEY_ORDER_MOVE = 1,
  COVEY_ORDER_ROAM = 2,
  COVEY_ORDER_FOLLOW = 3,
  COVEY_ORDER_CHASE = 4,
  COVEY_ORDER_INTERCEPT = 5,
  COVEY_ORDER_SEEK = 6,
  COVEY_ORDER_FLEE = 7,
  COVEY_ORDER_EVADE = 8,
  COVEY_ORDER_WANDER = 9,
  COVEY_ORDER_HIDE = 10,
  COVEY_ORDER_ATTACK = 11,
  COVEY_ORDER_GUARD = 12,
  COVEY_ORDER_ENGAGE = 13
};
typedef struct CoveyOrder {
  CoveyOrderType type;
  CoveyVec3 goal;
  CoveyPoints goals, points;
  double within;
  CoveyBool exit;
  CoveyGroupId target_group;
  CoveyThreatId target_threat;
  double reach;
  CoveyVec2 facing;
  CoveyBool land;
} CoveyOrder;

typedef uint8_t CoveyDecision;
enum { COVEY_DECISION_ADVANCE = 0, COVEY_DECISION_FLANK = 1, COVEY_DECISION_HOLD = 2, COVEY_DECISION_FALL_BACK = 3 };
typedef uint8_t CoveyActivity;
enum {
  COVEY_ACTIVITY_HALTED = 0,
  COVEY_ACTIVITY_MOVING = 1,
  COVEY_ACTIVITY_WAITING = 2,
  COVEY_ACTIVITY_HIDING = 3,
  COVEY_ACTIVITY_WATCHING = 4,
  COVEY_ACTIVITY_FIRING = 5,
  COVEY_ACTIVITY_EXPOSED = 6
};
typedef struct CoveyJudgement {
  CoveyDecision decision;
  CoveyStaticText reason;
  double own_strength, enemy_strength, time;
} CoveyJudgement;
typedef struct CoveyEnemy {
  CoveyThreatId threat;
  CoveyAgentId agent;
} CoveyEnemy;
typedef struct CoveyMemberReport {
  CoveyAgentId agent;
  CoveyActivity activity;
  double stamina;
  CoveyBool has_reservation;
  CoveyVec3 reservation;
  CoveyEnemy target;
  CoveyPeek peek;
  CoveyManoeuvre manoeuvre;
  double suppression;
} CoveyMemberReport;
typedef struct CoveySighting {
  CoveyEnemy enemy;
  CoveyAgentId agent;
  double aim;
} CoveySighting;
typedef struct CoveyContact {
  CoveyEnemy enemy;
  CoveyVec3 position;
  double age;
} CoveyContact;
COVEY_ARRAY(CoveyMemberReport, CoveyMemberReports);
COVEY_ARRAY(CoveySighting, CoveySightings);
COVEY_ARRAY(CoveyContact, CoveyContacts);
typedef struct CoveySquadReport {
  CoveyJudgement judgement;
  CoveyBool overruled;
  CoveyMemberReports members;
  CoveySightings sightings;
  CoveyContacts contacts;
} CoveySquadReport;

typedef uint8_t CoveySimd;
enum { COVEY_SIMD_BEST = 0, COVEY_SIMD_BITS128 = 1, COVEY_SIMD_SCALAR = 2 };
typedef struct CoveyWorldDef {
  uint64_t seed;
  CoveyTaskHook tasks;
  CoveyLogHook log;
  CoveySimd simd;
  CoveyBool hits;
  uint64_t planning_work;
  uint32_t parallel_searches; /* 0 stands for the default */
  CoveyBool game_damage;
} CoveyWorldDef;

typedef uint8_t CoveyMover;
enum { COVEY_MOVER_WORLD = 0, COVEY_MOVER_GAME = 1 };
typedef struct CoveyStance {
  CoveyPosture posture;
  CoveyVec2 look;
} CoveyStance;
typedef struct CoveyFlightState {
  CoveyBool aloft;
  double pitch, bank, vertical_speed, wanted_vertical_speed;
} CoveyFlightState;
typedef struct CoveyAgentState {
  CoveyGroupId group;
  CoveyVec3 position;
  CoveyVec2 velocity, heading;
  CoveyGait gait;
  CoveyBool leader, arrived;
  double hazard;
  CoveyVec2 wanted_velocity;
  CoveyMover mover;
  CoveyBool trapped;
  uint64_t user_data;
  CoveyLinkId link;
  double link_progress;
  CoveyBool link_reversed;
  CoveyLinkId queued_for;
  CoveyVec2 look;
  CoveyFlightState flight;
} CoveyAgentState;
typedef struct CoveyAgentPose {
  CoveyVec3 position;
  CoveyVec2 heading;
  CoveyGait gait;
  CoveyBool alive, leader, arrived;
  CoveyVec2 velocity, wanted_velocity;
  uint64_t user_data;
  CoveyLinkId link;
  double link_progress;
  CoveyVec2 look;
  CoveyFlightState flight;
} CoveyAgentPose;
COVEY_ARRAY(CoveyNoise, CoveyNoises);
typedef struct CoveyReportedShot {
  CoveyVec3 from, to;
  uint32_t team;
} CoveyReportedShot;
COVEY_ARRAY(CoveyReportedShot, CoveyReportedShots);

typedef struct CoveyPlanningStats {
  uint64_t work;
  uint32_t waiting;
} CoveyPlanningStats;

typedef struct CoveyMovedAgent {
  CoveyAgentId agent;
  CoveyVec3 from, to;
} CoveyMovedAgent;
COVEY_ARRAY(CoveyMovedAgent, CoveyMovedAgents);

typedef uint8_t CoveyEventType;
enum {
  COVEY_EVENT_ARRIVED = 0,
  COVEY_EVENT_LEFT = 1,
  COVEY_EVENT_HIT = 2,
  COVEY_EVENT_REPLAN = 3,
  COVEY_EVENT_DECISION = 4,
  COVEY_EVENT_STRIKE = 5,
  COVEY_EVENT_TARGET_LOST = 6,
  COVEY_EVENT_UNREACHABLE = 7,
  COVEY_EVENT_TRAPPED = 8,
  COVEY_EVENT_LINK_STARTED = 9,
  COVEY_EVENT_LINK_ENDED = 10,
  COVEY_EVENT_DOOR_OPENED = 11,
  COVEY_EVENT_DOOR_SHUT = 12,
  COVEY_EVENT_LEVEL_CHANGED = 13,
  COVEY_EVENT_HALTED = 14,
  COVEY_EVENT_BLOCKED = 15,
  COVEY_EVENT_LEFT_BEHIND = 16,
  COVEY_EVENT_SUSPICIOUS = 17,
  COVEY_EVENT_SPOTTED = 18,
  COVEY_EVENT_LOST = 19,
  COVEY_EVENT_TOLD = 20,
  COVEY_EVENT_ALARM = 21,
  COVEY_EVENT_CAUGHT = 22,
  COVEY_EVENT_GUARD_STATE = 23,
  COVEY_EVENT_SHOT = 24,
  COVEY_EVENT_TOOK_OFF = 25,
  COVEY_EVENT_LANDED = 26
};
typedef struct CoveyEvent {
  CoveyEventType type;
  double time;
  CoveyGroupId group;
  CoveyAgentId agent;
  CoveyThreatId threat;
  CoveyAgentId other;
  CoveyDecision decision;
  CoveyStaticText reason;
  double own_strength, enemy_strength;
  CoveyLinkId link;
  CoveyDoorId door;
  uint64_t user_data;
  CoveyVec3 position;
  double chance;
  CoveyGuardState state;
} CoveyEvent;

COVEY_ARRAY(CoveyGroupId, CoveyGroupIds);
COVEY_ARRAY(CoveyAgentId, CoveyAgentIds);
COVEY_ARRAY(CoveyThreatId, CoveyThreatIds);

CoveySteering covey_default_steering(void);
CoveyTactics covey_default_tactics(void);
CoveyGuarding covey_default_guarding(void);
CoveyFighting covey_default_fighting(void);
CoveyGroupDef covey_default_group_def(void);
CoveyOrder covey_default_order(void);
CoveyWorldDef covey_default_world_def(void);
CoveyStatus covey_validate_group_def(const CoveyGroupDef* def, CoveyError* error);

/* One thread at a time may use a world, const or not. */
typedef struct CoveyWorld CoveyWorld;
CoveyStatus covey_world_create(const CoveyMap* map, const CoveyWorldDef* def, CoveyWorld** world, CoveyError* error);
CoveyStatus covey_world_restore(const CoveyMap* map, CoveyBytes snapshot, const CoveyWorldDef* def, CoveyWorld** world,
                                CoveyError* error);
CoveyStatus covey_world_restore_patched(const CoveyMap* map, CoveyBytes snapshot, const CoveyWorldDef* def,
                                        CoveyWorld** world, CoveyError* error);
/* The agents that covey_world_restore_patched had to move. There are none in a world that was made otherwise. */
CoveyStatus covey_world_moved_agents(const CoveyWorld* world, CoveyStore* store, CoveyMovedAgents* moved,
                                     CoveyError* error);
void covey_world_destroy(CoveyWorld* world);
/* A new handle to the world's own map, through which to change it between steps. Destroy it as any other. */
CoveyStatus covey_world_map(CoveyWorld* world, CoveyMap** map, CoveyError* error);
CoveyStatus covey_world_change_level(CoveyWorld* world, const CoveyLevelChange* change, CoveyError* error);

CoveyStatus covey_world_add_group(CoveyWorld* world, const CoveyGroupDef* def, CoveyPoints members,
                                  const CoveyOrder* order, CoveyGroupId* id, CoveyError* error);
CoveyStatus covey_world_set_group(CoveyWorld* world, CoveyGroupId id, const CoveyGroupDef* def, CoveyError* error);
CoveyStatus covey_world_set_order(CoveyWorld* world, CoveyGroupId id, const CoveyOrder* order, CoveyError* error);
CoveyStatus covey_world_order(const CoveyWorld* world, CoveyGroupId id, CoveyStore* store, CoveyOrder* order,
                              CoveyError* error);
CoveyStatus covey_world_remove_group(CoveyWorld* world, CoveyGroupId id, CoveyError* error);
CoveyStatus covey_world_group(const CoveyWorld* world, CoveyGroupId id, CoveyStore* store, CoveyGroupDef* def,
                              CoveyError* error);
CoveyStatus covey_world_groups(const CoveyWorld* world, CoveyStore* store, CoveyGroupIds* ids, CoveyError* error);
CoveyStatus covey_world_members(const CoveyWorld* world, CoveyGroupId id, CoveyStore* store, CoveyAgentIds* ids,
                                CoveyError* error);
CoveyStatus covey_world_squad(const CoveyWorld* world, CoveyGroupId id, CoveyStore* store, CoveySquadReport* report,
                              CoveyError* error);
CoveyStatus covey_world_overrule(CoveyWorld* world, CoveyGroupId id, CoveyDecision decision, CoveyError* error);
CoveyStatus covey_world_stop_overruling(CoveyWorld* world, CoveyGroupId id, CoveyError* error);

CoveyStatus covey_world_add_agent(CoveyWorld* world, CoveyGroupId group, CoveyVec3 position, CoveyAgentId* id,
                                  CoveyError* error);
CoveyStatus covey_world_remove_agent(CoveyWorld* world, CoveyAgentId id, CoveyError* error);
CoveyStatus covey_world_move_agent(CoveyWorld* world, CoveyAgentId id, CoveyVec3 position, CoveyVec2 velocity,
                                   CoveyError* error);
CoveyStatus covey_world_hold_crossing(CoveyWorld* world, CoveyAgentId id, double progress, CoveyError* error);
CoveyStatus covey_world_end_crossing(CoveyWorld* world, CoveyAgentId id, CoveyError* error);
CoveyStatus covey_world_set_mover(CoveyWorld* world, CoveyAgentId id, CoveyMover mover, CoveyError* error);
CoveyStatus covey_world_set_user_data(CoveyWorld* world, CoveyAgentId id, uint64_t user_data, CoveyError* error);
CoveyStatus covey_world_agent(const CoveyWorld* world, CoveyAgentId id, CoveyAgentState* state, CoveyError* error);
CoveyStatus covey_world_agent_count(const CoveyWorld* world, uint32_t* count, CoveyError* error);
CoveyStatus covey_world_agent_slots(const CoveyWorld* world, uint32_t* slots, CoveyError* error);
CoveyStatus covey_world_agent_at(const CoveyWorld* world, uint32_t index, CoveyAgentId* id, CoveyError* error);
/* Writes poses[i] for the agent of index `first + i`, for each i below `count`. */
CoveyStatus covey_world_copy_poses(const CoveyWorld* world, CoveyAgentPose* poses, uint32_t count, uint32_t first,
                                   CoveyError* error);
CoveyStatus covey_world_steering(const CoveyWorld* world, CoveyAgentId id, CoveySteeringReport* report,
                                 CoveyError* error);
CoveyStatus covey_world_plan(const CoveyWorld* world, CoveyAgentId id, CoveyStore* store, CoveyWaypoints* plan,
                             CoveyError* error);

CoveyStatus covey_world_set_stance(CoveyWorld* world, CoveyAgentId id, CoveyStance stance, CoveyError* error);
CoveyStatus covey_world_make_noise(CoveyWorld* world, const CoveyNoise* noise, CoveyError* error);
CoveyStatus covey_world_report_shot(CoveyWorld* world, CoveyVec3 from, CoveyVec3 to, uint32_t team, CoveyError* error);
CoveyStatus covey_world_noises(const CoveyWorld* world, CoveyStore* store, CoveyNoises* noises, CoveyError* error);
CoveyStatus covey_world_reported_shots(const CoveyWorld* world, CoveyStore* store, CoveyReportedShots* shots,
                                       CoveyError* error);
CoveyStatus covey_world_known_targets(const CoveyWorld* world, CoveyAgentId id, CoveyStore* store,
                                      CoveyKnownTargets* known, CoveyError* error);
CoveyStatus covey_world_guard(const CoveyWorld* world, CoveyAgentId id, CoveyGuardReport* report, CoveyError* error);
CoveyStatus covey_world_set_guard_state(CoveyWorld* world, CoveyAgentId id, CoveyGuardState state, CoveyVec3 place,
                                        CoveyError* error);
CoveyStatus covey_world_belief(const CoveyWorld* world, CoveyGroupId id, CoveyStore* store, CoveyBeliefCells* cells,
                               CoveyError* error);

CoveyStatus covey_world_add_threat(CoveyWorld* world, const CoveyThreat* threat, CoveyThreatId* id, CoveyError* error);
CoveyStatus covey_world_set_threat(CoveyWorld* world, CoveyThreatId id, const CoveyThreat* threat, CoveyError* error);
CoveyStatus covey_world_remove_threat(CoveyWorld* world, CoveyThreatId id, CoveyError* error);
CoveyStatus covey_world_threat(const CoveyWorld* world, CoveyThreatId id, CoveyStore* store, CoveyThreat* threat,
                               CoveyError* error);
CoveyStatus covey_world_threat_pose(const CoveyWorld* world, CoveyThreatId id, CoveyThreatPose* pose,
                                    CoveyError* error);
CoveyStatus covey_world_threats(const CoveyWorld* world, CoveyStore* store, CoveyThreatIds* ids, CoveyError* error);

CoveyStatus covey_world_step(CoveyWorld* world, double seconds, CoveyError* error);
CoveyStatus covey_world_time(const CoveyWorld* world, double* time, CoveyError* error);
/* What happened in the last step. */
CoveyStatus covey_world_event_count(const CoveyWorld* world, uint32_t* count, CoveyError* error);
CoveyStatus covey_world_event(const CoveyWorld* world, uint32_t index, CoveyEvent* event, CoveyError* error);
CoveyStatus covey_world_planning(const CoveyWorld* world, CoveyPlanningStats* stats, CoveyError* error);
CoveyStatus covey_world_state_hash(const CoveyWorld* world, uint64_t* hash, CoveyError* error);
CoveyStatus covey_world_save(const CoveyWorld* world, CoveyStore* store, CoveyBytes* snapshot, CoveyError* error);

#ifdef __cplusplus
}
#endif

#endif
