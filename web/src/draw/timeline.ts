// Play, pause, step and scrub, with marks on the time line for events.
import type { Note } from '../api/views.js';
import { button, element, setText } from './dom.js';

const FRAME_SECONDS = 0.1;
const LONGEST_TICK = 0.25; // seconds: a tab that was hidden does not jump ahead
const MARK_PLACES = 100; // along the line; the events that share one share a mark

/** The least telling first. */
const SIGNS = ['•', '◆', '✕'];

function rankOf({ type }: Note): number {
  if (type === 'hit' || type === 'strike') return 2;
  return type === 'decision' ? 1 : 0;
}

export interface NoteMarks {
  readonly shown: Note[];
  text(note: Note): string;
  onChoose(note: Note): void;
}

export class Timeline {
  time = 0;
  playing = false;
  /** It stands where playing left it, and not where it was put. */
  hasJustPaused = false;
  /** Called whenever the time changes. */
  onTime: (time: number) => void = () => undefined;
  /** Called at the end of each animation frame in which it has played. */
  onTick: () => void = () => undefined;
  onPause: () => void = () => undefined;
  /** Playing waits here for more frames. */
  ready = Infinity;

  private start = 0;
  private end = 0;
  private readonly toggle = button('Play', () => this.play(!this.playing));
  private readonly slider = element('input', { type: 'range', step: `${FRAME_SECONDS}`, ariaLabel: 'Time' });
  private readonly clock = element('span', { id: 'clock' });
  private readonly marks = element('div', { className: 'marks', ariaHidden: 'true' });
  private readonly speeds = element(
    'select',
    { ariaLabel: 'Speed' },
    ...[0.25, 1, 2, 4, 8].map((times) => new Option(`${times}×`, `${times}`, times === 1, times === 1)),
  );

  constructor(
    bar: HTMLElement,
    private readonly notes: NoteMarks,
  ) {
    this.toggle.className = 'primary';
    this.slider.oninput = () => this.jump(this.slider.valueAsNumber);
    const step = button('Step', () => this.jump((Math.floor(this.time / FRAME_SECONDS + 1e-6) + 1) * FRAME_SECONDS));
    const track = element('div', { className: 'track' }, this.marks, this.slider);
    bar.append(this.toggle, step, this.speeds, track, this.clock);
    let last = performance.now();
    const tick = (now: number) => {
      if (this.playing) this.advance(Math.min(LONGEST_TICK, Math.max(0, now - last) / 1000));
      last = now;
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }

  get speed(): number {
    return Number(this.speeds.value);
  }

  play(playing: boolean): void {
    if (playing && this.time >= this.end) this.seek(this.start);
    this.hasJustPaused = this.playing && !playing;
    this.playing = playing;
    this.toggle.textContent = playing ? 'Pause' : 'Play';
    if (this.hasJustPaused) this.onPause();
  }

  setSpan(start: number, end: number): void {
    if (start === this.start && end === this.end) return;
    this.start = start;
    this.end = end;
    Object.assign(this.slider, { min: start, max: end });
    this.placeMarks();
  }

  seek(time: number): void {
    this.time = Math.min(Math.max(time, this.start), this.end);
    this.slider.valueAsNumber = this.time;
    setText(this.clock, `${this.time.toFixed(1)} s`);
    this.onTime(this.time);
  }

  placeMarks(): void {
    const { start, end, notes } = this;
    const places = new Map<number, { note: Note; count: number }>();
    for (const note of notes.shown) {
      if (note.time < start) continue;
      const place = Math.round((MARK_PLACES * (note.time - start)) / (end - start || 1));
      const { note: rival = note, count = 0 } = places.get(place) ?? {};
      places.set(place, { note: rankOf(note) > rankOf(rival) ? note : rival, count: count + 1 });
    }
    const marks = [...places].map(([place, { note, count }]) => {
      const mark = element('span', { onclick: () => notes.onChoose(note) }, SIGNS[rankOf(note)]!);
      mark.onpointerenter = () => (mark.title = notes.text(note) + (count > 1 ? ` And ${count - 1} more.` : ''));
      mark.style.left = `${(100 * place) / MARK_PLACES}%`;
      return mark;
    });
    this.marks.replaceChildren(...marks);
  }

  jump(time: number): void {
    this.play(false);
    this.hasJustPaused = false;
    this.seek(time);
  }

  private advance(seconds: number): void {
    this.seek(Math.min(this.time + seconds * this.speed, Math.max(this.time, this.ready)));
    if (this.time >= this.end) this.play(false);
    this.onTick();
  }
}
