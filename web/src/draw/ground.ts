// The heights of a level's ground, and where a ray meets it.
import { unpackColumn } from '../api/columns.js';
import type { Flat, ObstacleView, Point3, Stage } from '../api/views.js';
import { along, clamp, cross, dot, flat, lift, minus, type Ray } from './geometry.js';

/** A level whose floors may lie above one another. */
export const hasFloors = (stage: Stage) => !stage.flat && !stage.terrain;

/** Works out a value once for each object. */
export function once<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key)!;
  };
}

/** In metres. */
export const terrainHeights = once(({ heights }: NonNullable<Stage['terrain']>) =>
  unpackColumn(heights).map((centimetres) => centimetres / 100),
);

/** 0 on a level without terrain. */
export function terrainHeight({ terrain, bounds: [[x0, z0], [x1, z1]] }: Stage, [x, z]: Flat): number {
  if (!terrain) return 0;
  const { columns, rows } = terrain;
  const across = clamp((x - x0) / (x1 - x0), 0, 1 - 1e-9) * (columns - 1);
  const down = clamp((z - z0) / (z1 - z0), 0, 1 - 1e-9) * (rows - 1);
  const [u, v] = [across % 1, down % 1];
  const at = (dx: number, dz: number) =>
    terrainHeights(terrain)[(Math.floor(down) + dz) * columns + Math.floor(across) + dx]!;
  const third = u > v ? at(1, 0) : at(0, 1);
  return at(0, 0) + (third - at(0, 0)) * Math.max(u, v) + (at(1, 1) - third) * Math.min(u, v);
}

export function footOf(stage: Stage, { base }: ObstacleView, corner: Flat): Point3 {
  return lift(corner, base ?? terrainHeight(stage, corner));
}

function spanOf(heights: Iterable<number>): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (const height of heights) [low, high] = [Math.min(low, height), Math.max(high, height)];
  return low <= high ? [low, high] : [0, 0];
}

const terrainSpan = once((terrain: NonNullable<Stage['terrain']>) => spanOf(terrainHeights(terrain)));
const solidSpan = once(({ y }: NonNullable<Stage['solid']>) => spanOf(unpackColumn(y).map((each) => each / 100)));
export const meshSpan = once(({ vertices }: Stage['mesh']) => spanOf(vertices.map(([, y]) => y)));

/** The least and the greatest height of the level's shape. */
export function heightSpan({ terrain, solid, mesh }: Stage): [number, number] {
  if (terrain) return terrainSpan(terrain);
  return solid ? solidSpan(solid) : meshSpan(mesh);
}

/** Möller and Trumbore's test. Infinity for a miss. */
function metresToTriangle({ origin, way }: Ray, a: Point3, b: Point3, c: Point3): number {
  const [first, second, offset] = [minus(b, a), minus(c, a), minus(origin, a)];
  const normal = cross(way, second);
  const scale = 1 / dot(first, normal);
  const u = dot(offset, normal) * scale;
  if (!(u >= 0 && u <= 1)) return Infinity;
  const other = cross(offset, first);
  const v = dot(way, other) * scale;
  const metres = dot(second, other) * scale;
  return v >= 0 && u + v <= 1 && metres > 0 ? metres : Infinity;
}

function metresToFloor({ vertices, triangles }: Stage['mesh'], ray: Ray, cut: number): number {
  let least = Infinity;
  for (const [a, b, c] of triangles) {
    const metres = metresToTriangle(ray, vertices[a]!, vertices[b]!, vertices[c]!);
    if (metres < least && ray.origin[1] + ray.way[1] * metres < cut) least = metres;
  }
  return least;
}

function metresToTerrain(stage: Stage, { origin, way }: Ray): number {
  const STEPS = 2000;
  const [low, high] = heightSpan(stage);
  const descent = Math.max(0.01, -way[1]);
  const [first, last] = [Math.max(0, (origin[1] - high) / descent), (origin[1] - low) / descent];
  for (let step = 0; step <= STEPS; step++) {
    const metres = first + ((last - first) * step) / STEPS;
    const point = along(origin, way, metres);
    if (point[1] <= terrainHeight(stage, flat(point))) return metres;
  }
  return Infinity;
}

/** The height of the mesh's corner that the ray passes nearest to, or 0 if there is none under the cut. */
function heightBeside({ vertices }: Stage['mesh'], { origin, way }: Ray, cut: number): number {
  let [height, least] = [0, Infinity];
  for (const vertex of vertices) {
    const gap = Math.hypot(...cross(minus(vertex, origin), way));
    if (gap < least && vertex[1] < cut) [height, least] = [vertex[1], gap];
  }
  return height;
}

/** The first ground under `cut` that the ray meets, or else its place at the height of the ground beside it. */
export function groundOnRay(stage: Stage, ray: Ray, cut: number): Point3 {
  const metres = stage.terrain
    ? metresToTerrain(stage, ray)
    : stage.flat
      ? Infinity
      : metresToFloor(stage.mesh, ray, cut);
  if (metres < Infinity) return along(ray.origin, ray.way, metres);
  const height = stage.flat ? 0 : heightBeside(stage.mesh, ray, cut);
  return along(ray.origin, ray.way, (ray.origin[1] - height) / Math.max(0.01, -ray.way[1]));
}
