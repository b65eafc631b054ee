// Typed callbacks, spans, and every order of disposal and collection.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;
using Covey;

static partial class Tests {
  static void Collect() {
    for (int i = 0; i < 3; ++i) {
      GC.Collect();
      GC.WaitForPendingFinalizers();
    }
  }

  // On a thread that then ends, so that no stack still points at what was made on the way.
  static T MadeApart<T>(Func<T> make) {
    T made = default(T);
    var thread = new Thread(() => made = make());
    thread.Start();
    thread.Join();
    Collect();
    return made;
  }

  static WorldDef With(TaskHook tasks) {
    WorldDef def = WorldDef.Default;
    def.Tasks = tasks;
    return def;
  }

  // Enough agents that a step shares its work out.
  static World Crowd(Map map, WorldDef def) {
    World world = World.Create(map, def);
    Vec3[] members = Enumerable.Range(0, 2400).Select(i => new Vec3(0.5 + i % 70 * 0.55, 0, 0.5 + i / 70 * 0.55)).ToArray();
    world.AddGroup(new GroupDef(), members, new Order { Type = OrderType.Roam });
    return world;
  }

  static ulong HashAfterStep(World world) {
    world.Step(0.1);
    return world.StateHash();
  }

  public static void AForgottenPoolLivesAsLongAsItsHookAndItsWorld() {
    WorldDef def = MadeApart(() => With(WorkerPool.Create(3).Hook()));
    ulong wanted = HashAfterStep(Crowd(Field(), WorldDef.Default));
    Expect(HashAfterStep(Crowd(Field(), def)) == wanted, "the same step");
    Expect(HashAfterStep(MadeApart(() => Crowd(Field(), With(WorkerPool.Create(3).Hook())))) == wanted, "it again");
  }

  public static void ADisposedPoolServesItsWorldAndNoNewOne() {
    WorkerPool pool = WorkerPool.Create(3);
    WorldDef def = With(pool.Hook());
    World world = Crowd(Field(), def);
    pool.Dispose();
    Expect(HashAfterStep(world) == HashAfterStep(Crowd(Field(), WorldDef.Default)), "the same step");
    world.Dispose();
    Expect(pool.IsClosed, "the pool to go with its last world");
    Thrown<ObjectDisposedException>(() => Crowd(Field(), def));
  }

  public static void HandlesGoInAnyOrder() {
    var random = new Random(1);
    for (int round = 0; round < 12; ++round) {
      Handle[] handles = MadeApart(() => {
        WorkerPool pool = WorkerPool.Create(2);
        Map map = Field(Wall());
        World world = Roaming(map, With(pool.Hook()));
        PathSearch search = PathSearch.Create();
        search.Start(map, Across());
        RequestQueue queue = RequestQueue.Create(world.Map());
        queue.AddPath(Across(), 0);
        return new Handle[] { pool, map, world, world.Map(), search, queue };
      });
      foreach (int gone in Enumerable.Range(0, handles.Length).OrderBy(i => random.Next()).ToArray()) {
        if (random.Next(2) == 0) handles[gone].Dispose();
        handles[gone] = null;
        Collect();
        foreach (World world in handles.OfType<World>()) world.Step(0.1);
        foreach (Map map in handles.OfType<Map>()) Expect(map.FindPath(Across()).Length > 30, "a detour");
        foreach (PathSearch search in handles.OfType<PathSearch>()) search.Advance(1);
        foreach (RequestQueue queue in handles.OfType<RequestQueue>()) queue.Advance(1);
      }
    }
  }

  public static void StoredCallbacksOutliveTheirDefinitions() {
    int forces = 0, looks = 0, offers = 0;
    World world = MadeApart(() => {
      Map map = Field(Wall());
      map.SetSightHook(SightHook.From((eye, target) => ++looks < 0));
      World made = World.Create(map, WorldDef.Default);
      var def = new GroupDef { Steering = { Force = ForceHook.From((i, at, velocity) => new Vec2(++forces, 0)) } };
      made.AddGroup(def, new[] { West }, new Order { Type = OrderType.Roam });
      return made;
    });
    world.Step(0.1);
    Expect(!world.Map().LineOfSight(new Vec3(1, 1, 1), new Vec3(2, 1, 1)) && looks > 0 && forces > 0, "both hooks");

    CoverSearch search = MadeApart(() => {
      var request = new CoverRequest { From = West, HasTarget = true, Target = East, Reach = 40, Deviation = 40 };
      request.SetCallbacks(point => ++offers < 0);
      CoverSearch made = CoverSearch.Create();
      made.Start(Field(Wall()), request);
      return made;
    });
    search.Advance(Api.AllWork);
    Expect(offers > 0 && search.Answer().Length == 0, "every point to be turned down");
  }

  public static void ACallbackGoesWithItsLastUser() {
    World world = World.Create(Field(), WorldDef.Default);
    WeakReference captured = MadeApart(() => {
      var pull = new double[1];
      var def = new GroupDef { Steering = { Force = ForceHook.From((i, at, velocity) => new Vec2(pull[0], 0)) } };
      world.AddGroup(def, new[] { West }, new Order());
      return new WeakReference(pull);
    });
    Expect(MadeApart(() => captured.IsAlive), "the world to keep it");
    world.SetGroup(world.Groups()[0], new GroupDef());
    Collect();
    Expect(!captured.IsAlive, "it to be collected");
  }

  public static void ACallbackMayThrowOrDisposeOfItsCaller() {
    Map map = Field(Wall());
    DebugDraw throwing = DebugDraw.From((from, to, style) => { throw new FormatException(); });
    Thrown<FormatException>(() => map.DrawMesh(throwing, Body.Default));
    uint wanted = map.Stats(Body.Default).Triangles, triangles = 0;
    map.DrawMesh(DebugDraw.From((from, to, style) => map.Dispose(), (a, b, c, style) => ++triangles), Body.Default);
    Expect(triangles == wanted && map.IsClosed, "the call to end first");
  }

  public static void TheGamesOwnJobsGiveTheSameStep() {
    int batches = 0;
    TaskHook jobs = TaskHook.From(2, batch => {
      ++batches;
      Parallel.Invoke(() => batch.Run(0, batch.Count / 2, 0), () => batch.Run(batch.Count / 2, batch.Count, 1));
    });
    ulong hash = HashAfterStep(Crowd(Field(), With(jobs)));
    Expect(batches > 0 && hash == HashAfterStep(Crowd(Field(), WorldDef.Default)), "shared work");
  }

  public static void NoticesAndProgressArriveAsText() {
    string heard = "";
    var options = new BakeOptions { Progress = ProgressHook.From((stage, done) => heard += stage) };
    Map.Open(arguments[1], new LevelOptions { Log = LogHook.From(message => heard += message) }, options).Dispose();
    Expect(heard.Any(char.IsLetter), "a stage");
  }

  public static void NativeCodeCallsOnlyMarkedStaticMethods() {
    Type entries = typeof(Map).Assembly.GetType("Covey.Entries", true);
    Delegate[] all = entries.GetFields(BindingFlags.NonPublic | BindingFlags.Static)
                         .Where(field => field.Name.EndsWith("Delegate")).Select(field => (Delegate)field.GetValue(null)).ToArray();
    Expect(all.Length == 10, "ten callbacks");
    foreach (MethodInfo method in all.Select(each => each.Method)) {
      Expect(method.IsStatic && method.GetCustomAttributes(false).Single().GetType().Name == "MonoPInvokeCallbackAttribute",
             method.Name + " to be marked");
    }
  }

  [MethodImpl(MethodImplOptions.NoInlining)]
  static double AskWithSpans(World world, Map map, PathPoint[] points, AgentPose[] poses, GroupId[] groups) {
    world.Step(0.05);
    world.CopyPoses(new Span<AgentPose>(poses, 1, 2), 5);
    return map.FindPath(Across(), new Span<PathPoint>(points)).Length + world.Groups(new Span<GroupId>(groups));
  }

  public static void SpansGiveTheSameAnswersWithNoGarbage() {
    Map map = Field(Wall());
    World world = Roaming(map, WorldDef.Default);
    var def = new GroupDef { Steering = { Force = ForceHook.From((i, at, velocity) => new Vec2()) } };
    world.AddGroup(def, new ReadOnlySpan<Vec3>(new[] { West, East }, 1, 1), new Order { Type = OrderType.Roam });
    Expect(world.Agent(world.AgentAt(30)).Position.X == East.X, "the second point alone");
    var points = new PathPoint[2];
    var poses = new AgentPose[3];
    var groups = new GroupId[1];
    NavPath path = map.FindPath(Across());
    Expect(AskWithSpans(world, map, points, poses, groups) == path.Length + 2, "the length, and the count of all groups");
    Expect(points[1].Position.Equals(path.Points[1].Position) && !poses[0].Alive && poses[2].Alive, "as many as fit");
    long before = GC.GetAllocatedBytesForCurrentThread();
    for (int i = 0; i < 200; ++i) AskWithSpans(world, map, points, poses, groups);
    long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
    Expect(garbage == 0, "no garbage, not " + garbage + " bytes");
  }
}
