// What can be picked in a scene, and the changes that move, turn and remove it.
import type { Flat, Point, Scene, Stage, ThreatPose } from '../api/index.js';
import { agentPosition, distance, firstAgent, groupOf, type Frame } from '../draw/frame.js';
import type { Change } from './session.js';

const REACH = 13; // pixels
const HANDLE_OFFSET = 42; // pixels
const MAX_LISTED = 100; // of each kind

export interface Thing {
  kind: 'agent' | 'threat' | 'goal' | 'obstacle';
  /** For a goal, its group's. */
  index: number;
}

export const rounded = (value: number) => Math.round(value * 100) / 100;

/** Where the handle that turns a threat is drawn. One on patrol faces the way it walks, and has none. */
export function turnHandle(stage: Stage, frame: Frame, threat: number, scale: number): Flat | undefined {
  const pose: ThreatPose | null | undefined = frame.threats[threat];
  if (!pose || stage.threats[threat]!.patrol.length > 0) return undefined;
  return [pose.at[0] + (pose.facing[0] * HANDLE_OFFSET) / scale, pose.at[1] + (pose.facing[1] * HANDLE_OFFSET) / scale];
}

export function isNear(a: Flat | undefined, b: Flat, scale: number): boolean {
  return a !== undefined && distance(a, b) * scale <= REACH;
}

export function place({ kind, index }: Thing, stage: Stage, frame: Frame): Flat | undefined {
  if (kind === 'agent') return agentPosition(frame, index);
  if (kind === 'threat') return frame.threats[index]?.at;
  return kind === 'goal' ? stage.groups[index]?.goals[0] : stage.obstacles[index]?.rings[0]?.[0];
}

function touches(rings: Flat[][], [x, z]: Flat, margin: number): boolean {
  let inside = false;
  for (const ring of rings) {
    for (const [i, [ax, az]] of ring.entries()) {
      const [bx, bz] = ring[(i + 1) % ring.length]!;
      const [dx, dz] = [bx - ax, bz - az];
      const along = Math.min(1, Math.max(0, ((x - ax) * dx + (z - az) * dz) / (dx * dx + dz * dz)));
      if (distance([x, z], [ax + along * dx, az + along * dz]) <= margin) return true;
      if (az > z !== bz > z && x < ax + ((z - az) * dx) / dz) inside = !inside;
    }
  }
  return inside;
}

export function pick(at: Flat, stage: Stage, frame: Frame, scale: number): Thing | undefined {
  const counts = { threat: stage.threats.length, goal: stage.groups.length, agent: frame.flags.length };
  let nearest: Thing | undefined;
  let least = REACH / scale;
  for (const kind of ['threat', 'goal', 'agent'] as const) {
    for (let index = 0; index < counts[kind]; index++) {
      const where = place({ kind, index }, stage, frame);
      if (where && distance(where, at) < least) [nearest, least] = [{ kind, index }, distance(where, at)];
    }
  }
  const index = stage.obstacles.findLastIndex(({ rings }) => touches(rings, at, 4 / scale));
  return nearest ?? (index < 0 ? undefined : { kind: 'obstacle', index });
}

export function describe({ kind, index }: Thing, stage: Stage): string {
  if (kind === 'threat') return `Guard ${stage.threats[index]?.name || index}`;
  if (kind === 'goal') return `Goal of ${stage.groups[index]?.name}`;
  if (kind === 'obstacle') return `Obstacle ${index} (${stage.obstacles[index]?.kind})`;
  const group = groupOf(stage, index);
  return `Member ${index - firstAgent(stage, group)} of ${stage.groups[group]?.name}`;
}

/** What the keyboard can choose among. */
export function listThings(stage: Stage): Thing[] {
  const range = (kind: Thing['kind'], count: number, first = 0): Thing[] =>
    Array.from({ length: Math.min(count, MAX_LISTED) }, (_, i) => ({ kind, index: first + i }));
  return [
    ...range('threat', stage.threats.length),
    ...range('goal', stage.groups.length).filter(({ index }) => stage.groups[index]!.goals.length > 0),
    ...stage.groups
      .slice(0, MAX_LISTED)
      .flatMap(({ count }, i) => range('agent', Math.min(count, 8), firstAgent(stage, i))),
    ...range('obstacle', stage.obstacles.length),
  ];
}

function pointsOf({ kind, index }: Thing, scene: Scene): Point[] {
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

export function moved(thing: Thing, [dx, dz]: Flat): Change {
  return (scene) => {
    for (const point of pointsOf(thing, scene)) {
      point[0] = rounded(point[0] + dx);
      point[point.length - 1] = rounded(point.at(-1)! + dz);
    }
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

/** An agent or a goal takes its whole group with it. */
export function removed({ kind, index }: Thing, stage: Stage): Change {
  return (scene) => {
    const list = kind === 'threat' ? scene.threats : kind === 'obstacle' ? scene.level.obstacles : scene.groups;
    list?.splice(kind === 'agent' ? groupOf(stage, index) : index, 1);
  };
}
