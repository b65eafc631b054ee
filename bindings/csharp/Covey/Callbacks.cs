// Leads from the `user` of a native callback to managed delegates. Native code holds only a number, so a callback whose
// owner is gone does nothing.
using System;
using System.Collections.Concurrent;
using System.Runtime.ExceptionServices;
using System.Threading;

namespace Covey {
  internal sealed class Callbacks {
    static readonly ConcurrentDictionary<long, WeakReference> ByNumber = new ConcurrentDictionary<long, WeakReference>();
    static long lastNumber;
    static ExceptionDispatchInfo caught;

    readonly Delegate first, second;
    public readonly IntPtr User = new IntPtr(Interlocked.Increment(ref lastNumber));

    public Callbacks(Delegate first, Delegate second = null) {
      this.first = first;
      this.second = second;
      ByNumber[User.ToInt64()] = new WeakReference(this);
    }

    ~Callbacks() {
      WeakReference gone;
      ByNumber.TryRemove(User.ToInt64(), out gone);
    }

    public static Callbacks Find(IntPtr user) {
      WeakReference found;
      return ByNumber.TryGetValue(user.ToInt64(), out found) ? (Callbacks)found.Target : null;
    }

    public static T Find<T>(IntPtr user) where T : class {
      Callbacks callbacks = Find(user);
      return callbacks?.first as T ?? callbacks?.second as T;
    }

    // An exception cannot pass through native code, so the first one waits until a call returns.
    public static void Defer(Exception exception) =>
        Interlocked.CompareExchange(ref caught, ExceptionDispatchInfo.Capture(exception), null);

    [ThreadStatic] public static int Depth;  // of callbacks that are running on this thread

    public static void ThrowAnyException() {
      if (Volatile.Read(ref caught) != null && Depth == 0) Interlocked.Exchange(ref caught, null)?.Throw();
    }
  }

  // Compilers that work ahead of time, such as IL2CPP, know it by its name.
  [AttributeUsage(AttributeTargets.Method)]
  internal sealed class MonoPInvokeCallbackAttribute : Attribute {
    public MonoPInvokeCallbackAttribute(Type type) { }
  }
}
