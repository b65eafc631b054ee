// How dangerous a place is, quickly and a little on the safe side. The planners search with this, and Scorer judges.
#pragma once

#include <utility>

#include "base/index_map.hpp"
#include "covey/route.hpp"
#include "map/map_view.hpp"
#include "sight/shadows.hpp"

namespace covey {

// A search tracks this many aims. Threats that are far apart share one.
inline constexpr std::uint32_t kLanes = 4;
using Lanes = std::array<float, kLanes>;

// The cost a second of being at one place, at full aim: caution * hit_rate * closeness.
struct Glare {
  static constexpr std::uint32_t kAverse = 1U << (3 * kLanes);  // in `seen`

  std::array<Lanes, 3> rates = {};  // for each gait
  float aversion = 0;               // cost a second, whatever the aim
  std::uint32_t seen = 0;           // kLanes bits for each gait

  const Lanes& of(Gait gait) const { return rates[static_cast<std::size_t>(gait)]; }
  std::uint32_t seen_at(Gait gait) const {
    return seen >> (kLanes * static_cast<std::uint32_t>(gait)) & ((1U << kLanes) - 1);
  }
  void add(const Glare& other, float weight) {
    for (std::size_t gait = 0; gait < 3; ++gait) {
      for (std::uint32_t lane = 0; lane < kLanes; ++lane) rates[gait][lane] += other.rates[gait][lane] * weight;
    }
    aversion += other.aversion * weight;
    seen |= other.seen;
  }
};

// How threats that move are counted.
enum class Timing : std::uint8_t {
  never,     // not at all
  on_time,   // where they are at the time that is asked about
  any_time,  // lightly, wherever they go: for a route that will wait for its moment
};

class Danger {
 public:
  static constexpr float kTick = 0.25F;  // seconds between two poses of a threat that moves

  double girth = 0;  // metres by which a body is taken to be broader

  // The request's threats must be settled, and it must outlive this. If `blind`, nothing is dangerous.
  void start(const MapView& view, const RouteRequest& request, bool blind);

  // `time` is in seconds from setting out.
  Glare at(MeshPoint place, Timing timing, float time);
  // As at().seen, but quicker.
  std::uint32_t seen_at(MeshPoint place, Timing timing, float time) {
    if (sentries_.empty()) return at(place, timing, time).seen;
    const auto x = static_cast<float>(place.position.x - origin_.x),
               z = static_cast<float>(place.position.z - origin_.z);
    std::uint32_t seen = 0;
    for (const Sentry& sentry : sentries_)
      seen |= kBitsOfPostures[sentry.shadows->seen(x - sentry.x, z - sentry.z)] << sentry.lane;
    work_ += 2;
    return seen;
  }
  // Casts every shadow now, where they are few and tell all: a search is about to ask for them all over.
  void prepare_for_search();
  // Of moving threats alone.
  void add_moving(MeshPoint place, std::uint32_t tick, Glare& glare);
  bool near_moving(Box2 box) const;

  bool any_moving() const { return longest_period_ > 0; }
  double longest_period() const { return longest_period_; }
  double longest_range() const { return longest_range_; }
  double shortest_range() const { return shortest_range_; }
  bool hears() const { return hears_; }
  const Lanes& aim_rates() const { return aim_rates_; }  // per second
  const Lanes& fade_rates() const { return fade_rates_; }
  Lanes first_aims() const { return lanes_of(request_->condition.aims); }
  Lanes lanes_of(std::span<const double> aims) const {
    Lanes result = {};
    for (std::size_t i = 0; i < aims.size(); ++i)
      result[lanes_[i]] = std::max(result[lanes_[i]], static_cast<float>(aims[i]));
    return result;
  }
  // The units of work done since the last call.
  std::uint64_t take_work() { return std::exchange(work_, 0) / kWorkParts; }

 private:
  static constexpr std::uint32_t kWorkParts = 16;

  // A threat that stands still, one that moves, or one pose of a moving one.
  struct Viewer {
    Vec2 eye;
    float range_squared;  // from `eye`, beyond which it never sees
    Timing timing;        // `never` for one that stands still, which always counts
    const Shadows* shadows;
    bool casts_shadows;
    float rate;
    std::uint32_t threat, lane;
    std::uint32_t poses;  // its list in poses_, if it moves
    Watcher watcher;
  };

  // A threat whose shadows alone tell what it sees.
  struct Sentry {
    float x, z;  // from the level's origin
    float rate, range;
    std::uint32_t lane;
    const Shadows* shadows;
  };
  static constexpr std::array<std::uint32_t, 4> kBitsOfPostures = {0, 0x11, 0x100, 0x111};

  std::uint32_t lane_for(std::uint32_t threat) const;
  void add_viewers(std::uint32_t index, std::uint32_t lane);
  std::span<const std::uint32_t> viewers_near(Vec2 place);
  const Watcher& pose(const Viewer& viewer, std::uint32_t tick);
  void cast_shadows(Viewer& viewer);
  void look(Viewer& viewer, const Watcher& watcher, MeshPoint place, Glare& glare);

  const NavMesh* mesh_ = nullptr;
  const Sight* sight_ = nullptr;
  const RouteRequest* request_ = nullptr;
  Vector<Viewer> viewers_;
  Vector<Sentry> sentries_;  // all the viewers, or none
  Vec2 origin_;
  Vector<std::uint32_t> lanes_;  // of each threat
  Vector<Owned<Shadows>> shadows_;
  std::uint32_t shadows_used_ = 0;
  Vector<Screen> screens_;
  Vector<Vector<Watcher>> poses_;
  std::uint32_t poses_used_ = 0;
  IndexMap tiles_;                // where each tile's list starts in listed_
  Vector<std::uint32_t> listed_;  // a count, and that many viewers
  double longest_period_ = 0, longest_range_ = 0, shortest_range_ = 0, range_factor_ = 1;
  bool hears_ = false;
  Lanes aim_rates_ = {}, fade_rates_ = {};
  std::uint64_t work_ = 0;
};

}  // namespace covey
