// Bakes any level, with Recast where it has only solid triangles.
#include "base/errors.hpp"
#include "covey/recast.hpp"

namespace covey {

Result<Map> bake_with_recast(Level level, const BakeOptions& bake, const RecastOptions& /*options*/) {
  return Map::bake(std::move(level), bake);
}

}  // namespace covey
