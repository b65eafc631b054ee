// The latest frames of a run, to scrub back through, and all its events.
import type { Note, Stage } from '../api/index.js';
import { between, firstIndex, SAME_TIME, type Run } from '../draw/frame.js';
import type { LiveFrame } from './host.js';

const MAX_FRAMES = 3000;
const MAX_POSES = 1.5e6; // about 60 MB
const POSES_IN_A_PLAN = 25; // by memory
const MAX_ROUTINE_NOTES = 100_000;

/** Each frame keeps the stage that it ran on, so that scrubbing back shows the level as it was. */
export class History implements Run {
  readonly notes: Note[] = [];
  private readonly frames: { frame: LiveFrame; stage: Stage }[];
  private readonly capacity: number;
  private notesLeftOut = 0;

  constructor(first: LiveFrame, stage: Stage) {
    this.frames = [{ frame: first, stage }];
    const members = first.squads.reduce((sum, squad) => sum + squad.members.length, 0);
    this.capacity = Math.max(3, Math.min(MAX_FRAMES, MAX_POSES / (first.flags.length + POSES_IN_A_PLAN * members)));
  }

  get start(): number {
    return this.frames[0]!.frame.time;
  }

  get latest(): LiveFrame {
    return this.frames.at(-1)!.frame;
  }

  /** A frame for the latest time replaces the one that was there. */
  add(frame: LiveFrame, stage: Stage, notes: Note[] = []): void {
    if (frame.time === this.latest.time) this.frames.pop();
    this.frames.push({ frame, stage });
    if (this.frames.length > this.capacity) this.frames.shift();
    for (const note of notes) {
      if (note.routine && this.notes.length >= MAX_ROUTINE_NOTES) this.notesLeftOut++;
      else this.notes.push(note);
    }
  }

  stageAt(time: number): Stage {
    return this.frames[this.indexAt(time)]!.stage;
  }

  frameBefore(time: number): LiveFrame {
    return this.frames[this.indexAt(time)]!.frame;
  }

  frameAt(time: number): LiveFrame {
    return between(this.frameBefore(time), this.frames[this.indexAt(time) + 1]?.frame, time);
  }

  omissions(): string[] {
    return [
      this.start > 0 ? `Only the last ${Math.round(this.latest.time - this.start)} s can be scrubbed.` : '',
      this.notesLeftOut > 0 ? `${this.notesLeftOut.toLocaleString('en')} routine events are left out.` : '',
    ];
  }

  private indexAt(time: number): number {
    const { frames } = this;
    return Math.max(0, firstIndex(frames.length, (index) => frames[index]!.frame.time <= time + SAME_TIME) - 1);
  }
}
