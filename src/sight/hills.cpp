// Rays against terrain, sped up by a pyramid of maxima (Tevs, Ihrke and Seidel, 2008).
//
// A ray is halved until a part is above every sample near it, or is short. Along a short part the gap to the ground
// is linear between the creases of the terrain, so testing those is exact.
#include "sight/hills.hpp"

#include <bit>

namespace covey {
namespace {

constexpr double kShortPart = 6;  // cells
constexpr double kGraze = 1e-6;   // metres that a ray may dip, so that a point on the ground can be seen

// Narrows [enter, leave] to where start + step * t lies in [0, size].
void clip(double start, double step, double size, double& enter, double& leave) {
  if (step == 0) {
    if (start < 0 || start > size) leave = -1;
    return;
  }
  const double t0 = -start / step;
  const double t1 = (size - start) / step;
  enter = std::max(enter, std::min(t0, t1));
  leave = std::min(leave, std::max(t0, t1));
}

std::uint32_t cell_of(double place, std::uint32_t samples) {
  return std::min(static_cast<std::uint32_t>(static_cast<std::int32_t>(std::max(place, 0.0))), samples - 2);
}

}  // namespace

Hills::Hills(const Level& level) {
  if (level.terrain.empty()) return;
  terrain_ = &level.terrain;
  corner_ = level.bounds.min;
  const Vec2 size = level.bounds.max - level.bounds.min;
  scale_ = {(terrain_->columns - 1) / size.x, (terrain_->rows - 1) / size.z};
  do {
    // Two cells have three samples along each side.
    const bool first = layers_.empty();
    const std::uint32_t reach = first ? 3 : 2;
    const std::uint32_t columns = first ? terrain_->columns : layers_.back().columns;
    const std::uint32_t rows = first ? terrain_->rows : layers_.back().rows;
    const Vector<float>& below = first ? terrain_->heights : layers_.back().highest;
    Layer layer = {(columns + 3 - reach) / 2, (rows + 3 - reach) / 2, {}};
    layer.highest.reserve(std::size_t{layer.columns} * layer.rows);
    for (std::uint32_t z = 0; z < layer.rows * 2; z += 2) {
      for (std::uint32_t x = 0; x < layer.columns * 2; x += 2) {
        float top = below[z * columns + x];
        for (std::uint32_t row = z; row < std::min(z + reach, rows); ++row) {
          for (std::uint32_t i = x; i < std::min(x + reach, columns); ++i)
            top = std::max(top, below[row * columns + i]);
        }
        layer.highest.push_back(top);
      }
    }
    layers_.push_back(std::move(layer));
  } while (layers_.back().highest.size() > 1);
}

double Hills::ground(Vec3 point) const {
  const std::uint32_t column = cell_of(point.x, terrain_->columns);
  const std::uint32_t row = cell_of(point.z, terrain_->rows);
  const double u = point.x - column;
  const double v = point.z - row;
  const float* least = &terrain_->heights[row * terrain_->columns + column];
  const double side = least[u > v ? 1 : terrain_->columns];
  return least[0] + (side - least[0]) * std::max(u, v) + (least[terrain_->columns + 1] - side) * std::min(u, v);
}

double Hills::highest_between(Vec3 a, Vec3 b) const {
  const std::uint32_t x0 = cell_of(std::min(a.x, b.x), terrain_->columns);
  const std::uint32_t x1 = cell_of(std::max(a.x, b.x), terrain_->columns);
  const std::uint32_t z0 = cell_of(std::min(a.z, b.z), terrain_->rows);
  const std::uint32_t z1 = cell_of(std::max(a.z, b.z), terrain_->rows);
  // In the layer whose squares are wider than the part, it touches at most two by two.
  const auto width = static_cast<std::uint32_t>(std::bit_width(std::max(x1 - x0, z1 - z0) | 1U));
  const std::uint32_t shift = std::min(width, count_of(layers_));
  const Layer& layer = layers_[shift - 1];
  const float* near = &layer.highest[(z0 >> shift) * layer.columns];
  const float* far = &layer.highest[(z1 >> shift) * layer.columns];
  return std::max(std::max(near[x0 >> shift], near[x1 >> shift]), std::max(far[x0 >> shift], far[x1 >> shift]));
}

bool Hills::stopped_at(Vec3 point, const Canopy& canopy) const {
  const double gap = point.y - ground(point);
  if (gap < -kGraze) return true;
  if (gap >= canopy.height || canopy.blocks == nullptr) return false;
  return canopy.blocks({corner_.x + point.x / scale_.x, point.y, corner_.z + point.z / scale_.z}, canopy.context);
}

bool Hills::stopped_at_creases(Vec3 a, Vec3 b, const Canopy& canopy) const {
  // Creases lie where x, z or x - z is a whole number.
  const auto stopped = [&](double from, double to) {
    const double high = std::max(from, to);
    double crease = std::ceil(std::min(from, to));
    if (crease > high || high - std::min(from, to) < 1e-12) return false;
    const Vec3 step = (b - a) * (1 / (to - from));
    for (; crease <= high; crease += 1) {
      if (stopped_at(a + step * (crease - from), canopy)) return true;
    }
    return false;
  };
  return stopped(a.x, b.x) || stopped(a.z, b.z) || stopped(a.x - a.z, b.x - b.z);
}

bool Hills::stopped_between(Vec3 a, Vec3 b, const Canopy& canopy) const {
  if (std::min(a.y, b.y) >= highest_between(a, b) + canopy.height) return false;
  if (std::max(std::abs(b.x - a.x), std::abs(b.z - a.z)) <= kShortPart) return stopped_at_creases(a, b, canopy);
  const Vec3 middle = (a + b) * 0.5;
  return stopped_at(middle, canopy) || stopped_between(middle, b, canopy) || stopped_between(a, middle, canopy);
}

bool Hills::blocks(Vec3 from, Vec3 to, const Canopy& canopy) const {
  if (empty()) return false;
  const auto in_cells = [&](Vec3 p) { return Vec3{(p.x - corner_.x) * scale_.x, p.y, (p.z - corner_.z) * scale_.z}; };
  const Vec3 start = in_cells(from);
  const Vec3 way = in_cells(to) - start;
  double enter = 0;
  double leave = 1;
  clip(start.x, way.x, terrain_->columns - 1, enter, leave);
  clip(start.z, way.z, terrain_->rows - 1, enter, leave);
  if (enter > leave) return false;
  const Vec3 a = start + way * enter;
  const Vec3 b = start + way * leave;
  return stopped_at(a, Canopy()) || stopped_at(b, Canopy()) || stopped_between(a, b, canopy);
}

}  // namespace covey
