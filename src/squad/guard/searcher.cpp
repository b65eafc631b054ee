#include "squad/guard/searcher.hpp"

#include "map/map_version.hpp"
#include "squad/errands.hpp"
#include "squad/guard/guarding.hpp"

namespace covey {
namespace {

constexpr double kLookGap = 0.24;       // seconds between two looks of one guard at the belief
constexpr double kLongestGlance = 0.5;  // seconds that one look stands for
constexpr double kPickGap = 1;          // seconds between two goals of one guard
constexpr double kLayingSeconds = 1;    // for which the first goals wait for the cells ahead of the front
constexpr double kGoalRadius = 3;       // metres round a goal
constexpr double kClearedShare = 0.15;  // of the weight round a goal; with less left, it has been seen
constexpr double kWidestGlance = -0.3;  // the cosine from the way that it walks
constexpr double kArrivedMetres = 1;

}  // namespace

void Searcher::keep_search(const SquadContext& context, Budget& budget) {
  Squad& squad = context.squad;
  IntruderSearch& search = squad.intruder_search;
  const double time = context.field.time;
  views_.clear();
  for (const Member& member : squad.members) {
    views_.push_back(observer_view(context.def(), member.agent, context.position_of(member), context.look_of(member),
                                   context.def().body.head_height(member.gait), &member));
  }
  budget.charge(views_.size());
  search.belief.spread(context.group().view, views_, budget);
  const bool may_pick = search.belief.graph().is_whole() || time >= search.began + kLayingSeconds;
  const std::uint32_t count = count_of(squad.members);
  for (std::uint32_t turn = 0; turn < count && budget.has_work(); ++turn) {
    const std::uint32_t number = search.next_member % count;
    search.next_member = (number + 1) % count;
    Member& member = squad.members[number];
    if (!member.guard || context.is_trapped(member)) continue;
    const Guard& guard = *member.guard;
    if (time >= guard.looked_at + kLookGap) look(context, number, budget);
    if (guard.state == GuardState::searching && !guard.has_goal && may_pick && time >= guard.picked_at + kPickGap)
      pick_goal(context, member, budget);
  }
  search.belief.grow(context.group().view, budget);
}

void Searcher::look(const SquadContext& context, std::size_t number, Budget& budget) {
  Member& member = context.squad.members[number];
  Guard& guard = *member.guard;
  BeliefMap& belief = context.squad.intruder_search.belief;
  const Sight& sight = context.field.map->sight;
  const double time = context.field.time;
  belief.clear_view(sight, views_[number], std::min(kLongestGlance, time - std::exchange(guard.looked_at, time)),
                    budget);
  if (guard.state != GuardState::searching) return;

  const std::optional<Vec2> course = course_of(context, member);
  guard.gaze = belief.best_look(sight, views_[number], course.value_or(Vec2{}), kWidestGlance, budget).value_or(Vec2{});
  if (!guard.has_goal) return;
  if (guard.cuts_off) {
    guard.has_goal = time < guard.until;
    return;
  }
  const double weight = belief.weight_round(guard.place, kGoalRadius);
  const double metres = distance(context.position_of(member), guard.place);
  budget.charge(belief.reached().size() / 32);
  guard.goal_weight = std::max(guard.goal_weight, weight);
  if (is_free_of_errand(member) || metres < kArrivedMetres) {
    // What it cannot get to is given up.
    belief.clear_round(guard.place, metres < kGoalRadius ? kArrivedMetres : 2 * kGoalRadius);
    guard.has_goal = false;
  }
  if (weight < kClearedShare * guard.goal_weight) guard.has_goal = false;
}

void Searcher::pick_goal(const SquadContext& context, Member& member, Budget& budget) {
  IntruderSearch& search = context.squad.intruder_search;
  Guard& guard = *member.guard;
  const Guarding& settings = context.def().guarding;
  const Vec3 position = context.position_of(member);
  const Vec3 origin = search.belief.def().position;
  if (search.belief.is_exhausted()) {
    search.is_on = false;
    return;
  }
  // The nearest follows the trail.
  bool is_nearest = true;
  claimed_.clear();
  for (const Member& mate : context.squad.members) {
    if (&mate == &member || !mate.guard) continue;
    const GuardState state = mate.guard->state;
    if (state == GuardState::calm || state == GuardState::returning) continue;
    if (mate.guard->has_goal) claimed_.push_back(mate.guard->place);
    is_nearest = is_nearest && distance(context.position_of(mate), origin) >= distance(position, origin);
  }
  const GoalRequest request = {position, course_of(context, member).value_or(Vec2{}),
                               capped_body(context.def()).speed(settings.search_gait), claimed_,
                               settings.cuts_off && !is_nearest};
  const SearchGoal goal = picker_.pick(search.belief, request, budget);
  guard.picked_at = context.field.time;
  guard.has_goal = goal.found;
  guard.cuts_off = goal.cuts_off;
  if (!goal.found) return;
  guard.place = goal.position;
  guard.goal_weight = 0;
  guard.exit_facing = goal.facing;
  guard.until = context.field.time + goal.seconds;
  send_member(context, member, goal.position, settings.search_gait);
}

}  // namespace covey
