// One picture's worth of a run.
import { AgentFlag, type Flat, type Moment, type Poses, type Stage } from '../api/views.js';

export interface Frame extends Moment, Poses {
  /** The poses are those of every n-th agent. */
  agentStride: number;
}

/** Undefined for an agent that is gone, or that the frame leaves out. */
export function agentPosition(frame: Frame, agent: number): Flat | undefined {
  const pose = agent / frame.agentStride;
  if (!((frame.flags[pose] ?? 0) & AgentFlag.alive)) return undefined;
  return [frame.positions[3 * pose]!, frame.positions[3 * pose + 2]!];
}

export function firstAgent(stage: Stage, group: number): number {
  return stage.groups.slice(0, group).reduce((sum, { count }) => sum + count, 0);
}

export function groupOf(stage: Stage, agent: number): number {
  let end = 0;
  return stage.groups.findIndex(({ count }) => agent < (end += count));
}

export function distance(a: Flat, b: Flat): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** The frame with its agents moved a share of the way to the next one, so that ten frames a second look smooth. */
export function between<Kind extends Frame>(frame: Kind, next: Frame, share: number): Kind {
  const positions = frame.positions.map((value, i) =>
    (next.flags[Math.floor(i / 3)] ?? 0) & AgentFlag.alive ? value + (next.positions[i]! - value) * share : value,
  );
  return { ...frame, positions };
}
