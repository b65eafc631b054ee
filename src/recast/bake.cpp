// Bakes any level, with Recast (Mononen, 2009) where it has only solid triangles.
#include <Recast.h>

#include <memory>

#include "base/errors.hpp"
#include "base/maths.hpp"
#include "covey/recast.hpp"
#include "level/faces.hpp"
#include "level/polygon.hpp"
#include "nav/grid_point.hpp"
#include "recast/voxel_filters.hpp"

namespace covey {
namespace {

constexpr const char* kStage = "voxels";
constexpr double kVoxelsInCell = 3;
constexpr double kLeastCell = 0.1;      // metres, by default
constexpr double kUsualColumns = 6e6;   // of voxels; past this, the default cell grows
constexpr double kMostColumns = 16e6;   // Recast numbers walkable voxels in 24 bits
constexpr double kMostAcross = 60'000;  // and their places in 16
constexpr double kMostLayers = RC_SPAN_MAX_HEIGHT - 8;
constexpr double kMostHeadroom = 250;  // layers
constexpr double kMostRadius = 1000;   // voxels
constexpr float kOutlineError = 1.3F;  // voxels; less would keep the stairs of a slanting wall

struct Voxels {
  Vec3 corner;  // Recast works in floats, so it is given places relative to this
  double size, layer;
  int columns, rows;
  int step, headroom;  // in layers
  double top;          // metres above the corner
};

Status validate(const RecastOptions& options) {
  COVEY_TRY(check_positive("max_slope", options.max_slope, 89));
  COVEY_TRY(check_range("max_step", options.max_step, 0, 100));
  COVEY_TRY(check_range("headroom", options.headroom, 0, 100));
  COVEY_TRY(check_range("cell_size", options.cell_size, 0, 1000));
  return check_range("cell_height", options.cell_height, 0, 100);
}

double on_grid(double metres) { return std::floor(metres * kGridSteps) * kGridStep; }
double or_else(double given, double fallback) { return given > 0 ? given : fallback; }

Result<Voxels> choose_voxels(const Level& level, const Body& body, const RecastOptions& options) {
  double low = kUnlimited, high = -kUnlimited;
  for (const auto& triangle : level.solid.triangles) {
    for (const std::uint32_t corner : triangle) {
      low = std::min(low, level.solid.vertices[corner].y);
      high = std::max(high, level.solid.vertices[corner].y);
    }
  }
  const Vec2 extent = level.bounds.max - level.bounds.min;
  const double longest = std::max(extent.x, extent.z);
  const double wanted =
      or_else(options.cell_size / kVoxelsInCell,
              std::max({std::max(body.radius / 2, kLeastCell) / kVoxelsInCell,
                        std::sqrt(extent.x * extent.z / kUsualColumns), 1.1 * longest / kMostAcross}));
  // Voxels lie on the mesh's grid, so that no rounding turns one of Recast's thin triangles over.
  const double size = std::max(on_grid(wanted), kGridStep);
  if (extent.x * extent.z > kMostColumns * size * size || longest > kMostAcross * size ||
      body.radius > kMostRadius * size) {
    return bad_input("cell_size: ", options.cell_size, " is too fine for a level of ", extent.x, " by ", extent.z,
                     " m");
  }
  const double headroom = or_else(options.headroom, body.stand_height);
  // Coarse voxels turn a slope into steps, which must stay low enough to climb.
  const Vec2 slope = maths::direction(maths::radians(options.max_slope));
  const double step = or_else(options.max_step, std::max(0.3 * body.stand_height, 2.2 * size * slope.z / slope.x));
  const double finest = std::max((high - low) / kMostLayers, headroom / kMostHeadroom);
  const double layer = or_else(options.cell_height, std::max(std::min(step, headroom) / 10, finest));
  if (layer < finest) return bad_input("cell_height: ", layer, " is too fine for this level, which needs ", finest);
  return Voxels{.corner = {on_grid(level.bounds.min.x), low - layer / 2, on_grid(level.bounds.min.z)},
                .size = size,
                .layer = layer,
                .columns = static_cast<int>(std::ceil(extent.x / size)),
                .rows = static_cast<int>(std::ceil(extent.z / size)),
                .step = static_cast<int>(std::min(step / layer + 1e-6, kMostLayers)),
                .headroom = static_cast<int>(std::ceil(headroom / layer)),
                .top = high - low + 2 * layer};
}

// Keeps Recast's first error.
class Context : public rcContext {
 public:
  Error failure() const { return bad_input("solid: Recast failed (", message_, "); try a greater cell_size"); }

 private:
  void doLog(const rcLogCategory category, const char* message, const int length) override {
    if (category == RC_LOG_ERROR && message_.empty()) message_.assign(message, static_cast<std::size_t>(length));
  }

  String message_;
};

template <class T> using Held = std::unique_ptr<T, void (*)(T*)>;

Status fill_voxels(Context& context, const TriangleMesh& solid, const Voxels& voxels, double max_slope,
                   rcCompactHeightfield& walkable) {
  const std::array<float, 3> low = {};
  const std::array high = {static_cast<float>(voxels.columns * voxels.size), static_cast<float>(voxels.top),
                           static_cast<float>(voxels.rows * voxels.size)};
  rcHeightfield field;
  if (!rcCreateHeightfield(&context, field, voxels.columns, voxels.rows, low.data(), high.data(),
                           static_cast<float>(voxels.size), static_cast<float>(voxels.layer))) {
    return context.failure();
  }
  const double least_upward = maths::cos(maths::radians(max_slope)) - 1e-9;
  for (const auto& triangle : solid.triangles) {
    std::array<Vec3, 3> corners;
    std::array<std::array<float, 3>, 3> floats;
    for (std::size_t i = 0; i < 3; ++i) {
      const Vec3 p = corners[i] = solid.vertices[triangle[i]] - voxels.corner;
      floats[i] = {static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z)};
    }
    const Vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    const unsigned char area = normal.y > least_upward * length(normal) ? RC_WALKABLE_AREA : RC_NULL_AREA;
    if (!rcRasterizeTriangle(&context, floats[0].data(), floats[1].data(), floats[2].data(), area, field,
                             voxels.step)) {
      return context.failure();
    }
  }
  rcFilterLowHangingWalkableObstacles(&context, voxels.step, field);
  rcFilterLedgeSpans(&context, voxels.headroom, voxels.step, field);
  rcFilterWalkableLowHeightSpans(&context, voxels.headroom, field);
  if (rcGetHeightFieldSpanCount(&context, field) > kMostColumns) {
    return bad_input("solid: has more than ", kMostColumns, " walkable voxels; use a greater cell_size");
  }
  if (!rcBuildCompactHeightfield(&context, voxels.headroom, voxels.step, field, walkable)) return context.failure();
  return {};
}

Result<TriangleMesh> triangulate(Context& context, rcCompactHeightfield& walkable, const Voxels& voxels) {
  const Held<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
  const Held<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
  const Held<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
  // In voxels.
  constexpr int kLeastIsland = 64, kLeastRegion = 2000, kLongestEdge = 180, kHeightSpacing = 12;
  constexpr int kPolygonCorners = 6;
  if (!rcBuildDistanceField(&context, walkable) || !rcBuildRegions(&context, walkable, 0, kLeastIsland, kLeastRegion) ||
      !rcBuildContours(&context, walkable, kOutlineError, kLongestEdge, *outlines)) {
    return context.failure();
  }
  TriangleMesh mesh;
  if (outlines->nconts == 0) return mesh;
  if (!rcBuildPolyMesh(&context, *outlines, kPolygonCorners, *polygons) ||
      !rcBuildPolyMeshDetail(&context, *polygons, walkable, kHeightSpacing * walkable.cs,
                             static_cast<float>(std::max(voxels.step, 3)) * walkable.ch / 3, *detail)) {
    return context.failure();
  }
  for (const float* p = detail->verts; p < detail->verts + std::ptrdiff_t{3} * detail->nverts; p += 3) {
    // Recast rounds heights up, and then adds a layer.
    mesh.vertices.push_back(voxels.corner + Vec3{p[0], p[1] - 1.5 * voxels.layer, p[2]});
  }
  for (const unsigned* part = detail->meshes; part < detail->meshes + std::ptrdiff_t{4} * detail->nmeshes; part += 4) {
    for (std::size_t i = part[2]; i < part[2] + part[3]; ++i) {
      const unsigned char* corners = detail->tris + 4 * i;
      mesh.triangles.push_back({part[0] + corners[0], part[0] + corners[1], part[0] + corners[2]});
    }
  }
  return mesh;
}

Result<Surface> bake_surface(const Level& level, const recast::Probe& probe, const Body& body,
                             const RecastOptions& options, ProgressHook progress) {
  const Result<Voxels> voxels = choose_voxels(level, body, options);
  COVEY_TRY(voxels);
  Context context;
  const Held<rcCompactHeightfield> walkable(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  report(progress, kStage, 0);
  COVEY_TRY(fill_voxels(context, level.solid, *voxels, options.max_slope, *walkable));
  report(progress, kStage, 0.4);
  recast::erode(*walkable, body.radius / voxels->size);
  recast::close_insides(*walkable, probe, voxels->corner);
  Result<TriangleMesh> mesh = triangulate(context, *walkable, *voxels);
  COVEY_TRY(mesh);
  if (mesh->triangles.empty()) {
    return bad_input("solid: has no ground for a body of radius ", body.radius, " and height ", body.stand_height,
                     "; check its scale, its up axis, and that its floors face up");
  }
  for (Vec3& vertex : mesh->vertices) vertex.y = probe.floor_near(vertex, 2 * voxels->layer).value_or(vertex.y);
  report(progress, kStage, 1);
  return Surface{*std::move(mesh), body.radius, body.stand_height};
}

}  // namespace

Result<Map> bake_with_recast(Level level, const BakeOptions& bake, const RecastOptions& options) {
  COVEY_TRY(validate(options));
  if (level.solid.triangles.empty() || !level.surfaces.empty() || !level.terrain.empty()) {
    return Map::bake(std::move(level), bake);
  }
  if (const Status solid = validate(level.solid); !solid) return inside(solid.error(), "solid.");
  if (level.bounds == Box2{}) level.bounds = bounds_of(level.solid);
  COVEY_TRY(validate(level));
  const recast::Probe probe(level.solid, origin_of(level));
  for (const Body& body : bake.bodies.empty() ? BakeOptions{}.bodies : bake.bodies) {
    if (const Status valid = validate(body); !valid) return inside(valid.error(), "body.");
    const auto fits = [&](const Surface& s) {
      return s.clearance == body.radius && s.stand_height == body.stand_height;
    };
    if (std::any_of(level.surfaces.begin(), level.surfaces.end(), fits)) continue;
    Result<Surface> surface = bake_surface(level, probe, body, options, bake.progress);
    COVEY_TRY(surface);
    level.surfaces.push_back(*std::move(surface));
  }
  return Map::bake(std::move(level), bake);
}

}  // namespace covey
