using System;
using UnityEngine;

namespace Covey.Unity {
  /// <summary>A flock or a squad. Its members are the CoveyAgents under it.</summary>
  public sealed class CoveyGroup : CoveyPart {
    public GroupKind kind = GroupKind.Squad;
    [Tooltip("Groups of different teams are enemies. 0 takes no side.")] public int team;
    [Tooltip("Metres")] public float radius = 0.4f;
    [Tooltip("Metres a second")] public float runSpeed = 4;
    public OrderType order = OrderType.Idle;
    public Transform goal;
    [Tooltip("Metres from the goal at which a member has arrived")] public float within = 2;
    [Tooltip("For the orders Follow and Guard")] public Transform[] points = new Transform[0];
    [Tooltip("For orders such as Chase and Engage")] public CoveyGroup target;

    public GroupId Id { get; private set; }
    readonly Order current = new Order();

    protected override void Add(Session session) {
      var def = new GroupDef { Name = name, Kind = kind, Team = (uint)team };
      def.Body.Radius = radius;
      def.Body.RunSpeed = runSpeed;
      Id = session.World.AddGroup(def, Array.Empty<Vec3>(), new Order());
    }

    protected override void Remove() => Session.World.RemoveGroup(Id);

    // An order that has not changed changes nothing.
    void Update() {
      if (Session == null) return;
      bool hasTarget = target != null && target.Session != null;
      bool lacksGoal = goal == null && (order == OrderType.Move || order == OrderType.Seek || order == OrderType.Flee);
      current.Type = lacksGoal || (target != null && !hasTarget) ? OrderType.Idle : order;
      current.Goal = (goal != null ? goal : transform).position.ToCovey();
      current.Within = within;
      current.TargetGroup = hasTarget ? target.Id : new GroupId();
      if (current.Points.Length != points.Length) current.Points = new Vec3[points.Length];
      for (int i = 0; i < points.Length; ++i) current.Points[i] = points[i].position.ToCovey();
      Session.World.SetOrder(Id, current);
    }
  }
}
