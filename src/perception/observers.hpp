// What each observer knows, and the step in which observers look, listen and tell each other.
#pragma once

#include "base/record.hpp"
#include "perception/noise_spread.hpp"
#include "perception/noticing.hpp"
#include "perception/work_debt.hpp"

namespace covey {

inline constexpr double kNever = -kMaxTime;  // as the time of something that has not happened

// Where a target was.
struct Fix {
  Vec3 position;
  Vec2 velocity;
  double time = kNever;
};

// What one observer knows of one target.
struct Track {
  TargetId target;
  double level = 0;
  double seen_seconds = 0;  // without a break, up to the last look
  bool glimpsed = false;    // the level has reached suspicion, and has not fallen below it since
  bool spotted = false;
  bool told = false;  // `last` comes from a mate
  Fix last;
  double seen_at = kNever;  // by the observer itself
  double sure_at = kNever;  // the time of the last fix of which it or a mate was sure
  Fix message;              // that it last set out to tell its mates
  double tell_at = kUnlimited;

  bool is_known() const { return last.time > kNever; }
  // It sees the target now, and has noticed it.
  bool is_in_view() const { return seen_seconds > 0 && glimpsed; }
  // Leaves the target's id for the caller.
  Awareness report() const;
};

struct Mind {
  ObserverId id;
  double stepped_at = 0, looked_at = 0;
  Fix noise;             // the last that it heard
  Vector<Track> tracks;  // in order of the targets' indices

  const Track* find(TargetId target) const;
};

struct SensingStep {
  const MapVersion& map;
  double time, seconds;  // it is now `time`, and the last step was `seconds` ago
  std::span<const ObserverView> observers;
  std::span<TargetView> targets;  // they are reordered
  Vector<Notice>& notices;
  Vector<Noise>* noises = nullptr;  // if given, gets each that is taken in, but for steps
};

// Its owner gives out the ids, and lists the observers and targets for each step. An observer that is left out of a
// step forgets all.
class Observers {
 public:
  // Returns the work that it spent.
  std::uint64_t step(const SensingStep& step, std::uint64_t work);

  void add_noise(const Noise& noise) { noises_.push_back({noise}); }
  void remove_target(TargetId target);
  void forget(ObserverId observer);
  // Null unless it took part in the last step.
  const Mind* find(ObserverId observer) const;

  void save(RecordWriter& writer) const;
  // Every observer's index must be below `limit`.
  Status load(RecordReader& reader, std::uint32_t limit);

 private:
  struct PendingNoise {
    Noise noise;
    TargetId runner = {};  // set for steps, whose radius is each observer's `hearing`

    template <class Archive> friend void fields(Archive& archive, Like<PendingNoise> auto& pending) {
      archive("noise", pending.noise);
      archive("runner", pending.runner);
    }
  };

  // observers.cpp
  void keep_mind(const SensingStep& step, const ObserverView& observer, double last_time);
  void sort_targets(const SensingStep& step, const MapView& view);
  void notice_contact(const SensingStep& step, const ObserverView& observer);
  void look_in_turn(const SensingStep& step, Budget& budget);
  void look(const SensingStep& step, const ObserverView& observer, Budget& budget);
  void tell_mates(const SensingStep& step, const ObserverView& teller, const Track& track, Budget& budget);

  // hearing.cpp
  void add_footsteps(const SensingStep& step);
  void hear_noises(const SensingStep& step, const MapView& view, Budget& budget);
  static void report(const SensingStep& step, const PendingNoise& pending);
  void hear(const SensingStep& step, const MapView& view, PendingNoise pending, Budget& budget);

  Vector<Mind> minds_;  // by the observers' indices
  Vector<PendingNoise> noises_;
  double time_ = 0;              // of the last step
  std::uint32_t next_look_ = 0;  // a place in the step's observers
  WorkDebt debt_;

  // Scratch.
  double greatest_visibility_ = 1, greatest_radius_ = 0;  // of the step's targets
  Vector<std::pair<const TargetView*, double>> in_view_;  // with the closeness of each
  Vector<const ObserverView*> listeners_;
  NoiseSpread spread_;
};

}  // namespace covey
