using System;
using UnityEngine;

namespace Covey.Unity {
  /// <summary>Something that is in the world of the CoveyLevel above it for as long as it is enabled.</summary>
  public abstract class CoveyPart : MonoBehaviour {
    /// <summary>Null while it is not in the world.</summary>
    public Session Session { get; private set; }
    bool hasStarted;

    protected abstract void Add(Session session);
    protected abstract void Remove();

    /// <summary>Puts it in the world now, and not when it starts.</summary>
    public void Join() {
      if (Session != null) return;
      CoveyLevel level = GetComponentInParent<CoveyLevel>();
      if (level == null) throw new InvalidOperationException(name + " must be under a CoveyLevel.");
      Add(level.Session);
      Session = level.Session;
    }

    // Not yet in the first OnEnable, so that a script which adds the component can set its fields.
    protected void Start() {
      hasStarted = true;
      Join();
    }

    protected void OnEnable() {
      if (hasStarted) Join();
    }

    protected void OnDisable() {
      if (Session != null && Session.IsOpen) Remove();
      Session = null;
    }
  }

  /// <summary>A part that may move, so that the meshes under it are not baked.</summary>
  public abstract class CoveyMover : CoveyPart { }
}
