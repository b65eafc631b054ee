// One open scene: its worker, its edits and their undoing, and the frames of its run.
import type { Note, Stage } from '../api/index.js';
import { SAME_TIME } from '../draw/frame.js';
import type { Version } from './edits.js';
import { History } from './history.js';
import type { Comparison, Opened } from './host.js';
import type { Remote } from './remote.js';
import type { AnyScene, Change, Work } from './work.js';

const MAX_UNDO = 100;

/** One step of undo, such as a drag. Each change takes the place of the one before it. */
export interface Gesture {
  apply(change: Change): void;
  /** Takes it back, if it is still the last edit. */
  cancel(): void;
}

export interface SessionListener {
  changed(before: Version, restarted: boolean): void;
  advanced(notes: Note[]): void;
  compared(): void;
  fail(error: unknown): void;
}

export class Session implements Version {
  scene: AnyScene;
  stage: Stage;
  history: History;
  comparison?: Comparison;

  /** The scene as it was before each gesture. */
  private readonly undoable: { gesture: Gesture; scene: AnyScene }[] = [];
  /** What the worker has yet to take, in order. Only the changes of one gesture replace each other. */
  private readonly queue: { gesture?: Gesture; run: () => Promise<void> }[] = [];
  private syncing?: Promise<void>;
  private comparedGroup?: number;
  private comparisonIsStale = false;
  private advancing = false;
  private horizon = 0;

  constructor(
    readonly work: Work,
    readonly remote: Remote,
    opened: Opened,
    private readonly listener: SessionListener,
  ) {
    this.scene = opened.scene;
    this.stage = opened.stage;
    this.history = new History(opened.frame, opened.stage);
  }

  get canUndo(): boolean {
    return this.undoable.length > 0 || this.queue.length > 0;
  }

  gesture(): Gesture {
    const gesture: Gesture = {
      apply: (change) => {
        if (this.queue.at(-1)?.gesture === gesture) this.queue.pop();
        this.enqueue(() => this.edit(gesture, change), gesture);
      },
      cancel: () => this.enqueue(() => this.takeBack(gesture)),
    };
    return gesture;
  }

  undo(): void {
    this.enqueue(() => this.takeBack());
  }

  restart(): void {
    this.enqueue(async () => this.accept(await this.remote.call('restart', this.scene)));
  }

  /** The scene, once every edit so far is in it. */
  async settledScene(): Promise<AnyScene> {
    await this.syncing;
    return this.scene;
  }

  /** Keeps the three planners' routes for this group current. */
  compare(group: number | undefined): void {
    this.comparedGroup = group;
    this.comparisonIsStale = true;
    this.syncing ??= this.sync();
  }

  async inspect(agent: number | undefined): Promise<void> {
    const frame = await this.remote.call('inspect', agent);
    this.history.add(frame, this.stage);
    this.listener.advanced([]);
  }

  /** Runs on until there is a frame for `time`. */
  async reach(time: number): Promise<void> {
    this.horizon = time;
    if (this.advancing) return;
    this.advancing = true;
    try {
      while (this.history.latest.time < this.horizon - SAME_TIME) {
        const { frame, notes, stage } = await this.remote.call('advance');
        this.stage = stage ?? this.stage;
        this.history.add(frame, this.stage, notes);
        this.listener.advanced(notes);
      }
    } finally {
      this.advancing = false;
    }
  }

  private enqueue(run: () => Promise<void>, gesture?: Gesture): void {
    this.queue.push({ gesture, run });
    this.syncing ??= this.sync();
  }

  private async sync(): Promise<void> {
    do {
      await (this.queue.shift()?.run() ?? this.fetchComparison()).catch((error) => this.listener.fail(error));
    } while (this.queue.length > 0 || this.comparisonIsStale);
    this.syncing = undefined;
  }

  private async edit(gesture: Gesture, change: Change): Promise<void> {
    const last = this.undoable.at(-1);
    const base = last?.gesture === gesture ? last.scene : this.scene;
    const scene = structuredClone(base);
    change(scene);
    if (JSON.stringify(scene) === JSON.stringify(this.scene)) return;
    const opened = await this.remote.call('edit', scene);
    if (last?.gesture !== gesture) this.undoable.push({ gesture, scene: base });
    if (this.undoable.length > MAX_UNDO) this.undoable.shift();
    this.accept(opened);
  }

  private async takeBack(gesture?: Gesture): Promise<void> {
    const last = this.undoable.at(-1);
    if (!last || (gesture && last.gesture !== gesture)) return;
    const opened = await this.remote.call('edit', last.scene);
    this.undoable.pop();
    this.accept(opened);
  }

  private async fetchComparison(): Promise<void> {
    const group = this.comparedGroup;
    this.comparisonIsStale = false;
    this.comparison = group === undefined ? undefined : await this.remote.call('compare', group);
    this.listener.compared();
  }

  private accept({ scene, stage, frame, restarted }: Opened): void {
    const before = { scene: this.scene, stage: this.stage };
    this.scene = scene;
    this.stage = stage;
    this.comparisonIsStale = true;
    if (restarted) {
      this.history = new History(frame, stage);
      this.horizon = 0;
    } else {
      this.history.add(frame, stage);
    }
    this.listener.changed(before, restarted);
  }
}
