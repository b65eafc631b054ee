using UnityEngine;

namespace Covey.Unity {
  /// <summary>A sentry, a camera or a turret that squads keep out of sight of. It looks along its forward axis.</summary>
  public sealed class CoveyThreat : CoveyMover {
    [Range(1, 360)] public float viewAngle = 120;
    [Tooltip("Metres")] public float viewRange = 60;
    [Tooltip("Metres above the transform")] public float eyeHeight = 1.7f;

    public ThreatId Id { get; private set; }
    Threat threat;

    Threat Current() {
      if (threat == null) threat = new Threat { Name = name };
      threat.Position = transform.position.ToCovey();
      Vec2 facing = transform.forward.ToGround();
      if (facing.X != 0 || facing.Z != 0) threat.Facing = facing;
      threat.View = new Sector(viewAngle, viewRange);
      threat.EyeHeight = eyeHeight;
      return threat;
    }

    protected override void Add(Session session) => Id = session.World.AddThreat(Current());
    protected override void Remove() => Session.World.RemoveThreat(Id);
    void Update() => Session?.World.SetThreat(Id, Current());
    void OnDrawGizmosSelected() => Api.DrawSector(Current().Position, threat.Facing, threat.View, Conversions.GizmoLines);
  }
}
