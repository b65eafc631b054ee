// The level from above: ground, floors, terrain, areas, obstacles and the mesh.
import { unpackColumn } from '../api/columns.js';
import type { ObstacleKind, Point3, Stage } from '../api/views.js';
import { element } from './dom.js';
import { clamp, corners, lift } from './geometry.js';
import { footOf, hasFloors, heightSpan, meshSpan, once, terrainHeights } from './ground.js';
import { areaMarks, obstacleMark } from './level.js';
import { colours, MARKS } from './marks.js';
import type { Pen } from './pen.js';

const HEIGHT_BANDS = 24;
const MAX_AREA_LABELS = 20;
const STEEP = [1, 3, 5].map((at) => parseInt(MARKS.steep.fill!.slice(at, at + 2), 16));

/** For each band of height, from low to high: its triangles, and the edges of those that no other triangle shares. */
const floorBands = once((mesh: Stage['mesh']) => {
  const [low, high] = meshSpan(mesh);
  const bands = Array.from({ length: HEIGHT_BANDS + 1 }, () => ({
    triangles: [] as Point3[][],
    rims: [] as Point3[][],
  }));
  const rims = new Map<string, { edge: Point3[]; band: number }>();
  for (const indices of mesh.triangles) {
    const triangle = indices.map((index) => mesh.vertices[index]!);
    const height = triangle.reduce((sum, [, y]) => sum + y, 0) / 3;
    const band = Math.round(((height - low) / Math.max(1, high - low)) * HEIGHT_BANDS);
    bands[band]!.triangles.push(triangle);
    triangle.forEach((corner, i) => {
      const edge = [corner, triangle[(i + 1) % 3]!];
      const key = edge.map(String).sort().join();
      if (!rims.delete(key)) rims.set(key, { edge, band });
    });
  }
  for (const { edge, band } of rims.values()) bands[band]!.rims.push(edge);
  return bands;
});

/** An upper floor covers a lower one. */
function drawFloors(pen: Pen, stage: Stage): void {
  floorBands(stage.mesh).forEach(({ triangles, rims }, band) => {
    for (const triangle of triangles) if (triangle.every(([, y]) => y < pen.sheet.cut)) pen.ring(triangle);
    const fill = `hsl(45 30% ${76 + (21 * band) / HEIGHT_BANDS}%)`;
    pen.paint('floor', undefined, { fill, stroke: fill, width: 0.5 });
    for (const rim of rims) pen.line(rim);
    pen.paint('floor', undefined, { fill: undefined });
  });
}

/** A pixel for each cell, lit from the north-west. */
const relief = once((stage: Stage) => {
  const { columns, rows, closed } = stage.terrain!;
  const heights = terrainHeights(stage.terrain!);
  const [low, high] = heightSpan(stage);
  const cell = (stage.bounds[1][0] - stage.bounds[0][0]) / (columns - 1);
  const image = new ImageData(columns - 1, rows - 1);
  unpackColumn(closed).forEach((bits, i) => {
    const corner = i + Math.floor(i / (columns - 1));
    const rise = (heights[corner + columns + 1]! - heights[corner]!) / cell;
    const light = clamp(0.84 + (0.16 * (heights[corner]! - low)) / (high - low || 1) + 0.15 * rise, 0.6, 1.03);
    const share = ((bits & 1) + (bits >> 1)) / 2;
    const colour = [247, 242, 226].map((part, channel) => part * light * (1 - share) + STEEP[channel]! * share);
    image.data.set([...colour, 255], 4 * i);
  });
  const canvas = element('canvas', { width: image.width, height: image.height });
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas;
});

function drawKind(pen: Pen, stage: Stage, kind: ObstacleKind): void {
  for (const obstacle of stage.obstacles) {
    if (obstacle.kind !== kind || obstacle.removed) continue;
    for (const ring of obstacle.rings) pen.ring(ring.map((corner) => footOf(stage, obstacle, corner)));
    pen.paint(obstacleMark(obstacle, stage), undefined, undefined, 'evenodd');
  }
}

function drawAreas(pen: Pen, stage: Stage): void {
  const [low] = heightSpan(stage);
  for (const area of stage.areas) {
    const rings = area.rings.map((ring) => ring.map((corner) => lift(corner, area.bottom ?? low)));
    for (const name of areaMarks(area)) {
      for (const ring of rings) pen.ring(ring);
      pen.paint(name, undefined, undefined, 'evenodd');
    }
    if (area.speed === 1 || stage.areas.length > MAX_AREA_LABELS) continue;
    const outline = rings[0]!;
    const middle = [0, 1, 2].map((axis) => outline.reduce((sum, point) => sum + point[axis]!, 0) / outline.length);
    pen.label(`speed ×${area.speed}`, middle as Point3, MARKS.wall.fill!, 0);
  }
}

/** With the water, which views pass over. */
export function drawGround(pen: Pen, stage: Stage): void {
  const { camera, context } = pen;
  const [[left, top], [right, bottom]] = stage.bounds.map((corner) => camera.toScreen(lift(corner))) as Stage['bounds'];
  context.fillStyle = colours.outside;
  context.fillRect(0, 0, camera.width, camera.height);
  context.fillStyle = colours.ground;
  context.fillRect(left, top, right - left, bottom - top);
  if (stage.terrain) {
    context.drawImage(relief(stage), left, top, right - left, bottom - top);
    pen.sheet.used.add('floor').add('steep');
  } else if (hasFloors(stage) && stage.mesh.triangles.length > 0) {
    pen.ring(corners(stage.bounds).map((corner) => lift(corner, heightSpan(stage)[0]))).paint('noFloor');
    drawFloors(pen, stage);
  }
  drawKind(pen, stage, 'water');
  drawAreas(pen, stage);
}

export function drawObstacles(pen: Pen, stage: Stage): void {
  drawKind(pen, stage, 'wall');
  drawKind(pen, stage, 'foliage');
}

export function drawMesh(pen: Pen, { mesh }: Stage): void {
  for (const indices of mesh.triangles) pen.ring(indices.map((index) => mesh.vertices[index]!));
  pen.paint('mesh');
}
