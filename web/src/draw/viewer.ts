// The canvas that shows a run, and its camera: plan or 3D, panning, zooming, turning, following and cutting away.
import type { Flat, Point3 } from '../api/views.js';
import { PlanCamera, type Camera } from './camera.js';
import { distance } from './geometry.js';
import { Gestures, type Drag, type GestureTarget } from './gestures.js';
import { groundOnRay, hasFloors, heightSpan } from './ground.js';
import { OrbitCamera } from './orbit-camera.js';
import { Pen, type Sheet } from './pen.js';
import { Picture, type Subject, type View3d } from './picture.js';
import { pick, place, type Thing } from './things.js';

export const ARROWS: Record<string, Flat> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const ZOOM_STEP = 1.4;
const KEY_STEP = 40; // pixels
const CLOSE_SCALE = 9; // pixels in a metre, at which one agent can be made out
const CUT_OVERHEAD = 2.3; // metres above the feet of one that is looked at

export class Viewer implements GestureTarget {
  readonly picture: Picture;
  readonly sheet: Sheet;
  following = false;
  onClick: (pixel: Flat) => void = () => undefined;
  /** Takes over a drag, which would otherwise move the camera. */
  grab?: (from: Flat) => Drag | undefined;
  /** Called after each picture, with a sentence for each thing that it could not show. */
  onDrawn: (omissions: string[]) => void = () => undefined;

  private readonly plan = new PlanCamera();
  private readonly orbit = new OrbitCamera();
  private view3d?: View3d;
  private subject?: Subject;
  private fitted = true;
  private queued = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly makeView3d?: () => View3d,
  ) {
    this.sheet = { camera: this.plan, cut: Infinity, used: new Set() };
    this.picture = new Picture(new Pen(this.sheet, canvas));
    new Gestures(canvas, this);
    new ResizeObserver(() => this.redraw()).observe(canvas);
  }

  get camera(): Camera {
    return this.sheet.camera;
  }

  get is3d(): boolean {
    return this.camera === this.orbit;
  }

  /** Throws, with the reason, if there is no 3D view to show. */
  use3d(wanted: boolean): void {
    if (wanted && !this.view3d) {
      if (!this.makeView3d) throw new Error('To stay small, this page has no 3D view. Write it with --3d to get one.');
      this.view3d = this.makeView3d();
      this.canvas.before(this.view3d.canvas);
    }
    if (this.view3d) this.view3d.canvas.hidden = !wanted;
    const before = this.camera;
    this.sheet.camera = wanted ? this.orbit : this.plan;
    if (this.subject && !this.fitted && before !== this.camera) {
      const centre = groundOnRay(
        this.subject.stage,
        before.rayThrough([before.width / 2, before.height / 2]),
        this.sheet.cut,
      );
      this.fitCamera(this.subject);
      this.camera.centre = centre;
      this.camera.zoom(before.scaleAt(centre) / this.camera.scaleAt(centre));
    }
    this.picture.forgetMarks();
    this.redraw();
  }

  show(subject: Subject): void {
    this.subject = subject;
    this.redraw();
  }

  /** Before the browser next paints. */
  redraw(): void {
    if (this.queued) return;
    this.queued = true;
    requestAnimationFrame(() => this.drawIfQueued());
  }

  /** For a caller that is in an animation frame already. */
  drawIfQueued(): void {
    if (this.queued && this.subject) this.draw(this.subject);
    this.queued = false;
  }

  fit(): void {
    this.fitted = true;
    this.following = false;
    this.redraw();
  }

  setCut(height: number): void {
    this.sheet.cut = height;
    this.redraw();
  }

  /** Brings a place to the middle, near enough to see an agent, and cuts away any floor over it. */
  goTo(point: Point3): void {
    this.lookAt(point);
    this.zoom(Math.max(1, CLOSE_SCALE / this.camera.scaleAt(point)));
  }

  groundAt(pixel: Flat): Point3 {
    return groundOnRay(this.subject!.stage, this.camera.rayThrough(pixel), this.sheet.cut);
  }

  thingAt(pixel: Flat): Thing | undefined {
    return pick(this.picture.pen, pixel, this.groundAt(pixel), this.subject!.stage, this.subject!.frame);
  }

  click(pixel: Flat): void {
    if (this.subject) this.onClick(pixel);
  }

  startDrag(start: Flat, pans: boolean): Drag {
    const moveCamera = ([x, y]: Flat, from: Flat) =>
      this.is3d && !pans ? this.turn(x - from[0], y - from[1]) : this.pan(x - from[0], y - from[1]);
    return (!pans && this.subject && this.grab?.(start)) || { move: moveCamera };
  }

  zoom(factor: number, pixel?: Flat): void {
    this.camera.zoom(factor, pixel);
    this.fitted = false;
    this.redraw();
  }

  pan(dx: number, dy: number): void {
    this.camera.pan(dx, dy);
    this.fitted = this.following = false;
    this.redraw();
  }

  /** Returns whether it has used the key. */
  useKey({ key, shiftKey }: KeyboardEvent): boolean {
    const [dx, dy] = ARROWS[key]?.map((part) => -part * KEY_STEP) ?? [];
    if (dx !== undefined && dy !== undefined) this[shiftKey && this.is3d ? 'turn' : 'pan'](dx, dy);
    else if (key === '+' || key === '=') this.zoom(ZOOM_STEP);
    else if (key === '-') this.zoom(1 / ZOOM_STEP);
    else if (key === '0') this.fit();
    else return false;
    return true;
  }

  private turn(dx: number, dy: number): void {
    this.orbit.turn(dx, dy);
    this.fitted = false;
    this.redraw();
  }

  private lookAt(point: Point3): void {
    this.camera.centre = point;
    this.fitted = false;
    // In steps, so that the plan is not drawn anew for every stair.
    if (hasFloors(this.subject!.stage)) this.sheet.cut = Math.round(2 * (point[1] + CUT_OVERHEAD)) / 2;
  }

  private sizeCamera(): void {
    this.camera.width = Math.max(1, this.canvas.clientWidth);
    this.camera.height = Math.max(1, this.canvas.clientHeight);
  }

  private fitCamera({ stage }: Subject): void {
    this.sizeCamera();
    const [low, high] = heightSpan(stage);
    const top = stage.groups.reduce((most, { flies, ceiling }) => (flies ? Math.max(most, ceiling) : most), high);
    this.camera.fit(stage.bounds, [low, Math.min(top, high + distance(...stage.bounds) / 4)]);
  }

  private draw(subject: Subject): void {
    const { stage, frame, selected } = subject;
    if (this.fitted) this.fitCamera(subject);
    else this.sizeCamera();
    const followed = this.following && selected && place(selected, stage, frame);
    if (followed) this.lookAt(followed);
    this.onDrawn(this.picture.draw(subject, this.is3d ? this.view3d : undefined));
  }
}
