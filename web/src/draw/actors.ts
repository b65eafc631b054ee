// Agents, threats, goals, and what squads are about.
import { AgentFlag, type Flat, type Gait, type PlanStep, type Stage } from '../api/views.js';
import { agentPosition, type Frame } from './frame.js';
import { colours, groupColour, type Pen } from './pen.js';

const MAX_LABELS = 16;
const GAIT_DASHES: Record<Gait, number[]> = { run: [], walk: [7, 4], crouch: [2, 3] };

export function drawGoals(pen: Pen, stage: Stage): void {
  stage.groups.forEach(({ goals, within }, group) => {
    const stroke = groupColour(group);
    if (goals.length > 1) {
      for (const goal of goals) pen.circle(goal, 1.5);
      pen.paint({ stroke, alpha: 0.5 });
    } else if (goals[0]) {
      pen.circle(goals[0], within * pen.camera.scale).paint({ stroke, dash: [3, 3], alpha: 0.6 });
      pen.circle(goals[0], 7).circle(goals[0], 2.5).paint({ stroke, width: 2 });
      if (stage.groups.length <= MAX_LABELS) pen.label('goal', goals[0], stroke, -17);
    }
  });
}

export function drawThreats(pen: Pen, stage: Stage, frame: Frame): void {
  stage.threats.forEach(({ name, patrol }, i) => {
    const pose = frame.threats[i];
    if (!pose) return;
    pen.ring(patrol).paint({ stroke: colours.threat, dash: [1, 4], width: 1.5 });
    const [x, z] = pose.at;
    const [dx, dz] = pose.facing.map((part) => part / pen.camera.scale) as Flat;
    const corner = (ahead: number, right: number): Flat => [x + dx * ahead - dz * right, z + dz * ahead + dx * right];
    pen.ring([corner(13, 0), corner(0, 7), corner(-7, 0), corner(0, -7)]);
    pen.paint({ fill: colours.threat, stroke: colours.ground });
    if (stage.threats.length <= MAX_LABELS) pen.label(name || `threat ${i}`, pose.at, colours.threat, 19);
  });
}

/** A member of a flock is an arrowhead, and one of a squad a disc with a nose. */
function traceAgent(pen: Pen, frame: Frame, pose: number, size: number, squad: boolean): void {
  const { context, camera } = pen;
  const [x, y] = camera.toScreen([frame.positions[3 * pose]!, frame.positions[3 * pose + 2]!]);
  if (x < -size || y < -size || x > camera.width + size || y > camera.height + size) return;
  const dx = frame.headings[2 * pose]! * size;
  const dy = frame.headings[2 * pose + 1]! * size;
  if (squad) {
    context.moveTo(x + size, y);
    context.arc(x, y, size, 0, 2 * Math.PI);
    context.moveTo(x + dx, y + dy);
    context.lineTo(x + 1.8 * dx, y + 1.8 * dy);
  } else {
    context.moveTo(x + 1.3 * dx, y + 1.3 * dy);
    context.lineTo(x - 0.9 * dx - 0.8 * dy, y - 0.9 * dy + 0.8 * dx);
    context.lineTo(x - 0.9 * dx + 0.8 * dy, y - 0.9 * dy - 0.8 * dx);
  }
}

export function drawAgents(pen: Pen, stage: Stage, frame: Frame): void {
  const crowded = frame.flags.length > 1000;
  const labels: [string, Flat, string][] = [];
  let end = 0;
  stage.groups.forEach(({ name, kind, count, radius }, group) => {
    const first = Math.ceil(end / frame.agentStride);
    end += count;
    const colour = groupColour(group);
    const squad = kind === 'squad';
    const size = Math.max(radius * pen.camera.scale, crowded ? 1.6 : count > 50 ? 2.6 : 4);
    let top: Flat | undefined;
    for (let pose = first; pose * frame.agentStride < end; pose++) {
      const at = agentPosition(frame, pose * frame.agentStride);
      if (!at) continue;
      if (!top || at[1] < top[1]) top = at;
      const flags = frame.flags[pose]!;
      traceAgent(pen, frame, pose, size, squad);
      if (squad) pen.paint({ fill: flags & AgentFlag.crouched ? '#fff' : colour, stroke: colour, width: 1.8 });
      // A canvas fills many short paths sooner than one long one.
      else if (!crowded || pose % 64 === 0) pen.paint({ fill: colour });
      if (flags & AgentFlag.leader && !crowded) pen.circle(at, size + 3).paint({ stroke: colours.ink });
    }
    pen.paint({ fill: colour });
    if (top && stage.groups.length <= MAX_LABELS) labels.push([name, top, colour]);
  });
  for (const label of labels) pen.label(...label);
}

/** Solid where it runs, dashed where it walks, dotted where it crouches. */
export function drawPlan(pen: Pen, from: Flat, plan: PlanStep[], stroke: string, width: number): void {
  let last = from;
  let gait = plan[0]?.[2] ?? 'run';
  for (const [x, z, nextGait, wait] of plan) {
    pen.line([last, [x, z]]).paint({ stroke, width, dash: GAIT_DASHES[gait], alpha: 0.7 });
    if (wait > 0) pen.circle([x, z], 2.5).paint({ fill: stroke });
    last = [x, z];
    gait = nextGait;
  }
}

export function drawPlans(pen: Pen, frame: Frame): void {
  for (const { group, members } of frame.squads) {
    for (const { agent, plan } of members) {
      const at = agentPosition(frame, agent);
      if (at) drawPlan(pen, at, plan, groupColour(group), 1.3);
    }
  }
}

export function drawReservations(pen: Pen, frame: Frame): void {
  for (const { group, members } of frame.squads) {
    for (const { reservation } of members) if (reservation) pen.square(reservation, 5.5);
    pen.paint({ stroke: groupColour(group), width: 1.3 });
  }
}

/** A line from each enemy to whom it sees, which thickens with its aim, and a dashed one for covering fire. */
export function drawSightings(pen: Pen, frame: Frame): void {
  for (const { group, members, sightings } of frame.squads) {
    for (const { from, agent, aim } of sightings) {
      const at = agentPosition(frame, agent);
      if (at) pen.line([from, at]).paint({ stroke: colours.threat, width: 0.7 + 2.3 * aim, alpha: 0.75 });
    }
    for (const { agent, target } of members) {
      const at = agentPosition(frame, agent);
      if (at && target) pen.line([at, target]).paint({ stroke: groupColour(group), width: 2, dash: [10, 3, 2, 3] });
    }
  }
}
