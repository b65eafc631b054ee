// Each group in words, as it is in one frame.
import type { SquadView, Stage } from '../api/views.js';
import type { Frame } from './frame.js';
import { groupName } from './things.js';

const number = (count: number) => count.toLocaleString('en');

function squadText({ members }: SquadView, frame: Frame): string {
  const states = new Map(frame.watchers.map(({ agent, state }) => [agent, state]));
  const seen = new Set(frame.sightings.map(({ agent }) => agent));
  const counts = new Map<string, number>();
  for (const { agent, activity } of members) {
    const doing = states.get(agent) ?? activity;
    counts.set(doing, (counts.get(doing) ?? 0) + 1);
  }
  const parts = [...counts].map(([doing, count]) => `${count} ${doing}`);
  return [...parts, `${members.filter(({ agent }) => seen.has(agent)).length} seen`].join(', ');
}

export function groupText(stage: Stage, frame: Frame, group: number): string {
  const { kind, count: most } = stage.groups[group]!;
  const count = frame.counts[group] ?? 0;
  const squad = frame.squads.find((each) => each.group === group);
  const size = count < most ? `${kind}, ${number(count)} of ${number(most)} remain` : `${kind} of ${number(count)}`;
  return `${groupName(stage, group)}: ${size}${squad && count > 0 ? `; ${squadText(squad, frame)}` : ''}`;
}

/** Empty if the frame holds every agent. */
export function sampleText({ counts, numbers }: Frame): string {
  const all = counts.reduce((sum: number, count) => sum + (count ?? 0), 0);
  if (all <= numbers.length) return '';
  return `${number(numbers.length)} of ${number(all)} agents are drawn: a sample of each large flock, and all the rest.`;
}
