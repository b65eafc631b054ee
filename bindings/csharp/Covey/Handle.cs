// A native object, and what must live as long as it does.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Covey {
  /// <summary>Dispose of handles in any order. The garbage collector frees those that are forgotten.</summary>
  public abstract class Handle : SafeHandle {
    struct Kept {
      public Callbacks First, Second;
    }

    WorkerPool pool;
    Dictionary<uint, Kept> callbacks;
    List<object> sightHooks;

    protected Handle() : base(IntPtr.Zero, true) { }
    public override bool IsInvalid => handle == IntPtr.Zero;

    // A copy of a map has its sight hook, so all that come of one map share this list.
    internal List<object> SightHooks {
      get { return System.Threading.LazyInitializer.EnsureInitialized(ref sightHooks); }
      set { sightHooks = value; }
    }

    // Takes over what a call's arguments held, in place of what was kept under that key.
    internal void Keep(uint key, ref Arena arena) {
      if (arena.Pool != null) pool = arena.Pool;
      arena.Pool = null;
      if (callbacks == null && arena.First == null) return;
      if (callbacks == null) callbacks = new Dictionary<uint, Kept>();
      callbacks[key] = new Kept { First = arena.First, Second = arena.Second };
    }

    // Once the native object is gone.
    internal bool ReleaseKept() {
      pool?.DangerousRelease();
      callbacks = null;
      sightHooks = null;
      return true;
    }
  }

  public sealed unsafe partial class WorkerPool {
    /// <summary>The hook keeps the pool from being collected. A world that has it keeps the threads running, even if
    /// the pool is disposed of.</summary>
    public TaskHook Hook() {
      RawTaskHook hook;
      RawError error;
      Native.Check(Native.covey_thread_pool_hook(this, out hook, &error), &error);
      return new TaskHook(hook) { Owner = this };
    }

    internal void AddUser() {
      bool added = false;
      DangerousAddRef(ref added);
    }
  }

  public sealed unsafe partial class Map {
    public void SetSightHook(SightHook hook) {
      List<object> hooks = SightHooks;
      lock (hooks) {
        if (hook.Owner != null && !hooks.Contains(hook.Owner)) hooks.Add(hook.Owner);
      }
      RawError error;
      var raw = new RawSightHook { Clear = hook.Clear, User = hook.User };
      Native.Check(Native.covey_map_set_sight_hook(this, raw, &error), &error);
    }
  }
}
