// Unity's axes are left-handed and Covey's are right-handed. Points keep their numbers, so Covey works in a mirror image
// of the scene. Unity's clockwise faces are then Covey's anticlockwise ones, and only angles and sides need turning.
using System;

namespace Covey.Unity {
  public static class Axes {
    /// <summary>Degrees for Quaternion.Euler: about x, y and z.</summary>
    public static Vec3 EulerOf(AgentPose pose) =>
        new Vec3(-pose.Flight.Pitch, Math.Atan2(pose.Heading.X, pose.Heading.Z) * 180 / Math.PI, pose.Flight.Bank);

    /// <summary>The side to which a character leans, as Unity shows it.</summary>
    public static Peek InUnity(Peek peek) =>
        peek == Peek.LeanLeft ? Peek.LeanRight : peek == Peek.LeanRight ? Peek.LeanLeft : peek;
  }

  /// <summary>Where an object's own axes lie in the world: the columns of its localToWorldMatrix.</summary>
  public struct Placement {
    public Vec3 X, Y, Z, Origin;

    public Vec3 Place(Vec3 p) => new Vec3(Origin.X + X.X * p.X + Y.X * p.Y + Z.X * p.Z,
                                          Origin.Y + X.Y * p.X + Y.Y * p.Y + Z.Y * p.Z,
                                          Origin.Z + X.Z * p.X + Y.Z * p.Y + Z.Z * p.Z);

    /// <summary>An odd number of its scales are negative, which turns its faces inside out.</summary>
    public bool Mirrors =>
        X.X * (Y.Y * Z.Z - Y.Z * Z.Y) - X.Y * (Y.X * Z.Z - Y.Z * Z.X) + X.Z * (Y.X * Z.Y - Y.Y * Z.X) < 0;

    /// <summary>Corner 0 to 7 of the cube of side 1 round its origin.</summary>
    public Vec3 Corner(int i) => Place(new Vec3((i & 1) - 0.5, (i >> 1 & 1) - 0.5, (i >> 2) - 0.5));
  }
}
