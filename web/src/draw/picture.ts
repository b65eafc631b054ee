// Draws one frame, as a plan or over the 3D view.
import type { BeliefView, Stage } from '../api/views.js';
import { drawAgentLabels, drawAgents, drawGoals, drawPlans, drawReservations, drawThreats } from './actors.js';
import { eyesToShade, type Eye } from './eyes.js';
import { drawNoises, drawShots } from './flashes.js';
import { FloorTops } from './floor-tops.js';
import type { Frame, Run } from './frame.js';
import { hasFloors } from './ground.js';
import { drawSelection } from './inspector.js';
import { drawCover, drawDoors, drawLinks } from './level.js';
import { colours, type MarkName } from './marks.js';
import { drawAwareness, drawBeliefs, drawSightings } from './minds.js';
import type { OrbitCamera } from './orbit-camera.js';
import { Pen } from './pen.js';
import { drawGround, drawMesh, drawObstacles } from './plan-level.js';
import { SightLayer } from './sight.js';
import type { Thing } from './things.js';

export const LAYERS = {
  Views: true,
  'Fighters’ views': false,
  Sightings: true,
  Awareness: true,
  Belief: true,
  Noises: true,
  Shots: true,
  Plans: true,
  Reservations: true,
  Labels: true,
  Links: true,
  Cover: false,
  Mesh: false,
};

export interface Subject {
  run: Run;
  time: number;
  stage: Stage;
  frame: Frame;
  selected?: Thing;
  isPlaying: boolean;
}

export interface View3dRequest {
  stage: Stage;
  frame: Frame;
  camera: OrbitCamera;
  cut: number;
  eyes: Eye[];
  beliefs: BeliefView[];
  showsMesh: boolean;
  /** It may then give up sharpness for speed. */
  isPlaying: boolean;
  /** It adds the marks that it draws. */
  used: Set<MarkName>;
}

/** Draws the level, the agents and the views' shade on a canvas of its own. src/view3d has the one that there is. */
export interface View3d {
  readonly canvas: HTMLCanvasElement;
  /** Returns the eyes that it had no room to shade. */
  draw(request: View3dRequest): Eye[];
}

export class Picture {
  readonly layers = { ...LAYERS };
  /** Draws above the level and below the agents. */
  overlay?: (pen: Pen) => void;

  private readonly ground: Pen;
  private readonly above: Pen;
  private readonly sight: SightLayer;
  private tops?: { stage: Stage; cut: number; floors: FloorTops };
  private level?: { stage: Stage; key: string };

  constructor(readonly pen: Pen) {
    this.ground = new Pen(pen.sheet);
    this.above = new Pen(pen.sheet);
    this.sight = new SightLayer(pen.sheet);
  }

  /** Returns a sentence for each thing that it could not show. */
  draw(subject: Subject, view3d?: View3d): string[] {
    const { pen, layers } = this;
    const { stage, frame, selected, isPlaying } = subject;
    const { camera, cut, used } = pen.sheet;
    const eyes = layers.Views ? eyesToShade(stage, frame, layers['Fighters’ views'], selected) : [];
    const beliefs = layers.Belief ? frame.beliefs : [];
    const omissions: string[] = [];
    let outlined = eyes;
    this.drawLevel(stage, !view3d);
    pen.clear();
    if (view3d) {
      outlined = view3d.draw({
        stage,
        frame,
        camera: camera as OrbitCamera,
        cut,
        eyes,
        beliefs,
        showsMesh: layers.Mesh,
        isPlaying,
        used,
      });
      if (outlined.length > 0) omissions.push(`The ${outlined.length} farthest views are only outlined.`);
    } else {
      pen.stamp(this.ground);
      // Only on flat ground do obstacles alone decide what is hidden.
      if (stage.flat) this.sight.draw(pen, stage, frame.openDoors, eyes);
      else if (eyes.length > 0) omissions.push('On this level the plan only outlines views. The 3D view shades them.');
    }
    for (const { feet, facing, fov, range } of outlined) pen.sector(feet, facing, fov, range).paint('viewEdge');
    if (!view3d) drawBeliefs(pen, beliefs);
    pen.stamp(this.above);
    this.drawActors(subject, !view3d);
    if (!view3d) this.drawScale();
    const cutAway = cut < Infinity ? frame.positions.filter((value, i) => i % 3 === 1 && value >= cut).length : 0;
    if (cutAway > 0) omissions.push(`Agents above the cut: ${cutAway.toLocaleString('en')}.`);
    return omissions;
  }

  /** The legend starts again with the next picture. */
  forgetMarks(): void {
    this.pen.sheet.used.clear();
    this.level = undefined;
  }

  private drawActors({ run, time, stage, frame, selected }: Subject, isPlan: boolean): void {
    const { pen, layers } = this;
    drawDoors(pen, stage, frame);
    drawGoals(pen, stage, frame);
    if (layers.Plans) drawPlans(pen, frame);
    this.overlay?.(pen);
    if (layers.Reservations) drawReservations(pen, frame);
    if (layers.Noises) drawNoises(pen, run, time);
    if (layers.Sightings) drawSightings(pen, stage, frame);
    if (layers.Shots) drawShots(pen, run, time);
    if (selected) drawSelection(pen, selected, stage, frame);
    drawThreats(pen, stage, frame);
    const floors = isPlan && hasFloors(stage) ? this.floorTops(stage) : undefined;
    if (isPlan) drawAgents(pen, stage, frame, floors && ((at) => floors.covers(at)));
    if (layers.Awareness) drawAwareness(pen, stage, frame);
    if (layers.Labels) drawAgentLabels(pen, stage, frame);
  }

  private floorTops(stage: Stage): FloorTops {
    const { cut } = this.pen.sheet;
    if (this.tops?.stage.mesh !== stage.mesh || this.tops.cut !== cut) {
      this.tops = { stage, cut, floors: new FloorTops(stage, cut) };
    }
    return this.tops.floors;
  }

  /** Keeps both layers until the level or the way that it is shown changes. */
  private drawLevel(stage: Stage, isPlan: boolean): void {
    const { ground, above, layers, level } = this;
    const key = [this.pen.camera.key, this.pen.sheet.cut, layers.Mesh, layers.Cover, layers.Links].join();
    const parts = ['mesh', 'obstacles', 'areas', 'links'] as const;
    if (level?.key === key && parts.every((part) => level.stage[part] === stage[part])) return;
    this.level = { stage, key };
    above.clear();
    if (isPlan) {
      ground.clear();
      drawGround(ground, stage);
      if (layers.Mesh) drawMesh(above, stage);
      drawObstacles(above, stage);
    }
    if (layers.Links) drawLinks(above, stage);
    if (layers.Cover) drawCover(above, stage);
  }

  private drawScale(): void {
    const { context, camera } = this.pen;
    const scale = camera.scaleAt(camera.centre);
    const longest = 120 / scale;
    const power = 10 ** Math.floor(Math.log10(longest));
    const metres = power * ([5, 2].find((times) => times * power <= longest) ?? 1);
    Object.assign(context, { fillStyle: colours.ink, font: '600 12px system-ui, sans-serif', textAlign: 'center' });
    context.textBaseline = 'middle';
    context.fillRect(12, camera.height - 9, metres * scale, 2);
    context.fillText(`${metres} m`, 12 + (metres * scale) / 2, camera.height - 18);
  }
}
