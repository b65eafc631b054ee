// Cameras map metres to CSS pixels. This one gives a plan, with +x to the right and +z down.
import type { Flat, Point3 } from '../api/views.js';
import { clamp, type Ray } from './geometry.js';

export const FIT_MARGIN = 16; // pixels round a fitted level
const MAX_SCALE = 200; // pixels in a metre
const SKY = 1e5; // metres

export interface Camera {
  width: number;
  height: number;
  /** What is in the middle of the picture. */
  centre: Point3;
  /** The way on the ground that is up in the picture. */
  readonly ahead: Flat;
  /** Equal for two cameras that show the same. */
  readonly key: string;
  fit(bounds: [Flat, Flat], heights: [number, number]): void;
  /** Above 0 for a point that is in front of it. Only such a point has a place on the screen. */
  depthOf(point: Point3): number;
  toScreen(point: Point3): Flat;
  /** Pixels in a metre. */
  scaleAt(point: Point3): number;
  rayThrough(pixel: Flat): Ray;
  pan(dx: number, dy: number): void;
  /** Keeps what is under `pixel` where it is. */
  zoom(factor: number, pixel?: Flat): void;
}

export class PlanCamera implements Camera {
  width = 1;
  height = 1;
  centre: Point3 = [0, 0, 0];
  readonly ahead: Flat = [0, -1];
  scale = 1;
  private minScale = 0;

  get key(): string {
    return [this.width, this.height, this.scale, this.centre[0], this.centre[2]].join();
  }

  fit([[x0, z0], [x1, z1]]: [Flat, Flat]): void {
    const room = (side: number) => Math.max(1, side - 2 * FIT_MARGIN);
    this.scale = Math.min(room(this.width) / (x1 - x0), room(this.height) / (z1 - z0));
    this.minScale = this.scale / 4;
    this.centre = [(x0 + x1) / 2, 0, (z0 + z1) / 2];
  }

  depthOf(): number {
    return 1;
  }

  toScreen([x, , z]: Point3): Flat {
    return [(x - this.centre[0]) * this.scale + this.width / 2, (z - this.centre[2]) * this.scale + this.height / 2];
  }

  scaleAt(): number {
    return this.scale;
  }

  rayThrough([x, y]: Flat): Ray {
    const { centre, scale, width, height } = this;
    return {
      origin: [(x - width / 2) / scale + centre[0], SKY, (y - height / 2) / scale + centre[2]],
      way: [0, -1, 0],
    };
  }

  pan(dx: number, dy: number): void {
    this.centre = [this.centre[0] - dx / this.scale, this.centre[1], this.centre[2] - dy / this.scale];
  }

  zoom(factor: number, pixel: Flat = [this.width / 2, this.height / 2]): void {
    const anchor = this.rayThrough(pixel).origin;
    this.scale = clamp(this.scale * factor, this.minScale, MAX_SCALE);
    const [x, y] = this.toScreen(anchor);
    this.pan(pixel[0] - x, pixel[1] - y);
  }
}
