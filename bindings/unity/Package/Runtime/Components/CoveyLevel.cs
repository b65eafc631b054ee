using System;
using UnityEngine;

namespace Covey.Unity {
  /// <summary>Bakes the meshes and terrains under it, and steps the world. The other components go under it too.
  /// </summary>
  [DefaultExecutionOrder(100), DisallowMultipleComponent]
  public sealed class CoveyLevel : MonoBehaviour {
    [Tooltip("A file from Map.Save or covey bake, renamed to end in .bytes. Without one, the scene is baked at the start.")]
    public TextAsset baked;
    public LayerMask layers = ~0;
    [Tooltip("Degrees")] public float maxSlope = 45;
    [Tooltip("Metres. A group of another size is baked for when it is added.")] public float radius = 0.4f;
    public int seed;

    public event Action<WorldEvent> Happened;
    Session session;

    /// <summary>It is made when it is first needed, so the order in which components start does not matter.</summary>
    public Session Session {
      get {
        if (session != null) return session;
        WorldDef def = WorldDef.Default;
        def.Seed = (ulong)seed;
        def.GameDamage = true;
        using (Map map = baked != null ? Map.Load(baked.bytes) : Bake()) return session = new Session(map, def);
      }
    }

    public Body Body {
      get {
        Body body = Body.Default;
        body.Radius = radius;
        return body;
      }
    }

    public Map Bake() {
      var builder = new LevelBuilder();
      foreach (MeshFilter filter in GetComponentsInChildren<MeshFilter>()) {
        Mesh mesh = filter.sharedMesh;
        if (mesh == null || !IsScenery(filter)) continue;
        if (!mesh.isReadable) throw new InvalidOperationException("Turn on Read/Write for the mesh " + mesh.name + ".");
        builder.AddMesh(Array.ConvertAll(mesh.vertices, v => v.ToCovey()), mesh.triangles,
                        filter.transform.localToWorldMatrix.ToCovey());
      }
      foreach (Terrain terrain in GetComponentsInChildren<Terrain>()) {
        if (!IsScenery(terrain)) continue;
        TerrainData data = terrain.terrainData;
        builder.AddTerrain(data.GetHeights(0, 0, data.heightmapResolution, data.heightmapResolution),
                           terrain.transform.position.ToCovey(), data.size.ToCovey());
      }
      RecastOptions options = RecastOptions.Default;
      options.MaxSlope = maxSlope;
      return builder.Bake(new BakeOptions { Bodies = new[] { Body } }, options);
    }

    bool IsScenery(Component part) =>
        (layers.value >> part.gameObject.layer & 1) != 0 && part.GetComponentInParent<CoveyMover>() == null;

    void Update() => Session.Step(Time.deltaTime, Happened);

    void OnDestroy() => session?.Dispose();

    void OnDrawGizmosSelected() {
      if (session == null || !session.IsOpen) return;
      Body body = session.Map.Bodies()[0];
      session.Map.DrawMesh(Conversions.GizmoLines, body);
      session.Map.DrawCover(Conversions.GizmoLines, body);
    }
  }
}
