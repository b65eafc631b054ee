#include "air/air_job.hpp"

#include "base/maths.hpp"
#include "map/map_version.hpp"

namespace covey {
namespace {

// Legs are tested with a ball a little smaller than the one that is searched for, and must still fit the flyer.
constexpr double kSearchedShare = 1.06;
constexpr std::uint64_t kStepsBeforeLookingBack = 256, kStepsBetweenLooksBack = 4;
constexpr double kShortcutSlack = 1.01;  // a shortcut may cost this many times the legs that it replaces
constexpr std::uint64_t kPlacingWork = 50;

}  // namespace

void AirJob::begin(Shared<MapVersion> version) {
  version_ = std::move(version);
  stage_ = Stage::start;
  steps_ = 0;
  points_.clear();
}

void AirJob::start(Budget& budget) {
  budget.charge(kPlacingWork);
  const Flight flight = widened_to(*version_, query.flight, query.start);
  const double radius = kSearchedShare * query.body.radius;
  space_ = Airspace(*version_, radius, flight);
  exposure_.start(space_.sight(), query.threats, query.caution, query.body.visibility, radius + query.margin);
  costs_ = {&space_, &exposure_, maths::sin(maths::radians(flight.climb)), query.margin};

  const std::optional<Vec3> from = space_.free_point_near(query.start, 2 * space_.radius());
  const std::optional<Vec3> to = space_.free_point_near(query.goal, 2 * space_.radius());
  points_.assign(1, query.start);
  reaches_goal_ = from && to && exposure_.empty() && space_.free_share(*from, *to, 0, budget) == 1;
  if (reaches_goal_) points_.push_back(query.goal);
  stage_ = reaches_goal_ || !from ? Stage::ended : Stage::search;
  if (stage_ == Stage::ended) return;
  rough_ = {space_.to_band(*from), space_.to_band(to.value_or(query.goal))};
  forward_.start(costs_, rough_[0], rough_[1], budget);
  looks_back_ = to.has_value();
  if (!to) forward_.settle_for_nearest();
}

void AirJob::search(Budget& budget) {
  ++steps_;
  if (looks_back_ && steps_ == kStepsBeforeLookingBack)
    backward_.start({&space_, &no_exposure_, costs_.sin_climb}, rough_[1], rough_[0], budget);
  if (looks_back_ && steps_ >= kStepsBeforeLookingBack && steps_ % kStepsBetweenLooksBack == 0) {
    looks_back_ = backward_.step(budget);
    if (!looks_back_ && !backward_.has_reached_goal()) forward_.settle_for_nearest();
  }
  if (forward_.step(budget)) return;
  reaches_goal_ = forward_.has_reached_goal();
  forward_.copy_points(rough_);
  anchor_ = 0;
  reached_ = 0;
  rough_cost_ = 0;
  stage_ = Stage::smooth;
}

// Tries to reach one more point straight from the last one that was kept.
void AirJob::smooth(Budget& budget) {
  budget.charge();
  if (reached_ + 1 == rough_.size()) {
    points_.push_back(reaches_goal_ ? query.goal : space_.from_band(rough_.back()));
    stage_ = Stage::ended;
    return;
  }
  const Vec3 anchor = rough_[anchor_];
  const Vec3 next = rough_[reached_ + 1];
  const double leg_cost = costs_.of(rough_[reached_], next, budget);
  const bool is_shortcut =
      reached_ == anchor_ || (space_.free_share(space_.from_band(anchor), space_.from_band(next), 0, budget) == 1 &&
                              costs_.of(anchor, next, budget) <= kShortcutSlack * (rough_cost_ + leg_cost));
  if (!is_shortcut) {
    points_.push_back(space_.from_band(rough_[reached_]));
    anchor_ = reached_;
    rough_cost_ = 0;
  }
  rough_cost_ += leg_cost;
  ++reached_;
}

bool AirJob::advance(Budget& budget) {
  while (stage_ != Stage::ended && budget.has_work()) {
    if (stage_ == Stage::start) {
      start(budget);
    } else if (stage_ == Stage::search) {
      search(budget);
    } else {
      smooth(budget);
    }
  }
  return stage_ == Stage::ended;
}

}  // namespace covey
