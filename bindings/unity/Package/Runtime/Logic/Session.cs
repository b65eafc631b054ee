// A world, with the poses and events of its last step.
using System;

namespace Covey.Unity {
  public sealed class Session : IDisposable {
    AgentPose[] poses = new AgentPose[0];
    WorldEvent[] events = new WorldEvent[64];

    public readonly World World;
    /// <summary>The world's own map: a change to it reaches the agents.</summary>
    public readonly Map Map;
    public bool IsOpen => !World.IsClosed;

    public Session(Map baked, WorldDef def) {
      World = World.Create(baked, def);
      Map = World.Map();
    }

    /// <summary>The listener may change the world. Garbage is made only when there are more agents or events than
    /// ever before.</summary>
    public void Step(double seconds, Action<WorldEvent> listener) {
      if (seconds <= 0) return;  // the game is paused
      World.Step(seconds);
      if (poses.Length < World.AgentSlots()) poses = new AgentPose[2 * World.AgentSlots()];
      World.CopyPoses(poses);
      uint count = listener == null ? 0 : World.EventCount();
      if (events.Length < count) events = new WorldEvent[2 * count];
      for (uint i = 0; i < count; ++i) events[i] = World.Event(i);
      for (uint i = 0; i < count; ++i) listener(events[i]);
    }

    /// <summary>False once the agent has left the world, or been removed.</summary>
    public bool Has(AgentId agent) => IsOpen && agent.Generation != 0 && World.AgentAt(agent.Index).Equals(agent);

    /// <summary>False too for an agent that was added since the last step.</summary>
    public bool TryGetPose(AgentId agent, out AgentPose pose) {
      pose = Has(agent) && agent.Index < poses.Length ? poses[agent.Index] : new AgentPose();
      return pose.Alive;
    }

    public AgentId AddAgent(GroupId group, Vec3 position) {
      AgentId agent = World.AddAgent(group, position);
      if (agent.Index < poses.Length) poses[agent.Index].Alive = false;  // that pose is its forerunner's
      return agent;
    }

    public void Dispose() {
      Map.Dispose();
      World.Dispose();
    }
  }
}
