// Joins a run to the picture, the time line and the panels that both pages have.
import type { Note } from '../api/views.js';
import { byId, checkbox, element, facts, setText } from './dom.js';
import type { Frame, Run } from './frame.js';
import { groupText, sampleText } from './group-list.js';
import { factsOf, type Facts } from './inspector.js';
import { showLegend } from './legend.js';
import { NoteList } from './note-list.js';
import { placeIn, subjectOf } from './notes.js';
import { Pager } from './pager.js';
import type { View3d } from './picture.js';
import { place, type Thing } from './things.js';
import { Timeline } from './timeline.js';
import { ViewControls } from './view-controls.js';
import { Viewer } from './viewer.js';

/** Whether the focused control needs this key for itself. Letters would only make a list jump to another choice. */
function isForControl({ key, target }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement && ['text', 'number'].includes(target.type)) return true;
  const isControl = target instanceof Element && target.matches('input, select, button, a, summary');
  const takesArrows = target instanceof Element && target.matches('select, [type=range], [type=radio]');
  return (isControl && (key === ' ' || key === 'Enter')) || (takesArrows && key.startsWith('Arrow'));
}

export class Dashboard {
  run!: Run;
  frame!: Frame;
  selected?: Thing;
  readonly viewer: Viewer;
  readonly notes = new NoteList(byId('notes'));
  readonly timeline = new Timeline(byId('timeline'), this.notes);
  onSelect: () => void = () => undefined;
  /** Has the first use of each key, and returns whether it has used it. */
  useKey?: (event: KeyboardEvent) => boolean;
  moreFacts?: () => Facts;

  private readonly controls: ViewControls;
  private readonly groups = new Pager(byId('groups'), 'groups');
  private readonly follow = checkbox('Follow', false, (checked) => this.setFollowing(checked));
  private readonly number = element('input', { type: 'number', min: '0', ariaLabel: 'Agent number' });
  private factsText = '';

  constructor(makeView3d?: () => View3d) {
    const viewer = (this.viewer = new Viewer(byId('view'), makeView3d));
    this.controls = new ViewControls(viewer, byId('zoom'), byId('layers'));
    viewer.onClick = (pixel) => this.select(viewer.thingAt(pixel));
    viewer.onDrawn = (omissions) => this.showWords(omissions);
    this.timeline.onTime = () => this.show();
    this.timeline.onPause = () => this.show();
    this.timeline.onTick = () => viewer.drawIfQueued();
    this.notes.onChange = () => this.timeline.placeMarks();
    this.notes.onChoose = (note) => this.goToNote(note);
    this.number.oninput = () =>
      this.goTo(this.number.value ? { kind: 'agent', index: this.number.valueAsNumber } : undefined);
    byId('finder').append(element('label', { className: 'choice' }, 'Agent #', this.number), this.follow);
    addEventListener('keydown', (event) => {
      if (!this.run || event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) return;
      if (this.useKey?.(event) || this.useOwnKey(event) || viewer.useKey(event)) event.preventDefault();
    });
  }

  /** A level with height opens in 3D. */
  open(run: Run): void {
    const stage = run.stageAt(0);
    this.restart(run);
    this.selected = undefined;
    this.viewer.setCut(Infinity);
    this.viewer.fit();
    this.controls.use3d(!stage.flat || stage.groups.some(({ flies }) => flies));
  }

  /** For another run on the same level. */
  restart(run: Run): void {
    this.run = run;
    this.notes.open(run);
  }

  select(thing: Thing | undefined): void {
    this.selected = thing;
    this.number.value = thing?.kind === 'agent' ? `${thing.index}` : '';
    if (!thing) this.viewer.following = false;
    this.notes.select(thing);
    this.show();
    this.onSelect();
  }

  show(): void {
    const { run, selected } = this;
    const { time, playing: isPlaying } = this.timeline;
    this.frame = run.frameAt(time);
    this.viewer.show({ run, time, stage: run.stageAt(time), frame: this.frame, selected, isPlaying });
  }

  private goTo(thing: Thing | undefined): void {
    this.select(thing);
    const at = thing && place(thing, this.run.stageAt(this.timeline.time), this.frame);
    if (at) this.viewer.goTo(at);
  }

  private goToNote(note: Note): void {
    const subject = subjectOf(this.run, note);
    const at = note.at ?? placeIn(this.run, note, subject);
    this.timeline.jump(note.time);
    this.notes.reveal(note);
    if (subject) this.select(subject);
    if (at) this.viewer.goTo(at);
  }

  private goToGroup(group: number): void {
    const index = this.frame.numbers[this.frame.groups.indexOf(group)];
    if (index !== undefined) this.goTo({ kind: 'agent', index });
  }

  private setFollowing(following: boolean): void {
    if (following) this.goTo(this.selected);
    this.viewer.following = following && this.selected !== undefined;
    this.viewer.redraw();
  }

  private useOwnKey({ key, code }: KeyboardEvent): boolean {
    if (key === ' ') this.timeline.play(!this.timeline.playing);
    else if (key === 'Escape') this.select(undefined);
    else if (code === 'KeyF') this.setFollowing(!this.viewer.following);
    else return false;
    return true;
  }

  private showWords(omissions: string[]): void {
    const { run, frame, selected, viewer, controls } = this;
    const stage = run.stageAt(this.timeline.time);
    controls.update(stage);
    Object.assign(this.follow.control!, { checked: viewer.following, disabled: !selected });
    showLegend(byId('legend'), viewer.sheet.used);
    const notices = [controls.problem, ...run.omissions(), sampleText(frame), ...stage.omissions, ...omissions];
    setText(byId('notices'), notices.filter(Boolean).join(' '));
    const groups = stage.groups.flatMap((_, group) => (typeof frame.counts[group] === 'number' ? [group] : []));
    const text = (row: number) => groupText(stage, frame, groups[row]!);
    this.groups.show({ count: groups.length, text, choose: (row) => this.goToGroup(groups[row]!) });
    const pairs = selected ? [...factsOf(selected, stage, frame), ...(this.moreFacts?.() ?? [])] : [];
    if (this.factsText !== pairs.join()) byId('facts').replaceChildren(facts(pairs));
    this.factsText = pairs.join();
  }
}
