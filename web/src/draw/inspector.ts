// Shows the selection: marks on the level, and its facts in words.
import { AgentFlag, type PlanStep, type SquadView, type Stage } from '../api/views.js';
import { drawPlan } from './actors.js';
import { headingAt, slotOf, type Frame } from './frame.js';
import { footOf } from './ground.js';
import type { Pen } from './pen.js';
import { colourOf, keyOf, nameOf, place, thingOf, type Thing } from './things.js';

export type Facts = [string, string][];

const GAITS = ['run', 'walk', 'crouch'];
const percent = (share: number) => `${Math.round(100 * share)}%`;

function memberOf(frame: Frame, agent: number) {
  for (const squad of frame.squads) {
    const member = squad.members.find((each) => each.agent === agent);
    if (member) return { squad, member };
  }
  return undefined;
}

function judgementText({ decision, reason, own, enemy }: SquadView): string {
  return reason ? `${decision}: ${reason} (strength ${own} against ${enemy})` : 'No decision yet.';
}

function planText(plan: PlanStep[]): string {
  const steps = plan.flatMap(([, , gait, wait], i) => [
    ...(wait > 0 ? [`wait ${wait.toFixed(1)} s`] : []),
    ...(i + 1 < plan.length ? [gait] : []),
  ]);
  const summary = steps.filter((step, i) => step !== steps[i - 1]).join(', ');
  return plan.length === 0 ? 'none' : `${plan.length} waypoints${summary && `: ${summary}`}`;
}

function sightFacts(thing: Thing, stage: Stage, frame: Frame): Facts {
  const sees: string[] = [];
  const seenBy: string[] = [];
  for (const { by, agent, aim, awareness } of frame.sightings) {
    const [watcher, seen]: [Thing, Thing] = [thingOf(by), { kind: 'agent', index: agent }];
    const level = awareness === undefined ? `aim ${percent(aim ?? 0)}` : `awareness ${percent(awareness)}`;
    if (keyOf(watcher) === keyOf(thing)) sees.push(`${nameOf(seen, stage, frame)} (${level})`);
    if (keyOf(seen) === keyOf(thing)) seenBy.push(`${nameOf(watcher, stage, frame)} (${level})`);
  }
  return [
    ['Sees', sees.join(', ')],
    ['Seen by', seenBy.join(', ')],
  ];
}

function agentFacts(agent: number, stage: Stage, frame: Frame): Facts {
  const slot = slotOf(frame, agent);
  const flags = frame.flags[slot]!;
  const group = stage.groups[frame.groups[slot]!]!;
  const states = (['aloft', 'leader', 'arrived'] as const).filter((name) => flags & AgentFlag[name]);
  const { state = '', knows = [] } = frame.watchers.find((each) => each.agent === agent) ?? {};
  const remembered = knows
    .filter(({ visible }) => !visible)
    .map(({ agent: index, awareness }) => `${nameOf({ kind: 'agent', index }, stage, frame)} (${percent(awareness)})`);
  const facts: Facts = [
    ['Order', group.order],
    ['Gait', [GAITS[flags & 3], ...states].join(', ')],
    ['Guard', state],
    ['Remembers', remembered.join(', ')],
  ];
  const { squad, member } = memberOf(frame, agent) ?? {};
  if (!squad || !member) {
    return [...facts, ['Sensors', group.sensors.map(({ angle, radius }) => `${angle}° by ${radius} m`).join(', ')]];
  }
  const target = member.firesAt ? ` at ${nameOf(thingOf(member.firesAt), stage, frame)}` : '';
  return [
    ...facts,
    ['Doing', member.activity + target + (member.manoeuvre ? `, to ${member.manoeuvre.replace('_', ' ')}` : '')],
    ['Suppressed', member.suppression ? percent(member.suppression) : ''],
    ['Plan', planText(member.plan)],
    ['Decision', state ? '' : judgementText(squad)],
  ];
}

function threatFacts(threat: number, stage: Stage, frame: Frame): Facts {
  const { fov, range } = stage.threats[threat]!;
  const [x, z] = frame.threats[threat]!.facing;
  return [
    ['Facing', `${((Math.atan2(z, x) * 180) / Math.PI).toFixed(0)}°`],
    ['View', `${fov}° by ${range} m`],
  ];
}

export function factsOf(thing: Thing, stage: Stage, frame: Frame): Facts {
  const { kind, index } = thing;
  const at = place(thing, stage, frame);
  const facts: Facts = [['Name', nameOf(thing, stage, frame)]];
  if (!at) return [...facts, ['Position', 'not in this frame']];
  const hasHeight = !stage.flat || at[1] !== 0;
  facts.push(['Position', (hasHeight ? at : [at[0], at[2]]).map((part) => part.toFixed(1)).join(', ')]);
  if (kind === 'obstacle') facts.push(['Height', `${stage.obstacles[index]!.height} m`]);
  if (kind === 'threat') facts.push(...threatFacts(index, stage, frame));
  if (kind === 'agent') facts.push(...agentFacts(index, stage, frame));
  return [...facts, ...sightFacts(thing, stage, frame)].filter(([, value]) => value);
}

export function drawSelection(pen: Pen, thing: Thing, stage: Stage, frame: Frame): void {
  const at = place(thing, stage, frame);
  if (!at) return;
  if (thing.kind === 'obstacle') {
    const obstacle = stage.obstacles[thing.index]!;
    for (const ring of obstacle.rings) pen.ring(ring.map((corner) => footOf(stage, obstacle, corner)));
    return pen.paint('selection');
  }
  pen.circle(at, 14).paint('selection');
  if (thing.kind !== 'agent') return;
  const colour = colourOf(thing, frame);
  const slot = slotOf(frame, thing.index);
  const member = memberOf(frame, thing.index)?.member;
  if (member) return drawPlan(pen, at, member, colour, 3.5);
  for (const { angle, radius } of stage.groups[frame.groups[slot]!]!.sensors) {
    pen.sector(at, headingAt(frame, slot), angle, radius).paint('sensor', colour);
  }
}
