// The changes that move, turn and remove what is selected, and how a selection is found again after one.
import type { Point, Point3, Stage } from '../api/index.js';
import type { Thing } from '../draw/things.js';
import { firstAgent, groupOfAgent, type AnyScene, type Change } from './work.js';

export const rounded = (value: number) => Math.round(value * 100) / 100;

/** A scene, and the stage that was made from it. */
export interface Version {
  scene: AnyScene;
  stage: Stage;
}

function listOf(kind: Thing['kind'], scene: AnyScene): object[] {
  return (kind === 'threat' ? scene.threats : kind === 'obstacle' ? scene.level.obstacles : scene.groups) ?? [];
}

/** The place in a later scene's list of the thing, or of its group. It is -1 if that has been removed. */
function placeLater({ kind, index }: Thing, { scene, stage }: Version, later: AnyScene): number {
  const [before, after] = [listOf(kind, scene), listOf(kind, later)];
  const place = kind === 'agent' ? groupOfAgent(stage, index) : index;
  const isSame = (item: object | undefined) => JSON.stringify(item) === JSON.stringify(before[place]);
  if (isSame(after[place])) return place;
  const moved = after.findIndex(isSame);
  // In a list that is as long as before, it has only been changed.
  return moved < 0 && before.length === after.length ? place : moved;
}

export function findAgain(thing: Thing, before: Version, after: Version): Thing | undefined {
  const place = placeLater(thing, before, after.scene);
  if (place < 0) return undefined;
  if (thing.kind !== 'agent') return { ...thing, index: place };
  const member = thing.index - firstAgent(before.stage, groupOfAgent(before.stage, thing.index));
  return { ...thing, index: firstAgent(after.stage, place) + member };
}

/** An agent or a goal takes its whole group with it. `seen` is the scene in which it was chosen. */
export function removed(thing: Thing, seen: Version): Change {
  return (scene) => {
    const place = placeLater(thing, seen, scene);
    if (place >= 0) listOf(thing.kind, scene).splice(place, 1);
  };
}

function pointsOf({ kind, index }: Thing, scene: AnyScene): Point[] {
  if (kind === 'threat') {
    const { position, patrol } = scene.threats![index]!;
    return [position, ...(patrol?.points ?? [])];
  }
  if (kind === 'goal') {
    const order = scene.groups![index]!.order!;
    return 'goal' in order ? [order.goal] : 'goals' in order ? order.goals : [];
  }
  const { polygon, holes = [] } = scene.level.obstacles![index]!;
  return [polygon, ...holes].flat();
}

/** `floor`, if given, is the height of the floor that it is put on. */
export function moved(thing: Thing, [dx, , dz]: Point3, floor?: number): Change {
  return (scene) => {
    for (const point of pointsOf(thing, scene)) {
      point[0] = rounded(point[0] + dx);
      point[point.length - 1] = rounded(point.at(-1)! + dz);
      if (floor !== undefined && thing.kind !== 'obstacle') point.splice(1, point.length - 2, rounded(floor));
    }
    if (floor !== undefined && thing.kind === 'obstacle') scene.level.obstacles![thing.index]!.base = rounded(floor);
  };
}

/** `angle` gives the new facing from the old, in radians. */
export function turned(threat: number, angle: (before: number) => number): Change {
  return (scene) => {
    const definition = scene.threats![threat]!;
    const [x, z] = definition.facing ?? [1, 0];
    const after = angle(Math.atan2(z, x));
    definition.facing = [rounded(Math.cos(after)), rounded(Math.sin(after))];
  };
}
