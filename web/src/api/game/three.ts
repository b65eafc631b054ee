// `covey/three`: bakes a three.js scene. It only reads the objects that it is given, so it imports nothing of three.js.
import { NavMap, type BakeOptionsInput, type RecastOptionsInput, type TriangleMesh } from './index.js';

interface Attribute {
  count: number;
  getX(index: number): number;
  getY(index: number): number;
  getZ(index: number): number;
}

/** What is used of `Object3D`. */
export interface SceneObject {
  name: string;
  visible: boolean;
  children: SceneObject[];
  matrixWorld: { elements: ArrayLike<number> };
  updateWorldMatrix(parents: boolean, children: boolean): void;
}

interface Mesh extends SceneObject {
  isMesh?: boolean;
  geometry: {
    index: Attribute | null;
    attributes: { position?: Attribute };
    drawRange: { start: number; count: number };
  };
  count?: number;
  instanceMatrix?: { array: Float32Array };
}

export interface SceneOptions {
  /** An object that it turns down is left out, with all under it. By default, those that are visible are kept. */
  keep?: (object: SceneObject) => boolean;
  bake?: BakeOptionsInput;
  recast?: RecastOptionsInput;
}

type Point = [number, number, number];

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

function place(m: ArrayLike<number>, [x, y, z]: Point): Point {
  const along = (i: number) => m[i]! * x + m[4 + i]! * y + m[8 + i]! * z + m[12 + i]!;
  return [along(0), along(1), along(2)];
}

function mirrors(m: ArrayLike<number>): boolean {
  const term = (a: number, b: number, c: number) => m[a]! * (m[4 + b]! * m[8 + c]! - m[4 + c]! * m[8 + b]!);
  return term(0, 1, 2) + term(1, 2, 0) + term(2, 0, 1) < 0;
}

function addCopy(mesh: Mesh, instance: ArrayLike<number>, vertices: number[], triangles: number[]): void {
  const { index, attributes, drawRange } = mesh.geometry;
  const { position } = attributes;
  if (!position) return;
  const world = mesh.matrixWorld.elements;
  const first = vertices.length / 3;
  for (let i = 0; i < position.count; ++i) {
    vertices.push(...place(world, place(instance, [position.getX(i), position.getY(i), position.getZ(i)])));
  }
  const corner = (i: number) => first + (index ? index.getX(i) : i);
  const second = mirrors(world) === mirrors(instance) ? 1 : 2;
  const end = Math.min((index ?? position).count, drawRange.start + drawRange.count);
  for (let i = drawRange.start; i + 2 < end; i += 3)
    triangles.push(corner(i), corner(i + second), corner(i + 3 - second));
}

/** The triangles of all meshes and instances from `root` down, where they stand in the world. Skins are not applied. */
export function trianglesOf(root: SceneObject, keep: SceneOptions['keep'] = (object) => object.visible): TriangleMesh {
  const vertices: number[] = [];
  const triangles: number[] = [];
  const visit = (object: SceneObject) => {
    if (!keep(object)) return;
    const mesh = object as Mesh;
    for (let i = 0; mesh.isMesh && i < (mesh.instanceMatrix ? mesh.count! : 1); ++i) {
      addCopy(mesh, mesh.instanceMatrix?.array.subarray(16 * i, 16 * i + 16) ?? IDENTITY, vertices, triangles);
    }
    object.children.forEach(visit);
  };
  root.updateWorldMatrix(true, true);
  visit(root);
  return { vertices: Float64Array.from(vertices), triangles: Uint32Array.from(triangles) };
}

/** three.js has Covey's axes, so points need no converting. One unit is a metre. */
export function bakeScene(root: SceneObject, { keep, bake, recast }: SceneOptions = {}): NavMap {
  return NavMap.bakeWithRecast({ solid: trianglesOf(root, keep) }, bake, recast);
}
