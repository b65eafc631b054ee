// A squad slips behind a wall past a guard, while a flock crosses the same yard.
using System;
using Covey;

static class Sample {
  static int Main() {
    var wall = new Obstacle { Polygon = new[] { new Vec2(12, 16), new Vec2(48, 16), new Vec2(48, 17), new Vec2(12, 17) } };
    var level = new Level { Bounds = new Box2(new Vec2(0, 0), new Vec2(60, 30)), Obstacles = new[] { wall } };
    var guard = new Threat { Position = new Vec3(30, 0, 1), Facing = new Vec2(0, 1), View = new Sector(90, 60) };
    Vec3 start = new Vec3(3, 0, 12), goal = new Vec3(57, 0, 12);

    using (Map map = Map.Bake(level, new BakeOptions()))
    using (World world = World.Create(map, WorldDef.Default)) {
      Route route = map.PlanRoute(new RouteRequest { Start = start, Goal = goal, Threats = new[] { guard } });
      Console.WriteLine("route: {0:F1} s, {1:F1} s of it seen", route.Score.Seconds, route.Score.ExposedSeconds);

      world.AddThreat(guard);
      var order = new Order { Type = OrderType.Move, Goal = goal, Within = 4 };
      world.AddGroup(new GroupDef { Kind = GroupKind.Squad }, new[] { start, new Vec3(3, 0, 14) }, order);
      world.AddGroup(new GroupDef(), new[] { new Vec3(3, 0, 5), new Vec3(3, 0, 7), new Vec3(5, 0, 6) }, order);

      // The game loop makes no garbage.
      var poses = new AgentPose[world.AgentSlots()];
      int arrived = 0;
      while (arrived < poses.Length && world.Time() < 90) {
        world.Step(1.0 / 60);
        world.CopyPoses(poses);  // draw these
        for (uint i = 0; i < world.EventCount(); ++i) {
          if (world.Event(i).Type == EventType.Arrived) ++arrived;
        }
      }
      Console.WriteLine("{0} of {1} arrived, state hash {2:x16}", arrived, poses.Length, world.StateHash());
      return arrived == poses.Length ? 0 : 1;
    }
  }
}
