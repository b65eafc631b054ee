// The marks of a level that both views draw: links, doors and cover, and which marks its areas and obstacles take.
import type { AreaView, Flat, Moment, ObstacleView, Point3, Stage } from '../api/views.js';
import { lift } from './geometry.js';
import { MARKS, type MarkName } from './marks.js';
import type { Pen } from './pen.js';

const MAX_LINK_LABELS = 12; // on the screen at once

export const liftEnds = (ends: [Flat, Flat], heights?: [number, number]) =>
  ends.map((end, i) => lift(end, heights?.[i])) as [Point3, Point3];

export function obstacleMark({ kind, height }: ObstacleView, stage: Stage): MarkName {
  if (kind !== 'wall') return kind;
  return height < stage.standHeight ? 'lowWall' : 'wall';
}

export function areaMarks({ speed, visibility, danger, bridge }: AreaView): MarkName[] {
  const applies = { bridge, slow: speed < 1, fast: speed > 1, dark: visibility < 1, danger: danger > 0 };
  const marks = (Object.keys(applies) as (keyof typeof applies)[]).filter((name) => applies[name]);
  return marks.length > 0 ? marks : ['area'];
}

export function drawLinks(pen: Pen, stage: Stage): void {
  const labels: [string, Point3][] = [];
  stage.links.forEach((link, i) => {
    const { heights, twoWay, enabled } = stage.linkDetails[i]!;
    const [from, to] = liftEnds(link, heights);
    if (!pen.place(from, 200) && !pen.place(to, 200)) return;
    if (pen.place(from)) labels.push([stage.linkKinds[i]!, from]);
    if (!enabled) return pen.line([from, to]).paint('shutLink');
    pen.arrow(from, to).paint('link');
    if (twoWay) pen.arrow(to, from).paint('link');
  });
  if (labels.length > MAX_LINK_LABELS) return;
  for (const [kind, at] of labels) pen.label(kind, at, MARKS.wall.fill!, 10, 10);
}

export function drawDoors(pen: Pen, stage: Stage, { openDoors }: Moment): void {
  const open = new Set(openDoors);
  stage.doors.forEach((door, i) => {
    pen.line(liftEnds(door, stage.doorDetails[i]!.heights)).paint(open.has(i) ? 'openDoor' : 'door');
  });
}

export function drawCover(pen: Pen, stage: Stage): void {
  for (const low of [false, true]) {
    for (const edge of stage.cover) if (edge.low === low) pen.line(liftEnds([edge.from, edge.to], edge.heights));
    pen.paint(low ? 'lowCover' : 'cover');
  }
}
