// Arguments: the list that layouts.py's program prints, and a level file.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Covey;

static partial class Tests {
  static string[] arguments;
  static readonly Vec3 West = new Vec3(5, 0, 10), East = new Vec3(35, 0, 10);

  static void Expect(bool holds, string what) {
    if (!holds) throw new Exception("expected " + what);
  }

  static T Thrown<T>(Action action) where T : Exception {
    try {
      action();
    } catch (T exception) {
      return exception;
    }
    throw new Exception("expected " + typeof(T).Name);
  }

  static Obstacle Wall() =>
      new Obstacle { Polygon = new[] { new Vec2(19, 5), new Vec2(21, 5), new Vec2(21, 15), new Vec2(19, 15) } };

  static Map Field(params Obstacle[] obstacles) =>
      Map.Bake(new Level { Bounds = new Box2(new Vec2(0, 0), new Vec2(40, 20)), Obstacles = obstacles },
               new BakeOptions());

  static PathRequest Across() {
    PathRequest request = PathRequest.Default;
    request.Start = West;
    request.Goal = East;
    return request;
  }

  static World Roaming(Map map, WorldDef def) {
    World world = World.Create(map, def);
    Vec3[] members = Enumerable.Range(0, 30).Select(i => new Vec3(2 + i % 6, 0, 4 + i / 6)).ToArray();
    world.AddGroup(new GroupDef(), members, new Order { Type = OrderType.Roam });
    return world;
  }

  public static void StructsHaveTheLayoutThatTheCCompilerGives() {
    string[] lines = File.ReadAllLines(arguments[0]);
    Expect(lines.Length > 300, "every field to be listed");
    foreach (string line in lines) {
      string[] words = line.Split(' ');
      Type type = typeof(Map).Assembly.GetType("Covey." + words[0], true);
      int actual = words[1] == "size" ? Marshal.SizeOf(type) : (int)Marshal.OffsetOf(type, words[1]);
      Expect(actual == int.Parse(words[2]), line + ", not " + actual);
    }
  }

  public static void StructsThatGainedAnArrayAreStillValues() {
    Tactics first = Tactics.Default, second = first;
    second.Spacing = 7;
    Expect(first.Spacing == new GroupDef().Tactics.Spacing && first.Spacing != 7, "a copy of the defaults");
    Expect((new PathRequest[1])[0].Body.Radius == 0, "zeros in a new array");
  }

  public static void AWorldIsRecordedAsAPage() {
    using (Map map = Field(Wall()))
    using (World world = Roaming(map, WorldDef.Default))
    using (ReplayRecorder recorder = ReplayRecorder.Create(new ReplayDef { Title = "From C#" })) {
      for (int i = 0; i < 20; ++i) {
        world.Step(0.05);
        recorder.Record(world);
      }
      string page = System.Text.Encoding.UTF8.GetString(recorder.Page());
      Expect(page.Contains("\"title\":\"From C#\"") && page.Contains("\"counts\":[30]"), "the title and the flock");
    }
  }

  public static void EveryImportIsInTheLibrary() {
    Marshal.PrelinkAll(typeof(Map).Assembly.GetType("Covey.Native", true));
    Expect(Body.Default.Radius == 0.4 && new GroupDef().Steering.Sensors[0].Angle == 270, "the C++ defaults");
  }

  public static void APathGoesRoundAWallAndStraightOnceItIsGone() {
    using (Map map = Field()) {
      ObstacleId wall = map.AddObstacle(Wall());
      double tight = 2 * Math.Sqrt(14 * 14 + 5 * 5) + 2, length = map.FindPath(Across()).Length;
      Expect(length > tight && length < tight + 1, "a detour of just over " + tight);
      Expect(map.Obstacle(wall).Polygon[2].Z == 15, "the wall back");
      map.RemoveObstacle(wall);
      Expect(Math.Abs(map.FindPath(Across()).Length - 30) < 1e-6, "a straight path");
      Expect(Thrown<CoveyException>(() => map.RemoveObstacle(wall)).Status == Status.StaleId, "a stale id");
    }
  }

  public static void ABirdFliesOverAWall() {
    using (Map map = Field(Wall()))
    using (World world = World.Create(map, WorldDef.Default)) {
      var order = new Order { Type = OrderType.Move, Goal = new Vec3(35, 6, 10) };
      world.AddGroup(new GroupDef { HasFlight = true }, new[] { new Vec3(5, 6, 10) }, order);
      world.Step(3.9);
      AgentState bird = world.Agent(world.AgentAt(0));
      Expect(bird.Flight.Aloft && bird.Position.Y == 6 && Math.Abs(bird.Position.X - 20) < 1, "a bird over the wall");
      var request = new AirPathRequest { Start = new Vec3(5, 6, 10), Goal = order.Goal };
      Expect(map.FindAirPath(request).Length == 30, "a straight path");
    }
  }

  public static void TheLibraryIsOfTheBindingsVersion() {
    Expect(Api.LibraryVersion.Equals(Api.BindingVersion), "one version");
  }

  public static void TheGameMovesAnAgentAcrossMudThatCameLater() {
    using (Map map = Field())
    using (World world = World.Create(map, WorldDef.Default))
    using (Map live = world.Map()) {
      AreaId mud = live.AddArea(new Area { Polygon = Wall().Polygon, Speed = 0.9, UserData = ulong.MaxValue });
      Expect(live.Area(mud).UserData == ulong.MaxValue, "the area's user data");
      world.AddGroup(new GroupDef(), new[] { West }, new Order { Type = OrderType.Move, Goal = East });
      AgentId agent = world.AgentAt(0);
      world.SetMover(agent, Mover.Game);
      world.SetUserData(agent, 7);
      var poses = new AgentPose[1];
      for (int i = 0; i < 400 && !poses[0].Arrived; ++i) {
        world.Step(0.05);
        world.CopyPoses(poses);
        Vec3 at = poses[0].Position;
        Vec2 wanted = poses[0].WantedVelocity;
        world.MoveAgent(agent, new Vec3(at.X + wanted.X * 0.05, at.Y, at.Z + wanted.Z * 0.05), wanted);
      }
      Expect(poses[0].Arrived && poses[0].UserData == 7, "the marked agent to arrive");
    }
  }

  public static void AWallIsBakedAwayInSlicesAndADoorTakesItsPlace() {
    using (Map map = Field(Wall()))
    using (Rebake rebake = Rebake.Start(map, new LevelChange { RemovedObstacles = new uint[] { 0 } })) {
      Vec3 eye = new Vec3(5, 1, 10), target = new Vec3(35, 1, 10);
      while (!rebake.Advance(100)) Expect(!map.LineOfSight(eye, target), "the wall to stand meanwhile");
      map.Apply(rebake);
      Expect(map.LineOfSight(eye, target) && map.RemovedObstacles().Single() == 0, "the wall to be gone");
      Door door = Door.Default;
      door.From = new Vec3(20, 0, 9);
      door.To = new Vec3(20, 0, 11);
      DoorId id = map.AddDoor(door);
      Expect(!map.LineOfSight(eye, target), "a shut door to stop sight");
      map.OpenDoor(id, true);
      Expect(map.Door(id).Open && map.LineOfSight(eye, target), "an open one not to");
    }
  }

  public static void ARegionIsDroppedAndLoadedAgain() {
    var level = new Level { Bounds = new Box2(new Vec2(0, 0), new Vec2(200, 20)) };
    using (Map map = Map.Bake(level, new BakeOptions { RegionSize = 64 })) {
      PathRequest request = Across();
      request.Goal.X = 190;
      uint far = map.RegionAt(new Vec2(190, 10));
      byte[] bytes = map.SaveRegion(far);
      map.DropRegion(far);
      Expect(Thrown<CoveyException>(() => map.FindPath(request)).Status == Status.NotLoaded, "a missing region");
      Expect(map.LoadRegion(bytes) == far && Math.Abs(map.FindPath(request).Length - 185) < 1e-6, "a straight path");
    }
  }

  public static void MistakesBecomeExceptions() {
    Map map = Field();
    PathRequest request = Across();
    request.Goal.X = double.NaN;
    Expect(Thrown<CoveyException>(() => map.FindPath(request)).Message.Contains("goal"), "the field's name");
    Thrown<ArgumentNullException>(() => map.AddObstacle(null));
    map.Dispose();
    Thrown<ObjectDisposedException>(() => map.Revision());
  }

  public static void TextAndNestedArraysComeBack() {
    using (Map map = Field())
    using (World world = World.Create(map, WorldDef.Default)) {
      var guard = new Threat { Name = "Wächter 見張り", Position = West, Patrol = { Points = new[] { East } } };
      Threat back = world.Threat(world.AddThreat(guard));
      Expect(back.Name == guard.Name && back.Patrol.Points[0].X == East.X, "the same threat");
    }
  }

  public static void ARestoredWorldOnThreadsHasTheSameFuture() {
    using (WorkerPool pool = WorkerPool.Create(3))
    using (Map map = Field(Wall()))
    using (World world = Roaming(map, WorldDef.Default)) {
      world.Step(1);
      WorldDef threaded = WorldDef.Default;
      threaded.Tasks = pool.Hook();
      using (World restored = World.Restore(map, world.Save(), threaded)) {
        ulong before = world.StateHash();
        world.Step(2);
        restored.Step(2);
        Expect(restored.StateHash() == world.StateHash() && before != world.StateHash(), "one new hash");
      }
    }
  }

  public static void AnObserverSpotsAndAGuardSearches() {
    using (Map map = Field(Wall()))
    using (Perception perception = Perception.Create())
    using (World world = World.Create(map, WorldDef.Default)) {
      Observer observer = Observer.Default;
      observer.Position = West;
      Target target = Target.Default;
      target.Position = new Vec3(12, 0, 10);
      ObserverId id = perception.AddObserver(observer);
      perception.AddTarget(target);
      perception.Step(map, 2, Api.AllWork);
      Expect(perception.KnownTargets(id).Single().Spotted, "a spotted target");

      var def = new GroupDef { Kind = GroupKind.Squad };
      GroupId guards = world.AddGroup(def, new[] { West }, new Order { Type = OrderType.Guard });
      world.SetGuardState(world.AgentAt(0), GuardState.Searching, East);
      world.Step(1);
      Expect(Math.Abs(world.Belief(guards).Sum(cell => cell.Chance) - 1) < 1e-6, "a whole belief");
    }
  }

  public static void CallbacksReachManagedCode() {
    int triangles = 0;
    TriangleFunction count = (a, b, c, style, user) => ++triangles;
    using (Map map = Map.Open(arguments[1], new LevelOptions { Scale = 2 }, new BakeOptions())) {
      map.DrawMesh(new DebugDraw { Triangle = Marshal.GetFunctionPointerForDelegate(count) }, Body.Default);
      GC.KeepAlive(count);
      Expect(triangles > 2 && triangles == map.Stats(Body.Default).Triangles, "a call for each triangle");
    }
  }

  public static void AFrameMakesNoGarbage() {
    using (Map map = Field(Wall()))
    using (World world = Roaming(map, WorldDef.Default)) {
      var guard = new Threat { Name = "guard", Position = East };
      ThreatId id = world.AddThreat(guard);
      var order = new Order { Type = OrderType.Move, Goal = new Vec3(10, 0, 18) };
      world.AddGroup(new GroupDef { Kind = GroupKind.Squad }, new[] { new Vec3(2, 0, 18) }, order);
      var poses = new AgentPose[world.AgentSlots()];
      int events = 0;
      Action frame = () => {
        world.SetThreat(id, guard);
        world.Step(0.05);
        world.CopyPoses(poses);
        for (uint i = 0; i < world.EventCount(); ++i) events += world.Event(i).Time >= 0 ? 1 : 0;
      };
      while (events == 0 && world.Time() < 60) frame();  // the first call of each method compiles it
      int earlier = events;
      long before = GC.GetAllocatedBytesForCurrentThread();
      for (int i = 0; i < 1000; ++i) frame();
      long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
      Expect(garbage == 0, "no garbage, not " + garbage + " bytes");
      Expect(events > earlier && poses.All(pose => pose.Alive), "events and poses");
      GC.KeepAlive(new byte[100]);
      Expect(GC.GetAllocatedBytesForCurrentThread() > before, "the counter to see an allocation");
    }
  }

  static int Main(string[] args) {
    arguments = args;
    MethodInfo[] tests = typeof(Tests).GetMethods(BindingFlags.Public | BindingFlags.Static);
    int failed = 0;
    foreach (MethodInfo test in tests) {
      try {
        test.Invoke(null, null);
      } catch (TargetInvocationException exception) {
        Console.WriteLine("FAILED {0}: {1}", test.Name, exception.InnerException);
        ++failed;
      }
    }
    Console.WriteLine("C#: {0} of {1} tests passed", tests.Length - failed, tests.Length);
    return failed == 0 ? 0 : 1;
  }
}
