// The cells of searching guards' beliefs, which lie on the ground and are hidden by what stands in front of them.
import { BufferGeometry, DoubleSide, Float32BufferAttribute, Mesh, ShaderMaterial } from 'three';
import type { BeliefView, Point3 } from '../api/views.js';
import { minus, raised } from '../draw/geometry.js';
import { MARKS, type MarkName } from '../draw/marks.js';
import { beliefShades } from '../draw/minds.js';
import { channels } from './materials.js';

const RISE = 0.12; // metres above the ground
const QUAD = [0, 1, 2, 0, 2, 3];

const vertexShader = `
attribute float alpha;
varying float opacity;
void main() {
  opacity = alpha;
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1);
}`;

const fragmentShader = `
varying float opacity;
void main() { gl_FragColor = vec4(${channels(MARKS.belief.fill!).join()}, opacity); }`;

export class BeliefCells {
  readonly mesh = new Mesh(
    new BufferGeometry(),
    new ShaderMaterial({ vertexShader, fragmentShader, side: DoubleSide, transparent: true, depthWrite: false }),
  );
  private shown?: { beliefs: BeliefView[]; cut: number };

  update(beliefs: BeliefView[], origin: Point3, cut: number, used: Set<MarkName>): void {
    this.mesh.visible = beliefs.length > 0;
    if (beliefs.length === 0) return;
    used.add('belief');
    if (this.shown?.beliefs === beliefs && this.shown.cut === cut) return;
    this.shown = { beliefs, cut };
    const positions: number[] = [];
    const alphas: number[] = [];
    for (const { cells, alpha } of beliefs.flatMap(beliefShades)) {
      for (const cell of cells.filter((corners) => corners[0]![1] < cut)) {
        for (const corner of QUAD) positions.push(...minus(raised(cell[corner]!, RISE), origin));
        alphas.push(...QUAD.map(() => alpha));
      }
    }
    this.mesh.geometry.dispose();
    this.mesh.geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(positions, 3))
      .setAttribute('alpha', new Float32BufferAttribute(alphas, 1));
  }
}
