// Every body in a world, and the step that moves them. Flocks and squads only ask for velocities.
#pragma once

#include <cstdint>
#include <span>

#include "base/record.hpp"
#include "body/group_state.hpp"
#include "body/kernels.hpp"
#include "body/link_queues.hpp"
#include "body/passages.hpp"
#include "body/row_blocks.hpp"
#include "body/row_sorter.hpp"
#include "body/steerer.hpp"
#include "map/map_changes.hpp"

namespace covey {

inline constexpr double kLongestBodyStep = 0.1;  // seconds; the world cuts longer steps

// What a squad asks of one member. It holds until it is replaced.
struct Drive {
  Vec2 velocity;          // met within the step where nothing is in the way: no flocking, turn rate or smoothing
  double top_speed = 0;   // on ground of speed 1; avoidance never takes it past this
  bool anchored = false;  // nothing pushes it, and others go round
  // The velocity that it is working toward, where its limits on motion do not allow that yet.
  std::optional<Vec2> aim = {};
};

struct BodyStep {
  double seconds = 0;
  TaskHook tasks;
  Simd simd = Simd::best;
};

// A body that loading had to put elsewhere.
struct MovedBody {
  std::uint32_t agent = kNone;
  Vec3 from, to;
};

// Groups and agents go by the world's slot indices. The world checks ids and numbers before it calls.
class Bodies {
 public:
  Bodies(Shared<MapVersion> map, std::uint64_t seed) : map_(std::move(map)), seed_(seed) {}

  // The version of the map that the bodies stand on.
  const Shared<MapVersion>& map() const { return map_; }
  // Moves on to another version of the level, which has a mesh for every group. A body that an obstacle now covers
  // steps aside, one whose floor is gone goes to ground nearby, and either is trapped where it cannot.
  void follow_map(Shared<MapVersion> map, std::span<const MapChange> changes);
  // Likewise for another level, on which each body goes to the nearest ground.
  void change_level(Shared<MapVersion> map);

  // Adds a group or changes its settings. The map has a mesh for its body.
  void set_group(std::uint32_t group, const GroupDef& def);
  void remove_group(std::uint32_t group);  // which has no members left
  void set_order(std::uint32_t group, const Order& order) { groups_[group].order = order; }
  const GroupState& group(std::uint32_t group) const { return groups_[group]; }
  std::uint32_t group_limit() const { return count_of(groups_); }
  // Calls visit(agent) in the order in which the members were added.
  template <class Visit> void for_each_member(std::uint32_t group, Visit visit) const {
    for (std::uint32_t agent = groups_[group].first_member; agent != kNone; agent = records_[agent].next) visit(agent);
  }

  // Likewise, but not those that are aloft.
  template <class Visit> void for_each_walker(std::uint32_t group, Visit visit) const {
    const bool any_aloft = groups_[group].flyers > 0;
    if (groups_[group].walkers() == 0) return;
    for_each_member(group, [&](std::uint32_t member) {
      if (!any_aloft || !agent(member).is(MovingBody::flying)) visit(member);
    });
  }

  void reserve(std::uint32_t agents, bool aloft);
  void add(std::uint32_t agent, std::uint32_t group, MeshPoint place);
  void remove(std::uint32_t agent);
  bool holds(std::uint32_t agent) const { return agent < indices_.size() && indices_[agent] != kNone; }
  const MovingBody& agent(std::uint32_t agent) const {
    const std::uint32_t index = index_of(agent);
    return index < kFirstFlyer ? sorted_[index] : flyers_[index - kFirstFlyer].body;
  }
  MovingBody& agent(std::uint32_t agent) { return const_cast<MovingBody&>(std::as_const(*this).agent(agent)); }
  Vec2 wanted_velocity(const MovingBody& body) const;

  void drive(std::uint32_t agent, const Drive& drive);
  void face(std::uint32_t agent, Vec2 way);

  // Flyers are kept here, so that every agent has a body, and are stepped by src/flight.
  void add_flyer(std::uint32_t agent, std::uint32_t group, Vec3 centre);
  void lift(std::uint32_t agent, Vec3 centre);
  void set_down(std::uint32_t agent, MeshPoint place);
  // It must be aloft.
  std::uint32_t flyer_index_of(std::uint32_t agent) const { return index_of(agent) - kFirstFlyer; }
  const Flyer& flyer(std::uint32_t agent) const { return flyers_[flyer_index_of(agent)]; }
  Flyer& flyer(std::uint32_t agent) { return flyers_[flyer_index_of(agent)]; }
  // In the order of the last sort, and later ones follow. One that is gone has no group.
  std::span<Flyer> flyers() { return flyers_; }
  std::span<const Flyer> flyers() const { return flyers_; }
  RowSorter<Flyer>& flyer_sorter() { return flyer_sorter_; }
  // Starts a sort, as RowSorter::divide does.
  void divide_flyers(RowLayout layout, const TaskHook& tasks, Columns& columns);
  void set_wanted_velocity(std::uint32_t agent, Vec2 velocity) { records_[agent].wanted_velocity = narrow(velocity); }

  // For the next step only. Once it is near the link, the queue tells it where to go, and puts it on in its turn.
  void request_link(const LinkRequest& request) { queues_.request(request); }
  LinkId queued_for(const MovingBody& body) const;
  // Null unless it is on a link.
  const LinkCrossing* crossing_of(std::uint32_t agent) const;
  // It must be on a link.
  void hold_crossing(std::uint32_t agent, double progress);
  void end_crossing(std::uint32_t agent);

  void set_game_moved(std::uint32_t agent, bool game_moved);
  // Whether a position that the game reports only goes along with the link that the body is crossing.
  bool keeps_to_link(std::uint32_t agent, Vec3 position) const;
  // Whether it is near enough to the body for `ground_near`.
  bool is_near(std::uint32_t agent, Vec3 position) const;
  // The ground at the position, or else as near to it as the body can walk. Nothing for one that stays trapped.
  std::optional<MeshPoint> ground_near(std::uint32_t agent, Vec3 position) const;
  // The game has moved it. Returns whether that was a jump, and not a correction to its course.
  bool place(std::uint32_t agent, MeshPoint place, Vec2 velocity);

  void step(const BodyStep& step, Steerer& steerer);
  // Calls visit(agent) once for each time that a body has become trapped, and still is.
  template <class Visit> void report_trapped(Visit visit) {
    for (const std::uint32_t trapped : newly_trapped_) {
      if (agent(trapped).is_trapped()) visit(trapped);
    }
    newly_trapped_.clear();
  }
  // Calls visit(event) for what has happened on links since the last call, in order.
  template <class Visit> void report_link_events(Visit visit) {
    for (const LinkEvent& event : link_events_) visit(event);
    link_events_.clear();
  }
  // Within a step and at its end: calls visit(body) for all that reach into the box, and for some others.
  template <class Visit> void for_each_near(Box2 box, Visit visit) const;

  bool avoids(const MovingBody& body) const {
    return groups_[body.group].def.steering.avoidance && !body.is(MovingBody::groundless);
  }

  // For LinkQueues and Passages, between the filling of a step's columns and steering.
  double step_seconds() const { return seconds_; }
  double top_speed(const MovingBody& body) const;
  std::span<const LinkCrossing> crossings() const { return crossings_; }
  void start_crossing(const LinkRequest& request, Vec3 landing);
  Vec2 intended_velocity(const MovingBody& body) const;
  // As that, but before its limits on motion. The two are opposed for a squad's member that is about to turn back.
  Vec2 aimed_velocity(const MovingBody& body) const;
  // Gives it this velocity in place of its intent. `give` is how readily it gives way: 1 as usual, and 0 for never.
  void redirect(MovingBody& body, Vec2 velocity, double give);
  // As `redirect`, but within its limits on motion. It is marked as waiting its turn.
  void hold_up(MovingBody& body, Vec2 velocity, double give);
  // Leaves it this share of the speed that it intends, and makes it give way more readily.
  void slow_down(MovingBody& body, double share);
  void scale_give(const MovingBody& body, double factor) {
    columns_[Columns::give][&body - sorted_.data()] *= static_cast<float>(factor);
  }
  // Redirects those that would be in the owner's way if it stood there.
  void keep_clear(const MovingBody& owner, Vec3 place);
  Vec2 velocity_out_of(const MovingBody& body, Vec2 centre, double radius) const;
  // Whether two bodies in these places would be within `margin` metres of each other, as upright cylinders.
  bool would_touch(const MovingBody& one, Vec3 one_at, const MovingBody& other, Vec3 other_at, double margin) const;
  // Calls visit(other) for those that it would touch there.
  template <class Visit> void for_each_touching(const MovingBody& body, Vec3 at, double margin, Visit visit) const {
    for_each_near(box_around(flat(at), groups_[body.group].def.body.radius + margin), [&](const MovingBody& other) {
      if (would_touch(body, at, other, other.point().position, margin)) visit(other);
    });
  }
  // The place, or else ground within two widths of it, at which it would touch nobody, nor on its way there if it
  // comes `from` somewhere.
  std::optional<Vec3> free_ground_near(const MovingBody& body, Vec3 place, std::optional<Vec2> from) const;

  // For a Steerer. Both are in the order of the last step, and later bodies follow.
  std::span<MovingBody> sorted() { return sorted_; }
  std::span<const MovingBody> sorted() const { return sorted_; }
  const Columns& columns() const { return columns_; }
  Vec2 origin() const { return sorter_.grid().origin; }  // of the columns
  std::uint32_t index_of(std::uint32_t agent) const;

  // All that decides the future, but for the groups. Before `load`, make their slots, give them, and `add` their
  // members anywhere. On a `patched` level, each body goes to the nearest ground.
  void make_slots(std::uint32_t groups, std::uint32_t agents);
  void save(RecordWriter& writer) const;
  Status load(RecordReader& reader, bool patched, Vector<MovedBody>& moved);

 private:
  static constexpr std::uint32_t kFirstFlyer = 1U << 31U;  // the index of flyers_[0]

  // What a step seldom needs of a body.
  struct Record {
    std::uint32_t previous = kNone, next = kNone;  // in its group
    Float2 wanted_velocity;                        // of one that the game moves
  };
  // Some rows, as one item of work, and what that work leaves for one thread to finish.
  struct Block : RowBlock {
    Vector<LinkRequest> link_requests;
    Vector<NarrowPlace> narrow_places;
  };

  // bodies.cpp
  MovingBody enrol(std::uint32_t agent, std::uint32_t group);
  void vacate(std::uint32_t agent);
  void push_flyer(MovingBody body, Vec3 centre);

  // follow_map.cpp
  void view_map(GroupState& group) const;
  void settle(MovingBody& body, const std::optional<MeshPoint>& ground);
  void stop_trapped(MovingBody& body, bool is_new);
  void follow_changes(MovingBody& body, const MapView& old, std::span<const MapChange> changes);
  void follow_changes(LinkCrossing& crossing, const MapView& old, std::span<const MapChange> changes);
  void apply_filter(std::uint32_t group);

  // piles.cpp
  void spread_piles();

  // prepare.cpp
  double size_columns();
  void prepare_row(std::uint32_t row, Steerer& steerer, Block& block, std::uint32_t worker);
  void prepare_body(std::uint32_t index, Steerer& steerer, Block& block, std::uint32_t worker);
  void fill_columns(std::uint32_t index, const Intent& intent, Block& block);

  // step.cpp
  void direct_passage_traffic();
  void yield(std::uint32_t first, std::uint32_t count, const Yielding& yielding);

  // move.cpp
  void move(std::uint32_t begin, std::uint32_t end);

  // cross_links.cpp
  LinkCrossing& own_crossing(std::uint32_t agent);
  void drop_crossing(std::uint32_t agent);
  void report(LinkEvent::Type type, const LinkCrossing& crossing);
  void reserve_for_links();
  void direct_link_traffic();
  bool may_advance(LinkCrossing& crossing, Vec3 next);
  void land(const LinkCrossing& crossing);
  // These two return whether the crossing has ended.
  bool advance_opening(LinkCrossing& crossing, double seconds);
  bool advance_crossing(LinkCrossing& crossing, double seconds);
  void advance_crossings(double seconds);

  // body_storage.cpp
  Status load_crossings(RecordReader& reader, bool patched);
  Status load_flyers(RecordReader& reader);

  Shared<MapVersion> map_;
  std::uint64_t seed_;
  Vector<GroupState> groups_;
  Vector<MovingBody> sorted_;
  Vector<Flyer> flyers_;
  Vector<Record> records_;          // by agent
  Vector<LinkCrossing> crossings_;  // in order of agent
  std::uint64_t next_crossing_turn_ = 0;
  LinkQueues queues_;
  Passages passages_;
  Vector<NarrowPlace> narrow_places_;
  Vector<LinkEvent> link_events_;
  Vector<std::uint32_t> newly_trapped_;
  Vector<std::uint32_t> newcomers_;  // the agents that have been added since the last step; some may be gone
  float seconds_ = 0;                // of the last step
  // Each agent's index in sorted_ or flyers_. Only a call that names an agent needs it, so it is brought up to date
  // then.
  mutable Vector<std::uint32_t> indices_;
  mutable bool indices_are_stale_ = false;

  RowSorter<MovingBody> sorter_;
  RowSorter<Flyer> flyer_sorter_;
  Columns columns_;
  bool rows_hold_ = false;  // nobody has moved since the sort but by one step
  Vector<Block> blocks_;
  std::uint32_t block_count_ = 0;
  Vector<RowScratch> sort_scratch_;  // by worker
  Vector<MapView> old_views_;        // by group, while the map is followed
};

template <class Visit> void Bodies::for_each_near(Box2 box, Visit visit) const {
  if (!rows_hold_) {
    for (const MovingBody& body : sorted_) {
      if (body.group != kNone) visit(body);
    }
    return;
  }
  if (sorted_.empty()) return;
  const RowGrid& grid = sorter_.grid();
  box = grown(box, columns_.contact_reach);
  const Float2 least = narrow(box.min - grid.origin), greatest = narrow(box.max - grid.origin);
  const float* xs = columns_[Columns::x];
  for (std::uint32_t row = grid.row_of(least), last = grid.row_of(greatest); row <= last; ++row) {
    const float* end = xs + columns_.row_starts[row + 1];
    for (const float* x = std::lower_bound(xs + columns_.row_starts[row], end, least.x); x != end && *x <= greatest.x;
         ++x)
      visit(sorted_[static_cast<std::size_t>(x - xs)]);
  }
}

}  // namespace covey
