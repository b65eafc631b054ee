// What only a run that is under way can show: the knobs that turn guards, and the forces on the selected agent.
import type { AgentReport, Point3, Stage } from '../api/index.js';
import { agentPosition, type Frame } from '../draw/frame.js';
import { along, lift } from '../draw/geometry.js';
import type { Facts } from '../draw/inspector.js';
import { colours } from '../draw/marks.js';
import type { Pen } from '../draw/pen.js';
import type { Thing } from '../draw/things.js';
import type { LiveFrame } from './host.js';

// Pixels.
const KNOB_OFFSET = 42;
const LONGEST_FORCE = 60; // for the strongest
const SHORTEST_NAMED_FORCE = 15;
const FORCE_SPACING = 16;
const LEAST_FORCE = 0.5; // degrees a second

/** One on patrol faces the way that it walks, and has none. */
export function knobOf({ camera }: Pen, stage: Stage, frame: Frame, threat: number): Point3 | undefined {
  const pose = frame.threats[threat];
  if (!pose || stage.threats[threat]!.patrol.length > 0) return undefined;
  const at = lift(pose.at, pose.y);
  return along(at, lift(pose.facing), KNOB_OFFSET / camera.scaleAt(at));
}

function reportOf({ inspected }: LiveFrame, selected: Thing | undefined): AgentReport | undefined {
  return selected?.kind === 'agent' && inspected?.agent === selected.index ? inspected.report : undefined;
}

const isInSquad = (stage: Stage, { group }: AgentReport) => stage.groups[group]!.kind === 'squad';

export function liveFacts(stage: Stage, frame: LiveFrame, selected: Thing | undefined): Facts {
  const report = reportOf(frame, selected);
  if (!report)
    return selected?.kind === 'agent' ? [['Forces', 'known only for frames that ran while it was selected']] : [];
  const speed: Facts = [['Speed', `${Math.hypot(...report.velocity).toFixed(1)} m/s`]];
  if (isInSquad(stage, report)) return [...speed, ['Hazard', report.hazard.toFixed(3)]];
  const turn = (rate: number) =>
    Math.abs(rate) < LEAST_FORCE ? '0' : `${Math.abs(rate).toFixed(0)}°/s ${rate > 0 ? 'right' : 'left'}`;
  const forces = Object.entries(report.forces).map(([force, rate]): Facts[number] => [`Force: ${force}`, turn(rate)]);
  return [...speed, ['Senses', `${report.sensed} others`], ...forces];
}

/** A force turns the agent, so each is drawn to the side, and a little ahead of the one before. */
function drawForces(pen: Pen, at: Point3, { forces, heading: [x, z] }: AgentReport): void {
  const acting = Object.entries(forces).filter(([, rate]) => Math.abs(rate) >= LEAST_FORCE);
  const strongest = Math.max(90, ...acting.map(([, rate]) => Math.abs(rate)));
  const scale = pen.camera.scaleAt(at);
  acting.forEach(([force, rate], i) => {
    const foot = along(at, [x, 0, z], (FORCE_SPACING * i) / scale);
    const side = (LONGEST_FORCE * rate) / strongest;
    const tip = along(foot, [-z, 0, x], side / scale);
    pen.line([at, foot, tip]).circle(tip, 1.5).paint('force');
    if (Math.abs(side) >= SHORTEST_NAMED_FORCE) pen.label(force, tip, colours.ink, 9);
  });
}

export function drawHandles(pen: Pen, stage: Stage, frame: LiveFrame, selected: Thing | undefined): void {
  frame.threats.forEach((pose, i) => {
    const knob = knobOf(pen, stage, frame, i);
    if (!pose || !knob) return;
    pen.line([lift(pose.at, pose.y), knob]).paint('knob');
    pen.circle(knob, 5).paint('knob');
  });
  const report = reportOf(frame, selected);
  const at = selected && report && !isInSquad(stage, report) && agentPosition(frame, selected.index);
  if (at) drawForces(pen, at, report);
}
