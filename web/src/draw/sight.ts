// What is seen on flat ground: sectors, less the shadows of walls, foliage and shut doors, and less what darkness hides.
import type { Flat, Stage } from '../api/views.js';
import { CONTACT, type Eye } from './eyes.js';
import { corners, distance, flat, lift } from './geometry.js';
import { colours, VIEW_SHADE } from './marks.js';
import { Pen, type Sheet } from './pen.js';

/**
 * The ground on which the edge from `a` to `b`, `height` tall, hides a head from an eye. It is a ring of one fixed
 * winding that reaches at least `range` from the eye, or empty.
 */
export function shadow(
  eye: Flat,
  eyeHeight: number,
  head: number,
  [a, b]: [Flat, Flat],
  height: number,
  range: number,
) {
  if (height <= Math.min(eyeHeight, head)) return [];
  const turn = (a[0] - eye[0]) * (b[1] - eye[1]) - (a[1] - eye[1]) * (b[0] - eye[0]);
  if (turn === 0) return [];
  // The line to a head this many times as far as the edge just grazes the top.
  const grazing = (eyeHeight - head) / (eyeHeight - height);
  const begin = height < head ? grazing : 1;
  const gap = Math.abs(turn) / distance(a, b);
  const end = Math.min(height < eyeHeight ? grazing : Infinity, Math.max(begin, range / gap));
  const along = ([x, z]: Flat, times: number): Flat => [eye[0] + (x - eye[0]) * times, eye[1] + (z - eye[1]) * times];
  const ring = [along(a, begin), along(a, end), along(b, end), along(b, begin)];
  return turn > 0 ? ring : ring.reverse();
}

function traceShadows(pen: Pen, stage: Stage, openDoors: number[], eye: Eye, head: number): void {
  const at = flat(eye.feet);
  const cast = (edge: [Flat, Flat], height: number) => {
    if (distance(at, edge[0]) - distance(...edge) > eye.range) return;
    pen.ring(shadow(at, eye.feet[1] + eye.height, head, edge, height, eye.range).map((corner) => lift(corner)));
  };
  for (const { rings, kind, height, base = 0, removed } of stage.obstacles) {
    if (kind === 'water' || removed) continue;
    for (const ring of rings) ring.forEach((a, i) => cast([a, ring[(i + 1) % ring.length]!], base + height));
  }
  stage.doors.forEach((door, i) => openDoors.includes(i) || cast(door, stage.doorDetails[i]!.height));
}

function fillPath({ context }: Pen, operation: GlobalCompositeOperation, rule?: CanvasFillRule): void {
  Object.assign(context, { globalCompositeOperation: operation, fillStyle: colours.threat });
  context.fill(rule);
  context.globalCompositeOperation = 'source-over';
  context.beginPath();
}

function fillView(pen: Pen, { feet, facing, fov, range, awareness }: Eye, visibility: number): void {
  const reach = Math.max(range * visibility, Math.min(range, CONTACT));
  pen.sector(feet, facing, fov, reach).sector(feet, facing, 360, Math.min(awareness, reach));
  fillPath(pen, 'source-over');
}

/** Each area takes the place of what is under it, as it does in a run. */
function fillViewInAreas(pen: Pen, stage: Stage, eye: Eye): void {
  fillView(pen, eye, 1);
  const first = stage.areas.findIndex(({ visibility }) => visibility !== 1);
  for (const { rings, visibility, danger } of first < 0 ? [] : stage.areas.slice(first)) {
    if (danger > 0 && visibility === 1) continue;
    pen.context.save();
    for (const ring of rings) pen.ring(ring.map((corner) => lift(corner)));
    pen.context.clip('evenodd');
    fillPath(pen, 'destination-out', 'evenodd');
    fillView(pen, eye, visibility);
    pen.context.restore();
  }
}

/** Keeps its picture until the camera, the stage, a door or an eye moves. */
export class SightLayer {
  private readonly layer: Pen;
  private readonly anyView: Pen;
  private readonly oneView: Pen;
  private stage?: Stage;
  private key = '';

  constructor(sheet: Sheet) {
    [this.layer, this.anyView, this.oneView] = [new Pen(sheet), new Pen(sheet), new Pen(sheet)];
  }

  draw(pen: Pen, stage: Stage, openDoors: number[], eyes: Eye[]): void {
    if (eyes.length === 0) return;
    const key = pen.camera.key + JSON.stringify([openDoors, eyes]);
    if (key !== this.key || stage !== this.stage) this.redraw(stage, openDoors, eyes);
    this.key = key;
    this.stage = stage;
    pen.stamp(this.layer);
    pen.sheet.used.add('seenStanding').add('seenCrouched');
  }

  /** The views are joined before they are shaded, so that ground is no darker for being seen twice. */
  private redraw(stage: Stage, openDoors: number[], eyes: Eye[]): void {
    const { layer, anyView, oneView } = this;
    // Many views cost less, and show as much, at a lower resolution.
    const density = eyes.length > 8 ? 0.5 : 1;
    layer.clear(density);
    for (const head of [stage.standHeight, stage.crouchHeight]) {
      anyView.clear(density);
      for (const eye of eyes) {
        oneView.clear(density);
        fillViewInAreas(oneView, stage, eye);
        traceShadows(oneView, stage, openDoors, eye, head);
        fillPath(oneView, 'destination-out');
        anyView.stamp(oneView);
      }
      layer.stamp(anyView, VIEW_SHADE);
    }
    layer.ring(corners(stage.bounds).map((corner) => lift(corner)));
    fillPath(layer, 'destination-in');
  }
}
