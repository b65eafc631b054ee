/* The C form of path.hpp, flight.hpp, route.hpp, cover.hpp, requests.hpp and debug_draw.hpp. The rules are in covey.h.
 */
#ifndef COVEY_C_QUERIES_H
#define COVEY_C_QUERIES_H

#include "covey/c/map.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct CoveyPathRequest {
  CoveyVec3 start, goal;
  CoveyBody body;
  CoveyAreaFilter filter;
  CoveyBool allow_partial;
  CoveyTagCosts costs;
  double caution;
  double tolerance;
} CoveyPathRequest;
typedef struct CoveyPathPoint {
  CoveyVec3 position;
  CoveyLinkId link;
} CoveyPathPoint;
COVEY_ARRAY(CoveyPathPoint, CoveyPathPoints);
typedef struct CoveyPath {
  CoveyPathPoints points;
  double length, seconds, start_snap, goal_snap;
  CoveyBool partial;
} CoveyPath;

CoveyPathRequest covey_default_path_request(void);
CoveyStatus covey_map_find_path(const CoveyMap* map, const CoveyPathRequest* request, CoveyStore* store,
                                CoveyPath* path, CoveyError* error);

typedef uint8_t CoveyPlanner;
enum { COVEY_PLANNER_BEST = 0, COVEY_PLANNER_SHORTEST = 1, COVEY_PLANNER_COVER = 2 };
typedef struct CoveyWaypoint {
  CoveyVec3 position;
  CoveyGait gait;
  double wait;
  CoveyLinkId link;
} CoveyWaypoint;
COVEY_ARRAY(CoveyWaypoint, CoveyWaypoints);
typedef struct CoveyCondition {
  double stamina;
  CoveyBool crouched;
  CoveyDoubles aims;
} CoveyCondition;
typedef struct CoveyAversion {
  CoveyVec3 centre;
  double radius, cost;
} CoveyAversion;
COVEY_ARRAY(CoveyAversion, CoveyAversions);
typedef struct CoveyCoverPlannerOptions {
  double exposed_weight, distance_weight, angle_weight;
  CoveyBool printed_danger;
  double deviation, reach;
} CoveyCoverPlannerOptions;
typedef struct CoveyRouteRequest {
  CoveyVec3 start, goal;
  CoveyThreats threats;
  double time;
  CoveyBody body;
  CoveyPlanner planner;
  double caution, max_detour, variety;
  uint64_t seed;
  double within;
  CoveyAreaFilter filter;
  CoveyCondition condition;
  CoveyAversions aversions;
  CoveyCoverPlannerOptions cover;
  CoveyTagCosts costs;
} CoveyRouteRequest;

typedef struct CoveyRiskTotals {
  double seconds, exposed_seconds, longest_exposure, hazard, hit_chance;
} CoveyRiskTotals;
COVEY_ARRAY(CoveyRiskTotals, CoveyRisks);
typedef struct CoveyExposure {
  uint32_t threat;
  double begin, end, hazard;
} CoveyExposure;
COVEY_ARRAY(CoveyExposure, CoveyExposures);
typedef struct CoveyRouteScore {
  double seconds, exposed_seconds, longest_exposure, hazard, hit_chance;
  double length, cost, stamina_debt;
  CoveyRisks legs, threats;
  CoveyExposures exposures;
} CoveyRouteScore;
typedef struct CoveyRoute {
  CoveyWaypoints waypoints;
  CoveyRouteScore score;
  double start_snap, goal_snap;
} CoveyRoute;

CoveyCondition covey_default_condition(void);
CoveyAversion covey_default_aversion(void);
CoveyRouteRequest covey_default_route_request(void);
CoveyStatus covey_map_plan_route(const CoveyMap* map, const CoveyRouteRequest* request, CoveyStore* store,
                                 CoveyRoute* route, CoveyError* error);
CoveyStatus covey_map_score_route(const CoveyMap* map, CoveyWaypoints waypoints, const CoveyRouteRequest* request,
                                  CoveyStore* store, CoveyRouteScore* score, CoveyError* error);

typedef struct CoveyCoverEdge {
  CoveyVec3 from, to;
  CoveyVec2 facing;
  double height;
  CoveyPosture posture;
  CoveyBool stops_fire, lean_left, lean_right, fire_over;
} CoveyCoverEdge;
COVEY_ARRAY(CoveyCoverEdge, CoveyCoverEdges);
typedef struct CoveyCoverValue {
  double observation, concealment, protection, freedom;
} CoveyCoverValue;
typedef uint8_t CoveyPeek;
enum { COVEY_PEEK_NONE = 0, COVEY_PEEK_RISE = 1, COVEY_PEEK_LEAN_LEFT = 2, COVEY_PEEK_LEAN_RIGHT = 3 };
typedef struct CoveyCoverPoint {
  CoveyVec3 position;
  CoveyPosture posture;
  CoveyVec2 facing;
  CoveyBool stops_fire;
  CoveyPeek peek;
  CoveyVec3 peek_position;
  CoveyCoverValue parts;
  double value;
} CoveyCoverPoint;
COVEY_ARRAY(CoveyCoverPoint, CoveyCoverPoints);
typedef CoveyBool (*CoveyAcceptFunction)(const CoveyCoverPoint* point, void* user);
typedef double (*CoveyScoreFunction)(const CoveyCoverPoint* point, void* user);
typedef struct CoveyCoverRequest {
  CoveyVec3 from;
  CoveyBool has_target;
  CoveyVec3 target;
  double deviation, reach;
  CoveyThreats threats;
  double time, target_eye_height;
  CoveyBool firing_only;
  CoveyBody body;
  CoveyAreaFilter filter;
  CoveyCoverValue weights;
  uint32_t max_points;
  CoveyAcceptFunction accept;
  CoveyScoreFunction score;
  void* user;
  double least_range;
  double greatest_range; /* 0 for no limit */
} CoveyCoverRequest;
typedef struct CoveyPeekRequest {
  CoveyVec3 position, target;
  double target_eye_height;
  CoveyBody body;
  CoveyAreaFilter filter;
} CoveyPeekRequest;
typedef struct CoveyPeeking {
  CoveyBool hidden;
  CoveyPosture posture;
  CoveyBool has_line;
  CoveyPeek peek;
  CoveyVec3 position;
} CoveyPeeking;

CoveyCoverRequest covey_default_cover_request(void);
CoveyPeekRequest covey_default_peek_request(void);
CoveyStatus covey_map_find_cover(const CoveyMap* map, const CoveyCoverRequest* request, CoveyStore* store,
                                 CoveyCoverPoints* points, CoveyError* error);
CoveyStatus covey_map_find_firing_positions(const CoveyMap* map, const CoveyCoverRequest* request, CoveyStore* store,
                                            CoveyCoverPoints* points, CoveyError* error);
CoveyStatus covey_map_find_peek(const CoveyMap* map, const CoveyPeekRequest* request, CoveyPeeking* peeking,
                                CoveyError* error);
CoveyStatus covey_map_cover_edges(const CoveyMap* map, const CoveyBody* body, CoveyStore* store, CoveyCoverEdges* edges,
                                  CoveyError* error);

/* A search is started, advanced until it has ended, and asked for its answer. Keep it: it reuses its memory. */
typedef struct CoveySearchProgress {
  CoveyBool ended;
  uint64_t work_done;
} CoveySearchProgress;

typedef struct CoveyPathSearch CoveyPathSearch;
CoveyStatus covey_path_search_create(CoveyPathSearch** search, CoveyError* error);
void covey_path_search_destroy(CoveyPathSearch* search);
CoveyStatus covey_path_search_start(CoveyPathSearch* search, const CoveyMap* map, const CoveyPathRequest* request,
                                    CoveyError* error);
CoveyStatus covey_path_search_advance(CoveyPathSearch* search, uint64_t work, CoveySearchProgress* progress,
                                      CoveyError* error);
CoveyStatus covey_path_search_answer(const CoveyPathSearch* search, CoveyStore* store, CoveyPath* path,
                                     CoveyError* error);

typedef struct CoveyFlight {
  double low, high, climb;
  CoveyBool follows_ground;
  double least_speed, surface, scare_distance, calm_seconds;
} CoveyFlight;
typedef struct CoveyAirPathRequest {
  CoveyVec3 start, goal;
  CoveyBody body;
  CoveyFlight flight;
  CoveyBool allow_partial;
  CoveyThreats threats;
  double caution;
} CoveyAirPathRequest;
CoveyFlight covey_default_flight(void);
CoveyAirPathRequest covey_default_air_path_request(void);
CoveyStatus covey_map_find_air_path(const CoveyMap* map, const CoveyAirPathRequest* request, CoveyStore* store,
                                    CoveyPath* path, CoveyError* error);
CoveyStatus covey_map_score_air_path(const CoveyMap* map, const CoveyPath* path, const CoveyAirPathRequest* request,
                                     double time, CoveyStore* store, CoveyRoute* route, CoveyError* error);
CoveyStatus covey_map_nearest_air_point(const CoveyMap* map, CoveyVec3 point, const CoveyBody* body,
                                        const CoveyFlight* flight, CoveyVec3* nearest, CoveyError* error);
CoveyStatus covey_map_air_line_is_clear(const CoveyMap* map, CoveyVec3 from, CoveyVec3 to, const CoveyBody* body,
                                        CoveyBool* clear, CoveyError* error);
CoveyStatus covey_map_sees_flyer(const CoveyMap* map, const CoveyThreat* threat, double time, CoveyVec3 position,
                                 const CoveyBody* body, CoveyBool* seen, CoveyError* error);

typedef struct CoveyAirPathSearch CoveyAirPathSearch;
CoveyStatus covey_air_path_search_create(CoveyAirPathSearch** search, CoveyError* error);
void covey_air_path_search_destroy(CoveyAirPathSearch* search);
CoveyStatus covey_air_path_search_start(CoveyAirPathSearch* search, const CoveyMap* map,
                                        const CoveyAirPathRequest* request, CoveyError* error);
CoveyStatus covey_air_path_search_advance(CoveyAirPathSearch* search, uint64_t work, CoveySearchProgress* progress,
                                          CoveyError* error);
CoveyStatus covey_air_path_search_answer(const CoveyAirPathSearch* search, CoveyStore* store, CoveyPath* path,
                                         CoveyError* error);

typedef struct CoveyRouteSearch CoveyRouteSearch;
CoveyStatus covey_route_search_create(CoveyRouteSearch** search, CoveyError* error);
void covey_route_search_destroy(CoveyRouteSearch* search);
CoveyStatus covey_route_search_start(CoveyRouteSearch* search, const CoveyMap* map, const CoveyRouteRequest* request,
                                     CoveyError* error);
CoveyStatus covey_route_search_advance(CoveyRouteSearch* search, uint64_t work, CoveySearchProgress* progress,
                                       CoveyError* error);
CoveyStatus covey_route_search_answer(const CoveyRouteSearch* search, CoveyStore* store, CoveyRoute* route,
                                      CoveyError* error);

typedef struct CoveyCoverSearch CoveyCoverSearch;
CoveyStatus covey_cover_search_create(CoveyCoverSearch** search, CoveyError* error);
void covey_cover_search_destroy(CoveyCoverSearch* search);
CoveyStatus covey_cover_search_start(CoveyCoverSearch* search, const CoveyMap* map, const CoveyCoverRequest* request,
                                     CoveyError* error);
CoveyStatus covey_cover_search_advance(CoveyCoverSearch* search, uint64_t work, CoveySearchProgress* progress,
                                       CoveyError* error);
CoveyStatus covey_cover_search_answer(const CoveyCoverSearch* search, CoveyStore* store, CoveyCoverPoints* points,
                                      CoveyError* error);

COVEY_ARRAY(CoveyRequestId, CoveyRequestIds);
typedef struct CoveyRequestQueue CoveyRequestQueue;
CoveyStatus covey_request_queue_create(const CoveyMap* map, CoveyRequestQueue** queue, CoveyError* error);
void covey_request_queue_destroy(CoveyRequestQueue* queue);
CoveyStatus covey_request_queue_add_path(CoveyRequestQueue* queue, const CoveyPathRequest* request, int32_t priority,
                                         CoveyRequestId* id, CoveyError* error);
CoveyStatus covey_request_queue_add_route(CoveyRequestQueue* queue, const CoveyRouteRequest* request, int32_t priority,
                                          CoveyRequestId* id, CoveyError* error);
CoveyStatus covey_request_queue_add_cover(CoveyRequestQueue* queue, const CoveyCoverRequest* request, int32_t priority,
                                          CoveyRequestId* id, CoveyError* error);
CoveyStatus covey_request_queue_set_priority(CoveyRequestQueue* queue, CoveyRequestId id, int32_t priority,
                                             CoveyError* error);
CoveyStatus covey_request_queue_cancel(CoveyRequestQueue* queue, CoveyRequestId id, CoveyError* error);
CoveyStatus covey_request_queue_advance(CoveyRequestQueue* queue, uint64_t work, uint64_t* spent, CoveyError* error);
CoveyStatus covey_request_queue_ended(const CoveyRequestQueue* queue, CoveyStore* store, CoveyRequestIds* ids,
                                      CoveyError* error);
CoveyStatus covey_request_queue_has_ended(const CoveyRequestQueue* queue, CoveyRequestId id, CoveyBool* ended,
                                          CoveyError* error);
CoveyStatus covey_request_queue_waiting(const CoveyRequestQueue* queue, uint32_t* waiting, CoveyError* error);
/* A request that ended in an error gives that error, and is gone all the same. */
CoveyStatus covey_request_queue_take_path(CoveyRequestQueue* queue, CoveyRequestId id, CoveyStore* store,
                                          CoveyPath* path, CoveyError* error);
CoveyStatus covey_request_queue_take_route(CoveyRequestQueue* queue, CoveyRequestId id, CoveyStore* store,
                                           CoveyRoute* route, CoveyError* error);
CoveyStatus covey_request_queue_take_cover(CoveyRequestQueue* queue, CoveyRequestId id, CoveyStore* store,
                                           CoveyCoverPoints* points, CoveyError* error);

typedef uint8_t CoveyDrawStyle;
enum {
  COVEY_DRAW_MESH = 0,
  COVEY_DRAW_BORDER = 1,
  COVEY_DRAW_LINK = 2,
  COVEY_DRAW_COVER_HIGH = 3,
  COVEY_DRAW_COVER_LOW = 4,
  COVEY_DRAW_SECTOR = 5,
  COVEY_DRAW_ROUTE_RUN = 6,
  COVEY_DRAW_ROUTE_WALK = 7,
  COVEY_DRAW_ROUTE_CROUCH = 8,
  COVEY_DRAW_BELIEF = 9
};
typedef void (*CoveyLineFunction)(CoveyVec3 from, CoveyVec3 to, CoveyDrawStyle style, void* user);
typedef void (*CoveyTriangleFunction)(CoveyVec3 a, CoveyVec3 b, CoveyVec3 c, CoveyDrawStyle style, void* user);
typedef struct CoveyDebugDraw {
  CoveyLineFunction line;
  CoveyTriangleFunction triangle;
  void* user;
} CoveyDebugDraw;
CoveyStatus covey_colour_of(CoveyDrawStyle style, uint32_t* colour, CoveyError* error);
CoveyStatus covey_map_draw_mesh(const CoveyMap* map, CoveyDebugDraw draw, const CoveyBody* body, CoveyError* error);
CoveyStatus covey_map_draw_cover(const CoveyMap* map, CoveyDebugDraw draw, const CoveyBody* body, CoveyError* error);
CoveyStatus covey_draw_sector(CoveyVec3 centre, CoveyVec2 facing, CoveySector sector, CoveyDebugDraw draw,
                              CoveyError* error);
CoveyStatus covey_draw_route(CoveyWaypoints waypoints, CoveyDebugDraw draw, CoveyError* error);

#ifdef __cplusplus
}
#endif

#endif
