// Hooks made from delegates. Whatever is given a hook keeps its delegate alive.
using System;
using System.Collections.Concurrent;
using System.Runtime.InteropServices;

namespace Covey {
  public partial struct LogHook {
    public static LogHook From(Action<string> write) {
      var owner = new Callbacks(write);
      return new LogHook(Entries.Log, owner.User) { Owner = owner };
    }
  }

  public partial struct ProgressHook {
    public static ProgressHook From(Action<string, double> report) {
      var owner = new Callbacks(report);
      return new ProgressHook(Entries.Progress, owner.User) { Owner = owner };
    }
  }

  public partial struct SightHook {
    public static SightHook From(Func<Vec3, Vec3, bool> isClear) {
      var owner = new Callbacks(isClear);
      return new SightHook(Entries.Sight, owner.User) { Owner = owner };
    }
  }

  public partial struct ForceHook {
    public static ForceHook From(Func<uint, Vec3, Vec2, Vec2> force) {
      var owner = new Callbacks(force);
      return new ForceHook(Entries.Force, owner.User) { Owner = owner };
    }
  }

  public partial struct DebugDraw {
    public static DebugDraw From(Action<Vec3, Vec3, DrawStyle> line, Action<Vec3, Vec3, Vec3, DrawStyle> triangle = null) {
      var owner = new Callbacks(line, triangle);
      return new DebugDraw(Entries.Line, triangle == null ? IntPtr.Zero : Entries.Triangle, owner.User) { Owner = owner };
    }
  }

  public sealed partial class CoverRequest {
    /// <summary>Either may be null.</summary>
    public void SetCallbacks(Func<CoverPoint, bool> accept, Func<CoverPoint, double> score = null) {
      var owner = new Callbacks(accept, score);
      Accept = accept == null ? IntPtr.Zero : Entries.Accept;
      Score = score == null ? IntPtr.Zero : Entries.Score;
      User = owner.User;
      Owner = owner;
    }
  }

  /// <summary>Items of work for the game's own job system.</summary>
  public struct TaskBatch {
    internal TaskFunction Task;
    internal IntPtr Context;
    public uint Count { get; internal set; }

    /// <summary>Does the items from begin up to end. No two calls that run at once may share a worker.</summary>
    public void Run(uint begin, uint end, uint worker) => Task(begin, end, worker, Context);
  }

  public partial struct TaskHook {
    /// <summary>runAll must run each item once, even if it throws, and return when all are done.</summary>
    public static TaskHook From(uint workers, Action<TaskBatch> runAll) {
      if (runAll == null) throw new ArgumentNullException(nameof(runAll));
      var owner = new Callbacks(runAll);
      return new TaskHook(workers, Entries.Enqueue, Entries.Finish, owner.User) { Owner = owner };
    }
  }

  // What native code calls. Each is static, so that it can be compiled ahead of time.
  internal static class Entries {
    static readonly LogFunction LogDelegate = OnLog;
    public static readonly IntPtr Log = Marshal.GetFunctionPointerForDelegate(LogDelegate);
    [MonoPInvokeCallback(typeof(LogFunction))]
    static void OnLog(IntPtr message, IntPtr user) {
      ++Callbacks.Depth;
      try {
        Callbacks.Find<Action<string>>(user)?.Invoke(Raw.ToText(message));
      } catch (Exception exception) {
        Callbacks.Defer(exception);
      } finally {
        --Callbacks.Depth;
      }
    }

    static readonly ProgressFunction ProgressDelegate = OnProgress;
    public static readonly IntPtr Progress = Marshal.GetFunctionPointerForDelegate(ProgressDelegate);
    [MonoPInvokeCallback(typeof(ProgressFunction))]
    static void OnProgress(IntPtr stage, double done, IntPtr user) {
      ++Callbacks.Depth;
      try {
        Callbacks.Find<Action<string, double>>(user)?.Invoke(Raw.ToText(stage), done);
      } catch (Exception exception) {
        Callbacks.Defer(exception);
      } finally {
        --Callbacks.Depth;
      }
    }

    static readonly SightFunction SightDelegate = OnSight;
    public static readonly IntPtr Sight = Marshal.GetFunctionPointerForDelegate(SightDelegate);
    [MonoPInvokeCallback(typeof(SightFunction))]
    static byte OnSight(Vec3 eye, Vec3 target, IntPtr user) {
      ++Callbacks.Depth;
      try {
        return (byte)(Callbacks.Find<Func<Vec3, Vec3, bool>>(user)?.Invoke(eye, target) == true ? 1 : 0);
      } catch (Exception exception) {
        Callbacks.Defer(exception);
        return 0;
      } finally {
        --Callbacks.Depth;
      }
    }

    static readonly ForceFunction ForceDelegate = OnForce;
    public static readonly IntPtr Force = Marshal.GetFunctionPointerForDelegate(ForceDelegate);
    [MonoPInvokeCallback(typeof(ForceFunction))]
    static Vec2 OnForce(uint index, Vec3 position, Vec2 velocity, IntPtr user) {
      ++Callbacks.Depth;
      try {
        return Callbacks.Find<Func<uint, Vec3, Vec2, Vec2>>(user)?.Invoke(index, position, velocity) ?? new Vec2();
      } catch (Exception exception) {
        Callbacks.Defer(exception);
        return new Vec2();
      } finally {
        --Callbacks.Depth;
      }
    }

    static readonly AcceptFunction AcceptDelegate = OnAccept;
    public static readonly IntPtr Accept = Marshal.GetFunctionPointerForDelegate(AcceptDelegate);
    [MonoPInvokeCallback(typeof(AcceptFunction))]
    static byte OnAccept(ref CoverPoint point, IntPtr user) {
      ++Callbacks.Depth;
      try {
        return (byte)(Callbacks.Find<Func<CoverPoint, bool>>(user)?.Invoke(point) == false ? 0 : 1);
      } catch (Exception exception) {
        Callbacks.Defer(exception);
        return 0;
      } finally {
        --Callbacks.Depth;
      }
    }

    static readonly ScoreFunction ScoreDelegate = OnScore;
    public static readonly IntPtr Score = Marshal.GetFunctionPointerForDelegate(ScoreDelegate);
    [MonoPInvokeCallback(typeof(ScoreFunction))]
    static double OnScore(ref CoverPoint point, IntPtr user) {
      ++Callbacks.Depth;
      try {
        return Callbacks.Find<Func<CoverPoint, double>>(user)?.Invoke(point) ?? 0;
      } catch (Exception exception) {
        Callbacks.Defer(exception);
        return 0;
      } finally {
        --Callbacks.Depth;
      }
    }

    static readonly LineFunction LineDelegate = OnLine;
    public static readonly IntPtr Line = Marshal.GetFunctionPointerForDelegate(LineDelegate);
    [MonoPInvokeCallback(typeof(LineFunction))]
    static void OnLine(Vec3 from, Vec3 to, DrawStyle style, IntPtr user) {
      ++Callbacks.Depth;
      try {
        Callbacks.Find<Action<Vec3, Vec3, DrawStyle>>(user)?.Invoke(from, to, style);
      } catch (Exception exception) {
        Callbacks.Defer(exception);
      } finally {
        --Callbacks.Depth;
      }
    }

    static readonly TriangleFunction TriangleDelegate = OnTriangle;
    public static readonly IntPtr Triangle = Marshal.GetFunctionPointerForDelegate(TriangleDelegate);
    [MonoPInvokeCallback(typeof(TriangleFunction))]
    static void OnTriangle(Vec3 a, Vec3 b, Vec3 c, DrawStyle style, IntPtr user) {
      ++Callbacks.Depth;
      try {
        Callbacks.Find<Action<Vec3, Vec3, Vec3, DrawStyle>>(user)?.Invoke(a, b, c, style);
      } catch (Exception exception) {
        Callbacks.Defer(exception);
      } finally {
        --Callbacks.Depth;
      }
    }

    static readonly ConcurrentDictionary<long, TaskFunction> Tasks = new ConcurrentDictionary<long, TaskFunction>();
    static readonly Func<long, TaskFunction> TaskAt =
        address => Marshal.GetDelegateForFunctionPointer<TaskFunction>(new IntPtr(address));
    static readonly EnqueueFunction EnqueueDelegate = OnEnqueue;
    public static readonly IntPtr Enqueue = Marshal.GetFunctionPointerForDelegate(EnqueueDelegate);
    [MonoPInvokeCallback(typeof(EnqueueFunction))]
    static IntPtr OnEnqueue(IntPtr task, uint count, IntPtr context, IntPtr user) {
      try {
        var batch = new TaskBatch { Task = Tasks.GetOrAdd(task.ToInt64(), TaskAt), Context = context, Count = count };
        Callbacks.Find<Action<TaskBatch>>(user)(batch);
      } catch (Exception exception) {
        Callbacks.Defer(exception);
      }
      return IntPtr.Zero;
    }

    static readonly FinishFunction FinishDelegate = OnFinish;
    public static readonly IntPtr Finish = Marshal.GetFunctionPointerForDelegate(FinishDelegate);
    [MonoPInvokeCallback(typeof(FinishFunction))]
    static void OnFinish(IntPtr handle, IntPtr user) { }
  }
}
