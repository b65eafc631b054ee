// Every event of a run, in a list that can be narrowed.
import type { Note } from '../api/views.js';
import { checkbox, element, setText } from './dom.js';
import type { Run } from './frame.js';
import { actorOf, noteText, otherOf } from './notes.js';
import { Pager } from './pager.js';
import { keyOf, type Thing } from './things.js';

export class NoteList {
  /** Those that the switches let through. */
  shown: Note[] = [];
  onChoose: (note: Note) => void = () => undefined;
  onChange: () => void = () => undefined;

  private run?: Run;
  private seen = 0; // of the run's notes
  private selected?: Thing;
  private withRoutine = false;
  private onlySelected = false;
  private readonly texts = new WeakMap<Note, string>();
  private readonly routineCount = element('span');
  private routine = 0;
  private readonly pager: Pager;

  constructor(box: HTMLElement) {
    const routine = checkbox('', false, (checked) => this.narrow(() => (this.withRoutine = checked)));
    routine.append(this.routineCount);
    routine.title = 'Shots, noises, arrivals, reviews of plans and the like';
    box.append(
      routine,
      checkbox('Only the selection’s', false, (checked) => this.narrow(() => (this.onlySelected = checked))),
    );
    this.pager = new Pager(box, 'events');
  }

  open(run: Run): void {
    this.narrow(() => (this.run = run));
  }

  select(thing: Thing | undefined): void {
    if (this.onlySelected) this.narrow(() => (this.selected = thing));
    this.selected = thing;
  }

  text(note: Note): string {
    if (!this.texts.has(note)) this.texts.set(note, noteText(this.run!, note));
    return this.texts.get(note)!;
  }

  reveal(note: Note): void {
    this.pager.reveal(this.shown.indexOf(note));
  }

  /** Takes in the notes that the run has gained. */
  update(): void {
    const { notes } = this.run!;
    for (; this.seen < notes.length; this.seen++) {
      const note = notes[this.seen]!;
      if (note.routine) this.routine++;
      if (this.passes(note)) this.shown.push(note);
    }
    const { shown } = this;
    setText(this.routineCount, `Routine ones too (${this.routine.toLocaleString('en')})`);
    this.pager.show({
      count: shown.length,
      text: (i) => this.text(shown[i]!),
      choose: (i) => this.onChoose(shown[i]!),
    });
    this.onChange();
  }

  private passes(note: Note): boolean {
    if (note.routine && !this.withRoutine) return false;
    if (!this.onlySelected || !this.selected) return true;
    return [actorOf(note), otherOf(note)].some((thing) => keyOf(thing) === keyOf(this.selected));
  }

  private narrow(change: () => unknown): void {
    change();
    this.shown = [];
    this.seen = this.routine = 0;
    if (this.run) this.update();
  }
}
