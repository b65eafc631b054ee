// Joins the open scene to the picture and the panels.
import { byId, facts } from '../draw/dom.js';
import { groupOf } from '../draw/frame.js';
import { showGroups } from '../draw/panels.js';
import { Timeline } from '../draw/timeline.js';
import { Viewer } from '../draw/viewer.js';
import type { LiveFrame } from './host.js';
import { Input, type InputTarget } from './input.js';
import { drawHandles, factsOf } from './inspector.js';
import { drawRoutes, routeTable } from './planners.js';
import { Remote } from './remote.js';
import { Session, type SessionListener } from './session.js';
import { Sliders } from './sliders.js';
import { describe, listThings, type Thing } from './things.js';

const LEAD = 0.1; // seconds that the run keeps ahead of the picture while it plays

const keyOf = (thing?: Thing) => (thing ? `${thing.kind} ${thing.index}` : '');

export class Playground implements InputTarget, SessionListener {
  session!: Session;
  frame!: LiveFrame;
  selected?: Thing;
  readonly viewer = new Viewer(byId('view'));
  readonly input = new Input(this.viewer, byId('tools'), this);

  private readonly timeline = new Timeline(byId('timeline'), byId('notes'));
  private readonly sliders = new Sliders(byId('sliders'));
  private readonly groupChoice = byId<HTMLSelectElement>('group');
  private readonly thingChoice = byId<HTMLSelectElement>('thing');
  private readonly comparing = byId<HTMLInputElement>('compare');
  private things: Thing[] = [];
  private group = 0;
  private shownTime = NaN;
  private loading?: Remote;

  constructor() {
    this.timeline.onTime = () => this.follow();
    this.groupChoice.onchange = () => this.chooseGroup(this.groupChoice.selectedIndex);
    this.thingChoice.onchange = () => this.select(this.things[this.thingChoice.selectedIndex - 1]);
    this.comparing.onchange = () => this.chooseGroup(this.group);
    this.viewer.overlay = (pen) => {
      drawRoutes(pen, this.session.comparison ?? []);
      drawHandles(pen, this.session.stage, this.frame, this.selected);
    };
  }

  /** The scene that is open plays on until this one has baked, and stays if it fails. */
  async open(name: string, read: (remote: Remote) => Promise<string>): Promise<void> {
    this.loading?.close();
    const remote = (this.loading = new Remote());
    byId('status').textContent = `Opening ${name}…`;
    try {
      const opened = await remote.call('open', await read(remote), name);
      if (!byId('stage').inert) this.session.remote.close();
      this.session = new Session(name, remote, opened, this);
    } catch (error) {
      remote.close();
      throw error;
    } finally {
      if (this.loading === remote) {
        this.loading = undefined;
        byId('status').textContent = '';
      }
    }
    this.begin();
  }

  select(thing: Thing | undefined): void {
    const { session } = this;
    this.selected = thing;
    this.listThings();
    if (thing?.kind === 'goal') this.chooseGroup(thing.index);
    if (thing?.kind === 'agent') this.chooseGroup(groupOf(session.stage, thing.index));
    session.inspect(thing?.kind === 'agent' ? thing.index : undefined).catch((error) => this.fail(error));
  }

  /** From the latest frame, where the player's steering counts. */
  play(): void {
    if (this.timeline.time < this.session.history.latest.time - 3 * LEAD) this.seekLatest();
    this.timeline.play(true);
  }

  fail(error: unknown): void {
    byId('error').textContent = error instanceof Error ? error.message : String(error);
  }

  changed(restarted: boolean): void {
    const { stage, canUndo, notes } = this.session;
    byId('error').textContent = '';
    byId<HTMLButtonElement>('undo').disabled = !canUndo;
    if (restarted) {
      this.groupChoice.replaceChildren(...stage.groups.map(({ name }) => new Option(name)));
      this.timeline.setNotes(notes, stage);
      this.chooseGroup(Math.max(0, Math.min(this.group, stage.groups.length - 1)));
    }
    this.sliders.show(this.session, this.group);
    this.listThings();
    this.fitTimeline();
    this.shownTime = NaN;
    this.seekLatest();
  }

  advanced(hasNotes: boolean): void {
    if (hasNotes) this.timeline.setNotes(this.session.notes, this.session.stage);
    this.fitTimeline();
    this.input.steerByKeys();
    if (!this.timeline.playing) this.show();
  }

  compared(): void {
    const { comparison } = this.session;
    byId('routes').replaceChildren(...(comparison ? routeTable(comparison) : []));
    this.viewer.redraw();
  }

  private begin(): void {
    const { stage, name } = this.session;
    this.selected = undefined;
    this.group = Math.max(
      0,
      stage.groups.findIndex(({ kind, goals }) => kind === 'squad' && goals.length > 0),
    );
    document.title = `${name} · Covey playground`;
    byId('description').textContent = stage.description;
    for (const id of ['stage', 'panels', 'actions']) byId(id).inert = false;
    this.input.reset();
    this.viewer.fit();
    this.changed(true);
    this.compared();
    this.timeline.play(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  }

  private chooseGroup(group: number): void {
    const { kind, goals = [] } = this.session.stage.groups[group] ?? {};
    // The planners know of guards alone, so their figures would mislead for a member of a team.
    const hasRoute = kind === 'squad' && goals.length > 0 && !this.session.scene.groups?.[group]?.team;
    this.group = this.groupChoice.selectedIndex = group;
    this.sliders.show(this.session, group);
    byId('planners').hidden = !hasRoute;
    this.session.compare(hasRoute && this.comparing.checked ? group : undefined);
  }

  private listThings(): void {
    const { stage } = this.session;
    const chosen = keyOf(this.selected);
    this.things = listThings(stage);
    if (this.selected && !this.things.some((thing) => keyOf(thing) === chosen)) this.things.push(this.selected);
    const options = this.things.map((thing) => new Option(describe(thing, stage), keyOf(thing)));
    this.thingChoice.replaceChildren(new Option('Nothing', ''), ...options);
    this.thingChoice.value = chosen;
    byId<HTMLButtonElement>('remove').disabled = !this.selected;
  }

  /** The run has no end: the time line grows by the scene's length whenever the run nears its end. */
  private fitTimeline(): void {
    const { history, scene } = this.session;
    const length = Math.max(10, Math.min(600, scene.seconds ?? 60));
    this.timeline.ready = history.latest.time;
    this.timeline.setSpan(history.start, Math.ceil((history.latest.time + 1) / length) * length);
  }

  private seekLatest(): void {
    this.timeline.seek(this.session.history.latest.time);
  }

  private follow(): void {
    const { time, playing } = this.timeline;
    this.session.reach(playing ? time + LEAD * this.timeline.speed : time).catch((error) => {
      this.timeline.play(false);
      this.fail(error);
    });
    // While it waits for a slow run, drawing the same picture again would only slow that further.
    if (!playing || time !== this.shownTime) this.show();
  }

  private show(): void {
    const { stage, history } = this.session;
    this.shownTime = this.timeline.time;
    this.frame = history.at(this.shownTime);
    this.viewer.show(stage, this.frame);
    showGroups(byId('groups'), stage, this.frame);
    byId('facts').replaceChildren(this.selected ? facts(factsOf(this.selected, stage, this.frame)) : '');
  }
}
