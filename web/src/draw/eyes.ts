// Whose views are shaded.
import type { Flat, Point3, SightView, Stage } from '../api/views.js';
import { groupOf, type Frame } from './frame.js';
import { eyeOf, keyOf, place, type Thing } from './things.js';

export interface Eye extends SightView {
  feet: Point3;
  /** Above its feet. */
  height: number;
  facing: Flat;
}

/** Nothing hides a body that is this near, in metres: see range_for in src/sight/watch.hpp. */
export const CONTACT = 1.5;

/** Those of threats and observers, and of teams that fight if asked for. If one of them is selected, only its own. */
export function eyesToShade(stage: Stage, frame: Frame, withFighters: boolean, selected?: Thing): Eye[] {
  const eyes: Eye[] = [];
  let own: Eye | undefined;
  const add = (actor: Thing, { fov, range, awareness }: SightView, facing: Flat, isShown: boolean) => {
    const isSelected = keyOf(actor) === keyOf(selected);
    const feet = (isShown || isSelected) && place(actor, stage, frame);
    if (!feet) return;
    eyes.push({ fov, range, awareness, feet, height: eyeOf(actor, stage, frame)![1] - feet[1], facing });
    if (isSelected) own = eyes.at(-1);
  };
  frame.threats.forEach(
    (pose, index) => pose && add({ kind: 'threat', index }, stage.threats[index]!, pose.facing, true),
  );
  for (const { agent, look } of frame.watchers) {
    const group = stage.groups[groupOf(frame, agent) ?? -1];
    if (group) add({ kind: 'agent', index: agent }, group.view, look, group.observes || withFighters);
  }
  return own ? [own] : eyes;
}
