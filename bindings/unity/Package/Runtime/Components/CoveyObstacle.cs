using UnityEngine;

namespace Covey.Unity {
  /// <summary>A box that stops bodies or sight, and that may move in every frame.</summary>
  public sealed class CoveyObstacle : CoveyMover {
    public ObstacleKind kind = ObstacleKind.Wall;
    public Vector3 centre;
    public Vector3 size = Vector3.one;
    BoxObstacle obstacle;

    Matrix4x4 Box => transform.localToWorldMatrix * Matrix4x4.TRS(centre, Quaternion.identity, size);

    protected override void Add(Session session) => obstacle = new BoxObstacle(session.Map, Box.ToCovey(), kind);
    protected override void Remove() => Session.Map.RemoveObstacle(obstacle.Id);

    void Update() {
      if (Session != null) obstacle.Follow(Box.ToCovey());
    }

    void OnDrawGizmosSelected() {
      Gizmos.matrix = Box;
      Gizmos.DrawWireCube(Vector3.zero, Vector3.one);
    }
  }
}
