// What the generated binding rests on: errors, and memory for the arguments of one call.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Covey {
  /// <summary>A call was refused, and changed nothing.</summary>
  public sealed class CoveyException : Exception {
    public readonly Status Status;
    internal CoveyException(Status status, string message) : base(message) { Status = status; }
  }

  /// <summary>Text that becomes a string only when asked, so that reading events makes no garbage.</summary>
  [StructLayout(LayoutKind.Sequential)]
  public struct StaticText {
#pragma warning disable 649  // native code sets it
    readonly IntPtr text;
#pragma warning restore 649
    public override string ToString() => Raw.ToText(text);
  }

  public static partial class Api {
    public const double OnGround = -1e9;
    public const ulong AllWork = ulong.MaxValue;
    public const uint AnyNumber = uint.MaxValue;
  }

  public sealed partial class Store {
    [ThreadStatic] static Store ofThisThread;
    internal static Store OfThisThread => ofThisThread ?? (ofThisThread = Create());
  }

  public sealed unsafe partial class World {
    /// <summary>Writes poses[i] for the agent of index first + i.</summary>
    public void CopyPoses(AgentPose[] poses, uint first = 0) {
      if (poses == null) throw new ArgumentNullException(nameof(poses));
      if (poses.Length == 0) return;
      RawError error;
      fixed (AgentPose* start = poses) {
        Native.Check(Native.covey_world_copy_poses(this, out *start, (uint)poses.Length, first, &error), &error);
      }
    }
  }

  [StructLayout(LayoutKind.Sequential)]
  internal unsafe struct RawError {
    public Status Status;
    public fixed byte Message[508];
  }

  [StructLayout(LayoutKind.Sequential)]
  internal struct RawArray {
    public IntPtr Items;
    public UIntPtr Count;
    public int Length => checked((int)Count.ToUInt64());

    public unsafe RawArray(void* items, int count) {
      Items = (IntPtr)items;
      Count = new UIntPtr((uint)count);
    }
  }

  // Holds what one call's arguments point to. Each unmanaged block starts with the address of the one before.
  internal unsafe struct Arena {
    const int HeaderBytes = 16;
    IntPtr last;
    public WorkerPool Pool;
    public Callbacks First, Second, Third;  // no call takes more

    // Throws ObjectDisposedException for a pool that is gone.
    public void Hold(object owner) {
      if (owner is WorkerPool) {
        ((WorkerPool)owner).AddUser();
        Pool = (WorkerPool)owner;
      } else if (owner != null) {
        Third = Second;
        Second = First;
        First = (Callbacks)owner;
      }
    }

    public RawArray Take(Array items, int itemBytes) => items == null ? new RawArray() : Take(items.Length, itemBytes);

    public RawArray Take(int count, int itemBytes) {
      if (count == 0) return new RawArray();
      IntPtr block = Marshal.AllocHGlobal(new IntPtr(HeaderBytes + (long)count * itemBytes));
      *(IntPtr*)block = last;
      last = block;
      return new RawArray { Items = block + HeaderBytes, Count = new UIntPtr((uint)count) };
    }

    public void Release() {
      Pool?.DangerousRelease();
      GC.KeepAlive(First);
      GC.KeepAlive(Second);
      GC.KeepAlive(Third);
      while (last != IntPtr.Zero) {
        IntPtr block = last;
        last = *(IntPtr*)block;
        Marshal.FreeHGlobal(block);
      }
    }
  }

  internal static unsafe partial class Raw {
    internal static string ToText(IntPtr text) {
      if (text == IntPtr.Zero) return "";
      int length = 0;
      while (((byte*)text)[length] != 0) ++length;
      return Encoding.UTF8.GetString((byte*)text, length);
    }

    internal static IntPtr FromText(string text, ref Arena arena) {
      if (text == null) return IntPtr.Zero;
      int length = Encoding.UTF8.GetByteCount(text);
      var bytes = (byte*)arena.Take(length + 1, 1).Items;
      fixed (char* characters = text) Encoding.UTF8.GetBytes(characters, text.Length, bytes, length);
      bytes[length] = 0;
      return (IntPtr)bytes;
    }
  }

  internal static unsafe partial class Native {
#if COVEY_STATIC || ((UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS) && !UNITY_EDITOR)
    const string Library = "__Internal";  // it is linked into the program
#else
    const string Library = "covey_c";
#endif

    internal static void Check(Status status, RawError* error) {
      Callbacks.ThrowAnyException();
      if (status != Status.Ok) throw new CoveyException(status, Raw.ToText((IntPtr)error->Message));
    }
  }
}
