// Turns the parts of a level into triangles, relative to its corner so that floats can hold them.
import { BufferAttribute, BufferGeometry, ShapeUtils, Vector2 } from 'three';
import { unpackColumn, unpackPoints } from '../api/columns.js';
import type { Flat, ObstacleView, Point3, Stage } from '../api/views.js';
import { along, corners, distance, flat, lift, minus, raised } from '../draw/geometry.js';
import { footOf, terrainHeights } from '../draw/ground.js';
import { liftEnds, obstacleMark } from '../draw/level.js';
import { SURFACES, type Surface } from './surfaces.js';

const CHUNKS_A_SIDE = 8; // so that a view from one eye leaves most of a large level out
const MESH_RISE = 0.08; // metres above the ground that it lies on

export class Triangles {
  readonly surfaces = new Set<Surface>();
  private readonly chunks = new Map<number, number[]>();

  constructor(
    private readonly bounds: [Flat, Flat],
    private readonly chunksASide = 1,
  ) {}

  /** Its front is the side from which the corners run anticlockwise. */
  add(surface: Surface, ...triangle: Point3[]): void {
    const [[x0, z0], [x1, z1]] = this.bounds;
    const [x, , z] = triangle[0]!;
    const cell = (share: number) => Math.floor(Math.min(Math.max(share, 0), 0.999) * this.chunksASide);
    const key = cell((z - z0) / (z1 - z0)) * this.chunksASide + cell((x - x0) / (x1 - x0));
    if (!this.chunks.has(key)) this.chunks.set(key, []);
    for (const corner of triangle) {
      this.chunks.get(key)!.push(corner[0] - x0, corner[1], corner[2] - z0, SURFACES.indexOf(surface));
    }
    this.surfaces.add(surface);
  }

  addUpright(surface: Surface, from: Point3, to: Point3, height: number): void {
    this.add(surface, from, to, raised(to, height));
    this.add(surface, from, raised(to, height), raised(from, height));
  }

  geometries(): BufferGeometry[] {
    return [...this.chunks.values()].map((numbers) => {
      const positions = new Float32Array(numbers.filter((_, i) => i % 4 < 3));
      const surfaces = new Uint8Array(numbers.filter((_, i) => i % 4 === 3));
      return new BufferGeometry()
        .setAttribute('position', new BufferAttribute(positions, 3))
        .setAttribute('surface', new BufferAttribute(surfaces, 1));
    });
  }
}

function addTerrain(triangles: Triangles, { terrain, bounds: [[x0, z0], [x1, z1]] }: Stage): void {
  const { columns, rows, closed } = terrain!;
  const heights = terrainHeights(terrain!);
  const at = (x: number, z: number): Point3 => [
    x0 + ((x1 - x0) * x) / (columns - 1),
    heights[z * columns + x]!,
    z0 + ((z1 - z0) * z) / (rows - 1),
  ];
  unpackColumn(closed).forEach((bits, cell) => {
    const [x, z] = [cell % (columns - 1), Math.floor(cell / (columns - 1))];
    triangles.add(bits & 1 ? 'steep' : 'floor', at(x, z), at(x + 1, z + 1), at(x + 1, z));
    triangles.add(bits & 2 ? 'steep' : 'floor', at(x, z), at(x, z + 1), at(x + 1, z + 1));
  });
}

function addMesh(triangles: Triangles, { mesh }: Stage, rise: number): void {
  for (const indices of mesh.triangles) triangles.add('floor', ...indices.map((i) => raised(mesh.vertices[i]!, rise)));
}

export function groundTriangles(stage: Stage): Triangles {
  const triangles = new Triangles(stage.bounds, CHUNKS_A_SIDE);
  if (stage.solid) {
    const points = unpackPoints(stage.solid);
    const numbers = unpackColumn(stage.solid.corners);
    const corner = (i: number): Point3 => [0, 1, 2].map((axis) => points[3 * numbers[i]! + axis]!) as Point3;
    for (let i = 0; i < numbers.length; i += 3) triangles.add('solid', corner(i), corner(i + 1), corner(i + 2));
  }
  if (stage.terrain) {
    addTerrain(triangles, stage);
  } else if (stage.flat) {
    const [a, b, c, d] = corners(stage.bounds).map((each) => lift(each)) as [Point3, Point3, Point3, Point3];
    triangles.add('floor', a, c, b);
    triangles.add('floor', a, d, c);
  } else if (!stage.solid) {
    addMesh(triangles, stage, 0);
  }
  return triangles;
}

export function meshTriangles(stage: Stage): Triangles {
  const triangles = new Triangles(stage.bounds);
  addMesh(triangles, stage, MESH_RISE);
  return triangles;
}

/** On terrain a side is cut into parts, which follow the ground. */
function addSide(triangles: Triangles, stage: Stage, obstacle: ObstacleView, from: Flat, to: Flat): void {
  const { terrain, bounds } = stage;
  const cell = terrain && obstacle.base === undefined ? (bounds[1][0] - bounds[0][0]) / terrain.columns : Infinity;
  const parts = Math.min(200, Math.max(1, Math.ceil(distance(from, to) / cell)));
  const foot = (part: number) =>
    footOf(stage, obstacle, flat(along(lift(from), minus(lift(to), lift(from)), part / parts)));
  const surface = obstacleMark(obstacle, stage) as Surface;
  for (let part = 0; part < parts; part++) triangles.addUpright(surface, foot(part), foot(part + 1), obstacle.height);
}

export function obstacleTriangles(stage: Stage, obstacles: ObstacleView[]): Triangles {
  const triangles = new Triangles(stage.bounds);
  for (const obstacle of obstacles) {
    for (const ring of obstacle.rings) {
      ring.forEach((corner, i) => addSide(triangles, stage, obstacle, corner, ring[(i + 1) % ring.length]!));
    }
    const [outline = [], ...holes] = obstacle.rings.map((ring) => ring.map(([x, z]) => new Vector2(x, z)));
    const faces = ShapeUtils.triangulateShape(outline, holes);
    const tops = [outline, ...holes].flat().map(({ x, y }) => raised(footOf(stage, obstacle, [x, y]), obstacle.height));
    for (const face of faces) triangles.add(obstacleMark(obstacle, stage) as Surface, ...face.map((i) => tops[i]!));
  }
  return triangles;
}

export function doorTriangles(stage: Stage, openDoors: number[]): Triangles {
  const triangles = new Triangles(stage.bounds);
  stage.doors.forEach((door, i) => {
    const { heights, height } = stage.doorDetails[i]!;
    if (!openDoors.includes(i)) triangles.addUpright('door', ...liftEnds(door, heights), height);
  });
  return triangles;
}
