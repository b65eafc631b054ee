// The tools that add to a scene. Each takes the two ends of a drag, which are equal for a click.
import type { Flat, GroupDef, ObstacleDef, Point, Point3 } from '../api/index.js';
import { distance, flat } from '../draw/geometry.js';
import { rounded } from './edits.js';
import type { AnyScene } from './work.js';

const WALL_THICKNESS = 0.8;
const SHORTEST_DRAG = 1; // metres; less is a click

/** With `hasFloors`, what it adds keeps its height, which picks the floor. */
type Adder = (scene: AnyScene, from: Point3, to: Point3, hasFloors: boolean) => void;

const offset = ([x, , z]: Point3, dx = 0, dz = 0): Flat => [rounded(x + dx), rounded(z + dz)];
const isClick = (from: Point3, to: Point3) => distance(flat(from), flat(to)) < SHORTEST_DRAG;

function pointNear(at: Point3, hasFloors: boolean, dx = 0, dz = 0): Point {
  const [x, z] = offset(at, dx, dz);
  return hasFloors ? [x, rounded(at[1]), z] : [x, z];
}

function direction(from: Point3, to: Point3): Flat {
  const length = distance(flat(from), flat(to));
  return isClick(from, to) ? [1, 0] : [(to[0] - from[0]) / length, (to[2] - from[2]) / length];
}

function freeName(stem: string, taken: { name?: string }[]): string {
  let number = 1;
  while (taken.some(({ name }) => name === `${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

function addObstacle({ level }: AnyScene, obstacle: ObstacleDef, at: Point3, hasFloors: boolean): void {
  (level.obstacles ??= []).push(hasFloors ? { ...obstacle, base: rounded(at[1]) } : obstacle);
}

function wallAdder(height: number): Adder {
  return (scene, from, to, hasFloors) => {
    const [x, y, z] = from;
    const [a, b]: [Point3, Point3] = isClick(from, to)
      ? [
          [x, y, z - 4],
          [x, y, z + 4],
        ]
      : [from, to];
    const [dx, dz] = direction(a, b).map((part) => (part * WALL_THICKNESS) / 2) as Flat;
    const polygon = [offset(a, dz, -dx), offset(b, dz, -dx), offset(b, -dz, dx), offset(a, -dz, dx)];
    addObstacle(scene, { polygon, height }, from, hasFloors);
  };
}

const addSmoke: Adder = (scene, from, to, hasFloors) => {
  const radius = isClick(from, to) ? 4 : distance(flat(from), flat(to));
  const angles = Array.from({ length: 12 }, (_, i) => (i * Math.PI) / 6);
  const polygon = angles.map((angle) => offset(from, radius * Math.cos(angle), radius * Math.sin(angle)));
  addObstacle(scene, { polygon, kind: 'foliage' }, from, hasFloors);
};

const addGuard: Adder = (scene, from, to, hasFloors) => {
  const threats = (scene.threats ??= []);
  const facing = direction(from, to).map(rounded) as Flat;
  threats.push({ name: freeName('guard', threats), position: pointNear(from, hasFloors), facing });
};

function groupAdder(kind: 'squad' | 'flock', side: number): Adder {
  return (scene, from, to, hasFloors) => {
    const groups = (scene.groups ??= []);
    const members = Array.from({ length: side * side }, (_, i) =>
      pointNear(from, hasFloors, (i % side) - (side - 1) / 2, Math.floor(i / side) - (side - 1) / 2),
    );
    const roams = kind === 'flock' && isClick(from, to);
    const order: GroupDef['order'] = roams
      ? { type: 'roam' }
      : { type: 'move', goal: pointNear(to, hasFloors), within: 3 };
    groups.push({ name: freeName(kind, groups), kind, members, order });
  };
}

export const ADDERS: Record<string, Adder> = {
  Wall: wallAdder(3),
  'Low wall': wallAdder(1.2),
  Smoke: addSmoke,
  Guard: addGuard,
  Squad: groupAdder('squad', 2),
  Flock: groupAdder('flock', 4),
};
