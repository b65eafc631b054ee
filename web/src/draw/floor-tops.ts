// Which places lie under a floor, as seen from above.
import type { Point3, Stage } from '../api/views.js';

const SIDE = 512; // cells
const HEADROOM = 1.5; // metres; a floor that is nearer overhead is the one that a body is on

export class FloorTops {
  private readonly tops = new Float32Array(SIDE * SIDE).fill(-Infinity);

  constructor(
    private readonly stage: Stage,
    cut: number,
  ) {
    for (const indices of stage.mesh.triangles) {
      const triangle = indices.map((index) => this.inCells(stage.mesh.vertices[index]!));
      if (triangle.every(([, y]) => y < cut)) this.add(triangle as [Point3, Point3, Point3]);
    }
  }

  covers(point: Point3): boolean {
    const [x, y, z] = this.inCells(point);
    return this.tops[Math.floor(z) * SIDE + Math.floor(x)]! > y + HEADROOM;
  }

  private inCells([x, y, z]: Point3): Point3 {
    const [[x0, z0], [x1, z1]] = this.stage.bounds;
    return [((x - x0) / (x1 - x0)) * SIDE, y, ((z - z0) / (z1 - z0)) * SIDE];
  }

  private add([a, b, c]: [Point3, Point3, Point3]): void {
    const area = (p: Point3, q: Point3, x: number, z: number) =>
      (q[0] - p[0]) * (z - p[2]) - (q[2] - p[2]) * (x - p[0]);
    const whole = area(a, b, c[0], c[2]);
    const first = (axis: 0 | 2) => Math.max(0, Math.floor(Math.min(a[axis], b[axis], c[axis])));
    const end = (axis: 0 | 2) => Math.min(SIDE, Math.max(a[axis], b[axis], c[axis]));
    for (let z = first(2); z < end(2); z++) {
      for (let x = first(0); x < end(0); x++) {
        const u = area(b, c, x + 0.5, z + 0.5) / whole;
        const v = area(c, a, x + 0.5, z + 0.5) / whole;
        if (!(u >= 0 && v >= 0 && u + v <= 1)) continue;
        this.tops[z * SIDE + x] = Math.max(this.tops[z * SIDE + x]!, u * a[1] + v * b[1] + (1 - u - v) * c[1]);
      }
    }
  }
}
