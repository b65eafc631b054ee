// A guard reads only what it has noticed or been told. It never reads where an intruder really is.
#include "squad/guard/guarding.hpp"

#include "base/maths.hpp"
#include "squad/errands.hpp"

namespace covey {
namespace {

constexpr double kAtBeatPoint = 0.7;     // metres
constexpr double kOffPost = 1;           // metres, beyond which it walks back
constexpr double kPostRetrySeconds = 5;  // between two tries to get to a post
constexpr double kInspectMetres = 2;     // from a place, at which it has come to it
constexpr double kSameCue = 4;           // metres between two things that guards take for one
constexpr double kStareMetres = 12;      // within which it looks at the place that it goes to
constexpr double kAlarmSeconds = 10;     // after a squad last had an intruder in view, before it raises the alarm again
constexpr double kChaseGap = 0.25;       // seconds between two ways of one chaser
constexpr double kChaseMetres = 0.75, kChaseShare = 0.15;  // by which its quarry must have moved for another
constexpr double kTellSlack = 0.3;                         // seconds by which a mate's news may be late
constexpr double kSameFix = 0.5;        // seconds; a fix that is no newer does not start a search again
constexpr double kLookRoundRate = 100;  // degrees a second

// One guard's step.
class GuardStep {
 public:
  GuardStep(const SquadContext& context, Member& member)
      : context_(context),
        settings_(context.def().guarding),
        time_(context.field.time),
        member_(member),
        guard_(member.guard ? *member.guard : take_up_duty(context, member)),
        mind_(context.field.observers.find(observer_id(member.agent))),
        position_(context.position_of(member)) {}

  void take() {
    if (mind_ != nullptr && !heed_sightings() && guard_.state != GuardState::chasing) heed_cues();
    act();
    turn_look(context_, member_, wanted_look());
  }

  void force(GuardState state, Vec3 place) {
    guard_.target = {};
    guard_.place = place;
    if (state == GuardState::searching) start_search({place, {}, time_});
    enter(state);
    if (state == GuardState::calm || state == GuardState::returning)
      context_.field.observers.forget(observer_id(member_.agent));
  }

 private:
  // The members of a squad start at points that are spread round its beat.
  static Guard& take_up_duty(const SquadContext& context, Member& member) {
    const Order& order = context.order();
    const auto number = static_cast<std::size_t>(&member - context.squad.members.data());
    Guard guard = {.since = context.field.time,
                   .post = order.points.size() == 1 ? order.points[0] : context.start_of(member),
                   .facing = unit(order.facing, unit(wide(context.body_of(member).heading))),
                   .leg = static_cast<std::uint32_t>(number * order.points.size() / context.squad.members.size())};
    guard.place = guard.post;
    member.crouched = false;
    return member.guard.emplace(guard);
  }

  bool walks_beat() const { return context_.order().points.size() > 1; }
  Vec3 duty_place() const {
    const Vector<Vec3>& points = context_.order().points;
    return walks_beat() ? points[guard_.leg % points.size()] : guard_.post;
  }
  bool is_halted() const { return guard_.until != kUnlimited; }

  Event& report(EventType type) const {
    Event& event = context_.add_event(type);
    event.agent = member_.agent;
    event.other = guard_.target;
    event.position = guard_.place;
    event.state = guard_.state;
    return event;
  }

  void enter(GuardState state) {
    guard_.state = state;
    guard_.since = time_;
    guard_.until = kUnlimited;
    guard_.has_goal = false;
    guard_.cuts_off = false;
    guard_.has_caught = false;
    if (state == GuardState::calm || state == GuardState::returning) {
      guard_.target = {};
      guard_.place = duty_place();
      go(Gait::walk);
    } else if (state == GuardState::suspicious) {
      halt_for(settings_.look_seconds);
    } else if (state == GuardState::investigating) {
      go(investigating_gait());
    } else if (state == GuardState::chasing) {
      go(Gait::run);
    }
    report(EventType::guard_state);
  }

  Gait investigating_gait() const { return context_.squad.intruder_search.is_on ? settings_.search_gait : Gait::walk; }

  void go(Gait gait) {
    guard_.until = kUnlimited;
    send_member(context_, member_, guard_.place, gait);
  }

  void halt_for(double seconds) {
    guard_.until = time_ + seconds;
    stop_member(member_);
  }

  // Returns whether it is sure of an intruder, or has just been told of one.
  bool heed_sightings() {
    const Track* best = nullptr;
    const auto rank = [&](const Track& track) {
      const bool is_quarry = guard_.state == GuardState::chasing && agent_id(track.target) == guard_.target;
      return std::tuple(track.spotted, is_quarry, -distance(track.last.position, position_));
    };
    const double heeded = guard_.heeded_sighting;
    for (const Track& track : mind_->tracks) {
      guard_.heeded_sighting = std::max(guard_.heeded_sighting, track.sure_at);
      if (!track.is_known() || (!track.spotted && track.sure_at <= heeded)) continue;
      if (best == nullptr || rank(track) > rank(*best)) best = &track;
    }
    if (best == nullptr) return false;
    const AgentId intruder = agent_id(best->target);
    const bool raises_alarm = best->spotted && time_ > context_.squad.alarmed_at + kAlarmSeconds;
    if (best->spotted) context_.squad.alarmed_at = time_;
    const bool chases = guard_.state == GuardState::chasing;
    if (chases && (guard_.target == intruder || !best->spotted)) return true;
    guard_.target = intruder;
    guard_.place = best->last.position;
    enter(GuardState::chasing);
    if (!raises_alarm) return true;
    report(EventType::alarm);
    if (settings_.alarm_seconds > 0) halt_for(settings_.alarm_seconds);
    return true;
  }

  void heed_cues() {
    const Track* glimpse = nullptr;
    for (const Track& track : mind_->tracks) {
      if (track.is_in_view() && track.seen_at > guard_.heeded_glimpse &&
          (glimpse == nullptr || track.level > glimpse->level))
        glimpse = &track;
    }
    const bool has_heard = mind_->noise.time > std::exchange(guard_.heeded_noise, mind_->noise.time);
    if (glimpse == nullptr && !has_heard) return;
    if (glimpse != nullptr) guard_.heeded_glimpse = glimpse->seen_at;
    guard_.target = glimpse != nullptr ? agent_id(glimpse->target) : AgentId();
    const Vec3 cue = glimpse != nullptr ? glimpse->last.position : mind_->noise.position;
    const bool is_new = distance(cue, guard_.place) > kSameCue;
    if (guard_.state == GuardState::investigating && !is_new) return;
    guard_.place = cue;
    if (guard_.state == GuardState::investigating) {
      go(investigating_gait());
    } else if (guard_.state != GuardState::suspicious) {
      enter(guard_.state == GuardState::searching ? GuardState::investigating : GuardState::suspicious);
    }
  }

  void act() {
    switch (guard_.state) {
      case GuardState::calm:
        return walks_beat() ? walk_beat() : keep_post();
      case GuardState::suspicious:
        if (time_ < guard_.until) return;
        return is_sent_to_see() ? enter(GuardState::investigating) : resume();
      case GuardState::investigating:
        return investigate();
      case GuardState::chasing:
        return chase();
      case GuardState::searching:
        if (!context_.squad.intruder_search.is_on) enter(GuardState::returning);
        return;
      case GuardState::returning:
        if (!is_free_of_errand(member_) && !(walks_beat() && distance(position_, guard_.place) < kAtBeatPoint)) return;
        guard_.state = GuardState::calm;
        guard_.since = time_;
        report(EventType::guard_state);
        return;
    }
  }

  void resume() { enter(context_.squad.intruder_search.is_on ? GuardState::searching : GuardState::returning); }

  void keep_post() {
    const bool is_off_post = distance(position_, guard_.post) > kOffPost;
    if (!is_free_of_errand(member_)) return;
    if (is_off_post && (!member_.errand || time_ > member_.errand->given_at + kPostRetrySeconds)) {
      guard_.place = guard_.post;
      go(Gait::walk);
    } else if (!is_off_post && !member_.post() && !member_.errand && !course_of(context_, member_)) {
      hold_place(context_, member_);
    }
  }

  void walk_beat() {
    guard_.place = duty_place();
    if (!is_halted()) {
      if (!member_.errand) return go(Gait::walk);
      if (!is_free_of_errand(member_) && distance(position_, guard_.place) >= kAtBeatPoint) return;
      // It does not try point after point in every step where it can get to none.
      guard_.until = std::max(time_ + settings_.pause_seconds, member_.errand->given_at + 1);
    }
    if (time_ < guard_.until) return;
    guard_.leg = (guard_.leg + 1) % count_of(context_.order().points);
    guard_.place = duty_place();
    go(Gait::walk);
  }

  // The nearest go.
  bool is_sent_to_see() const {
    const double metres = distance(position_, guard_.place);
    std::uint32_t before_it = 0;
    for (const Member& mate : context_.squad.members) {
      if (&mate == &member_ || !mate.guard || distance(mate.guard->place, guard_.place) > kSameCue) continue;
      const bool is_nearer = distance(context_.position_of(mate), guard_.place) < metres;
      const GuardState state = mate.guard->state;
      if (state == GuardState::investigating || (state == GuardState::suspicious && is_nearer)) ++before_it;
    }
    return before_it < settings_.investigators;
  }

  bool has_come_within(double metres) const {
    const double height = context_.def().body.stand_height;
    return distance(position_, guard_.place) <= metres && !context_.is_on_link(member_) &&
           context_.field.map->sight.clear_to_fire(raised(position_, height), raised(guard_.place, height / 2));
  }

  void investigate() {
    if (!is_halted() && (is_free_of_errand(member_) || has_come_within(kInspectMetres)))
      halt_for(settings_.inspect_seconds);
    if (time_ >= guard_.until) resume();
  }

  void chase() {
    if (!guard_.target) {
      if (!is_free_of_errand(member_) && !has_come_within(kInspectMetres)) return;
      start_search({guard_.place, {}, time_});
      return enter(GuardState::searching);
    }
    const Track* track = mind_ != nullptr ? mind_->find(target_id(guard_.target)) : nullptr;
    if (track == nullptr || !track->is_known()) return resume();
    const Senses& senses = context_.def().senses;
    guard_.place = track->last.position;
    // A mate may still have it in view.
    if (!track->spotted &&
        time_ > track->sure_at + std::max(senses.lose_seconds, 2 * senses.tell_seconds + kTellSlack)) {
      start_search(track->last);
      return enter(GuardState::searching);
    }
    if (is_halted() && time_ < guard_.until) return;

    const double metres = distance(position_, guard_.place);
    if (track->spotted && track->is_in_view() && has_come_within(settings_.catch_distance)) {
      if (!std::exchange(guard_.has_caught, true)) report(EventType::caught);
      return halt_for(kChaseGap);
    }
    if (metres > 2 * settings_.catch_distance) guard_.has_caught = false;
    const std::optional<Errand>& errand = member_.errand;
    const bool has_moved = errand && !errand->needs_way && time_ >= errand->given_at + kChaseGap &&
                           distance(errand->goal, guard_.place) > std::max(kChaseMetres, kChaseShare * metres);
    if (!errand || has_moved) go(Gait::run);
  }

  // It joins the squad's search unless its own fix is newer.
  void start_search(const Fix& fix) {
    IntruderSearch& search = context_.squad.intruder_search;
    if (search.is_on && guard_.target && fix.time <= search.lost_at + kSameFix) return;
    const Bodies& bodies = context_.field.bodies;
    const bool knows_kind = guard_.target && bodies.holds(guard_.target.index);
    const GroupState& kind = knows_kind ? bodies.group(bodies.agent(guard_.target.index).group) : context_.group();
    BeliefDef def = {fix.position,
                     fix.velocity,
                     std::max(0.0, time_ - fix.time),
                     std::max(kind.top_speed(), 0.001),
                     settings_.search_range,
                     context_.def().body,
                     context_.def().filter};
    def.body.visibility = knows_kind ? kind.def.body.visibility : 1;
    search.is_on = true;
    search.target = guard_.target;
    search.lost_at = fix.time;
    search.began = time_;
    search.next_member = 0;
    search.belief.start(context_.group().view, def);
    for (Member& mate : context_.squad.members) {
      if (mate.guard) mate.guard->has_goal = false;
    }
  }

  Vec2 wanted_look() const {
    const std::optional<Vec2> course = course_of(context_, member_);
    const Vec2 to_place = flat(guard_.place - position_);
    const Vec2 look = context_.look_of(member_);
    const Vec2 round = rotated(look, maths::direction(maths::radians(kLookRoundRate) * context_.field.seconds));
    const Track* track = mind_ != nullptr ? mind_->find(target_id(guard_.target)) : nullptr;
    if (track != nullptr && track->is_in_view()) return flat(track->last.position - position_);
    switch (guard_.state) {
      case GuardState::suspicious:
        return to_place;
      case GuardState::investigating:
        if (is_halted()) return round;
        return course && (length(to_place) > kStareMetres || dot(*course, to_place) < 0) ? *course : to_place;
      case GuardState::chasing:
        return course.value_or(to_place);
      case GuardState::searching:
        if (guard_.cuts_off && !course && is_free_of_errand(member_)) return guard_.exit_facing;
        return guard_.gaze != Vec2{} ? guard_.gaze : course.value_or(round);
      case GuardState::calm:
      case GuardState::returning:
        break;
    }
    return course.value_or(walks_beat() || guard_.state == GuardState::returning ? look : guard_.facing);
  }

  const SquadContext& context_;
  const Guarding& settings_;
  double time_;
  Member& member_;
  Guard& guard_;
  const Mind* mind_;
  Vec3 position_;
};

}  // namespace

void keep_guard(const SquadContext& context) {
  Squad& squad = context.squad;
  IntruderSearch& search = squad.intruder_search;
  if (search.is_on && context.field.time > search.began + context.def().guarding.search_seconds) search.is_on = false;
  bool is_wanted = false;
  for (Member& member : squad.members) {
    GuardStep(context, member).take();
    is_wanted = is_wanted || (member.guard->state != GuardState::calm && member.guard->state != GuardState::returning);
  }
  search.is_on = search.is_on && is_wanted;
  if (search.is_on) search.belief.wait(context.field.seconds);
}

void force_guard_state(const SquadContext& context, Member& member, GuardState state, Vec3 place) {
  GuardStep(context, member).force(state, place);
}

ObserverView observer_view(const GroupDef& def, AgentId agent, Vec3 feet, Vec2 look, double eye_height,
                           const Member* member) {
  const Threat& weapon = def.weapon;
  const Watcher watcher = {.eye = raised(feet, eye_height),
                           .facing = look,
                           .cos_half_view = cos_of_half(weapon.view),
                           .range = weapon.view.radius,
                           .awareness = weapon.awareness};
  const GuardState state = member != nullptr && member->guard ? member->guard->state : GuardState::calm;
  const bool is_alert =
      state == GuardState::investigating || state == GuardState::chasing || state == GuardState::searching;
  return {
      observer_id(agent), feet, watcher, &def.senses, weapon.hearing, is_alert ? def.guarding.alertness : 1, def.team};
}

}  // namespace covey
