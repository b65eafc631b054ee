// Shows the selected thing: marks on the level, and its facts in words.
import type { Flat, PlanStep, Stage } from '../api/index.js';
import { drawPlan } from '../draw/actors.js';
import { groupOf } from '../draw/frame.js';
import { judgementText } from '../draw/panels.js';
import { colours, groupColour, type Pen } from '../draw/pen.js';
import type { LiveFrame } from './host.js';
import { place, turnHandle, type Thing } from './things.js';

type Facts = [string, string][];

const LONGEST_FORCE = 60; // pixels, for the strongest
const SHORTEST_NAMED_FORCE = 15; // pixels

function memberOf(frame: LiveFrame, agent: number) {
  for (const squad of frame.squads) {
    const member = squad.members.find((each) => each.agent === agent);
    if (member) return { squad, member };
  }
  return undefined;
}

const reportOf = ({ inspected }: LiveFrame, agent: number) =>
  inspected?.agent === agent ? inspected.report : undefined;

function planText(plan: PlanStep[]): string {
  const steps = plan.flatMap(([, , gait, wait], i) => [
    ...(wait > 0 ? [`wait ${wait.toFixed(1)} s`] : []),
    ...(i + 1 < plan.length ? [gait] : []),
  ]);
  const summary = steps.filter((step, i) => step !== steps[i - 1]).join(', ');
  return plan.length === 0 ? 'none' : `${plan.length} waypoints${summary && `: ${summary}`}`;
}

function agentFacts(frame: LiveFrame, agent: number): Facts {
  const report = reportOf(frame, agent);
  const { squad, member } = memberOf(frame, agent) ?? {};
  const facts: Facts = [];
  if (squad && member) {
    facts.push(['Doing', member.activity], ['Plan', planText(member.plan)], ['Decision', judgementText(squad)]);
  }
  if (!report) return [...facts, ['Sensors', 'known only for frames that ran while it was selected']];
  facts.push(['Speed', `${Math.hypot(...report.velocity).toFixed(1)} m/s, ${report.gait}`]);
  if (squad) return [...facts, ['Hazard', report.hazard.toFixed(3)]];
  const sensors = report.sensors.map(({ angle, radius }) => `${angle}° by ${radius} m`).join(', ');
  const turn = (rate: number) =>
    Math.abs(rate) < 0.5 ? '0' : `${Math.abs(rate).toFixed(0)}°/s ${rate > 0 ? 'right' : 'left'}`;
  return [
    ...facts,
    ['Sensors', `${sensors}, with ${report.sensed} in them${report.leader ? '; it leads' : ''}`],
    ...Object.entries(report.forces).map(([force, rate]): [string, string] => [`Force: ${force}`, turn(rate)]),
  ];
}

export function factsOf(thing: Thing, stage: Stage, frame: LiveFrame): Facts {
  const at = place(thing, stage, frame);
  if (!at) return [['Position', 'gone']];
  const position: Facts = [['Position', at.map((part) => part.toFixed(1)).join(', ')]];
  if (thing.kind === 'agent') return [...position, ...agentFacts(frame, thing.index)];
  if (thing.kind === 'obstacle') return [...position, ['Height', `${stage.obstacles[thing.index]!.height} m`]];
  if (thing.kind === 'goal') return position;
  const { fov, range } = stage.threats[thing.index]!;
  const [x, z] = frame.threats[thing.index]!.facing;
  return [
    ...position,
    ['Facing', `${((Math.atan2(z, x) * 180) / Math.PI).toFixed(0)}°`],
    ['View', `${fov}° by ${range} m`],
  ];
}

function drawMind(pen: Pen, stage: Stage, frame: LiveFrame, agent: number, at: Flat): void {
  const colour = groupColour(groupOf(stage, agent));
  const plan = memberOf(frame, agent)?.member.plan;
  if (plan) return drawPlan(pen, at, plan, colour, 3.5);
  const report = reportOf(frame, agent);
  if (!report) return;
  for (const { angle, radius } of report.sensors) {
    pen.sector(at, report.heading, angle, radius).paint({ fill: `${colour}22`, stroke: colour });
  }
  // A force turns the agent, so each is drawn to the side, and a little ahead of the one before.
  const forces = Object.entries(report.forces).filter(([, rate]) => Math.abs(rate) >= 0.5);
  const strongest = Math.max(90, ...forces.map(([, rate]) => Math.abs(rate)));
  const [dx, dz] = report.heading.map((part) => part / pen.camera.scale) as Flat;
  forces.forEach(([force, rate], i) => {
    const foot: Flat = [at[0] + dx * 16 * i, at[1] + dz * 16 * i];
    const side = (LONGEST_FORCE * rate) / strongest;
    const tip: Flat = [foot[0] - dz * side, foot[1] + dx * side];
    pen.line([at, foot, tip]).circle(tip, 1.5).paint({ stroke: colours.ink, width: 1.5 });
    if (Math.abs(side) >= SHORTEST_NAMED_FORCE) pen.label(force, tip, colours.ink, 9);
  });
}

export function drawHandles(pen: Pen, stage: Stage, frame: LiveFrame, selected: Thing | undefined): void {
  frame.threats.forEach((pose, i) => {
    const handle = turnHandle(stage, frame, i, pen.camera.scale);
    if (!pose || !handle) return;
    pen.line([pose.at, handle]).paint({ stroke: colours.threat });
    pen.circle(handle, 5).paint({ fill: '#fff', stroke: colours.threat, width: 1.5 });
  });
  const at = selected && place(selected, stage, frame);
  if (!at) return;
  if (selected.kind === 'agent') drawMind(pen, stage, frame, selected.index, at);
  if (selected.kind === 'obstacle') for (const ring of stage.obstacles[selected.index]!.rings) pen.ring(ring);
  else pen.circle(at, 12);
  pen.paint({ stroke: colours.ink, width: 2.5, dash: [5, 3] });
}
