// Who sees whom, how sure guards are, and where they think an intruder is.
import { unpackColumn, unpackPoints } from '../api/columns.js';
import type { BeliefView, Flat, Point3, Stage } from '../api/views.js';
import { DIAMOND } from './actors.js';
import type { Frame } from './frame.js';
import { corners, lift } from './geometry.js';
import { once } from './ground.js';
import { colours } from './marks.js';
import type { Pen } from './pen.js';
import { colourOf, eyeOf, thingOf, type Thing } from './things.js';

const BELIEF_SHADES = 8;
const GREATEST_WEIGHT = 4095;
const GAUGE_RADIUS = 10; // pixels

const agent = (index: number): Thing => ({ kind: 'agent', index });

export function drawSightings(pen: Pen, stage: Stage, frame: Frame): void {
  for (const { by, agent: seen, aim = 0, awareness = 0 } of frame.sightings) {
    const [from, to] = [eyeOf(thingOf(by), stage, frame), eyeOf(agent(seen), stage, frame)];
    if (!from || !to) continue;
    const look = { width: 0.8 + 1.8 * Math.max(aim, awareness), alpha: 0.75 };
    pen.arrow(from, to, 3, 8).paint('sighting', colourOf(thingOf(by), frame), look);
  }
  for (const { agent: shooter, firesAt } of frame.squads.flatMap(({ members }) => members)) {
    const [from, to] = [eyeOf(agent(shooter), stage, frame), firesAt && eyeOf(thingOf(firesAt), stage, frame)];
    if (from && to) pen.line([from, to]).paint('firing', colourOf(agent(shooter), frame));
  }
}

export function drawAwareness(pen: Pen, stage: Stage, frame: Frame): void {
  for (const { agent: guard, knows = [], state = 'calm' } of frame.watchers) {
    const head = eyeOf(agent(guard), stage, frame);
    if (!head) continue;
    const colour = colourOf(agent(guard), frame);
    for (const { lastAt, visible } of knows)
      if (lastAt && !visible) pen.sign(lastAt, DIAMOND).paint('lastSeen', colour);
    const level = knows.reduce((most, { awareness }) => Math.max(most, awareness), 0);
    if (level > 0) pen.circle(head, GAUGE_RADIUS, level).paint('awareness');
    if (state === 'calm' && level === 0) continue;
    const sign = state === 'returning' && level === 0 ? '' : level >= 1 || state === 'chasing' ? '! ' : '? ';
    pen.label(sign + (state === 'calm' ? '' : state), head, colours.threat, 31, 11);
  }
}

/** The corners of its cells, by shade. A gap round each lets the shade of views show through. */
export const beliefShades = once((belief: BeliefView) => {
  const points = unpackPoints(belief);
  const half = 0.36 * belief.side;
  const shades = Array.from({ length: BELIEF_SHADES }, (_, shade) => ({
    alpha: 0.1 + (0.65 * shade) / BELIEF_SHADES,
    cells: [] as Point3[][],
  }));
  unpackColumn(belief.weights).forEach((weight, i) => {
    const shade = Math.min(BELIEF_SHADES - 1, Math.floor(Math.sqrt(weight / GREATEST_WEIGHT) * BELIEF_SHADES));
    const [x = 0, y = 0, z = 0] = points.subarray(3 * i);
    const box: [Flat, Flat] = [
      [x - half, z - half],
      [x + half, z + half],
    ];
    shades[shade]!.cells.push(corners(box).map((corner) => lift(corner, y)));
  });
  return shades;
});

export function drawBeliefs(pen: Pen, beliefs: BeliefView[]): void {
  for (const { cells, alpha } of beliefs.flatMap(beliefShades)) {
    for (const cell of cells) pen.ring(cell);
    pen.paint('belief', undefined, { alpha });
  }
}
