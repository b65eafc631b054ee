// Agents, threats, goals, and what squads plan.
import { AgentFlag, type Flat, type MemberView, type Point3, type Stage } from '../api/views.js';
import { agentPosition, headingAt, positionAt, type Frame } from './frame.js';
import { lift, raised } from './geometry.js';
import { colours, groupColour } from './marks.js';
import type { Pen } from './pen.js';
import { groupName, headHeight, threatName } from './things.js';

// Of those on the screen at once. With more, labels would hide the picture.
const MAX_NAMES = 16;
const MAX_NUMBERS = 40;
const CROWD = 1000; // agents
const BOIDS_IN_A_PATH = 64; // a canvas fills many short paths sooner than one long one

export const DIAMOND: Flat[] = [
  [13, 0],
  [0, 7],
  [-7, 0],
  [0, -7],
  [13, 0],
];
const SQUARE: Flat[] = [
  [-5.5, -5.5],
  [5.5, -5.5],
  [5.5, 5.5],
  [-5.5, 5.5],
  [-5.5, -5.5],
];

export function drawGoal(pen: Pen, at: Point3, within: number, colour: string): void {
  pen.sector(at, [1, 0], 360, within).paint('goalReach', colour);
  pen.circle(at, 7).circle(at, 2.5).paint('goal', colour);
}

export function drawGoals(pen: Pen, stage: Stage, { counts }: Frame): void {
  stage.groups.forEach(({ goals, goalHeights, within }, group) => {
    const points = counts[group] ? goals.map((goal, i) => lift(goal, goalHeights[i])) : [];
    if (points.length > 1) {
      for (const point of points) pen.circle(point, 1.5);
      pen.paint('ownGoal', groupColour(group));
    } else if (points[0]) {
      drawGoal(pen, points[0], within, groupColour(group));
      if (stage.groups.length <= MAX_NAMES) pen.label('goal', points[0], groupColour(group), -17);
    }
  });
}

export function drawThreats(pen: Pen, stage: Stage, frame: Frame): void {
  const labels: [string, Point3][] = [];
  frame.threats.forEach((pose, i) => {
    if (!pose) return;
    const { patrol, patrolHeights, eyeHeight } = stage.threats[i]!;
    const at = lift(pose.at, pose.y);
    pen.ring(patrol.map((point, k) => lift(point, patrolHeights[k]))).paint('patrol');
    pen.sign(at, DIAMOND, pose.facing).paint('threat');
    if (pen.place(at)) labels.push([threatName(stage, i), raised(at, eyeHeight)]);
  });
  if (labels.length <= MAX_NAMES) for (const [name, at] of labels) pen.label(name, at, colours.threat, 19);
}

/** From above. A member of a flock is an arrowhead, and one of a squad a disc with a nose. */
export function drawAgents(pen: Pen, stage: Stage, frame: Frame, isCovered?: (at: Point3) => boolean): void {
  const crowded = frame.numbers.length > CROWD;
  const scale = pen.camera.scaleAt(pen.camera.centre);
  let pathGroup = 0;
  const endPath = () => pen.paint('boid', groupColour(pathGroup));
  for (let slot = 0; slot < frame.numbers.length; slot++) {
    const at = positionAt(frame, slot);
    const place = pen.place(at);
    if (!place) continue;
    const group = frame.groups[slot]!;
    const { kind, radius, count } = stage.groups[group]!;
    const size = Math.max(radius * scale, crowded ? 1.6 : count > 50 ? 2.6 : 4);
    const [x, y] = place;
    const [dx, dy] = [frame.headings[2 * slot]! * size, frame.headings[2 * slot + 1]! * size];
    const crouched = frame.flags[slot]! & AgentFlag.crouched;
    const covered = isCovered?.(at);
    const isBoid = kind === 'flock' && !crouched && !covered;
    if (!isBoid || group !== pathGroup || slot % BOIDS_IN_A_PATH === 0) endPath();
    pathGroup = group;
    if (isBoid) {
      pen.trace([
        [x + 1.3 * dx, y + 1.3 * dy],
        [x - 0.9 * dx - 0.8 * dy, y - 0.9 * dy + 0.8 * dx],
        [x - 0.9 * dx + 0.8 * dy, y - 0.9 * dy - 0.8 * dx],
      ]);
      continue;
    }
    const nose: Flat[] = [size, 1.8 * size].map((ahead) => [ahead, 0]);
    pen.circle(at, size).sign(at, nose, headingAt(frame, slot));
    pen.paint(covered ? 'covered' : crouched ? 'crouched' : 'member', groupColour(group));
  }
  endPath();
}

/** Rings round leaders, each group's name over its topmost member, and numbers. */
export function drawAgentLabels(pen: Pen, stage: Stage, frame: Frame): void {
  const tops = new Map<number, { at: Point3; y: number }>();
  const shown = { all: [] as number[], squads: [] as number[] };
  const stride = Math.ceil(frame.numbers.length / CROWD);
  for (let slot = 0; slot < frame.numbers.length; slot++) {
    const at = positionAt(frame, slot);
    const place = pen.place(at, 0);
    if (!place) continue;
    const group = frame.groups[slot]!;
    const { kind, count } = stage.groups[group]!;
    if (shown.all.length <= MAX_NUMBERS) shown.all.push(slot);
    if (kind === 'squad') shown.squads.push(slot);
    if (frame.flags[slot]! & AgentFlag.leader && stride === 1 && count > 1) pen.circle(at, 7);
    if (place[1] < (tops.get(group)?.y ?? Infinity)) {
      tops.set(group, {
        at: raised(at, Math.min(headHeight(stage, frame, slot), pen.sheet.cut - at[1] - 0.01)),
        y: place[1],
      });
    }
  }
  pen.paint('leader');
  for (const slot of [shown.all, shown.squads].find(({ length }) => length <= MAX_NUMBERS) ?? []) {
    pen.label(`${frame.numbers[slot]}`, positionAt(frame, slot), groupColour(frame.groups[slot]!), -13, 10);
  }
  if (tops.size > MAX_NAMES) return;
  for (const [group, { at }] of tops) pen.label(groupName(stage, group), at, groupColour(group), 17);
}

export function drawPlan(pen: Pen, from: Point3, { plan, planHeights }: MemberView, colour: string, width = 1.3): void {
  let last = from;
  let gait = plan[0]?.[2] ?? 'run';
  plan.forEach(([x, z, nextGait, wait], i) => {
    const point = lift([x, z], planHeights?.[i]);
    pen.line([last, point]).paint(gait, colour, { width });
    if (wait > 0) pen.circle(point, 2.5).paint('wait', colour);
    [last, gait] = [point, nextGait];
  });
}

export function drawPlans(pen: Pen, frame: Frame): void {
  for (const { group, members } of frame.squads) {
    for (const member of members) {
      const at = agentPosition(frame, member.agent);
      if (at) drawPlan(pen, at, member, groupColour(group));
    }
  }
}

export function drawReservations(pen: Pen, frame: Frame): void {
  for (const { group, members } of frame.squads) {
    for (const { reservation, reservationHeight } of members) {
      if (reservation) pen.sign(lift(reservation, reservationHeight), SQUARE);
    }
    pen.paint('reservation', groupColour(group));
  }
}
