using System;
using UnityEngine;

namespace Covey.Unity {
  /// <summary>A jump, a ladder or the like, from this transform to another. Disable it to close it.</summary>
  public sealed class CoveyLink : CoveyPart {
    public Transform end;
    public LinkKind kind = LinkKind.Jump;
    public bool twoWay = true;
    [Tooltip("To cross it. With 0 it takes as long as running its length.")] public float seconds;

    public LinkId Id { get; private set; }

    protected override void Add(Session session) {
      if (end == null) throw new InvalidOperationException("The link " + name + " has no end.");
      Link link = Link.Default;
      link.From = transform.position.ToCovey();
      link.To = end.position.ToCovey();
      link.Kind = kind;
      link.TwoWay = twoWay;
      link.Seconds = seconds;
      Id = session.Map.AddLink(link);
    }

    protected override void Remove() => Session.Map.RemoveLink(Id);

    void OnDrawGizmos() {
      if (end != null) Gizmos.DrawLine(transform.position, end.position);
    }
  }
}
