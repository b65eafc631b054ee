using System;
using UnityEngine;

namespace Covey.Unity {
  /// <summary>A member of the CoveyGroup above it. Its transform is at its feet.</summary>
  public sealed class CoveyAgent : CoveyMover {
    [Tooltip("With Game, your own code moves the transform, as for the player.")] public Mover mover = Mover.World;
    [Tooltip("For an agent that the game moves")] public Posture posture = Posture.Stand;

    public AgentId Id { get; private set; }
    /// <summary>Of the last step: its gait, velocity and link, for an animator.</summary>
    public AgentPose Pose => pose;
    AgentPose pose;
    Vector3 lastPosition;

    protected override void Add(Session session) {
      CoveyGroup group = GetComponentInParent<CoveyGroup>();
      if (group == null) throw new InvalidOperationException(name + " must be under a CoveyGroup.");
      group.Join();
      lastPosition = transform.position;
      Id = session.AddAgent(group.Id, lastPosition.ToCovey());
    }

    protected override void Remove() {
      if (Session.Has(Id)) Session.World.RemoveAgent(Id);
    }

    void Update() {
      if (Session == null || !Session.Has(Id)) return;
      Session.World.SetMover(Id, mover);
      Vector3 moved = transform.position - lastPosition;
      lastPosition = transform.position;
      if (mover == Mover.World || Time.deltaTime == 0) return;
      Session.World.MoveAgent(Id, lastPosition.ToCovey(), (moved / Time.deltaTime).ToGround());
      Session.World.SetStance(Id, new Stance(posture, transform.forward.ToGround()));
    }

    void LateUpdate() {
      if (Session == null || !Session.TryGetPose(Id, out pose) || mover == Mover.Game) return;
      transform.SetPositionAndRotation(pose.Position.ToUnity(), Quaternion.Euler(Axes.EulerOf(pose).ToUnity()));
    }

    void OnDrawGizmosSelected() {
      if (Session == null || !Session.Has(Id)) return;
      GroupId group = Session.World.Agent(Id).Group;
      if (Session.World.Group(group).Kind == GroupKind.Squad) Api.DrawRoute(Session.World.Plan(Id), Conversions.GizmoLines);
    }
  }
}
