// The latest frames of a run, to scrub back through.
import { between } from '../draw/frame.js';
import type { LiveFrame } from './host.js';

const MAX_FRAMES = 3000;
const MAX_POSES = 3e6; // about 60 MB
const POSES_IN_A_PLAN = 50; // by memory

export const SAME_TIME = 1e-6;

export class History {
  private readonly frames: LiveFrame[];
  private readonly capacity: number;

  constructor(first: LiveFrame) {
    this.frames = [first];
    const members = first.squads.reduce((sum, squad) => sum + squad.members.length, 0);
    this.capacity = Math.max(3, Math.min(MAX_FRAMES, MAX_POSES / (first.flags.length + POSES_IN_A_PLAN * members)));
  }

  get start(): number {
    return this.frames[0]!.time;
  }

  get latest(): LiveFrame {
    return this.frames.at(-1)!;
  }

  /** A frame for the latest time replaces the one that was there. */
  add(frame: LiveFrame): void {
    if (frame.time === this.latest.time) this.frames.pop();
    this.frames.push(frame);
    if (this.frames.length > this.capacity) this.frames.shift();
  }

  at(time: number): LiveFrame {
    const index = Math.max(
      0,
      this.frames.findLastIndex((frame) => frame.time <= time + SAME_TIME),
    );
    const [frame, next] = [this.frames[index]!, this.frames[index + 1]];
    return next ? between(frame, next, Math.max(0, time - frame.time) / (next.time - frame.time)) : frame;
  }
}
