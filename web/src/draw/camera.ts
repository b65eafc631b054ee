// Maps metres to CSS pixels, with +x to the right and +z down.
import type { Flat } from '../api/views.js';

const MARGIN = 16; // pixels round a fitted level
const MAX_SCALE = 200; // pixels in a metre

export class Camera {
  width = 1;
  height = 1;
  scale = 1;
  centre: Flat = [0, 0];
  private minScale = 0;

  fit([[x0, z0], [x1, z1]]: [Flat, Flat]): void {
    const room = (side: number) => Math.max(1, side - 2 * MARGIN);
    this.scale = Math.min(room(this.width) / (x1 - x0), room(this.height) / (z1 - z0));
    this.minScale = this.scale / 4;
    this.centre = [(x0 + x1) / 2, (z0 + z1) / 2];
  }

  toScreen([x, z]: Flat): Flat {
    return [(x - this.centre[0]) * this.scale + this.width / 2, (z - this.centre[1]) * this.scale + this.height / 2];
  }

  toWorld([x, y]: Flat): Flat {
    return [(x - this.width / 2) / this.scale + this.centre[0], (y - this.height / 2) / this.scale + this.centre[1]];
  }

  pan(dx: number, dy: number): void {
    this.centre = [this.centre[0] - dx / this.scale, this.centre[1] - dy / this.scale];
  }

  /** Keeps the ground under `pixel` where it is. */
  zoom(factor: number, pixel: Flat = [this.width / 2, this.height / 2]): void {
    const anchor = this.toWorld(pixel);
    this.scale = Math.min(MAX_SCALE, Math.max(this.minScale, this.scale * factor));
    const [x, y] = this.toScreen(anchor);
    this.pan(pixel[0] - x, pixel[1] - y);
  }

  /** Equal for two cameras that show the same. */
  get key(): string {
    return [this.width, this.height, this.scale, ...this.centre].join();
  }
}
