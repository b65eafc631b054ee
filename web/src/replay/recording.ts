// Reads what src/io/replay/recorder.cpp writes.
import { unpackColumn, unpackPoints, type Column, type PointColumns } from '../api/columns.js';
import type { Moment, Note, ObstacleView, Stage } from '../api/views.js';
import { between, firstIndex, SAME_TIME, type Agents, type Frame, type Run } from '../draw/frame.js';

const FRAMES_AT_HAND = 8;

/** `skipped` is how many numbers lie between each agent's and that of the one before. */
type AgentColumns = PointColumns & Record<'skipped' | 'groups' | 'degrees' | 'flags', Column>;

export interface RecordingData {
  format: 2;
  head: {
    title: string;
    description: string;
    frameSeconds: number;
    frameStride: number;
    lateLevels: number;
    notesLeftOut: number;
  };
  notes: Note[];
  /** The changes are to the stage: see src/io/replay/stage_tracker.hpp. */
  frames: { changes: Record<string, object | null>; moment: Moment; agents: AgentColumns }[];
}

function unpackAgents(columns: AgentColumns): Agents {
  let next = 0;
  const degrees = unpackColumn(columns.degrees);
  const headings = new Float32Array(2 * degrees.length);
  degrees.forEach((angle, i) => {
    headings[2 * i] = Math.cos((angle * Math.PI) / 180);
    headings[2 * i + 1] = Math.sin((angle * Math.PI) / 180);
  });
  return {
    numbers: new Uint32Array(unpackColumn(columns.skipped).map((skipped) => (next += skipped + 1) - 1)),
    groups: new Uint32Array(unpackColumn(columns.groups)),
    positions: unpackPoints(columns),
    headings,
    flags: new Uint8Array(unpackColumn(columns.flags)),
  };
}

/** The stage of each frame. Each shares with the one before all that has not changed. */
function stagesOf({ frames }: RecordingData): Stage[] {
  let parts = { groups: [], threats: [] } as unknown as Stage & { added: (ObstacleView | null)[] };
  let stage: Stage;
  parts.added = [];
  return frames.map(({ changes }) => {
    if (Object.keys(changes).length === 0) return stage;
    const before = parts;
    parts = { ...before };
    for (const [name, part] of Object.entries(changes)) {
      const [list, index] = name.split('/') as ['groups' | 'threats' | 'added', string?];
      if (index !== undefined && parts[list] === before[list]) Object.assign(parts, { [list]: before[list].slice() });
      Object.assign(index === undefined ? parts : parts[list], index === undefined ? part : { [index]: part });
    }
    const isSame = parts.added === before.added && parts.obstacles === before.obstacles;
    const obstacles = isSame ? stage.obstacles : parts.obstacles.concat(parts.added.filter((each) => each !== null));
    return (stage = { ...parts, obstacles });
  });
}

export class Recording implements Run {
  readonly notes: Note[];
  private readonly stages: Stage[];
  private readonly unpacked = new Map<number, Frame>();

  constructor(private readonly data: RecordingData) {
    this.notes = data.notes;
    this.stages = stagesOf(data);
  }

  get start(): number {
    return this.data.frames[0]!.moment.time;
  }

  /** A game's last steps may have come after its last frame. */
  get end(): number {
    return Math.max(this.data.frames.at(-1)!.moment.time, this.notes.at(-1)?.time ?? 0);
  }

  stageAt(time: number): Stage {
    return this.stages[this.indexAt(time)]!;
  }

  frameBefore(time: number): Frame {
    return this.frame(this.indexAt(time))!;
  }

  frameAt(time: number): Frame {
    return between(this.frameBefore(time), this.frame(this.indexAt(time) + 1), time);
  }

  omissions(): string[] {
    const { frameSeconds, frameStride, lateLevels, notesLeftOut } = this.data.head;
    const gap = Number((frameSeconds * frameStride).toFixed(2));
    return [
      frameStride > 1 ? `To fit, it keeps one frame in ${frameStride}, every ${gap} s. Motion between is a guess.` : '',
      notesLeftOut > 0 ? `To fit, it leaves out ${notesLeftOut.toLocaleString('en')} of the later events.` : '',
      lateLevels > 0 ? `To fit, ${lateLevels} changes to the level show only with a later one.` : '',
    ];
  }

  private indexAt(time: number): number {
    const { frames } = this.data;
    return Math.max(0, firstIndex(frames.length, (index) => frames[index]!.moment.time <= time + SAME_TIME) - 1);
  }

  private frame(index: number): Frame | undefined {
    const { unpacked } = this;
    const packed = this.data.frames[index];
    if (!packed) return undefined;
    const frame = unpacked.get(index) ?? { ...packed.moment, ...unpackAgents(packed.agents) };
    unpacked.delete(index);
    unpacked.set(index, frame);
    if (unpacked.size > FRAMES_AT_HAND) unpacked.delete(unpacked.keys().next().value!);
    return frame;
  }
}
