// Paths, routes and cover: at once, in slices, and through a queue.
#include "c_api/call.hpp"

namespace covey::c_api {

struct CoverHooks {
  CoveyAcceptFunction accept = nullptr;
  CoveyScoreFunction score = nullptr;
  void* user = nullptr;
};

// A cover request whose callbacks lead, through `hooks`, to the C ones.
struct HookedCover {
  CoverRequest request;
  Owned<CoverHooks> hooks;
};

template <> struct Argument<const CoveyCoverRequest*> {
  HookedCover value;

  Status load(const CoveyCoverRequest* from) {
    if (from == nullptr) return bad_input(" is null");
    CoverRequest& request = value.request;
    COVEY_TRY(read(*from, request));
    if (from->has_target != 0) request.target = {from->target.x, from->target.y, from->target.z};
    if (from->accept == nullptr && from->score == nullptr) return {};
    value.hooks = make_owned<CoverHooks>(CoverHooks{from->accept, from->score, from->user});
    request.user = value.hooks.get();
    if (from->accept != nullptr) request.accept = accept;
    if (from->score != nullptr) request.score = score;
    return {};
  }
  HookedCover& get() { return value; }

  static bool accept(const CoverPoint& point, void* user) {
    const auto& hooks = *static_cast<const CoverHooks*>(user);
    const auto copy = to_c<CoveyCoverPoint>(point);
    return hooks.accept(&copy, hooks.user) != 0;
  }
  static double score(const CoverPoint& point, void* user) {
    const auto& hooks = *static_cast<const CoverHooks*>(user);
    const auto copy = to_c<CoveyCoverPoint>(point);
    return hooks.score(&copy, hooks.user);
  }
};

}  // namespace covey::c_api

using namespace covey;
using namespace covey::c_api;

struct CoveyPathSearch {
  std::shared_ptr<MapOwner> owner;
  PathSearch search;
};
struct CoveyAirPathSearch {
  std::shared_ptr<MapOwner> owner;
  AirPathSearch search;
};
struct CoveyRouteSearch {
  std::shared_ptr<MapOwner> owner;
  RouteSearch search;
};
struct CoveyCoverSearch {
  std::shared_ptr<MapOwner> owner;
  Owned<CoverHooks> hooks;
  CoverSearch search;
};
struct CoveyRequestQueue {
  std::shared_ptr<MapOwner> owner;
  mutable RequestQueue queue;
  Vector<Owned<CoverHooks>> hooks = {};  // by request index
  operator RequestQueue&() const { return queue; }
};

namespace {

// The old map is kept until the search has let go of it.
constexpr auto start_search = [](auto& handle, const CoveyMap& map, const auto& request) {
  Status status = handle.search.start(map, request);
  handle.owner = map.owner;
  return status;
};

Status start_cover(CoveyCoverSearch& handle, const CoveyMap& map, HookedCover& cover) {
  handle.hooks = std::move(cover.hooks);
  return start_search(handle, map, cover.request);
}

constexpr auto advance_search = [](auto& handle, std::uint64_t work) {
  const bool ended = handle.search.advance(work);
  return CoveySearchProgress{static_cast<CoveyBool>(ended), handle.search.work_done()};
};

// Like a Result, with no copy of the value.
template <class T> struct Borrowed : Status {
  const T* value;
  const T& operator*() const { return *value; }
};
template <class Search, class T> Borrowed<T> answer_of(const Search& search, const T& value) {
  return {search.status(), &value};
}

Result<Vector<CoverPoint>> find_hooked_cover(const Map& map, const HookedCover& cover) {
  return find_cover(map, cover.request);
}

Result<Vector<CoverPoint>> find_hooked_firing_positions(const Map& map, const HookedCover& cover) {
  return find_firing_positions(map, cover.request);
}

CoveyRequestQueue* create_queue(const CoveyMap& map) {
  return create(CoveyRequestQueue{map.owner, RequestQueue(map.owner->map())});
}

RequestId add_cover(CoveyRequestQueue& handle, HookedCover& cover, std::int32_t priority) {
  const RequestId id = handle.queue.add_cover(cover.request, priority);
  if (id.index >= handle.hooks.size()) handle.hooks.resize(id.index + 1);
  handle.hooks[id.index] = std::move(cover.hooks);
  return id;
}

}  // namespace

CoveyPathRequest covey_default_path_request() { return to_c<CoveyPathRequest>(); }
CoveyCondition covey_default_condition() { return to_c<CoveyCondition>(); }
CoveyAversion covey_default_aversion() { return to_c<CoveyAversion>(); }
CoveyRouteRequest covey_default_route_request() { return to_c<CoveyRouteRequest>(); }
CoveyCoverRequest covey_default_cover_request() { return to_c<CoveyCoverRequest>(); }
CoveyPeekRequest covey_default_peek_request() { return to_c<CoveyPeekRequest>(); }

CoveyStatus covey_map_find_path(const CoveyMap* map, const CoveyPathRequest* request, CoveyStore* store,
                                CoveyPath* path, CoveyError* error) {
  return COVEY_CALL(into(store, path), find_path, map, request);
}

CoveyStatus covey_map_plan_route(const CoveyMap* map, const CoveyRouteRequest* request, CoveyStore* store,
                                 CoveyRoute* route, CoveyError* error) {
  return COVEY_CALL(into(store, route), plan_route, map, request);
}

CoveyStatus covey_map_score_route(const CoveyMap* map, CoveyWaypoints waypoints, const CoveyRouteRequest* request,
                                  CoveyStore* store, CoveyRouteScore* score, CoveyError* error) {
  return COVEY_CALL(into(store, score), score_route, map, waypoints, request);
}

CoveyStatus covey_map_find_cover(const CoveyMap* map, const CoveyCoverRequest* request, CoveyStore* store,
                                 CoveyCoverPoints* points, CoveyError* error) {
  return COVEY_CALL(into(store, points), find_hooked_cover, map, request);
}

CoveyStatus covey_map_find_firing_positions(const CoveyMap* map, const CoveyCoverRequest* request, CoveyStore* store,
                                            CoveyCoverPoints* points, CoveyError* error) {
  return COVEY_CALL(into(store, points), find_hooked_firing_positions, map, request);
}

CoveyStatus covey_map_find_peek(const CoveyMap* map, const CoveyPeekRequest* request, CoveyPeeking* peeking,
                                CoveyError* error) {
  return COVEY_CALL(into(peeking), find_peek, map, request);
}

CoveyStatus covey_map_cover_edges(const CoveyMap* map, const CoveyBody* body, CoveyStore* store, CoveyCoverEdges* edges,
                                  CoveyError* error) {
  return COVEY_CALL(into(store, edges), cover_edges, map, body);
}

CoveyStatus covey_path_search_create(CoveyPathSearch** search, CoveyError* error) {
  return create_empty(search, error);
}

void covey_path_search_destroy(CoveyPathSearch* search) { destroy(search); }

CoveyStatus covey_path_search_start(CoveyPathSearch* search, const CoveyMap* map, const CoveyPathRequest* request,
                                    CoveyError* error) {
  return COVEY_CALL(NoAnswer(), start_search, search, map, request);
}

CoveyStatus covey_path_search_advance(CoveyPathSearch* search, uint64_t work, CoveySearchProgress* progress,
                                      CoveyError* error) {
  return COVEY_CALL(into(progress), advance_search, search, work);
}

CoveyStatus covey_path_search_answer(const CoveyPathSearch* search, CoveyStore* store, CoveyPath* path,
                                     CoveyError* error) {
  const auto answer = [](const CoveyPathSearch& ended) { return answer_of(ended.search, ended.search.path()); };
  return COVEY_CALL(into(store, path), answer, search);
}

CoveyFlight covey_default_flight() { return to_c<CoveyFlight>(); }
CoveyAirPathRequest covey_default_air_path_request() { return to_c<CoveyAirPathRequest>(); }

CoveyStatus covey_map_find_air_path(const CoveyMap* map, const CoveyAirPathRequest* request, CoveyStore* store,
                                    CoveyPath* path, CoveyError* error) {
  return COVEY_CALL(into(store, path), find_air_path, map, request);
}

CoveyStatus covey_map_score_air_path(const CoveyMap* map, const CoveyPath* path, const CoveyAirPathRequest* request,
                                     double time, CoveyStore* store, CoveyRoute* route, CoveyError* error) {
  return COVEY_CALL(into(store, route), score_air_path, map, path, request, time);
}

CoveyStatus covey_map_nearest_air_point(const CoveyMap* map, CoveyVec3 point, const CoveyBody* body,
                                        const CoveyFlight* flight, CoveyVec3* nearest, CoveyError* error) {
  return COVEY_CALL(into(nearest), nearest_air_point, map, point, body, flight);
}

CoveyStatus covey_map_air_line_is_clear(const CoveyMap* map, CoveyVec3 from, CoveyVec3 to, const CoveyBody* body,
                                        CoveyBool* clear, CoveyError* error) {
  return COVEY_CALL(into(clear), air_line_is_clear, map, from, to, body);
}

CoveyStatus covey_map_sees_flyer(const CoveyMap* map, const CoveyThreat* threat, double time, CoveyVec3 position,
                                 const CoveyBody* body, CoveyBool* seen, CoveyError* error) {
  return COVEY_CALL(into(seen), sees_flyer, map, threat, time, position, body);
}

CoveyStatus covey_air_path_search_create(CoveyAirPathSearch** search, CoveyError* error) {
  return create_empty(search, error);
}

void covey_air_path_search_destroy(CoveyAirPathSearch* search) { destroy(search); }

CoveyStatus covey_air_path_search_start(CoveyAirPathSearch* search, const CoveyMap* map,
                                        const CoveyAirPathRequest* request, CoveyError* error) {
  return COVEY_CALL(NoAnswer(), start_search, search, map, request);
}

CoveyStatus covey_air_path_search_advance(CoveyAirPathSearch* search, uint64_t work, CoveySearchProgress* progress,
                                          CoveyError* error) {
  return COVEY_CALL(into(progress), advance_search, search, work);
}

CoveyStatus covey_air_path_search_answer(const CoveyAirPathSearch* search, CoveyStore* store, CoveyPath* path,
                                         CoveyError* error) {
  const auto answer = [](const CoveyAirPathSearch& ended) { return answer_of(ended.search, ended.search.path()); };
  return COVEY_CALL(into(store, path), answer, search);
}

CoveyStatus covey_route_search_create(CoveyRouteSearch** search, CoveyError* error) {
  return create_empty(search, error);
}

void covey_route_search_destroy(CoveyRouteSearch* search) { destroy(search); }

CoveyStatus covey_route_search_start(CoveyRouteSearch* search, const CoveyMap* map, const CoveyRouteRequest* request,
                                     CoveyError* error) {
  return COVEY_CALL(NoAnswer(), start_search, search, map, request);
}

CoveyStatus covey_route_search_advance(CoveyRouteSearch* search, uint64_t work, CoveySearchProgress* progress,
                                       CoveyError* error) {
  return COVEY_CALL(into(progress), advance_search, search, work);
}

CoveyStatus covey_route_search_answer(const CoveyRouteSearch* search, CoveyStore* store, CoveyRoute* route,
                                      CoveyError* error) {
  const auto answer = [](const CoveyRouteSearch& ended) { return answer_of(ended.search, ended.search.route()); };
  return COVEY_CALL(into(store, route), answer, search);
}

CoveyStatus covey_cover_search_create(CoveyCoverSearch** search, CoveyError* error) {
  return create_empty(search, error);
}

void covey_cover_search_destroy(CoveyCoverSearch* search) { destroy(search); }

CoveyStatus covey_cover_search_start(CoveyCoverSearch* search, const CoveyMap* map, const CoveyCoverRequest* request,
                                     CoveyError* error) {
  return COVEY_CALL(NoAnswer(), start_cover, search, map, request);
}

CoveyStatus covey_cover_search_advance(CoveyCoverSearch* search, uint64_t work, CoveySearchProgress* progress,
                                       CoveyError* error) {
  return COVEY_CALL(into(progress), advance_search, search, work);
}

CoveyStatus covey_cover_search_answer(const CoveyCoverSearch* search, CoveyStore* store, CoveyCoverPoints* points,
                                      CoveyError* error) {
  const auto answer = [](const CoveyCoverSearch& ended) { return answer_of(ended.search, ended.search.points()); };
  return COVEY_CALL(into(store, points), answer, search);
}

CoveyStatus covey_request_queue_create(const CoveyMap* map, CoveyRequestQueue** queue, CoveyError* error) {
  return COVEY_CALL(into(queue), create_queue, map);
}

void covey_request_queue_destroy(CoveyRequestQueue* queue) { destroy(queue); }

CoveyStatus covey_request_queue_add_cover(CoveyRequestQueue* queue, const CoveyCoverRequest* request, int32_t priority,
                                          CoveyRequestId* id, CoveyError* error) {
  return COVEY_CALL(into(id), add_cover, queue, request, priority);
}

CoveyStatus covey_request_queue_add_path(CoveyRequestQueue* queue, const CoveyPathRequest* request, int32_t priority,
                                         CoveyRequestId* id, CoveyError* error) {
  return COVEY_CALL(into(id), &RequestQueue::add_path, queue, request, priority);
}

CoveyStatus covey_request_queue_add_route(CoveyRequestQueue* queue, const CoveyRouteRequest* request, int32_t priority,
                                          CoveyRequestId* id, CoveyError* error) {
  return COVEY_CALL(into(id), &RequestQueue::add_route, queue, request, priority);
}

CoveyStatus covey_request_queue_set_priority(CoveyRequestQueue* queue, CoveyRequestId id, int32_t priority,
                                             CoveyError* error) {
  return COVEY_CALL(NoAnswer(), &RequestQueue::set_priority, queue, id, priority);
}

CoveyStatus covey_request_queue_cancel(CoveyRequestQueue* queue, CoveyRequestId id, CoveyError* error) {
  return COVEY_CALL(NoAnswer(), &RequestQueue::cancel, queue, id);
}

CoveyStatus covey_request_queue_advance(CoveyRequestQueue* queue, uint64_t work, uint64_t* spent, CoveyError* error) {
  return COVEY_CALL(into(spent), &RequestQueue::advance, queue, work);
}

CoveyStatus covey_request_queue_ended(const CoveyRequestQueue* queue, CoveyStore* store, CoveyRequestIds* ids,
                                      CoveyError* error) {
  return COVEY_CALL(into(store, ids), &RequestQueue::ended, queue);
}

CoveyStatus covey_request_queue_has_ended(const CoveyRequestQueue* queue, CoveyRequestId id, CoveyBool* ended,
                                          CoveyError* error) {
  return COVEY_CALL(into(ended), &RequestQueue::has_ended, queue, id);
}

CoveyStatus covey_request_queue_waiting(const CoveyRequestQueue* queue, uint32_t* waiting, CoveyError* error) {
  return COVEY_CALL(into(waiting), &RequestQueue::waiting, queue);
}

CoveyStatus covey_request_queue_take_path(CoveyRequestQueue* queue, CoveyRequestId id, CoveyStore* store,
                                          CoveyPath* path, CoveyError* error) {
  return COVEY_CALL(into(store, path), &RequestQueue::take_path, queue, id);
}

CoveyStatus covey_request_queue_take_route(CoveyRequestQueue* queue, CoveyRequestId id, CoveyStore* store,
                                           CoveyRoute* route, CoveyError* error) {
  return COVEY_CALL(into(store, route), &RequestQueue::take_route, queue, id);
}

CoveyStatus covey_request_queue_take_cover(CoveyRequestQueue* queue, CoveyRequestId id, CoveyStore* store,
                                           CoveyCoverPoints* points, CoveyError* error) {
  return COVEY_CALL(into(store, points), &RequestQueue::take_cover, queue, id);
}
