#include "flock/settings.hpp"

#include "base/errors.hpp"
#include "base/maths.hpp"

namespace covey {
namespace {

constexpr std::uint32_t kMaxSensors = 64;
constexpr double kMaxSensorRadius = 10'000, kMaxSteeringWeight = 1e4, kMaxRate = 1e6;
constexpr double kPersonalSpace = 4;   // body radii
constexpr double kCloudSpacing = 0.6;  // the share of its sensors' reach that a loose cloud keeps between members
// Flyers do not make way for one another as walkers do, so steering alone must keep them apart.
constexpr double kAirSpace = 0.4;  // of its sensors' reach
constexpr float kAirCohesion = 1, kAirAlignment = 1.5F, kAirSeparation = 1.5F;

// A narrow sensor needs far more cohesion to hold a file than a wide one does to hold a cloud.
double default_cohesion_scale(double widest_degrees) {
  const double half_angle = maths::radians(widest_degrees / 2);
  return 1 / (half_angle * (0.7 + 0.6 * half_angle));
}

double default_drop_back(double widest_degrees) { return std::clamp(1.2 * (1 - widest_degrees / 150), 0.0, 0.6); }

double widest_angle(const Steering& steering) {
  double widest = 1;
  for (const Sector& sensor : steering.sensors) widest = std::max(widest, sensor.angle);
  return widest;
}

}  // namespace

bool forms_files(const Steering& steering) {
  return steering.drop_back.value_or(default_drop_back(widest_angle(steering))) > 0;
}

double straying_metres(const GroupState& group) {
  const double file_metres =
      forms_files(group.def.steering) ? kPersonalSpace * group.def.body.radius * group.members : 0;
  return std::max(file_metres, group.sensor_reach * (1 + kCloudSpacing * std::sqrt(group.members)));
}

Status validate(const Steering& steering) {
  if (steering.sensors.size() > kMaxSensors)
    return bad_input("sensors: has ", steering.sensors.size(), ", but the limit is ", kMaxSensors);
  for (std::size_t i = 0; i < steering.sensors.size(); ++i) {
    Status valid = check_positive("angle", steering.sensors[i].angle, 360);
    if (valid) valid = check_positive("radius", steering.sensors[i].radius, kMaxSensorRadius);
    if (!valid) return inside(valid.error(), "sensors[", i, "].");
  }
  COVEY_TRY(check_range("weights.cohesion", steering.weights.cohesion, 0, kMaxSteeringWeight));
  COVEY_TRY(check_range("weights.alignment", steering.weights.alignment, 0, kMaxSteeringWeight));
  COVEY_TRY(check_range("weights.separation", steering.weights.separation, 0, kMaxSteeringWeight));
  COVEY_TRY(check_range("weights.obstacles", steering.weights.obstacles, 0, kMaxSteeringWeight));
  COVEY_TRY(check_range("weights.goal", steering.weights.goal, 0, kMaxSteeringWeight));
  COVEY_TRY(check_range("cohesion_scale", steering.cohesion_scale.value_or(0), 0, kMaxSteeringWeight));
  COVEY_TRY(check_range("drop_back", steering.drop_back.value_or(0), 0, 1));
  COVEY_TRY(check_positive("turn_rate", steering.turn_rate, kMaxRate));
  COVEY_TRY(check_positive("acceleration", steering.acceleration, kMaxRate));
  COVEY_TRY(check_range("time_gap", steering.time_gap, 0.05, 10));
  COVEY_TRY(check_range("turning_radius", steering.turning_radius, 0, 100));
  return check_range("priority", steering.priority, 1 / kMaxSteeringWeight, kMaxSteeringWeight);
}

GroupParameters parameters_of(const GroupState& group, bool aloft) {
  const Steering& steering = group.def.steering;
  GroupParameters parameters = {.walls_block = steering.walls_block_sensors};
  const double widest = widest_angle(steering);
  for (const Sector& sensor : steering.sensors) {
    const double cosine = sensor.angle >= 360 ? -1.01 : maths::cos(maths::radians(sensor.angle / 2));
    parameters.sensors.push_back(
        {static_cast<float>(cosine * std::abs(cosine)), static_cast<float>(sensor.radius * sensor.radius)});
  }
  const auto set = [&](GroupParameters::Term term, double value) {
    parameters.terms[term] = static_cast<float>(value);
  };
  const FlockWeights& weights = steering.weights;
  const double space =
      std::max({kPersonalSpace * group.def.body.radius, aloft ? kAirSpace * group.sensor_reach : 0, 0.1});
  set(GroupParameters::cohesion, weights.cohesion * steering.cohesion_scale.value_or(default_cohesion_scale(widest)));
  set(GroupParameters::alignment, weights.alignment);
  set(GroupParameters::separation, weights.separation);
  set(GroupParameters::obstacles, weights.obstacles);
  set(GroupParameters::goal, weights.goal);
  set(GroupParameters::turn_rate, maths::radians(steering.turn_rate));
  set(GroupParameters::curvature, steering.turning_radius > 0 ? 1 / std::max(steering.turning_radius, 1e-3) : 0);
  set(GroupParameters::acceleration, steering.acceleration);
  set(GroupParameters::personal_space, space);
  set(GroupParameters::crowding, 4 / (space * space * space * space * space));
  set(GroupParameters::drop_back, steering.drop_back.value_or(default_drop_back(widest)));
  set(GroupParameters::reach, group.sensor_reach);
  if (!aloft) return parameters;
  parameters.terms[GroupParameters::cohesion] *= kAirCohesion;
  parameters.terms[GroupParameters::alignment] *= kAirAlignment;
  parameters.terms[GroupParameters::separation] *= kAirSeparation;
  set(GroupParameters::least_speed, group.def.flight->least_speed);
  return parameters;
}

}  // namespace covey
