// Who did what to whom, and where.
import type { Note, Point3 } from '../api/views.js';
import { groupOf, SAME_TIME, type Frame, type Run } from './frame.js';
import { agentName, groupName, place, threatName, type Thing } from './things.js';

/** One that is hit is gone by the note's own frame, and one that has just been added is not in the frame before. */
function framesRound(run: Run, { time }: Note): Frame[] {
  return [run.frameBefore(time - 2 * SAME_TIME), run.frameBefore(time)];
}

export function actorOf({ agent }: Note): Thing | undefined {
  return agent === undefined ? undefined : { kind: 'agent', index: agent };
}

export function otherOf({ other, threat }: Note): Thing | undefined {
  if (other !== undefined) return { kind: 'agent', index: other };
  return threat === null ? undefined : { kind: 'threat', index: threat };
}

/** Where one of those that it names was, at about its time. */
export function placeIn(run: Run, note: Note, thing: Thing | undefined): Point3 | undefined {
  const places = framesRound(run, note).map((frame) => thing && place(thing, run.stageAt(frame.time), frame));
  return places[1] ?? places[0];
}

/** For one that names only a group, its first member. */
export function subjectOf(run: Run, note: Note): Thing | undefined {
  const { numbers, groups } = run.frameBefore(note.time);
  const index = note.agent ?? numbers[groups.indexOf(note.group ?? -1)];
  return index === undefined ? undefined : { kind: 'agent', index };
}

const STATES: Record<string, string> = {
  calm: 'is calm again',
  suspicious: 'stops to look',
  investigating: 'goes to see',
  chasing: 'gives chase',
  searching: 'starts to search',
  returning: 'goes back to its post',
};

type Sentence = (who: string, whom: string | undefined, note: Note) => string;

const SENTENCES: Record<string, Sentence> = {
  hit: (who, whom = 'something') => `${whom} hit ${who}`,
  strike: (who, whom) => `${who} struck ${whom}`,
  shot: (who, whom, { chance = 0 }) => `${who} fired at ${whom}, with a chance of ${Math.round(100 * chance)}%`,
  decision: (who, _, { title }) => `${who}: ${title}`,
  replan: (who) => `${who} reviewed its plan`,
  arrived: (who) => `${who} arrived`,
  left: (who) => `${who} left at the goal`,
  halted: (who) => `${who} halted as near to the goal as there is room`,
  target_lost: (who) => `the target of ${who} is gone`,
  unreachable: (who) => `${who} cannot reach its goal`,
  trapped: (who) => `${who} is trapped`,
  blocked: (who) => `${who} is blocked by other bodies`,
  left_behind: (who) => `${who} is left behind`,
  link_started: (who, _, { title }) => `${who} ${title === 'door' ? 'began to open a door' : `began a ${title}`}`,
  link_ended: (who, _, { title }) => `${who} ${title === 'door' ? 'went through a door' : `ended a ${title}`}`,
  door_opened: (who) => `${who} opened a door`,
  door_shut: () => 'a door shut',
  level_changed: () => 'the level changed',
  suspicious: (who, whom) => `${who} ${whom ? `noticed something of ${whom}` : 'heard something'}`,
  spotted: (who, whom) => `${who} spotted ${whom}`,
  lost: (who, whom) => `${who} lost ${whom}`,
  told: (who, whom) => `${who} was told of ${whom}`,
  alarm: (who, whom = 'an intruder') => `${who} raised the alarm about ${whom}`,
  caught: (who, whom) => `${who} caught ${whom}`,
  guard_state: (who, _, { title }) => `${who} ${STATES[title] ?? title}`,
  took_off: (who) => `${who} took off`,
  landed: (who) => `${who} landed`,
  noise: (_, __, { radius }) => `a noise that carries ${radius} m`,
  reported_shot: () => 'the game fired a shot',
  rewound: () => 'the world was put back',
};

export function noteText(run: Run, note: Note): string {
  const { time, type, title, reason, group, agent, other, threat, count = 1, odds } = note;
  const stage = run.stageAt(time);
  let who = group === null ? 'the game' : groupName(stage, group);
  if (count > 1) who = `${count.toLocaleString('en')} of ${who}`;
  else if (agent !== undefined) who = agentName(stage, group ?? undefined, agent);
  let whom = threat === null ? undefined : threatName(stage, threat);
  if (other !== undefined) {
    const [before, after] = framesRound(run, note).map((frame) => groupOf(frame, other));
    whom = agentName(stage, before ?? after, other);
  }
  const sentence = SENTENCES[type]?.(who, whom, note) ?? `${who}: ${title}`;
  const strengths = odds ? `(strength ${odds[0]} against ${odds[1]})` : '';
  return [`${time.toFixed(1)} s ${sentence}.`, reason, strengths].filter(Boolean).join(' ');
}
