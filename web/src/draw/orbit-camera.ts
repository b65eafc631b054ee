// A camera in perspective, which turns round the middle of its picture.
import type { Flat, Point3 } from '../api/views.js';
import { FIT_MARGIN, type Camera } from './camera.js';
import { along, clamp, corners, cross, dot, lift, minus, type Ray } from './geometry.js';

export const FIELD_OF_VIEW = 35; // degrees, from top to bottom
const START_YAW = 0.45; // radians
const START_PITCH = 0.8;
const LEAST_PITCH = 0.05;
const MOST_PITCH = 1.55;
const TURN_RATE = 0.006; // radians a pixel
const NEAREST = 3; // metres from the centre
const NEAR_PLANE_SHARE = 0.02; // of that distance
const FIT_ROUNDS = 12;

export class OrbitCamera implements Camera {
  width = 1;
  height = 1;
  centre: Point3 = [0, 0, 0];
  /** Metres from the centre. */
  distance = 1;
  forward!: Point3;
  right!: Point3;
  up!: Point3;
  private yaw = START_YAW;
  private pitch = START_PITCH;
  private farthest = Infinity;

  constructor() {
    this.turn(0, 0);
  }

  get eye(): Point3 {
    return along(this.centre, this.forward, -this.distance);
  }

  get nearPlane(): number {
    return this.distance * NEAR_PLANE_SHARE;
  }

  /** Pixels in a metre, a metre away. */
  get focalLength(): number {
    return this.height / 2 / Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
  }

  get ahead(): Flat {
    return [-Math.sin(this.yaw), -Math.cos(this.yaw)];
  }

  get key(): string {
    return [this.width, this.height, this.distance, this.yaw, this.pitch, ...this.centre].join();
  }

  /** By a drag of so many pixels. */
  turn(dx: number, dy: number): void {
    this.yaw -= dx * TURN_RATE;
    this.pitch = clamp(this.pitch + dy * TURN_RATE, LEAST_PITCH, MOST_PITCH);
    const [x, z] = this.ahead;
    this.forward = [x * Math.cos(this.pitch), -Math.sin(this.pitch), z * Math.cos(this.pitch)];
    this.right = [-z, 0, x];
    this.up = cross(this.right, this.forward);
  }

  /** Perspective shifts the level's outline as the camera comes nearer, so it takes some rounds. */
  fit(bounds: [Flat, Flat], heights: [number, number]): void {
    const [[x0, z0], [x1, z1]] = bounds;
    const box = heights.flatMap((y) => corners(bounds).map((corner) => lift(corner, y)));
    const size = Math.hypot(x1 - x0, z1 - z0, heights[1] - heights[0]);
    this.centre = [(x0 + x1) / 2, (heights[0] + heights[1]) / 2, (z0 + z1) / 2];
    this.distance = 3 * size;
    for (let round = 0; round < FIT_ROUNDS; round++) {
      const pixels = box.map((point) => this.toScreen(point));
      const [left, top] = [0, 1].map((axis) => Math.min(...pixels.map((pixel) => pixel[axis]!))) as Flat;
      const [right, bottom] = [0, 1].map((axis) => Math.max(...pixels.map((pixel) => pixel[axis]!))) as Flat;
      this.pan((this.width - left - right) / 2, (this.height - top - bottom) / 2);
      const room = (side: number) => Math.max(1, side - 2 * FIT_MARGIN);
      const excess = Math.max((right - left) / room(this.width), (bottom - top) / room(this.height));
      this.distance = Math.max(0.7 * size, this.distance * excess ** 0.7);
    }
    this.farthest = 4 * this.distance;
  }

  depthOf(point: Point3): number {
    return dot(minus(point, this.centre), this.forward) + this.distance - this.nearPlane;
  }

  toScreen(point: Point3): Flat {
    const offset = minus(point, this.centre);
    const scale = this.scaleAt(point);
    return [this.width / 2 + dot(offset, this.right) * scale, this.height / 2 - dot(offset, this.up) * scale];
  }

  scaleAt(point: Point3): number {
    return this.focalLength / (this.depthOf(point) + this.nearPlane);
  }

  rayThrough([x, y]: Flat): Ray {
    const aside = along(this.forward, this.right, (x - this.width / 2) / this.focalLength);
    const way = along(aside, this.up, (this.height / 2 - y) / this.focalLength);
    return { origin: this.eye, way: along([0, 0, 0], way, 1 / Math.hypot(...way)) };
  }

  /** Over the ground. */
  pan(dx: number, dy: number): void {
    const metres = this.distance / this.focalLength;
    const aside = along(this.centre, this.right, -dx * metres);
    this.centre = along(aside, lift(this.ahead), (dy * metres) / Math.max(0.3, Math.sin(this.pitch)));
  }

  zoom(factor: number, [x, y]: Flat = [this.width / 2, this.height / 2]): void {
    const before = this.distance;
    this.distance = clamp(before / factor, NEAREST, this.farthest);
    const shift = 1 - before / this.distance;
    this.pan((x - this.width / 2) * shift, (y - this.height / 2) * shift);
  }
}
