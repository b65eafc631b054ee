// The placing of a glTF node.
#pragma once

#include "base/vec.hpp"
#include "io/levels/flat/json_fields.hpp"

namespace covey::levels {

struct Transform {
  Vec3 x = {1, 0, 0}, y = {0, 1, 0}, z = {0, 0, 1}, origin;

  // Of 16 numbers, column by column.
  static Transform of_matrix(const double* m) {
    return {{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}};
  }
  // Of 3, 4 and 3 numbers.
  static Transform of_parts(const double* shift, const double* quaternion, const double* scale) {
    const Vec3 axis = {quaternion[0], quaternion[1], quaternion[2]};
    const auto turned = [&](Vec3 v) { return v + cross(axis, cross(axis, v) + v * quaternion[3]) * 2; };
    return {
        turned({scale[0], 0, 0}), turned({0, scale[1], 0}), turned({0, 0, scale[2]}), {shift[0], shift[1], shift[2]}};
  }

  Vec3 turn(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  Vec3 place(Vec3 p) const { return origin + turn(p); }
  Transform after(const Transform& inner) const {
    return {turn(inner.x), turn(inner.y), turn(inner.z), place(inner.origin)};
  }
  bool mirrors() const { return dot(cross(x, y), z) < 0; }
};

}  // namespace covey::levels
