// What is solid to a flyer: walls, shut doors, terrain and triangles. Foliage and water are not, and neither the sight
// hook nor the plane of flat ground is looked at here.
#pragma once

#include "air/shapes.hpp"
#include "sight/sight.hpp"

namespace covey {

// A plane that parts a ball from one convex piece of a solid.
struct Face {
  Vec3 normal;     // of length 1, toward the ball
  double gap = 0;  // metres from the ball to the plane; below 0 if it has sunk in
  bool operator==(const Face&) const = default;
};

// Whether the box may touch the skin of a solid. One that lies wholly inside a solid may be missed.
bool box_touches_solid(const Sight& sight, Box3 box, bool with_terrain);
bool ball_touches_solid(const Sight& sight, Vec3 centre, double radius);
// Appends a face for each piece within `reach` of the ball, in no fixed order.
void add_faces_near(const Sight& sight, Vec3 centre, double radius, double reach, Vector<Face>& faces);
// Nearest first. The order then depends only on the faces.
void sort_faces(Vector<Face>& faces);
// Triangles enclose a point if it sees only their backs, upward and to the four sides or else not at all downward.
bool is_inside_solid(const Sight& sight, Vec3 point);

}  // namespace covey
