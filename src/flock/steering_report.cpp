#include "base/maths.hpp"
#include "flock/kernels.hpp"

namespace covey {

SteeringReport report_steering(const SteerJob& job, void (*steer)(const SteerJob&, std::uint32_t),
                               std::uint32_t index) {
  const Vector<std::uint32_t>& starts = job.columns->row_starts;
  if (starts.empty() || index >= starts.back() || (*job.columns)[Columns::wanted_speed][index] < 0) return {};
  struct Context {
    const SteerJob& job;
    std::uint32_t index;
    SteeringReport report;
  } context = {job, index, {}};
  const auto take_batch = [](std::uint32_t first, std::uint32_t count, const Steered& steered, void* erased) {
    Context& own = *static_cast<Context*>(erased);
    const std::uint32_t lane = own.index - first;
    if (lane >= count) return;
    const auto rate = [&](GroupParameters::Term term) { return maths::degrees(steered.turns[term][lane]); };
    own.report = {rate(GroupParameters::cohesion),   rate(GroupParameters::alignment),
                  rate(GroupParameters::separation), rate(GroupParameters::obstacles),
                  rate(GroupParameters::goal),       static_cast<std::uint32_t>(steered.sensed[lane])};
  };
  const auto test_view = [](std::uint32_t viewer, std::uint32_t other, void* erased) {
    const Context& own = *static_cast<Context*>(erased);
    return viewer == own.index && own.job.in_view(viewer, other, own.job.context);
  };
  const auto row = std::upper_bound(starts.begin(), starts.end(), index) - starts.begin() - 1;
  steer({job.columns, job.parameters, job.seconds, take_batch, test_view, &context}, static_cast<std::uint32_t>(row));
  return context.report;
}

}  // namespace covey
