// Draws marks on a canvas, through either camera. Places are in metres; widths, dashes and signs are in pixels.
import type { Flat, Point3 } from '../api/views.js';
import type { Camera } from './camera.js';
import { along, distance, minus } from './geometry.js';
import { colours, MARKS, paintPath, type Mark, type MarkName } from './marks.js';

const DEGREES_IN_A_SIDE = 6; // of a sector's rim
const ARROW_LENGTH = 8;
const MOST_LABEL_SHIFTS = 3; // lines by which a label gives way to those before it

/** What all the pens of one picture share. */
export interface Sheet {
  camera: Camera;
  /** Nothing at this height or above is drawn. */
  cut: number;
  /** The marks that have been drawn, for the legend. */
  used: Set<MarkName>;
}

export class Pen {
  readonly context: CanvasRenderingContext2D;
  private hasPath = false;
  private labels: { x: number; y: number; half: number }[] = [];

  constructor(
    readonly sheet: Sheet,
    readonly canvas = document.createElement('canvas'),
  ) {
    this.context = canvas.getContext('2d')!;
  }

  get camera(): Camera {
    return this.sheet.camera;
  }

  /** Empties the canvas, and gives it the camera's size at `density` device pixels to a CSS pixel. */
  clear(density = devicePixelRatio): void {
    const width = Math.ceil(this.camera.width * density);
    const height = Math.ceil(this.camera.height * density);
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.context.setTransform(density, 0, 0, density, 0, 0);
    this.context.clearRect(0, 0, width / density, height / density);
    this.context.lineJoin = 'round';
    this.labels = [];
    this.context.beginPath();
  }

  /** Undefined for a point that is cut away, behind the camera, or more than `margin` pixels off the canvas. */
  place(point: Point3, margin = 20): Flat | undefined {
    const { camera } = this;
    if (point[1] >= this.sheet.cut || camera.depthOf(point) <= 0) return undefined;
    const [x, y] = camera.toScreen(point);
    return x < -margin || y < -margin || x > camera.width + margin || y > camera.height + margin ? undefined : [x, y];
  }

  /** Adds to the path that the next `paint` draws. So do all the other shapes. */
  trace(pixels: Flat[]): this {
    pixels.forEach(([x, y], i) => (i === 0 ? this.context.moveTo(x, y) : this.context.lineTo(x, y)));
    this.hasPath ||= pixels.length > 0;
    return this;
  }

  line(points: Point3[]): this {
    const { camera } = this;
    if (points.every((point) => point[1] < this.sheet.cut && camera.depthOf(point) > 0)) {
      return this.trace(points.map((point) => camera.toScreen(point)));
    }
    for (let i = 1; i < points.length; i++) this.trace(this.shownPart(points[i - 1]!, points[i]!));
    return this;
  }

  ring(points: Point3[]): this {
    // Repeating a point is much quicker than closePath() on a path of thousands of rings.
    return this.line([...points, ...points.slice(0, 1)]);
  }

  /** `aside` pixels to its right, so that two that face each other both show. It ends `short` pixels before `to`. */
  arrow(from: Point3, to: Point3, aside = 0, short = 0): this {
    const [start, end] = this.shownPart(from, to);
    if (!start || !end || distance(start, end) < 1) return this;
    const length = distance(start, end);
    const [dx, dy] = [(end[0] - start[0]) / length, (end[1] - start[1]) / length];
    const at = (ahead: number, right: number): Flat => [
      start[0] + dx * ahead - dy * (right + aside),
      start[1] + dy * ahead + dx * (right + aside),
    ];
    const tip = Math.max(length / 2, length - short);
    const barb = (side: number) => at(tip - ARROW_LENGTH, (side * ARROW_LENGTH) / 2.2);
    return this.trace([at(0, 0), at(tip, 0)]).trace([barb(-1), at(tip, 0), barb(1)]);
  }

  /** `share` of it, clockwise from the top. */
  circle(centre: Point3, pixels: number, share = 1): this {
    const [x, y] = this.place(centre, pixels) ?? [];
    if (x === undefined || y === undefined) return this;
    this.trace([[x, y - pixels]]).context.arc(x, y, pixels, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
    return this;
  }

  /** A line through offsets from a point, in pixels. They are turned so that +x points along `facing`, if given. */
  sign(centre: Point3, offsets: Flat[], facing?: Flat): this {
    const at = this.place(centre);
    if (!at) return this;
    const [dx, dy] = facing ? this.wayOnScreen(centre, facing) : [1, 0];
    return this.trace(offsets.map(([a, b]) => [at[0] + dx * a - dy * b, at[1] + dy * a + dx * b]));
  }

  /** Level with its centre. `degrees` is the whole opening, and `radius` is in metres. */
  sector(centre: Point3, facing: Flat, degrees: number, radius: number): this {
    const sides = Math.ceil(degrees / DEGREES_IN_A_SIDE);
    const first = Math.atan2(facing[1], facing[0]) - (degrees * Math.PI) / 360;
    const rim = Array.from({ length: sides + 1 }, (_, i) => {
      const angle = first + (degrees * Math.PI * i) / 180 / sides;
      return along(centre, [Math.cos(angle), 0, Math.sin(angle)], radius);
    });
    return this.ring(degrees >= 360 ? rim : [centre, ...rim]);
  }

  /** `own` is the colour of whoever the mark belongs to. */
  paint(name: MarkName, own = colours.ink, changes?: Partial<Mark>, rule?: CanvasFillRule): void {
    if (!this.hasPath) return;
    this.hasPath = false;
    this.sheet.used.add(name);
    paintPath(this.context, changes ? { ...MARKS[name], ...changes } : MARKS[name], own, rule);
  }

  /** Centred `rise` pixels above the point, and kept on the canvas while the point is. */
  label(text: string, at: Point3, colour: string, rise = 14, pixels = 12): void {
    const { context, camera } = this;
    const place = this.place(at, 0);
    if (!place) return;
    const shown = text.length > 40 ? `${text.slice(0, 39)}…` : text;
    context.font = `600 ${pixels}px system-ui, sans-serif`;
    Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
    Object.assign(context, { strokeStyle: colours.ground, lineWidth: 3, fillStyle: colour });
    const half = context.measureText(shown).width / 2 + 2;
    const middle = Math.min(Math.max(place[0], half), camera.width - half);
    let y = place[1] - rise;
    const isTaken = () =>
      this.labels.some((each) => Math.abs(each.y - y) < 10 && Math.abs(each.x - middle) < each.half + half - 2);
    for (let shifts = 0; shifts < MOST_LABEL_SHIFTS && isTaken(); shifts++) y -= rise < 0 ? -pixels : pixels;
    this.labels.push({ x: middle, y, half });
    context.setLineDash([]);
    context.strokeText(shown, middle, y);
    context.fillText(shown, middle, y);
  }

  stamp(layer: Pen, alpha = 1): void {
    this.context.globalAlpha = alpha;
    this.context.drawImage(layer.canvas, 0, 0, this.camera.width, this.camera.height);
    this.context.globalAlpha = 1;
  }

  /** Of length 1. */
  wayOnScreen(at: Point3, [x, z]: Flat): Flat {
    const from = this.camera.toScreen(at);
    const to = this.camera.toScreen(along(at, [x, 0, z], 0.01));
    const length = distance(from, to) || 1;
    return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  }

  /** The ends of the part that is under the cut and in front of the camera, or none. */
  private shownPart(from: Point3, to: Point3): Flat[] {
    const { camera, cut } = this.sheet;
    let [begin, end] = [0, 1];
    for (const room of [(point: Point3) => camera.depthOf(point), (point: Point3) => cut - point[1]]) {
      const [first, last] = [room(from), room(to)];
      if (first <= 0 && last <= 0) return [];
      if (first < 0) begin = Math.max(begin, first / (first - last));
      if (last < 0) end = Math.min(end, first / (first - last));
    }
    return begin < end ? [begin, end].map((share) => camera.toScreen(along(from, minus(to, from), share))) : [];
  }
}
