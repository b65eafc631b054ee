// The level's shaders. Colours are used as they are written, so that they match the plan and the legend.
import { DoubleSide, ShaderMaterial, type IUniform } from 'three';
import { colours, MARKS, VIEW_SHADE } from '../draw/marks.js';
import { FULL_VISIBILITY } from './ground-paint.js';
import type { LevelMaterials } from './level.js';
import { SIGHT_SHADER } from './sight-maps.js';
import { SURFACES, type Surface } from './surfaces.js';

/** Red, green and blue from 0 to 1, of a colour written as #rrggbb. */
export const channels = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255);
const vec3 = (colour: string) => `vec3(${channels(colour).join()})`;
const is = (surface: Surface) => `kind == ${SURFACES.indexOf(surface)}`;

const surfaceColours = SURFACES.map((name) =>
  vec3(name === 'floor' ? colours.ground : (MARKS[name].fill ?? MARKS[name].stroke!)),
);

const vertexShader = `
attribute float surface;
varying vec3 place;
flat varying int kind;
flat varying vec3 plain;
const vec3 kColours[${SURFACES.length}] = vec3[](${surfaceColours.join()});
void main() {
  place = position;
  plain = kColours[int(surface)];
  kind = int(surface);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1);
}`;

const FRAGMENT_HEAD = `
uniform float cut;
varying vec3 place;
flat varying int kind;`;

const LEVEL_SHADER = `${FRAGMENT_HEAD}
uniform sampler2D paintColours, paintFacts;
uniform vec2 levelSize, levelHeights, heads;
uniform float opacity;
uniform bool hasPaint;
flat varying vec3 plain;
const vec3 kSun = normalize(vec3(-0.45, 0.8, 0.3));
const float kLeastGroundNormal = 0.5;
${SIGHT_SHADER}

void main() {
  vec3 normal = normalize(cross(dFdx(place), dFdy(place))); // toward the camera
  bool isInside = ${is('solid')} && !gl_FrontFacing;
  // A ceiling would hide the room under it.
  if (place.y >= cut || (isInside && normal.y > kLeastGroundNormal)) discard;
  vec3 colour = plain;
  bool isGround = ${is('floor')} || (${is('solid')} && normal.y > kLeastGroundNormal);
  float height = (place.y - levelHeights.x) / (levelHeights.y - levelHeights.x);
  if (isGround && levelHeights.y - levelHeights.x > 3.0) colour *= 0.9 + 0.14 * height;
  float visibility = 1.0;
  if (hasPaint && (isGround || ${is('steep')})) {
    vec3 facts = textureLod(paintFacts, place.xz / levelSize, 0.0).rgb;
    vec4 paint = textureLod(paintColours, place.xz / levelSize, 0.0);
    if (height >= facts.g - 0.002 && height <= facts.b + 0.002) {
      colour = mix(colour, paint.rgb, paint.a);
      visibility = facts.r * 255.0 / ${FULL_VISIBILITY}.0;
    }
  }
  colour *= isInside ? 0.55 : 0.6 + 0.4 * max(dot(normal, kSun), 0.0) / kSun.y;
  if (!isGround && !(${is('solid')} || ${is('steep')})) colour += 0.12;
  if (isGround) {
    bvec2 seen = seenBy(place, heads, visibility);
    if (seen.x) colour = mix(colour, ${vec3(colours.threat)}, ${VIEW_SHADE});
    if (seen.y) colour = mix(colour, ${vec3(colours.threat)}, ${VIEW_SHADE});
  }
  gl_FragColor = vec4(colour, opacity);
}`;

const MESH_SHADER = `${FRAGMENT_HEAD}
uniform float opacity;
void main() {
  if (place.y >= cut) discard;
  gl_FragColor = vec4(${vec3(MARKS.mesh.stroke!)}, opacity);
}`;

/** All share the uniforms. */
export function levelMaterials(uniforms: Record<string, IUniform>): LevelMaterials {
  const material = (fragmentShader: string, opacity: number, wireframe = false) =>
    new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { ...uniforms, opacity: { value: opacity } },
      side: DoubleSide,
      transparent: opacity < 1,
      depthWrite: opacity === 1,
      wireframe,
    });
  return {
    solid: material(LEVEL_SHADER, 1),
    foliage: material(LEVEL_SHADER, 0.35),
    meshFill: material(MESH_SHADER, 0.25),
    meshEdges: material(MESH_SHADER, 0.6, true),
  };
}
