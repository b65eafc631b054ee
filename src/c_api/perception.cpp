// The functions of Perception and Belief, and those of World that have to do with them.
#include "c_api/call.hpp"

using namespace covey;
using namespace covey::c_api;

struct CoveyPerception {
  mutable Perception perception;
  operator Perception&() const { return perception; }
};

struct CoveyBelief {
  mutable Belief belief;
  operator Belief&() const { return belief; }
};

namespace {

template <class Handle, class T> Result<Handle*> handle_of(Result<T> made) {
  COVEY_TRY(made);
  return create(Handle{*std::move(made)});
}

Result<CoveyPerception*> restore_perception(const Vector<std::uint8_t>& bytes) {
  return handle_of<CoveyPerception>(Perception::restore(bytes));
}

Result<CoveyBelief*> start_belief(const Map& map, const BeliefDef& def) {
  return handle_of<CoveyBelief>(Belief::start(map, def));
}

Result<CoveyBelief*> restore_belief(const Vector<std::uint8_t>& bytes) {
  return handle_of<CoveyBelief>(Belief::restore(bytes));
}

template <class Owner, class Id> Result<Vector<Awareness>> list_known(const Owner& owner, Id id) {
  Vector<Awareness> known;
  COVEY_TRY(owner.known_targets(id, known));
  return known;
}

}  // namespace

CoveySenses covey_default_senses() { return to_c<CoveySenses>(); }
CoveyNoise covey_default_noise() { return to_c<CoveyNoise>(); }
CoveyObserver covey_default_observer() { return to_c<CoveyObserver>(); }
CoveyTarget covey_default_target() { return to_c<CoveyTarget>(); }
CoveyBeliefDef covey_default_belief_def() { return to_c<CoveyBeliefDef>(); }
CoveyGuarding covey_default_guarding() { return to_c<CoveyGuarding>(); }
CoveyFighting covey_default_fighting() { return to_c<CoveyFighting>(); }

CoveyStatus covey_perception_create(CoveyPerception** perception, CoveyError* error) {
  return create_empty(perception, error);
}

CoveyStatus covey_perception_restore(CoveyBytes bytes, CoveyPerception** perception, CoveyError* error) {
  return COVEY_CALL(into(perception), restore_perception, bytes);
}

void covey_perception_destroy(CoveyPerception* perception) { destroy(perception); }

CoveyStatus covey_perception_add_observer(CoveyPerception* perception, const CoveyObserver* observer,
                                          CoveyObserverId* id, CoveyError* error) {
  return COVEY_CALL(into(id), &Perception::add_observer, perception, observer);
}

CoveyStatus covey_perception_set_observer(CoveyPerception* perception, CoveyObserverId id,
                                          const CoveyObserver* observer, CoveyError* error) {
  return COVEY_CALL(NoAnswer(), &Perception::set_observer, perception, id, observer);
}

CoveyStatus covey_perception_remove_observer(CoveyPerception* perception, CoveyObserverId id, CoveyError* error) {
  return COVEY_CALL(NoAnswer(), &Perception::remove_observer, perception, id);
}

CoveyStatus covey_perception_observer(const CoveyPerception* perception, CoveyObserverId id, CoveyObserver* observer,
                                      CoveyError* error) {
  return COVEY_CALL(into(observer), &Perception::observer, perception, id);
}

CoveyStatus covey_perception_add_target(CoveyPerception* perception, const CoveyTarget* target, CoveyTargetId* id,
                                        CoveyError* error) {
  return COVEY_CALL(into(id), &Perception::add_target, perception, target);
}

CoveyStatus covey_perception_set_target(CoveyPerception* perception, CoveyTargetId id, const CoveyTarget* target,
                                        CoveyError* error) {
  return COVEY_CALL(NoAnswer(), &Perception::set_target, perception, id, target);
}

CoveyStatus covey_perception_remove_target(CoveyPerception* perception, CoveyTargetId id, CoveyError* error) {
  return COVEY_CALL(NoAnswer(), &Perception::remove_target, perception, id);
}

CoveyStatus covey_perception_target(const CoveyPerception* perception, CoveyTargetId id, CoveyTarget* target,
                                    CoveyError* error) {
  return COVEY_CALL(into(target), &Perception::target, perception, id);
}

CoveyStatus covey_perception_make_noise(CoveyPerception* perception, const CoveyNoise* noise, CoveyError* error) {
  return COVEY_CALL(NoAnswer(), &Perception::make_noise, perception, noise);
}

CoveyStatus covey_perception_forget(CoveyPerception* perception, CoveyObserverId id, CoveyError* error) {
  return COVEY_CALL(NoAnswer(), &Perception::forget, perception, id);
}

CoveyStatus covey_perception_step(CoveyPerception* perception, const CoveyMap* map, double seconds, uint64_t work,
                                  CoveyError* error) {
  return COVEY_CALL(NoAnswer(), &Perception::step, perception, map, seconds, work);
}

CoveyStatus covey_perception_time(const CoveyPerception* perception, double* time, CoveyError* error) {
  return COVEY_CALL(into(time), &Perception::time, perception);
}

CoveyStatus covey_perception_work_spent(const CoveyPerception* perception, uint64_t* work, CoveyError* error) {
  return COVEY_CALL(into(work), &Perception::work_spent, perception);
}

CoveyStatus covey_perception_notices(const CoveyPerception* perception, CoveyStore* store, CoveyNotices* notices,
                                     CoveyError* error) {
  return COVEY_CALL(into(store, notices), &Perception::notices, perception);
}

CoveyStatus covey_perception_awareness(const CoveyPerception* perception, CoveyObserverId observer,
                                       CoveyTargetId target, CoveyAwareness* awareness, CoveyError* error) {
  return COVEY_CALL(into(awareness), &Perception::awareness, perception, observer, target);
}

CoveyStatus covey_perception_known_targets(const CoveyPerception* perception, CoveyObserverId observer,
                                           CoveyStore* store, CoveyKnownTargets* known, CoveyError* error) {
  return COVEY_CALL(into(store, known), (list_known<Perception, ObserverId>), perception, observer);
}

CoveyStatus covey_perception_save(const CoveyPerception* perception, CoveyStore* store, CoveyBytes* bytes,
                                  CoveyError* error) {
  return COVEY_CALL(into(store, bytes), &Perception::save, perception);
}

CoveyStatus covey_belief_start(const CoveyMap* map, const CoveyBeliefDef* def, CoveyBelief** belief,
                               CoveyError* error) {
  return COVEY_CALL(into(belief), start_belief, map, def);
}

CoveyStatus covey_belief_restore(CoveyBytes bytes, CoveyBelief** belief, CoveyError* error) {
  return COVEY_CALL(into(belief), restore_belief, bytes);
}

void covey_belief_destroy(CoveyBelief* belief) { destroy(belief); }

CoveyStatus covey_belief_step(CoveyBelief* belief, const CoveyMap* map, double seconds, CoveyObservers searchers,
                              uint64_t work, CoveyError* error) {
  return COVEY_CALL(NoAnswer(), &Belief::step, belief, map, seconds, searchers, work);
}

CoveyStatus covey_belief_cells(const CoveyBelief* belief, CoveyStore* store, CoveyBeliefCells* cells,
                               CoveyError* error) {
  return COVEY_CALL(into(store, cells), &Belief::cells, belief);
}

CoveyStatus covey_belief_chance_near(const CoveyBelief* belief, CoveyVec3 point, double radius, double* chance,
                                     CoveyError* error) {
  return COVEY_CALL(into(chance), &Belief::chance_near, belief, point, radius);
}

CoveyStatus covey_belief_is_exhausted(const CoveyBelief* belief, CoveyBool* exhausted, CoveyError* error) {
  return COVEY_CALL(into(exhausted), &Belief::is_exhausted, belief);
}

CoveyStatus covey_belief_share(CoveyBelief* belief, const CoveyMap* map, CoveyObservers searchers, double speed,
                               CoveyStore* store, CoveySearchGoals* goals, CoveyError* error) {
  return COVEY_CALL(into(store, goals), &Belief::share, belief, map, searchers, speed);
}

CoveyStatus covey_belief_where_to_look(const CoveyBelief* belief, const CoveyMap* map, const CoveyObserver* searcher,
                                       CoveyVec2* way, CoveyError* error) {
  return COVEY_CALL(into(way), &Belief::where_to_look, belief, map, searcher);
}

CoveyStatus covey_belief_save(const CoveyBelief* belief, CoveyStore* store, CoveyBytes* bytes, CoveyError* error) {
  return COVEY_CALL(into(store, bytes), &Belief::save, belief);
}

CoveyStatus covey_world_set_stance(CoveyWorld* world, CoveyAgentId id, CoveyStance stance, CoveyError* error) {
  return COVEY_CALL(NoAnswer(), &World::set_stance, world, id, stance);
}

CoveyStatus covey_world_make_noise(CoveyWorld* world, const CoveyNoise* noise, CoveyError* error) {
  return COVEY_CALL(NoAnswer(), &World::make_noise, world, noise);
}

CoveyStatus covey_world_report_shot(CoveyWorld* world, CoveyVec3 from, CoveyVec3 to, uint32_t team, CoveyError* error) {
  return COVEY_CALL(NoAnswer(), &World::report_shot, world, from, to, team);
}

CoveyStatus covey_world_noises(const CoveyWorld* world, CoveyStore* store, CoveyNoises* noises, CoveyError* error) {
  return COVEY_CALL(into(store, noises), &World::noises, world);
}

CoveyStatus covey_world_reported_shots(const CoveyWorld* world, CoveyStore* store, CoveyReportedShots* shots,
                                       CoveyError* error) {
  return COVEY_CALL(into(store, shots), &World::reported_shots, world);
}

CoveyStatus covey_world_known_targets(const CoveyWorld* world, CoveyAgentId id, CoveyStore* store,
                                      CoveyKnownTargets* known, CoveyError* error) {
  return COVEY_CALL(into(store, known), (list_known<World, AgentId>), world, id);
}

CoveyStatus covey_world_guard(const CoveyWorld* world, CoveyAgentId id, CoveyGuardReport* report, CoveyError* error) {
  return COVEY_CALL(into(report), &World::guard, world, id);
}

CoveyStatus covey_world_set_guard_state(CoveyWorld* world, CoveyAgentId id, CoveyGuardState state, CoveyVec3 place,
                                        CoveyError* error) {
  return COVEY_CALL(NoAnswer(), &World::set_guard_state, world, id, As<GuardState>{state}, place);
}

CoveyStatus covey_world_belief(const CoveyWorld* world, CoveyGroupId id, CoveyStore* store, CoveyBeliefCells* cells,
                               CoveyError* error) {
  return COVEY_CALL(into(store, cells), &World::belief, world, id);
}
