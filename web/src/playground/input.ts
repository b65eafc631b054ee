// Turns the pointer and the keys on the canvas into selections, edits and steering.
import type { Flat, Scene } from '../api/index.js';
import { element } from '../draw/dom.js';
import { agentPosition, distance, firstAgent, type Frame } from '../draw/frame.js';
import { ARROWS, type Drag, type Viewer } from '../draw/viewer.js';
import type { Session } from './session.js';
import { isNear, moved, pick, removed, turned, turnHandle, type Thing } from './things.js';
import { ADDERS } from './tools.js';

const WASD: Record<string, Flat> = { KeyA: [-1, 0], KeyD: [1, 0], KeyW: [0, -1], KeyS: [0, 1] };
const TURNS: Record<string, number> = { KeyQ: -Math.PI / 12, KeyE: Math.PI / 12 };
const LOOK_AHEAD = 4; // metres
const SLOP = 3; // pixels that a click may wander

export interface InputTarget {
  session: Session;
  frame: Frame;
  selected?: Thing;
  select(thing: Thing | undefined): void;
  play(): void;
  fail(error: unknown): void;
}

/** The group that the player steers, or -1. */
function preyOf({ groups = [] }: Scene): number {
  return groups.findIndex(({ order }) => order?.type === 'follow');
}

export class Input {
  private tool = 'Move';
  private readonly held = new Map<string, Flat>();

  constructor(
    private readonly viewer: Viewer,
    private readonly toolbar: HTMLElement,
    private readonly target: InputTarget,
  ) {
    viewer.grab = (at) => this.grab(at);
    viewer.useKey = (event) => this.useKey(event);
    viewer.canvas.onkeyup = ({ code }) => this.held.delete(code);
    viewer.canvas.onblur = () => this.held.clear();
  }

  /** Offers the tools that suit a scene that has just opened. */
  reset(): void {
    const tools = [...(preyOf(this.target.session.scene) < 0 ? [] : ['Steer']), 'Move', ...Object.keys(ADDERS)];
    this.tool = tools[0]!;
    this.toolbar.replaceChildren(
      ...tools.map((tool) => {
        const onchange = () => (this.tool = tool);
        const radio = element('input', { type: 'radio', name: 'tool', checked: tool === this.tool, onchange });
        return element('label', { className: 'choice' }, radio, tool);
      }),
    );
  }

  /** Call it after each frame of the run. */
  steerByKeys(): void {
    if (this.held.size === 0) return;
    const { stage, scene, history } = this.target.session;
    const at = agentPosition(history.latest, firstAgent(stage, preyOf(scene)));
    if (!at) return;
    for (const [x, z] of this.held.values()) [at[0], at[1]] = [at[0] + x * LOOK_AHEAD, at[1] + z * LOOK_AHEAD];
    this.steer(at);
  }

  removeSelected(): void {
    const { session, selected } = this.target;
    if (!selected) return;
    this.target.select(undefined);
    session.gesture()(removed(selected, session.stage));
  }

  private steer(toward: Flat): void {
    const { remote, scene, stage } = this.target.session;
    const prey = preyOf(scene);
    if (prey >= 0)
      remote.call('steer', prey, firstAgent(stage, prey), toward).catch((error) => this.target.fail(error));
  }

  private grab(from: Flat): Drag | undefined {
    const { session, frame } = this.target;
    const { scale } = this.viewer.camera;
    const edit = session.gesture();
    const add = ADDERS[this.tool];
    if (add) {
      edit((scene) => add(scene, from, from));
      return (to) => edit((scene) => add(scene, from, to));
    }
    const turning = frame.threats.findIndex((_, i) => isNear(turnHandle(session.stage, frame, i, scale), from, scale));
    if (turning >= 0) {
      const [x, z] = frame.threats[turning]!.at;
      this.target.select({ kind: 'threat', index: turning });
      return (to) => edit(turned(turning, () => Math.atan2(to[1] - z, to[0] - x)));
    }
    const thing = pick(from, session.stage, frame, scale);
    this.target.select(thing);
    if (!thing && this.tool === 'Steer') {
      this.target.play();
      this.steer(from);
      return (to) => this.steer(to);
    }
    if (!thing || thing.kind === 'agent') return undefined;
    let dragging = false;
    return (to) => {
      dragging ||= distance(from, to) * scale > SLOP;
      if (dragging) edit(moved(thing, [to[0] - from[0], to[1] - from[1]]));
    };
  }

  private useKey({ key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey || altKey) return false;
    const { session, selected } = this.target;
    const [arrow, turn, add] = [ARROWS[key], TURNS[code], ADDERS[this.tool]];
    const steering = WASD[code] ?? (this.tool === 'Steer' ? arrow : undefined);
    const { centre } = this.viewer.camera;
    if (arrow && selected && selected.kind !== 'agent') {
      const metres = shiftKey ? 5 : 1;
      session.gesture()(moved(selected, [arrow[0] * metres, arrow[1] * metres]));
    } else if (steering && preyOf(session.scene) >= 0) {
      this.held.set(code, steering);
      this.target.play();
      this.steerByKeys();
    } else if (turn && selected?.kind === 'threat') {
      session.gesture()(turned(selected.index, (before) => before + turn));
    } else if (key === 'Enter' && add) {
      session.gesture()((scene) => add(scene, centre, centre));
    } else if (key === 'Delete' || key === 'Backspace') {
      this.removeSelected();
    } else if (key === 'Escape') {
      this.target.select(undefined);
    } else {
      return false;
    }
    return true;
  }
}
