#include "nav/goal_field.hpp"

#include <tuple>

namespace covey {
namespace {

constexpr double kSeamPointsAcross = 100;  // the whole mesh
constexpr double kReached = 1e-3;          // metres from a bend
constexpr std::uint64_t kStride = 256;     // units of work between two looks

}  // namespace

void GoalField::start(const Ground& ground, MeshPoint goal) {
  mesh_ = ground.mesh;
  reversed_links_.assign(ground.links.begin(), ground.links.end());
  for (MeshLink& link : reversed_links_) std::swap(link.from, link.to);
  const double spacing = distance(mesh_->bounds().min, mesh_->bounds().max) / kSeamPointsAcross;
  wave_.start({mesh_, reversed_links_, ground.filter, ground.run_speed}, goal, spacing);
}

std::optional<Heading> GoalField::heading(MeshPoint from) const {
  auto [index, cost] = wave_.best_root(from);
  if (index == kNone)
    std::tie(index, cost) = wave_.best_root(mesh_->point_in(from.triangle, strictly_inside(*mesh_, from)));
  if (cost >= wave_.frontier()) return wave_.frontier() == kUnlimited ? std::optional(Heading{}) : std::nullopt;
  const Wavefront::Root* root = &wave_.root(index);
  const auto is_bend = [&] { return root->parent != kNone && root->link == kNone; };
  while (is_bend() && distance(root->place, flat(from.position)) < kReached) root = &wave_.root(root->parent);
  return Heading{root->place, is_bend() ? wave_.root(root->parent).place : root->place, cost, root->link,
                 root->parent == kNone};
}

Heading GoalField::spread_to(MeshPoint from) {
  for (Budget budget;; budget.grant(kStride)) {
    while (budget.has_work() && wave_.step(budget)) {
    }
    if (const std::optional<Heading> found = heading(from)) return *found;
  }
}

}  // namespace covey
