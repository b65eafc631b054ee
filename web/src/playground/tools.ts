// The tools that add to a scene. Each takes the two ends of a drag, which are equal for a click.
import type { Flat, GroupDef, ObstacleDef, Scene } from '../api/index.js';
import { distance } from '../draw/frame.js';
import { rounded } from './things.js';

const WALL_THICKNESS = 0.8;
const SHORTEST_DRAG = 1; // metres; less is a click

const offset = ([x, z]: Flat, dx: number, dz: number): Flat => [rounded(x + dx), rounded(z + dz)];
const isClick = (from: Flat, to: Flat) => distance(from, to) < SHORTEST_DRAG;

function direction(from: Flat, to: Flat): Flat {
  const length = distance(from, to);
  return isClick(from, to) ? [1, 0] : [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

function freeName(stem: string, taken: { name?: string }[]): string {
  let number = 1;
  while (taken.some(({ name }) => name === `${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

function addObstacle({ level }: Scene, obstacle: ObstacleDef): void {
  (level.obstacles ??= []).push(obstacle);
}

function addWall(scene: Scene, from: Flat, to: Flat, height: number): void {
  const [a, b] = isClick(from, to) ? [offset(from, 0, -4), offset(from, 0, 4)] : [from, to];
  const [dx, dz] = direction(a, b).map((part) => (part * WALL_THICKNESS) / 2) as Flat;
  addObstacle(scene, {
    polygon: [offset(a, dz, -dx), offset(b, dz, -dx), offset(b, -dz, dx), offset(a, -dz, dx)],
    height,
  });
}

function addSmoke(scene: Scene, from: Flat, to: Flat): void {
  const radius = isClick(from, to) ? 4 : distance(from, to);
  const angles = Array.from({ length: 12 }, (_, i) => (i * Math.PI) / 6);
  const polygon = angles.map((angle) => offset(from, radius * Math.cos(angle), radius * Math.sin(angle)));
  addObstacle(scene, { polygon, kind: 'foliage' });
}

function addGuard(scene: Scene, from: Flat, to: Flat): void {
  const threats = (scene.threats ??= []);
  threats.push({
    name: freeName('guard', threats),
    position: offset(from, 0, 0),
    facing: offset([0, 0], ...direction(from, to)),
  });
}

function addGroup(scene: Scene, kind: 'squad' | 'flock', side: number, from: Flat, to: Flat): void {
  const groups = (scene.groups ??= []);
  const members = Array.from({ length: side * side }, (_, i) =>
    offset(from, (i % side) - (side - 1) / 2, Math.floor(i / side) - (side - 1) / 2),
  );
  const roams = kind === 'flock' && isClick(from, to);
  const order: GroupDef['order'] = roams ? { type: 'roam' } : { type: 'move', goal: offset(to, 0, 0), within: 3 };
  groups.push({ name: freeName(kind, groups), kind, members, order });
}

export const ADDERS: Record<string, (scene: Scene, from: Flat, to: Flat) => void> = {
  Wall: (scene, from, to) => addWall(scene, from, to, 3),
  'Low wall': (scene, from, to) => addWall(scene, from, to, 1.2),
  Smoke: addSmoke,
  Guard: addGuard,
  Squad: (scene, from, to) => addGroup(scene, 'squad', 2, from, to),
  Flock: (scene, from, to) => addGroup(scene, 'flock', 4, from, to),
};
