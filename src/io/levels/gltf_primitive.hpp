// The triangles of one primitive of a glTF mesh, before its node places them.
#pragma once

#include "io/levels/gltf_data.hpp"
#include "io/levels/gltf_transform.hpp"

namespace covey::levels {

// The shape that a node gives its mesh.
struct Pose {
  const Json* weights = nullptr;      // of the morph targets
  std::span<const Transform> joints;  // from the mesh to the scene; none without a skin
};

// It has no triangle if the primitive is of points or lines. `room` is how many triangles or vertices it may have.
Result<TriangleMesh> read_primitive(const Json& primitive, const Pose& pose, std::uint64_t room, GltfData& data);

}  // namespace covey::levels
