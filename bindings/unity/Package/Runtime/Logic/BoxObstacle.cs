// An obstacle that follows a box, however the box is moved, turned or scaled.
using System;

namespace Covey.Unity {
  public sealed class BoxObstacle {
    const double Slack = 0.01;  // metres that a corner may move before the map is changed

    readonly Map map;
    readonly Obstacle obstacle;
    readonly Vec2[] corners = new Vec2[8], hull = new Vec2[8];
    Placement placed;
    public readonly ObstacleId Id;

    public BoxObstacle(Map map, Placement box, ObstacleKind kind) {
      this.map = map;
      obstacle = new Obstacle { Kind = kind };
      Outline(box);
      Id = map.AddObstacle(obstacle);
    }

    /// <summary>Makes no garbage while the outline keeps its number of corners.</summary>
    public void Follow(Placement box) {
      bool hasMoved = false;
      for (int i = 0; i < 8; ++i) {
        Vec3 now = box.Corner(i), before = placed.Corner(i);
        hasMoved |= Math.Abs(now.X - before.X) + Math.Abs(now.Y - before.Y) + Math.Abs(now.Z - before.Z) > Slack;
      }
      if (!hasMoved) return;
      Outline(box);
      map.SetObstacle(Id, obstacle);
    }

    void Outline(Placement box) {
      placed = box;
      double bottom = double.MaxValue, top = double.MinValue;
      for (int i = 0; i < 8; ++i) {
        Vec3 corner = box.Corner(i);
        corners[i] = new Vec2(corner.X, corner.Z);
        bottom = Math.Min(bottom, corner.Y);
        top = Math.Max(top, corner.Y);
      }
      obstacle.Base = bottom;
      obstacle.Height = top - bottom;
      int count = WrapCorners();
      if (obstacle.Polygon.Length != count) obstacle.Polygon = new Vec2[count];
      Array.Copy(hull, obstacle.Polygon, count);
    }

    // Jarvis's march. Returns how many points of `hull` it has set.
    int WrapCorners() {
      Vec2 at = corners[0];
      foreach (Vec2 corner in corners) {
        if (corner.X < at.X || (corner.X == at.X && corner.Z < at.Z)) at = corner;
      }
      int count = 0;
      do {
        hull[count++] = at;
        Vec2 next = at;
        foreach (Vec2 corner in corners) {
          double side = (next.X - at.X) * (corner.Z - at.Z) - (next.Z - at.Z) * (corner.X - at.X);
          if (side < -1e-9 || (side < 1e-9 && Gap(at, corner) > Gap(at, next))) next = corner;
        }
        at = next;
      } while (count < hull.Length && Gap(at, hull[0]) > 1e-6);
      return count;
    }

    static double Gap(Vec2 a, Vec2 b) => Math.Abs(a.X - b.X) + Math.Abs(a.Z - b.Z);
  }
}
