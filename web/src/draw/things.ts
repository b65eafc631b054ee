// What can be selected in a picture, where it is, and what it is called.
import { AgentFlag, type ActorView, type Flat, type Point3, type Stage } from '../api/views.js';
import { agentPosition, groupOf, positionAt, slotOf, type Frame } from './frame.js';
import { distance, flat, lift, raised } from './geometry.js';
import { footOf } from './ground.js';
import { colours, groupColour } from './marks.js';
import type { Pen } from './pen.js';

export const REACH = 13; // pixels

export interface Thing {
  kind: 'agent' | 'threat' | 'goal' | 'obstacle';
  /** For a goal, its group's. */
  index: number;
}

export const keyOf = (thing?: Thing) => (thing ? `${thing.kind} ${thing.index}` : '');

export function thingOf({ agent, threat }: ActorView): Thing {
  return agent === undefined ? { kind: 'threat', index: threat } : { kind: 'agent', index: agent };
}

export function place({ kind, index }: Thing, stage: Stage, frame: Frame): Point3 | undefined {
  if (kind === 'agent') return agentPosition(frame, index);
  if (kind === 'threat') {
    const pose = frame.threats[index];
    return pose ? lift(pose.at, pose.y) : undefined;
  }
  if (kind === 'goal') {
    const group = stage.groups[index];
    return group?.goals[0] && lift(group.goals[0], group.goalHeights[0]);
  }
  const obstacle = stage.obstacles[index];
  return obstacle && footOf(stage, obstacle, obstacle.rings[0]![0]!);
}

/** How far the head of the agent in this slot is above its position. */
export function headHeight(stage: Stage, frame: Frame, slot: number): number {
  const { standHeight, crouchHeight } = stage.groups[frame.groups[slot]!]!;
  if (frame.flags[slot]! & AgentFlag.aloft) return 0;
  return frame.flags[slot]! & AgentFlag.crouched ? crouchHeight : standHeight;
}

/** Of an agent or a threat. */
export function eyeOf(actor: Thing, stage: Stage, frame: Frame): Point3 | undefined {
  const feet = place(actor, stage, frame);
  if (!feet) return undefined;
  if (actor.kind === 'threat') return raised(feet, stage.threats[actor.index]!.eyeHeight);
  return raised(feet, headHeight(stage, frame, slotOf(frame, actor.index)));
}

export function colourOf({ kind, index }: Thing, frame: Frame): string {
  return kind === 'threat' ? colours.threat : groupColour(groupOf(frame, index) ?? 0);
}

export const groupName = (stage: Stage, group: number) => stage.groups[group]?.name || `group ${group}`;
export const threatName = (stage: Stage, threat: number) => stage.threats[threat]?.name || `threat ${threat}`;

export function agentName(stage: Stage, group: number | undefined, agent: number): string {
  return `${group === undefined ? 'agent' : groupName(stage, group)} #${agent}`;
}

export function nameOf({ kind, index }: Thing, stage: Stage, frame: Frame): string {
  if (kind === 'agent') return agentName(stage, groupOf(frame, index), index);
  if (kind === 'threat') return threatName(stage, index);
  return kind === 'goal' ? `goal of ${groupName(stage, index)}` : `obstacle ${index} (${stage.obstacles[index]?.kind})`;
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

/** What is drawn at a pixel. `ground` is the ground there. */
export function pick(pen: Pen, pixel: Flat, ground: Point3, stage: Stage, frame: Frame): Thing | undefined {
  let nearest: Thing | undefined;
  let least = REACH;
  const offer = (kind: Thing['kind'], index: number, feet: Point3 | undefined, height: number) => {
    if (!feet || !pen.place(feet)) return;
    for (const share of [0, 0.5, 1]) {
      const gap = distance(pen.camera.toScreen(raised(feet, share * height)), pixel);
      if (gap < least) [nearest, least] = [{ kind, index }, gap];
    }
  };
  stage.threats.forEach(({ eyeHeight }, i) =>
    offer('threat', i, place({ kind: 'threat', index: i }, stage, frame), eyeHeight),
  );
  stage.groups.forEach((_, index) => offer('goal', index, place({ kind: 'goal', index }, stage, frame), 0));
  frame.numbers.forEach((agent, slot) =>
    offer('agent', agent, positionAt(frame, slot), headHeight(stage, frame, slot)),
  );
  const margin = 4 / pen.camera.scaleAt(ground);
  const index = stage.obstacles.findLastIndex(
    ({ rings, removed, base = -Infinity }) => !removed && base < pen.sheet.cut && touches(rings, flat(ground), margin),
  );
  return nearest ?? (index < 0 ? undefined : { kind: 'obstacle', index });
}
