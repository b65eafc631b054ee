// Water and areas, painted from above into two textures that the level's shader reads.
import { CanvasTexture, NearestFilter } from 'three';
import type { Flat, Stage } from '../api/views.js';
import { clamp } from '../draw/geometry.js';
import { areaMarks } from '../draw/level.js';
import { colours, MARKS, paintPath, type MarkName } from '../draw/marks.js';

const SIDE = 1536; // pixels
/** In the red of `facts`, for a visibility of 1. */
export const FULL_VISIBILITY = 128;

function texture(): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  return Object.assign(new CanvasTexture(canvas), { flipY: false, generateMipmaps: false, minFilter: NearestFilter });
}

export class GroundPaint {
  readonly colours = texture();
  /** Red is visibility. Green and blue are the lowest and the highest floor that the paint is on, within `heights`. */
  readonly facts = Object.assign(texture(), { magFilter: NearestFilter });
  readonly hasPaint = { value: false };
  private marks = new Set<MarkName>();
  private sources: unknown[] = [];

  update(stage: Stage, heights: [number, number], used: Set<MarkName>): void {
    const water = stage.obstacles.filter(({ kind, removed }) => kind === 'water' && !removed);
    const sources = [stage.bounds.join(), stage.areas.length > 0 && stage.areas, ...water];
    if (sources.length !== this.sources.length || sources.some((source, i) => source !== this.sources[i])) {
      this.sources = sources;
      this.paint(stage, water, heights);
    }
    for (const mark of this.marks) used.add(mark);
  }

  private paint(stage: Stage, water: Stage['obstacles'], [low, high]: [number, number]): void {
    const [[x0, z0], [x1, z1]] = stage.bounds;
    const [tint, facts] = [this.colours, this.facts].map(({ image }) => image.getContext('2d')!) as [
      CanvasRenderingContext2D,
      CanvasRenderingContext2D,
    ];
    const trace = (context: CanvasRenderingContext2D, rings: Flat[][]) => {
      for (const ring of rings) {
        [...ring, ring[0]!].forEach(([x, z], i) =>
          context[i === 0 ? 'moveTo' : 'lineTo'](((x - x0) / (x1 - x0)) * SIDE, ((z - z0) / (z1 - z0)) * SIDE),
        );
      }
    };
    const shade = (height: number) => (255 * clamp(height - low, 0, high - low)) / (high - low);
    const add = (rings: Flat[][], marks: MarkName[], visibility: number | undefined, bottom = low, top = high) => {
      for (const mark of marks) {
        trace(tint, rings);
        paintPath(tint, MARKS[mark], colours.ink, 'evenodd');
        this.marks.add(mark);
      }
      if (visibility === undefined) return;
      trace(facts, rings);
      const fill = `rgb(${FULL_VISIBILITY * visibility} ${Math.floor(shade(bottom))} ${Math.ceil(shade(top))})`;
      paintPath(facts, { shape: 'area', text: '', fill }, colours.ink, 'evenodd');
    };
    this.marks = new Set();
    tint.clearRect(0, 0, SIDE, SIDE);
    facts.fillStyle = `rgb(${FULL_VISIBILITY} 0 255)`;
    facts.fillRect(0, 0, SIDE, SIDE);
    for (const { rings, base } of water)
      add(rings, ['water'], 1, base && base - 1, base === undefined ? high : base + 1);
    for (const area of stage.areas) {
      // A danger zone leaves the light under it as it is.
      const visibility = area.danger > 0 && area.visibility === 1 && stage.flat ? undefined : area.visibility;
      add(area.rings, areaMarks(area), visibility, area.bottom ?? low, area.top ?? high);
    }
    this.hasPaint.value = this.marks.size > 0;
    this.colours.needsUpdate = this.facts.needsUpdate = true;
  }
}
