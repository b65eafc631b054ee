// One picture's worth of a run, and the run that pictures are taken from.
import type { Flat, Moment, Note, Point3, Stage } from '../api/views.js';

/** The agents that a frame holds, in order of their numbers. Those that are gone are not among them. */
export interface Agents {
  numbers: Uint32Array;
  groups: Uint32Array;
  /** x, y and z for each. */
  positions: Float64Array;
  /** x and z for each. */
  headings: Float32Array;
  flags: Uint8Array;
}

export type Frame = Moment & Agents;

export interface Run {
  /** In order of time. */
  readonly notes: Note[];
  stageAt(time: number): Stage;
  /** The last frame at or before the time, or else the first. */
  frameBefore(time: number): Frame;
  /** As `frameBefore`, with its agents moved on toward the next frame. */
  frameAt(time: number): Frame;
  /** A sentence for each way in which it holds less than happened. */
  omissions(): string[];
}

export const SAME_TIME = 1e-6;

/** The first index from 0 to `count` that is not before what is sought. */
export function firstIndex(count: number, isBefore: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The place of an agent in the frame's lists, or -1. */
export function slotOf({ numbers }: Agents, agent: number): number {
  const slot = firstIndex(numbers.length, (index) => numbers[index]! < agent);
  return numbers[slot] === agent ? slot : -1;
}

export function positionAt({ positions }: Agents, slot: number): Point3 {
  return [positions[3 * slot]!, positions[3 * slot + 1]!, positions[3 * slot + 2]!];
}

export function headingAt({ headings }: Agents, slot: number): Flat {
  return [headings[2 * slot]!, headings[2 * slot + 1]!];
}

export function agentPosition(frame: Agents, agent: number): Point3 | undefined {
  const slot = slotOf(frame, agent);
  return slot < 0 ? undefined : positionAt(frame, slot);
}

export function groupOf(frame: Agents, agent: number): number | undefined {
  return frame.groups[slotOf(frame, agent)];
}

/** The frame with its agents moved toward the next one, so that ten frames a second look smooth. */
export function between<Kind extends Frame>(frame: Kind, next: Frame | undefined, time: number): Kind {
  if (!next || time <= frame.time + SAME_TIME) return frame;
  const share = (time - frame.time) / (next.time - frame.time);
  const positions = frame.positions.slice();
  for (let slot = 0, other = 0; slot < frame.numbers.length; slot++) {
    while (next.numbers[other]! < frame.numbers[slot]!) other++;
    if (next.numbers[other] !== frame.numbers[slot] || next.groups[other] !== frame.groups[slot]) continue;
    for (let axis = 0; axis < 3; axis++) {
      positions[3 * slot + axis]! += (next.positions[3 * other + axis]! - positions[3 * slot + axis]!) * share;
    }
  }
  return { ...frame, positions };
}
