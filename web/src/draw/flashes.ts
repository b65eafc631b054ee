// What has just happened: shots, hits and noises, which fade.
import type { Flat, Note, Point3 } from '../api/views.js';
import { firstIndex, SAME_TIME, type Run } from './frame.js';
import { raised } from './geometry.js';
import { actorOf, otherOf, placeIn } from './notes.js';
import type { Pen } from './pen.js';

// Seconds for which each shows.
const SHOT_SECONDS = 0.25;
const NOISE_SECONDS = 1.5;
const HIT_SECONDS = 4;
const MUZZLE_HEIGHT = 1.4; // metres
const CROSS: Flat[][] = [1, -1].map((side) => [
  [-6, -6 * side],
  [6, 6 * side],
]);

// Finding one takes the frames round it, which are no longer at hand.
const hitPlaces = new WeakMap<Note, Point3>();

function* recentNotes({ notes }: Run, time: number, seconds: number): Generator<[note: Note, fade: number]> {
  const first = firstIndex(notes.length, (index) => notes[index]!.time <= time - seconds);
  for (let i = first; i < notes.length && notes[i]!.time <= time + SAME_TIME; i++) {
    yield [notes[i]!, 1 - (0.8 * (time - notes[i]!.time)) / seconds];
  }
}

export function drawNoises(pen: Pen, run: Run, time: number): void {
  for (const [{ at, radius }, alpha] of recentNotes(run, time, NOISE_SECONDS)) {
    if (at && radius) pen.circle(at, 4).sector(at, [1, 0], 360, radius).paint('noise', undefined, { alpha });
  }
}

export function drawShots(pen: Pen, run: Run, time: number): void {
  for (const [note, alpha] of recentNotes(run, time, SHOT_SECONDS)) {
    if (note.type !== 'shot' && note.type !== 'reported_shot') continue;
    const from = note.at ?? placeIn(run, note, actorOf(note));
    const rise = note.type === 'shot' ? MUZZLE_HEIGHT : 0;
    if (from && note.toward) pen.arrow(raised(from, rise), note.toward).paint('shot', undefined, { alpha });
  }
  for (const [note, alpha] of recentNotes(run, time, HIT_SECONDS)) {
    if (note.type !== 'hit' && note.type !== 'strike') continue;
    const at = hitPlaces.get(note) ?? placeIn(run, note, note.type === 'hit' ? actorOf(note) : otherOf(note));
    if (!at) continue;
    hitPlaces.set(note, at);
    for (const stroke of CROSS) pen.sign(at, stroke);
    pen.paint('hit', undefined, { alpha });
  }
}
