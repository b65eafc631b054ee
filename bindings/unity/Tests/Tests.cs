// Builds scenes as a user would, and plays them on the stand-in engine.
using System;
using System.Linq;
using System.Reflection;
using Covey;
using Covey.Unity;
using UnityEngine;

static class Tests {
  static void Expect(bool holds, string what) {
    if (!holds) throw new Exception("expected " + what);
  }

  static GameObject Under(GameObject parent, float x = 0, float y = 0, float z = 0) {
    var child = new GameObject { Parent = parent };
    child.transform.position = new Vector3(x, y, z);
    parent.Children.Add(child);
    return child;
  }

  // A floor of 60 by 30 m. Seen from above in Unity, with +x to the right and +z up, its corners run clockwise.
  static CoveyLevel Yard(float scaleX = 1) {
    var root = new GameObject();
    GameObject floor = Under(root, 30, 0, 15);
    floor.transform.localScale.x = scaleX;
    floor.AddComponent<MeshFilter>().sharedMesh = new Mesh {
      vertices = new[] { new Vector3(-30, 0, -15), new Vector3(-30, 0, 15), new Vector3(30, 0, 15), new Vector3(30, 0, -15) },
      triangles = new[] { 0, 1, 2, 0, 2, 3 }
    };
    return root.AddComponent<CoveyLevel>();
  }

  static void Send(GameObject to, params string[] names) => Array.ForEach(names.SelectMany(to.Messages).ToArray(), call => call());

  static Action Begin(CoveyLevel level) {
    Send(level.gameObject, "OnEnable", "Start");
    Action[] calls = level.gameObject.Messages("Update").Concat(level.gameObject.Messages("LateUpdate")).ToArray();
    return () => {
      foreach (Action call in calls) call();
    };
  }

  static CoveyAgent Walker(CoveyLevel level, float x, float z, Transform goal = null) {
    CoveyGroup group = Under(level.gameObject).AddComponent<CoveyGroup>();
    group.order = OrderType.Move;
    group.goal = goal;
    return Under(group.gameObject, x, 0, z).AddComponent<CoveyAgent>();
  }

  public static void AClockwiseFloorIsGroundEvenWhenMirrored() {
    foreach (float scale in new[] { 1f, -1f }) {
      CoveyLevel level = Yard(scale);
      Expect(Math.Abs(level.Bake().Stats(level.Body).Area - 59.2 * 29.2) < 20, "the floor less a radius all round");
    }
  }

  public static void ATerrainHasItsRowsAlongZAloneOrAmongMeshes() {
    foreach (CoveyLevel level in new[] { new GameObject().AddComponent<CoveyLevel>(), Yard() }) {
      Under(level.gameObject, 100, 5, 200).AddComponent<Terrain>().terrainData =
          new TerrainData { size = new Vector3(20, 4, 40), Heights = new float[,] { { 0, 0 }, { 1, 1 } } };
      Vec3 ground = level.Bake().NearestPoint(new Vec3(105, 8, 230), 3, level.Body, new AreaFilter());
      Expect(Math.Abs(ground.Y - 8) < 0.15 && Math.Abs(ground.Z - 230) < 0.01, "a slope up toward +z, not " + ground.Y);
    }
  }

  public static void AnglesAndSidesAreUnitys() {
    Func<double, double, double> yaw = (x, z) => Axes.EulerOf(new AgentPose { Heading = new Vec2(x, z) }).Y;
    Expect(yaw(0, 1) == 0 && yaw(1, 0) == 90 && yaw(-1, 0) == -90, "forward, right and left");
    // Unity turns the nose down by a positive x. Facing +x, its left is +z, and a positive z lowers the left wing.
    Vec3 climbing = Axes.EulerOf(new AgentPose { Heading = new Vec2(1, 0), Flight = { Pitch = 10, Bank = 20 } });
    Expect(climbing.X == -10 && climbing.Z == 20, "the nose up, and a lean to the left");

    CoveyLevel level = Yard();
    Under(level.gameObject, 20, 1.5f, 10).AddComponent<CoveyObstacle>().size = new Vector3(1, 3, 10);
    Begin(level);
    PeekRequest request = PeekRequest.Default;
    request.Position = new Vec3(19, 0, 14.4);
    request.Target = new Vec3(50, 0, 15);
    request.Body = level.Body;
    Peeking peeking = level.Session.Map.FindPeek(request);
    Expect(peeking.Position.Z > 15 && Axes.InUnity(peeking.Peek) == Peek.LeanLeft, "a lean toward +z to be to the left");
  }

  public static void AnObstacleFollowsItsBoxAndGoesWhenDisabled() {
    CoveyLevel level = Yard();
    GameObject box = Under(level.gameObject, 30, 1, 15);
    box.AddComponent<CoveyObstacle>().size = new Vector3(1, 2, 10);
    Action frame = Begin(level);
    Func<double, double, bool> covers = (x, z) => !level.Session.Map.LineOfSight(new Vec3(x - 1, 1, z), new Vec3(x + 1, 1, z));
    Expect(covers(30, 19) && !covers(33, 18), "it to lie along z");
    box.transform.rotation = Quaternion.Euler(new Vector3(0, 45, 0));
    frame();
    Expect(covers(33, 18) && !covers(27, 18) && !covers(30, 19), "its far end to swing toward +x");
    Send(box, "OnDisable");
    Expect(!covers(33, 18), "it to be gone");
    Send(box, "OnEnable");
    Expect(covers(33, 18), "it to be back");
  }

  public static void ASquadPassesBehindAWallAndTheFrameMakesNoGarbage() {
    CoveyLevel level = Yard();
    Under(level.gameObject, 30, 1.5f, 16.5f).AddComponent<CoveyObstacle>().size = new Vector3(36, 3, 1);
    Under(level.gameObject, 30, 0, 1).AddComponent<CoveyThreat>().viewAngle = 90;
    CoveyAgent agent = Walker(level, 3, 12, Under(level.gameObject, 57, 0, 12).transform);
    bool hasArrived = false;
    level.Happened += happened => hasArrived |= happened.Type == WorldEventType.Arrived;
    Action frame = Begin(level);
    for (int i = 0; i < 600 && agent.transform.position.x < 30; ++i) frame();
    Expect(agent.transform.position.z > 17 && agent.transform.forward.x > 0.9, "it to run along the far side");
    Send(level.gameObject, "OnDrawGizmosSelected");
    Expect(Gizmos.Drawn > 20, "gizmos");
    long before = GC.GetAllocatedBytesForCurrentThread();
    for (int i = 0; i < 400; ++i) frame();
    Expect(GC.GetAllocatedBytesForCurrentThread() == before && hasArrived, "no garbage on the way to the goal");
    Send(level.gameObject, "OnDestroy", "OnDisable");
  }

  public static void ALinkCrossesWater() {
    CoveyLevel level = Yard();
    CoveyObstacle river = Under(level.gameObject, 10, 0.5f, 15).AddComponent<CoveyObstacle>();
    river.size = new Vector3(2, 1, 40);
    river.kind = ObstacleKind.Water;
    Under(level.gameObject, 8, 0, 20).AddComponent<CoveyLink>().end = Under(level.gameObject, 12, 0, 20).transform;
    CoveyAgent agent = Walker(level, 3, 12, Under(level.gameObject, 17, 0, 12).transform);
    Action frame = Begin(level);
    bool hasCrossed = false;
    for (int i = 0; i < 400; ++i, frame()) hasCrossed |= agent.Pose.Link.Generation != 0;
    Expect(hasCrossed && agent.Pose.Arrived, "it to jump and arrive");
  }

  public static void AGuardRaisesTheAlarmOverThePlayer() {
    CoveyLevel level = Yard();
    Alarm alarm = level.gameObject.AddComponent<Alarm>();
    CoveyAgent player = Walker(level, 20, 15);
    player.mover = Mover.Game;
    player.GetComponentInParent<CoveyGroup>().team = 1;
    CoveyGroup guards = Walker(level, 5, 15).GetComponentInParent<CoveyGroup>();
    guards.team = 2;
    guards.order = OrderType.Guard;
    guards.points = new[] { Under(level.gameObject, 5, 0, 15).transform, Under(level.gameObject, 12, 0, 15).transform };
    Action frame = Begin(level);
    for (int i = 0; i < 200 && !alarm.isRaised; ++i, frame()) player.transform.position.x += 0.02f;
    Expect(alarm.isRaised && Math.Abs(player.Pose.Velocity.X - 0.4) < 0.01, "an alarm, and the player's own speed");
    Send(guards.gameObject, "OnDisable");
    Expect(level.Session.World.AgentCount() == 1, "the guard to go with its group");
  }

  static int Main() {
    MethodInfo[] tests = typeof(Tests).GetMethods(BindingFlags.Public | BindingFlags.Static);
    foreach (MethodInfo test in tests) test.Invoke(null, null);
    Console.WriteLine("Unity: {0} tests passed on the stand-in engine", tests.Length);
    return 0;
  }
}
