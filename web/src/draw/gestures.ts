// Tells clicks, drags and pinches apart, for a mouse, a pen or fingers.
import type { Flat } from '../api/views.js';
import { distance } from './geometry.js';

const MOUSE_SLOP = 4; // pixels that a click may wander
const FINGER_SLOP = 10;
const WHEEL_STEP = 1.15;

export interface Drag {
  move(to: Flat, from: Flat): void;
  /** A second finger has made it a pinch, so it should take back what it did. */
  cancel?(): void;
}

export interface GestureTarget {
  click(pixel: Flat): void;
  /** `pans` is set for the right or the middle button, or with Shift. */
  startDrag(from: Flat, pans: boolean): Drag;
  pan(dx: number, dy: number): void;
  zoom(factor: number, pixel: Flat): void;
}

export class Gestures {
  private readonly pointers = new Map<number, Flat>();
  /** Set from a lone press until it has become a click, a drag or a pinch. */
  private press?: { at: Flat; pans: boolean };
  private drag?: Drag;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly target: GestureTarget,
  ) {
    canvas.onpointerdown = (event) => this.down(event);
    canvas.onpointermove = (event) => this.move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.up(event);
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onwheel = (event) => {
      event.preventDefault();
      target.zoom(event.deltaY < 0 ? WHEEL_STEP : 1 / WHEEL_STEP, this.pixelOf(event));
    };
  }

  private pixelOf({ clientX, clientY }: MouseEvent): Flat {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  private down(event: PointerEvent): void {
    // A finger is captured from the start.
    if (event.pointerType !== 'touch') this.canvas.setPointerCapture(event.pointerId);
    const at = this.pixelOf(event);
    this.pointers.set(event.pointerId, at);
    this.drag?.cancel?.();
    this.drag = undefined;
    this.press = this.pointers.size === 1 ? { at, pans: event.button !== 0 || event.shiftKey } : undefined;
  }

  private move(event: PointerEvent): void {
    let from = this.pointers.get(event.pointerId);
    if (!from) return;
    const to = this.pixelOf(event);
    this.pointers.set(event.pointerId, to);
    const other = [...this.pointers.values()].find((pixel) => pixel !== to);
    if (other) {
      const middle: Flat = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
      this.target.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
      return this.target.zoom((distance(to, other) + 1) / (distance(from, other) + 1), middle);
    }
    if (this.press && distance(this.press.at, to) > (event.pointerType === 'touch' ? FINGER_SLOP : MOUSE_SLOP)) {
      from = this.press.at;
      this.drag = this.target.startDrag(from, this.press.pans);
      this.press = undefined;
    }
    this.drag?.move(to, from);
  }

  private up({ pointerId, type }: PointerEvent): void {
    if (!this.pointers.delete(pointerId)) return;
    if (this.press && !this.press.pans && type === 'pointerup') this.target.click(this.press.at);
    this.press = this.drag = undefined;
  }
}
