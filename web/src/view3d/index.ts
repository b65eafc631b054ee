// The 3D view, on three.js. Marks and labels are drawn over it, by the code that draws them on the plan.
import { Color, ColorManagement, LinearSRGBColorSpace, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { Point3 } from '../api/views.js';
import type { Eye } from '../draw/eyes.js';
import { distance, flat, lift, minus } from '../draw/geometry.js';
import { heightSpan } from '../draw/ground.js';
import { FIELD_OF_VIEW } from '../draw/orbit-camera.js';
import type { View3d, View3dRequest } from '../draw/picture.js';
import { BeliefCells } from './beliefs.js';
import { Bodies } from './bodies.js';
import { GroundPaint } from './ground-paint.js';
import { LevelMeshes } from './level.js';
import { levelMaterials } from './materials.js';
import { MAX_EYES, SightMaps } from './sight-maps.js';

const SKY = '#d3dae0';
const NO_CUT = 1e9; // metres
const MAX_DENSITY = 2; // device pixels in a CSS pixel
const SOFTWARE_DENSITY = 0.5; // while it plays with no graphics card

class ThreeView implements View3d {
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly paint = new GroundPaint();
  private readonly bodies = new Bodies();
  private readonly beliefs = new BeliefCells();
  private readonly sight: SightMaps;
  private readonly level: LevelMeshes;
  private readonly uniforms = {
    cut: { value: NO_CUT },
    levelSize: { value: [1, 1] },
    levelHeights: { value: [0, 1] },
    heads: { value: [0, 0] },
    hasPaint: this.paint.hasPaint,
    paintColours: { value: this.paint.colours },
    paintFacts: { value: this.paint.facts },
  };
  private size = '';

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly isSoftware: boolean,
  ) {
    ColorManagement.enabled = false;
    renderer.outputColorSpace = LinearSRGBColorSpace;
    renderer.setClearColor(new Color(SKY));
    this.sight = new SightMaps(renderer, this.scene);
    this.level = new LevelMeshes(levelMaterials({ ...this.uniforms, ...this.sight.uniforms }));
    this.scene.add(this.level.group, this.bodies.group, this.beliefs.mesh);
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.domElement;
  }

  draw(request: View3dRequest): Eye[] {
    const { stage, frame, camera, cut, eyes, showsMesh, used } = request;
    const density = this.isSoftware && request.isPlaying ? SOFTWARE_DENSITY : Math.min(devicePixelRatio, MAX_DENSITY);
    const origin = lift(stage.bounds[0]);
    const [low, high] = heightSpan(stage);
    const heights: [number, number] = [low - 1, high + 1];
    const gap = ({ feet }: Eye) => distance(flat(feet), flat(camera.centre));
    const ranked = eyes.length > MAX_EYES ? eyes.toSorted((a, b) => gap(a) - gap(b)) : eyes;
    this.level.update(stage, frame.openDoors, showsMesh, used);
    this.paint.update(stage, heights, used);
    this.bodies.update(request, origin, density);
    this.beliefs.update(request.beliefs, origin, cut, used);
    this.sight.update(ranked.slice(0, MAX_EYES), origin, high - low, this.level.revision);
    if (eyes.length > 0) used.add('seenStanding').add('seenCrouched');
    this.uniforms.cut.value = Math.min(cut, NO_CUT);
    this.uniforms.levelSize.value = flat(minus(lift(stage.bounds[1]), origin));
    this.uniforms.levelHeights.value = heights;
    this.uniforms.heads.value = [stage.standHeight, stage.crouchHeight];
    this.placeCamera(request, origin, high - low, density);
    this.renderer.render(this.scene, this.camera);
    return ranked.slice(MAX_EYES);
  }

  private placeCamera({ camera: orbit, stage }: View3dRequest, origin: Point3, height: number, density: number): void {
    const { camera, renderer } = this;
    const size = [orbit.width, orbit.height, density] as const;
    if (size.join() !== this.size) renderer.setDrawingBufferSize(...size);
    this.size = size.join();
    const far = 2 * (orbit.distance + distance(...stage.bounds) + height);
    Object.assign(camera, { aspect: orbit.width / orbit.height, near: orbit.nearPlane, far });
    camera.updateProjectionMatrix();
    camera.position.set(...minus(orbit.eye, origin));
    camera.lookAt(...minus(orbit.centre, origin));
  }
}

export function createView3d(): View3d {
  const probe = document.createElement('canvas').getContext('webgl2');
  if (!probe) throw new Error('The 3D view needs WebGL 2, which this browser does not give.');
  // Chromium gives the name only through the extension.
  const name = probe.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER;
  const isSoftware = /swiftshader|llvmpipe|basic render|software/i.test(String(probe.getParameter(name)));
  probe.getExtension('WEBGL_lose_context')?.loseContext();
  return new ThreeView(new WebGLRenderer({ antialias: !isSoftware }), isSoftware);
}
