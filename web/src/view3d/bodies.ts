// Agents and threats, as instances of two small shapes.
import {
  BufferAttribute,
  DoubleSide,
  GreaterDepth,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  type IUniform,
  type ShaderMaterialParameters,
} from 'three';
import { AgentFlag, type Flat, type Point3 } from '../api/views.js';
import type { Camera } from '../draw/camera.js';
import { headingAt, positionAt } from '../draw/frame.js';
import { lift, minus, raised } from '../draw/geometry.js';
import { colours, groupColour, MARKS } from '../draw/marks.js';
import type { View3dRequest } from '../draw/picture.js';
import { headHeight } from '../draw/things.js';
import { Dots } from './dots.js';
import { channels } from './materials.js';

const THREAT_RADIUS = 0.4; // metres
const CROWD = 1000; // agents; more are drawn as dots from afar
const MOST_SEEN_THROUGH = 300; // agents; more are drawn only where nothing hides them
const LEAST_DOT = 2; // pixels
const WIDEST_DOT = 9;

/** Each corner is ahead, up and to the right, then the light on its face. */
type Corner = [number, number, number, number];

/** A prism of height 1, with a point in front. */
function walkerShape(): Corner[] {
  const foot: Flat[] = [
    [1.5, 0],
    [0.3, 1],
    [-0.9, 0.6],
    [-0.9, -0.6],
    [0.3, -1],
  ];
  const at = (i: number, up: number, light: number): Corner => [foot[i % 5]![0], up, foot[i % 5]![1], light];
  const side = (i: number, light: number) =>
    [0, 1, 2, 1, 3, 2].map((corner) => at(i + (corner >> 1), corner & 1, light));
  const top = [1, 2, 3].flatMap((i) => [0, i + 1, i].map((corner) => at(corner, 1, 1.25)));
  return [...[1, 0.85, 0.7, 0.8, 0.95].flatMap((light, i) => side(i, light)), ...top];
}

/** Two wings in a shallow V. */
const FLYER_SHAPE: Corner[] = [1, -1].flatMap((side): Corner[] => {
  const light = 1 + 0.15 * side;
  return [
    [2.2, 0, 0, light],
    [-0.8, 0, 0, light],
    [-1.6, 0.9, 1.7 * side, light],
  ];
});

const vertexShader = `
uniform float leastRadius; // for each metre from the camera
uniform float flatten;     // 1 lays it on the ground
attribute float light;
attribute vec3 feet, colour;
attribute vec2 heading, size; // its radius and its height
varying vec3 shade;
void main() {
  float radius = max(size.x, leastRadius * distance(feet, cameraPosition));
  vec2 across = (heading * position.x + vec2(-heading.y, heading.x) * position.z) * radius;
  vec3 place = feet + vec3(across.x, position.y * size.y * sqrt(radius / size.x), across.y);
  place.y = mix(place.y, 0.05, flatten);
  shade = mix(colour * light, vec3(0.14), flatten);
  gl_Position = projectionMatrix * viewMatrix * vec4(place, 1);
}`;

const fragmentShader = `
uniform float opacity;
varying vec3 shade;
void main() { gl_FragColor = vec4(shade, opacity); }`;

const FIELDS = { feet: 3, colour: 3, heading: 2, size: 2 };
const STRIDE = 10;

class Instances {
  readonly geometry = new InstancedBufferGeometry();
  private buffer!: InstancedInterleavedBuffer;
  count = 0;

  constructor(shape: Corner[]) {
    const column = (begin: number, end: number) =>
      new BufferAttribute(new Float32Array(shape.flatMap((corner) => corner.slice(begin, end))), end - begin);
    this.geometry.setAttribute('position', column(0, 3)).setAttribute('light', column(3, 4));
    this.start(1);
  }

  start(room: number): void {
    this.count = 0;
    if (room <= this.buffer?.count) return;
    this.geometry.dispose();
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(2 * room * STRIDE), STRIDE);
    let offset = 0;
    for (const [name, size] of Object.entries(FIELDS)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
  }

  add(feet: Point3, colour: number[], heading: Flat, radius: number, height: number): void {
    const { array } = this.buffer;
    const at = STRIDE * this.count++;
    for (let i = 0; i < 3; i++) [array[at + i], array[at + 3 + i]] = [feet[i]!, colour[i]!];
    [array[at + 6], array[at + 7], array[at + 8], array[at + 9]] = [
      heading[0],
      heading[1],
      Math.max(radius, 0.05),
      height,
    ];
  }

  finish(): void {
    this.geometry.instanceCount = this.count;
    this.buffer.needsUpdate = true;
  }
}

function isOnScreen(camera: Camera, point: Point3, margin: number): boolean {
  if (camera.depthOf(point) <= 0) return false;
  const [x, y] = camera.toScreen(point);
  return x > -margin && y > -margin && x < camera.width + margin && y < camera.height + margin;
}

export class Bodies {
  readonly group = new Group();
  private readonly leastRadius: IUniform<number> = { value: 0 };
  private readonly walkers = new Instances(walkerShape());
  private readonly flyers = new Instances(FLYER_SHAPE);
  private readonly dots = new Dots();
  private readonly shadows = this.mesh(this.flyers, MARKS.flyerShadow.alpha!, { side: DoubleSide }, 1);
  private readonly ghosts = [this.walkers, this.flyers].map((instances) =>
    this.mesh(instances, MARKS.covered.alpha!, { depthFunc: GreaterDepth }),
  );

  constructor() {
    this.group.add(this.dots.points);
    this.mesh(this.walkers, 1);
    this.mesh(this.flyers, 1, { side: DoubleSide });
  }

  /** `density` is the pixels of the canvas in a CSS pixel. */
  update({ stage, frame, camera, cut, used }: View3dRequest, origin: Point3, density: number): void {
    const { walkers, flyers, dots } = this;
    const crowded = frame.numbers.length > CROWD;
    const shades = stage.groups.map((_, group) => channels(groupColour(group)));
    walkers.start(frame.numbers.length + frame.threats.length);
    flyers.start(frame.numbers.length);
    dots.start(crowded ? frame.numbers.length : 0);
    dots.density.value = density;
    for (let slot = 0; slot < frame.numbers.length; slot++) {
      const at = positionAt(frame, slot);
      if (at[1] >= cut) continue;
      const group = frame.groups[slot]!;
      const { radius } = stage.groups[group]!;
      const aloft = frame.flags[slot]! & AgentFlag.aloft;
      const height = aloft ? radius : headHeight(stage, frame, slot);
      const pixels = crowded ? 2 * radius * camera.scaleAt(at) : Infinity;
      if (crowded && !isOnScreen(camera, at, pixels * (1 + height / radius))) continue;
      if (pixels < WIDEST_DOT)
        dots.add(minus(raised(at, height / 2), origin), shades[group]!, Math.max(pixels, LEAST_DOT));
      else (aloft ? flyers : walkers).add(minus(at, origin), shades[group]!, headingAt(frame, slot), radius, height);
    }
    if (walkers.count > 0) used.add('body');
    frame.threats.forEach((pose, i) => {
      if (!pose || pose.y >= cut) return;
      const feet = minus(lift(pose.at, pose.y), origin);
      walkers.add(feet, channels(colours.threat), pose.facing, THREAT_RADIUS, stage.threats[i]!.eyeHeight);
    });
    walkers.finish();
    flyers.finish();
    dots.finish();
    if (dots.count > 0) used.add('dot');
    this.leastRadius.value = (frame.numbers.length > 50 ? 1.6 : 3) / camera.focalLength;
    this.shadows.visible = stage.flat && flyers.count > 0;
    const showsCovered = frame.numbers.length > 0 && frame.numbers.length <= MOST_SEEN_THROUGH;
    for (const ghost of this.ghosts) ghost.visible = showsCovered;
    if (flyers.count > 0) used.add('flyer');
    if (this.shadows.visible) used.add('flyerShadow');
    if (showsCovered) used.add('covered');
  }

  /** What is see-through is drawn after the level and before the bodies, so that no body shows through itself. */
  private mesh({ geometry }: Instances, opacity: number, settings: ShaderMaterialParameters = {}, flatten = 0): Mesh {
    const uniforms = { leastRadius: this.leastRadius, opacity: { value: opacity }, flatten: { value: flatten } };
    const blending = { transparent: true, depthWrite: opacity === 1 };
    const mesh = new Mesh(
      geometry,
      new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...blending, ...settings }),
    );
    mesh.frustumCulled = false;
    mesh.renderOrder = opacity === 1 ? -1 : -2;
    this.group.add(mesh);
    return mesh;
  }
}
