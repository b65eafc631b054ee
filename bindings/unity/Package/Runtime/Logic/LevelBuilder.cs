// Gathers a scene's meshes and terrains into one level.
using System;
using System.Collections.Generic;

namespace Covey.Unity {
  public sealed class LevelBuilder {
    struct Field {
      public float[,] Heights;
      public Vec3 Corner, Size;
    }

    readonly List<Vec3> vertices = new List<Vec3>();
    readonly List<Triangle> triangles = new List<Triangle>();
    readonly List<Field> fields = new List<Field>();

    public void AddMesh(IReadOnlyList<Vec3> points, int[] indices, Placement placement) {
      int first = vertices.Count;
      foreach (Vec3 point in points) vertices.Add(placement.Place(point));
      int second = placement.Mirrors ? 2 : 1;
      for (int i = 0; i + 2 < indices.Length; i += 3) {
        AddTriangle(first + indices[i], first + indices[i + second], first + indices[i + 3 - second]);
      }
    }

    /// <summary>As TerrainData.GetHeights gives them: by z and then x, from 0 to 1.</summary>
    public void AddTerrain(float[,] heights, Vec3 corner, Vec3 size) =>
        fields.Add(new Field { Heights = heights, Corner = corner, Size = size });

    /// <summary>Call it once. A terrain that is alone stays a height field, which bakes much sooner than triangles.
    /// </summary>
    public Map Bake(BakeOptions bake, RecastOptions options) {
      if (triangles.Count == 0 && fields.Count == 1) return Map.Bake(LevelOf(fields[0], options.MaxSlope), bake);
      foreach (Field field in fields) AddTriangles(field);
      if (triangles.Count == 0) throw new InvalidOperationException("There is no mesh or terrain to bake.");
      var solid = new TriangleMesh { Vertices = vertices.ToArray(), Triangles = triangles.ToArray() };
      return Map.BakeWithRecast(new Level { Solid = solid }, bake, options);
    }

    void AddTriangle(int a, int b, int c) => triangles.Add(new Triangle((uint)a, (uint)b, (uint)c));

    static Level LevelOf(Field field, double maxSlope) {
      int rows = field.Heights.GetLength(0), columns = field.Heights.GetLength(1);
      var heights = new float[rows * columns];
      for (int i = 0; i < heights.Length; ++i) {
        heights[i] = (float)(field.Corner.Y + field.Size.Y * field.Heights[i / columns, i % columns]);
      }
      var least = new Vec2(field.Corner.X, field.Corner.Z);
      return new Level {
        Bounds = new Box2(least, new Vec2(least.X + field.Size.X, least.Z + field.Size.Z)),
        Terrain = new HeightField { Columns = (uint)columns, Rows = (uint)rows, Heights = heights, MaxSlope = maxSlope }
      };
    }

    void AddTriangles(Field field) {
      int rows = field.Heights.GetLength(0), columns = field.Heights.GetLength(1);
      for (int z = 0; z < rows; ++z) {
        for (int x = 0; x < columns; ++x) {
          int here = vertices.Count;
          vertices.Add(new Vec3(field.Corner.X + field.Size.X * x / (columns - 1),
                                field.Corner.Y + field.Size.Y * field.Heights[z, x],
                                field.Corner.Z + field.Size.Z * z / (rows - 1)));
          if (x == 0 || z == 0) continue;
          AddTriangle(here - columns - 1, here - 1, here);
          AddTriangle(here - columns - 1, here, here - columns);
        }
      }
    }
  }
}
