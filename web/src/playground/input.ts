// Turns the pointer and the keys into selections, edits and steering.
import type { Flat, Point3 } from '../api/index.js';
import type { Dashboard } from '../draw/dashboard.js';
import { checkbox, element } from '../draw/dom.js';
import { groupOf } from '../draw/frame.js';
import { distance, lift, minus } from '../draw/geometry.js';
import type { Drag } from '../draw/gestures.js';
import { hasFloors } from '../draw/ground.js';
import { place, REACH, type Thing } from '../draw/things.js';
import { ARROWS } from '../draw/viewer.js';
import { moved, removed, turned } from './edits.js';
import type { Game } from './game.js';
import { knobOf } from './handles.js';
import type { PlayerAction } from './host.js';
import type { Session } from './session.js';
import { ADDERS } from './tools.js';
import { playerOf, type Change } from './work.js';

const WASD: Record<string, Flat> = { KeyA: [-1, 0], KeyD: [1, 0], KeyW: [0, -1], KeyS: [0, 1] };
const TURNS: Record<string, number> = { KeyQ: -Math.PI / 12, KeyE: Math.PI / 12 };
const LETTER = /^Key[A-Z]$/;

export interface InputTarget {
  session: Session;
  game?: Game;
  /** Does something as the player, and lets the run play. */
  act(action: PlayerAction, argument: unknown): void;
}

export class Input {
  private tool = 'Move';
  private readonly held = new Map<string, Flat>();
  private readonly crouch = checkbox('Crouch', false, (checked) => this.target.act('crouch', checked));

  constructor(
    private readonly dashboard: Dashboard,
    private readonly toolbar: HTMLElement,
    private readonly target: InputTarget,
  ) {
    dashboard.viewer.onClick = (pixel) => this.click(pixel);
    dashboard.viewer.grab = (pixel) => this.grab(pixel);
    dashboard.useKey = (event) => this.useKey(event);
    addEventListener('keyup', ({ code }) => this.held.delete(code) && this.steerByKeys());
    addEventListener('blur', () => this.held.size > 0 && (this.held.clear(), this.steerByKeys()));
  }

  /** Offers the tools that suit a scene that has just opened. */
  reset(): void {
    const { game } = this.target;
    const tools = [
      ...(this.player < 0 ? [] : ['Steer']),
      ...(game === 'sneak' ? ['Throw'] : []),
      'Move',
      ...Object.keys(ADDERS),
    ];
    this.tool = tools[0]!;
    const choices = tools.map((tool) => {
      const onchange = () => (this.tool = tool);
      const radio = element('input', { type: 'radio', name: 'tool', checked: tool === this.tool, onchange });
      // After a click, the arrows are for the picture again.
      const onpointerup = () => setTimeout(() => this.dashboard.viewer.canvas.focus({ preventScroll: true }));
      return element('label', { className: 'choice', onpointerup }, radio, tool);
    });
    this.toolbar.replaceChildren(...(game ? [this.crouch] : []), ...choices);
  }

  /** For a run that has started again. */
  standUp(): void {
    this.crouchBox.checked = false;
    this.held.clear();
  }

  removeSelected(): void {
    const { selected } = this.dashboard;
    const { scene, stage } = this.target.session;
    if (!selected) return;
    this.dashboard.select(undefined);
    this.edit(removed(selected, { scene, stage }));
  }

  private get player(): number {
    return playerOf(this.target.session.scene);
  }

  private get crouchBox(): HTMLInputElement {
    return this.crouch.control as HTMLInputElement;
  }

  private edit(change: Change): void {
    this.target.session.gesture().apply(change);
  }

  private adding(from: Point3, to: Point3): Change {
    const [add, { stage }] = [ADDERS[this.tool]!, this.target.session];
    return (scene) => add(scene, from, to, hasFloors(stage));
  }

  /** From a direction in the picture to one on the ground. */
  private onGround([right, down]: Flat): Flat {
    const [x, z] = this.dashboard.viewer.camera.ahead;
    return [-z * right - x * down, x * right - z * down];
  }

  private steerByKeys(): void {
    const sum = [...this.held.values()].reduce(([x, y], [dx, dy]) => [x + dx, y + dy], [0, 0]);
    const length = Math.hypot(...sum);
    this.target.act('hold', length > 0 ? this.onGround([sum[0] / length, sum[1] / length]) : undefined);
  }

  private click(pixel: Flat): void {
    const { viewer, frame } = this.dashboard;
    const at = viewer.groundAt(pixel);
    if (ADDERS[this.tool]) return this.edit(this.adding(at, at));
    if (this.tool === 'Throw') return this.target.act('throwStone', at);
    const thing = viewer.thingAt(pixel);
    if (this.tool !== 'Steer') return this.dashboard.select(thing);
    if (thing?.kind !== 'agent' && thing?.kind !== 'threat') return this.target.act('goTo', at);
    const isEnemy = thing.kind === 'agent' && groupOf(frame, thing.index) !== this.player;
    if (this.target.game === 'fight' && isEnemy) this.target.act('fire', thing.index);
    else this.dashboard.select(thing);
  }

  private grab(pixel: Flat): Drag | undefined {
    const { viewer, frame } = this.dashboard;
    const { session } = this.target;
    const from = viewer.groundAt(pixel);
    const gesture = session.gesture();
    const editing = (change: (to: Point3) => Change): Drag => ({
      move: (to) => gesture.apply(change(viewer.groundAt(to))),
      cancel: () => gesture.cancel(),
    });
    if (ADDERS[this.tool]) return editing((to) => this.adding(from, to));
    const turning = frame.threats.findIndex((_, i) => {
      const knob = knobOf(viewer.picture.pen, session.stage, frame, i);
      return knob && distance(viewer.camera.toScreen(knob), pixel) <= REACH;
    });
    const thing: Thing | undefined = turning >= 0 ? { kind: 'threat', index: turning } : viewer.thingAt(pixel);
    if (this.tool === 'Steer' || (thing?.kind === 'agent' && groupOf(frame, thing.index) === this.player)) {
      return { move: (to) => this.target.act('goTo', viewer.groundAt(to)) };
    }
    if (!thing || thing.kind === 'agent') return undefined;
    this.dashboard.select(thing);
    const [x, , z] = place(thing, session.stage, frame)!;
    if (turning >= 0) return editing((to) => turned(turning, () => Math.atan2(to[2] - z, to[0] - x)));
    const flies = thing.kind === 'goal' && session.stage.groups[thing.index]!.flies;
    return editing((to) => moved(thing, minus(to, from), hasFloors(session.stage) && !flies ? to[1] : undefined));
  }

  private usePlayerKey({ key, code, repeat }: KeyboardEvent): boolean {
    const { game } = this.target;
    const way = WASD[code] ?? (this.tool === 'Steer' ? ARROWS[key] : undefined);
    if (this.player < 0) return false;
    if (way) {
      this.held.set(code, way);
      if (!repeat) this.steerByKeys();
    } else if (code === 'KeyC' && game) {
      if (!repeat) this.crouchBox.click();
    } else if (code === 'KeyX' && game === 'fight') {
      this.target.act('fire', undefined);
    } else {
      return false;
    }
    return true;
  }

  private useKey(event: KeyboardEvent): boolean {
    const { key, code, shiftKey, target } = event;
    const { selected, viewer } = this.dashboard;
    const [arrow, turn] = [ARROWS[key], TURNS[code]];
    if (arrow && selected && selected.kind !== 'agent') {
      const metres = shiftKey ? 5 : 1;
      this.edit(moved(selected, lift(this.onGround([arrow[0] * metres, arrow[1] * metres]))));
    } else if (turn && selected?.kind === 'threat') {
      this.edit(turned(selected.index, (before) => before + turn));
    } else if (key === 'Enter') {
      this.click([viewer.camera.width / 2, viewer.camera.height / 2]);
    } else if (key === 'Delete' || key === 'Backspace') {
      this.removeSelected();
    } else {
      // A letter that does nothing here would make a focused list jump to another choice.
      return this.usePlayerKey(event) || (target instanceof HTMLSelectElement && LETTER.test(code) && code !== 'KeyF');
    }
    return true;
  }
}
