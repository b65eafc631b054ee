// Members of a crowd that are too far away for their shape to show. A dot costs one vertex, and a shape dozens.
import { BufferAttribute, BufferGeometry, Points, ShaderMaterial } from 'three';
import type { Point3 } from '../api/views.js';

const vertexShader = `
uniform float density; // pixels of the canvas in a CSS pixel
attribute vec4 look;   // a colour, and a width in CSS pixels
varying vec3 shade;
void main() {
  shade = look.rgb;
  gl_PointSize = max(look.a * density, 1.0);
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1);
}`;

const fragmentShader = `
varying vec3 shade;
void main() { gl_FragColor = vec4(shade * (1.25 - 0.5 * gl_PointCoord.y), 1); }`;

export class Dots {
  readonly density = { value: 1 };
  readonly points = new Points(
    new BufferGeometry(),
    new ShaderMaterial({ vertexShader, fragmentShader, uniforms: { density: this.density } }),
  );
  count = 0;
  private positions = new BufferAttribute(new Float32Array(), 3);
  private looks = new BufferAttribute(new Float32Array(), 4);

  start(room: number): void {
    this.count = 0;
    this.points.frustumCulled = false;
    if (room <= this.positions.count) return;
    this.positions = new BufferAttribute(new Float32Array(2 * 3 * room), 3);
    this.looks = new BufferAttribute(new Float32Array(2 * 4 * room), 4);
    this.points.geometry.dispose();
    this.points.geometry = new BufferGeometry()
      .setAttribute('position', this.positions)
      .setAttribute('look', this.looks);
  }

  add([x, y, z]: Point3, colour: number[], pixels: number): void {
    this.positions.setXYZ(this.count, x, y, z);
    this.looks.setXYZW(this.count++, colour[0]!, colour[1]!, colour[2]!, pixels);
  }

  finish(): void {
    this.points.visible = this.count > 0;
    this.points.geometry.setDrawRange(0, this.count);
    this.positions.needsUpdate = this.looks.needsUpdate = true;
  }
}
