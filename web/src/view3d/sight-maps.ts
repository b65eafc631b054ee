// For each eye, how far it can see in every direction: the six faces of a cube of depths, all in one texture.
import {
  DataTexture,
  DepthTexture,
  DoubleSide,
  FloatType,
  PerspectiveCamera,
  RedFormat,
  RGBAFormat,
  ShaderMaterial,
  Vector3,
  WebGLRenderTarget,
  type Scene,
  type WebGLRenderer,
} from 'three';
import type { Point3 } from '../api/views.js';
import { CONTACT, type Eye } from '../draw/eyes.js';
import { minus, raised } from '../draw/geometry.js';
import { OCCLUDERS } from './level.js';

export const MAX_EYES = 170;
const MAX_SIDE = 4096; // of the texture, in pixels
const FACE_SIDES = [1024, 512, 256, 128];
const TEXELS_AN_EYE = 3;
const NEAR = 0.05; // metres
const LEAST_MOVE = 0.05; // metres, after which an eye's depths are drawn again
const MOST_VISIBILITY = 2;

const FACES = [0, 1, 2].flatMap((axis) => [1, -1].map((sign) => new Vector3().setComponent(axis, sign)));

/** Gives the shader `seenBy`. Places are relative to the level's corner. */
export const SIGHT_SHADER = `
uniform int eyeCount;
uniform highp sampler2D eyes;
uniform highp sampler2D depths;
uniform ivec2 faceLayout; // the side of a face, and how many are in a row

bool inLineOfSight(int eye, vec3 way, float far) {
  vec3 size = abs(way);
  int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
  vec3 forward = vec3(0);
  forward[axis] = sign(way[axis]);
  vec3 up = axis == 1 ? vec3(0, 0, 1) : vec3(0, 1, 0);
  vec2 across = vec2(dot(way, cross(forward, up)), dot(way, up)) / size[axis] * 0.5 + 0.5;
  int face = 6 * eye + 2 * axis + (way[axis] < 0.0 ? 1 : 0);
  ivec2 pixel = min(ivec2(across * float(faceLayout.x)), faceLayout.x - 1);
  float depth = texelFetch(depths, ivec2(face % faceLayout.y, face / faceLayout.y) * faceLayout.x + pixel, 0).r;
  return size[axis] <= ${NEAR} * far / (far - depth * (far - ${NEAR}));
}

// Whether any eye sees a head at each of two heights above the ground.
bvec2 seenBy(vec3 ground, vec2 heads, float visibility) {
  bvec2 seen = bvec2(false);
  for (int eye = 0; eye < eyeCount && !all(seen); ++eye) {
    vec4 place = texelFetch(eyes, ivec2(0, eye), 0); // and the range
    vec3 way = ground - place.xyz;
    float metres = length(way.xz);
    if (metres >= max(place.w * visibility, min(place.w, ${CONTACT}))) continue;
    vec4 view = texelFetch(eyes, ivec2(1, eye), 0); // the facing, the cosine of half the view, and the awareness
    if (dot(way.xz, view.xy) < view.z * metres && metres >= view.w) continue;
    float far = texelFetch(eyes, ivec2(2, eye), 0).x;
    seen.x = seen.x || inLineOfSight(eye, way + vec3(0, heads.x, 0), far);
    seen.y = seen.y || inLineOfSight(eye, way + vec3(0, heads.y, 0), far);
  }
  return seen;
}`;

export class SightMaps {
  private readonly facts = new Float32Array(4 * TEXELS_AN_EYE * MAX_EYES);
  private readonly target = new WebGLRenderTarget(1, 1, { format: RedFormat, depthTexture: new DepthTexture(1, 1) });
  readonly uniforms = {
    eyeCount: { value: 0 },
    eyes: { value: new DataTexture(this.facts, TEXELS_AN_EYE, MAX_EYES, RGBAFormat, FloatType) },
    depths: { value: this.target.depthTexture },
    faceLayout: { value: new Int32Array(2) },
  };

  private readonly camera = new PerspectiveCamera(90, 1, NEAR);
  private readonly depthOnly = new ShaderMaterial({ side: DoubleSide, colorWrite: false });
  private drawn: { place: Point3; far: number }[] = [];
  private revision = -1;
  private room = -1; // for so many eyes

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly scene: Scene,
  ) {
    this.camera.layers.set(OCCLUDERS);
    this.target.scissorTest = true;
    renderer.domElement.addEventListener('webglcontextrestored', () => (this.room = -1));
  }

  /** `revision` tells whether what blocks sight has changed. `height` is that of the whole level. */
  update(eyes: Eye[], origin: Point3, height: number, revision: number): void {
    if (eyes.length > this.room || 4 * eyes.length + 4 < this.room) this.makeRoom(eyes.length);
    if (revision !== this.revision) this.drawn = [];
    this.revision = revision;
    eyes.forEach(({ feet, height: eyeHeight, facing, fov, range, awareness }, i) => {
      const place = minus(raised(feet, eyeHeight), origin);
      const far = MOST_VISIBILITY * range + height + eyeHeight + 1;
      const last = this.drawn[i];
      if (last?.far !== far || Math.hypot(...minus(place, last.place)) > LEAST_MOVE) this.drawFaces(i, place, far);
      const cosine = fov >= 360 ? -2 : Math.cos((fov * Math.PI) / 360);
      const ahead = facing.map((part) => part / Math.hypot(...facing));
      this.facts.set([...place, range, ...ahead, cosine, awareness, far], 4 * TEXELS_AN_EYE * i);
    });
    this.uniforms.eyeCount.value = eyes.length;
    this.uniforms.eyes.value.needsUpdate = true;
  }

  /** More eyes get smaller faces. */
  private makeRoom(eyes: number): void {
    const inARow = Math.ceil(Math.sqrt(FACES.length * Math.max(1, eyes)));
    const side = FACE_SIDES.find((each) => each * inARow <= MAX_SIDE)!;
    this.target.setSize(side * inARow, side * inARow);
    this.renderer.initRenderTarget(this.target);
    this.uniforms.faceLayout.value.set([side, inARow]);
    this.room = Math.floor(inARow ** 2 / FACES.length);
    this.drawn = [];
  }

  private drawFaces(eye: number, place: Point3, far: number): void {
    const { renderer, scene, camera, target } = this;
    const [side = 0, inARow = 0] = this.uniforms.faceLayout.value;
    camera.position.set(...place);
    camera.far = far;
    camera.updateProjectionMatrix();
    scene.overrideMaterial = this.depthOnly;
    FACES.forEach((forward, i) => {
      const face = FACES.length * eye + i;
      camera.up.set(0, forward.y === 0 ? 1 : 0, forward.y === 0 ? 0 : 1);
      camera.lookAt(camera.position.clone().add(forward));
      target.viewport.set((face % inARow) * side, Math.floor(face / inARow) * side, side, side);
      target.scissor.copy(target.viewport);
      renderer.setRenderTarget(target);
      renderer.render(scene, camera);
    });
    scene.overrideMaterial = null;
    renderer.setRenderTarget(null);
    this.drawn[eye] = { place, far };
  }
}
