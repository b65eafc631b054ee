// The rules of the two scenes that can be won or lost.
import type { Note, Point3 } from '../api/index.js';
import { agentPosition, type Frame } from '../draw/frame.js';
import { distance, flat } from '../draw/geometry.js';
import type { Version } from './edits.js';
import { firstAgent, playerOf } from './work.js';

export type Game = 'sneak' | 'fight';

export const GOAL_REACH = 2; // metres

/** Where the way that the scene gives the player ends. */
export function playerGoal({ scene }: Version): Point3 | undefined {
  const order = scene.groups?.[playerOf(scene)]?.order;
  const last = order?.type === 'follow' ? order.points.at(-1) : undefined;
  return last && [last[0], 0, last.at(-1)!];
}

/** Empty while the game goes on. */
export function outcomeOf(game: Game, version: Version, frame: Frame, notes: Note[]): string {
  const { scene, stage } = version;
  const group = playerOf(scene);
  if (group < 0) return '';
  const player = firstAgent(stage, group);
  const at = agentPosition(frame, player);
  const when = `after ${frame.time.toFixed(0)} s`;
  if (!at) return `You were hit ${when}.`;
  if (game === 'fight') {
    const isEnemy = ({ team }: { team: number }) => team !== 0 && team !== stage.groups[group]!.team;
    return stage.groups.some((each, i) => isEnemy(each) && frame.counts[i]) ? '' : `You won ${when}.`;
  }
  if (notes.some(({ type, other }) => type === 'caught' && other === player)) return `You were caught ${when}.`;
  const goal = playerGoal(version);
  return goal && distance(flat(at), flat(goal)) < GOAL_REACH ? `You got out ${when}.` : '';
}
