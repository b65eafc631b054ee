// Bulk data without copies or garbage. Generated/*.Spans.g.cs has the rest of these overloads.
#if NETSTANDARD2_1_OR_GREATER || NETCOREAPP || UNITY_2021_2_OR_NEWER || COVEY_SPANS
using System;
using System.Runtime.InteropServices;

namespace Covey {
  /// <summary>A NavPath less its points. PointCount may be more than the span held.</summary>
  public struct PathSummary {
    public int PointCount;
    public double Length, Seconds;
    public bool Partial;
  }

  public sealed unsafe partial class Map {
    public PathSummary FindPath(PathRequest request, Span<PathPoint> points) {
      var arena = new Arena();
      try {
        RawPathRequest raw = Raw.FromPathRequest(request, ref arena);
        RawNavPath path;
        RawError error;
        Native.Check(Native.covey_map_find_path(this, ref raw, Store.OfThisThread, out path, &error), &error);
        return new PathSummary {
          PointCount = Raw.CopyInto(path.Points, points), Length = path.Length, Seconds = path.Seconds,
          Partial = path.Partial != 0
        };
      } finally { arena.Release(); }
    }
  }

  public sealed unsafe partial class World {
    /// <summary>Writes poses[i] for the agent of index first + i.</summary>
    public void CopyPoses(Span<AgentPose> poses, uint first = 0) {
      if (poses.Length == 0) return;
      RawError error;
      fixed (AgentPose* start = &MemoryMarshal.GetReference(poses)) {
        Native.Check(Native.covey_world_copy_poses(this, out *start, (uint)poses.Length, first, &error), &error);
      }
    }
  }

  internal static unsafe partial class Raw {
    // Copies as many as fit, and returns how many there are.
    internal static int CopyInto<T>(RawArray items, Span<T> into) where T : struct {
      new ReadOnlySpan<T>((void*)items.Items, Math.Min(items.Length, into.Length)).CopyTo(into);
      return items.Length;
    }
  }
}
#endif
