// A stand-in for the little of UnityEngine that the package uses, written from Unity's scripting reference. Objects turn
// only about y, and their transforms do not inherit.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine {
  public struct Vector3 {
    public float x, y, z;
    public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    public static Vector3 zero => new Vector3();
    public static Vector3 one => new Vector3(1, 1, 1);
    public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
    public static Vector3 operator /(Vector3 a, float b) => new Vector3(a.x / b, a.y / b, a.z / b);
  }

  public struct Quaternion {
    public Vector3 eulerAngles;
    public static Quaternion identity => new Quaternion();
    public static Quaternion Euler(Vector3 degrees) => new Quaternion { eulerAngles = degrees };
  }

  public struct Matrix4x4 {
    public float m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23;

    // A quarter turn about y takes forward, which is +z, to +x.
    public static Matrix4x4 TRS(Vector3 t, Quaternion r, Vector3 s) {
      float sin = (float)Math.Sin(r.eulerAngles.y * Math.PI / 180), cos = (float)Math.Cos(r.eulerAngles.y * Math.PI / 180);
      return new Matrix4x4 { m00 = cos * s.x, m02 = sin * s.z, m03 = t.x, m11 = s.y, m13 = t.y,
                             m20 = -sin * s.x, m22 = cos * s.z, m23 = t.z };
    }

    public static Matrix4x4 operator *(Matrix4x4 a, Matrix4x4 b) => new Matrix4x4 {
      m00 = a.m00 * b.m00 + a.m02 * b.m20, m02 = a.m00 * b.m02 + a.m02 * b.m22, m03 = a.m00 * b.m03 + a.m02 * b.m23 + a.m03,
      m11 = a.m11 * b.m11, m13 = a.m11 * b.m13 + a.m13,
      m20 = a.m20 * b.m00 + a.m22 * b.m20, m22 = a.m20 * b.m02 + a.m22 * b.m22, m23 = a.m20 * b.m03 + a.m22 * b.m23 + a.m23
    };
  }

  public struct LayerMask {
    public int value;
    public static implicit operator LayerMask(int value) => new LayerMask { value = value };
  }

  public struct Color32 {
    public Color32(byte r, byte g, byte b, byte a) { }
  }

  public static class Time {
    public static float deltaTime = 0.05f;
  }

  public static class Gizmos {
    public static Color32 color;
    public static Matrix4x4 matrix;
    public static int Drawn;
    public static void DrawLine(Vector3 from, Vector3 to) => ++Drawn;
    public static void DrawWireCube(Vector3 centre, Vector3 size) => ++Drawn;
  }

  public class GameObject {
    public int layer;
    public readonly Transform transform = new Transform();
    public readonly List<Component> Parts = new List<Component>();
    public readonly List<GameObject> Children = new List<GameObject>();
    public GameObject Parent;

    public IEnumerable<Component> All => Parts.Concat(Children.SelectMany(child => child.All));

    public T AddComponent<T>() where T : Component, new() {
      var part = new T { gameObject = this };
      Parts.Add(part);
      return part;
    }

    // The methods of that name in all scripts from here down, in their order of execution.
    public Action[] Messages(string name) =>
        (from part in All
         let method = part.GetType().GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic)
         where method != null
         orderby part.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.Order ?? 0
         select (Action)Delegate.CreateDelegate(typeof(Action), part, method)).ToArray();
  }

  public class Component {
    public GameObject gameObject;
    public string name => "thing";
    public Transform transform => gameObject.transform;
    public T GetComponent<T>() => gameObject.Parts.OfType<T>().FirstOrDefault();
    public T[] GetComponentsInChildren<T>() => gameObject.All.OfType<T>().ToArray();

    public T GetComponentInParent<T>() {
      GameObject owner = gameObject;
      while (owner.Parent != null && !owner.Parts.OfType<T>().Any()) owner = owner.Parent;
      return owner.Parts.OfType<T>().FirstOrDefault();
    }
  }

  public class Transform {
    public Vector3 position, localScale = Vector3.one;
    public Quaternion rotation;
    public Matrix4x4 localToWorldMatrix => Matrix4x4.TRS(position, rotation, localScale);
    public Vector3 forward => new Vector3(localToWorldMatrix.m02, 0, localToWorldMatrix.m22) / localScale.z;
    public void SetPositionAndRotation(Vector3 at, Quaternion turn) { position = at; rotation = turn; }
  }

  public class MonoBehaviour : Component { }
  public class TextAsset { public byte[] bytes; }
  public class Mesh { public string name; public bool isReadable = true; public Vector3[] vertices; public int[] triangles; }
  public class MeshFilter : Component { public Mesh sharedMesh; }
  public class Terrain : Component { public TerrainData terrainData; }

  public class TerrainData {
    public Vector3 size;
    public float[,] Heights;
    public int heightmapResolution => Heights.GetLength(0);
    public float[,] GetHeights(int x, int y, int width, int height) => Heights;
  }

  // Unity has these names too.
  public class Event { }
  public enum EventType { }

  public class DisallowMultipleComponent : Attribute { }
  public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
  public class RangeAttribute : Attribute { public RangeAttribute(float least, float most) { } }

  public class DefaultExecutionOrder : Attribute {
    public readonly int Order;
    public DefaultExecutionOrder(int order) { Order = order; }
  }
}
