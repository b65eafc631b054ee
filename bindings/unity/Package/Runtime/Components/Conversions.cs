// Between Unity's values and Covey's. Logic/Axes.cs says why the numbers stay as they are.
using UnityEngine;

namespace Covey.Unity {
  public static class Conversions {
    public static Vec3 ToCovey(this Vector3 v) => new Vec3(v.x, v.y, v.z);
    public static Vec2 ToGround(this Vector3 v) => new Vec2(v.x, v.z);
    public static Vector3 ToUnity(this Vec3 v) => new Vector3((float)v.X, (float)v.Y, (float)v.Z);

    public static Placement ToCovey(this Matrix4x4 m) => new Placement {
      X = new Vec3(m.m00, m.m10, m.m20), Y = new Vec3(m.m01, m.m11, m.m21), Z = new Vec3(m.m02, m.m12, m.m22),
      Origin = new Vec3(m.m03, m.m13, m.m23)
    };

    /// <summary>Draws with Gizmos, so use it only in OnDrawGizmos and its like.</summary>
    public static readonly DebugDraw GizmoLines = DebugDraw.From((from, to, style) => {
      uint colour = Api.ColourOf(style);
      Gizmos.color = new Color32((byte)(colour >> 16), (byte)(colour >> 8), (byte)colour, 255);
      Gizmos.DrawLine(from.ToUnity(), to.ToUnity());
    });
  }
}
