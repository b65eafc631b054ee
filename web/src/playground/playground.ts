// Joins the open scene to the picture and the panels.
import type { Note, Stage } from '../api/index.js';
import { drawGoal } from '../draw/actors.js';
import { Dashboard } from '../draw/dashboard.js';
import { byId } from '../draw/dom.js';
import { agentPosition } from '../draw/frame.js';
import { groupColour } from '../draw/marks.js';
import type { Pen } from '../draw/pen.js';
import { agentName, keyOf, nameOf, type Thing } from '../draw/things.js';
import { createView3d } from '../view3d/index.js';
import { findAgain, type Version } from './edits.js';
import { GALLERY } from './gallery.js';
import { GOAL_REACH, outcomeOf, playerGoal, type Game } from './game.js';
import { drawHandles, liveFacts } from './handles.js';
import type { PlayerAction } from './host.js';
import { Input, type InputTarget } from './input.js';
import { drawRoutes, routeTable } from './planners.js';
import { Remote } from './remote.js';
import { Session, type SessionListener } from './session.js';
import { Sliders } from './sliders.js';
import { firstAgent, groupOfAgent, playerOf, type Work } from './work.js';

const LEAD = 0.1; // seconds that the run keeps ahead of the picture while it plays
const MAX_LISTED = 1000; // of each kind of thing
const MEMBERS_LISTED = 8; // of each group; any other is found by its number

function listThings(stage: Stage): Thing[] {
  const range = (kind: Thing['kind'], count: number, first = 0): Thing[] =>
    Array.from({ length: Math.min(count, MAX_LISTED) }, (_, i) => ({ kind, index: first + i }));
  const members = ({ count }: Stage['groups'][number], group: number) =>
    range('agent', Math.min(count, MEMBERS_LISTED), firstAgent(stage, group));
  return [
    ...range('threat', stage.threats.length),
    ...range('goal', stage.groups.length).filter(({ index }) => stage.groups[index]!.goals.length > 0),
    ...stage.groups.slice(0, MAX_LISTED / MEMBERS_LISTED).flatMap(members),
    ...range('obstacle', stage.obstacles.length),
  ];
}

export class Playground implements InputTarget, SessionListener {
  session!: Session;
  game?: Game;
  /** Called after each edit, and each undo. */
  onEdit: () => void = () => undefined;
  readonly dashboard = new Dashboard(createView3d);
  readonly input = new Input(this.dashboard, byId('tools'), this);

  private readonly timeline = this.dashboard.timeline;
  private readonly sliders = new Sliders(byId('sliders'));
  private readonly groupChoice = byId<HTMLSelectElement>('group');
  private readonly thingChoice = byId<HTMLSelectElement>('thing');
  private readonly comparing = byId<HTMLInputElement>('compare');
  private things: Thing[] = [];
  private group = 0;
  private shownTime = NaN;
  private isOver = false;
  private loading?: Remote;

  constructor() {
    const { dashboard } = this;
    this.timeline.onTime = () => this.follow();
    this.groupChoice.onchange = () => this.chooseGroup(this.groupChoice.selectedIndex);
    this.thingChoice.onchange = () => dashboard.select(this.things[this.thingChoice.selectedIndex - 1]);
    this.comparing.onchange = () => this.chooseGroup(this.group);
    dashboard.onSelect = () => this.selected();
    dashboard.moreFacts = () => liveFacts(this.session.stage, dashboard.frame, dashboard.selected);
    dashboard.viewer.picture.overlay = (pen) => this.drawOverlay(pen);
  }

  /** The scene that is open plays on until this one has baked, and stays if it fails or `read` gives none. */
  async open(name: string, read: (remote: Remote) => Promise<Work | undefined>): Promise<boolean> {
    this.loading?.close();
    const remote = (this.loading = new Remote());
    byId('status').textContent = `Opening ${name}…`;
    try {
      const work = await read(remote);
      if (!work) return false;
      const game = GALLERY[work.example ?? '']?.game;
      const opened = await remote.call('open', work, game !== undefined);
      if (!byId('stage').inert) this.session.remote.close();
      this.session = new Session(work, remote, opened, this);
      this.game = game;
    } finally {
      if (this.session?.remote !== remote) remote.close();
      if (this.loading === remote) {
        this.loading = undefined;
        byId('status').textContent = '';
      }
    }
    this.begin();
    return true;
  }

  /** From the latest frame, where it counts. */
  act(action: PlayerAction, argument: unknown): void {
    if (this.isOver) return;
    this.session.remote.call('act', action, argument).catch((error) => this.fail(error));
    if (action === 'hold' && argument === undefined) return;
    if (!this.isNearLatest()) this.seekLatest();
    this.timeline.play(true);
  }

  /** Starts the run again, and plays it. */
  restart(): void {
    this.session.restart();
    void this.session.settledScene().then(() => this.playUnlessStill());
  }

  fail(error: unknown): void {
    byId('error-text').textContent = error instanceof Error ? error.message : String(error);
    byId('error').hidden = false;
  }

  changed(before: Version, restarted: boolean): void {
    const { selected } = this.dashboard;
    const thing = selected && findAgain(selected, before, this.session);
    const group = findAgain({ kind: 'goal', index: this.group }, before, this.session)?.index ?? 0;
    this.dashboard.selected = thing;
    this.refresh(restarted, group);
    if (keyOf(thing) !== keyOf(selected)) this.dashboard.select(thing);
    if (before.scene !== this.session.scene && JSON.stringify(before.scene) !== JSON.stringify(this.session.scene)) {
      this.onEdit();
    }
  }

  advanced(notes: Note[]): void {
    const { session, game } = this;
    if (notes.length > 0) this.dashboard.notes.update();
    this.fitTimeline();
    const outcome = game && !this.isOver ? outcomeOf(game, session, session.history.latest, notes) : '';
    if (outcome) {
      this.showOutcome(outcome);
      this.timeline.jump(session.history.latest.time);
    }
    if (!this.timeline.playing) this.show();
  }

  compared(): void {
    const { comparison } = this.session;
    byId('routes').replaceChildren(...(comparison ? routeTable(comparison) : []));
    this.dashboard.viewer.redraw();
  }

  private begin(): void {
    const { stage, work, history } = this.session;
    document.title = `${work.name} · Covey playground`;
    byId('description').textContent = stage.description;
    for (const id of ['stage', 'panels', 'actions']) byId(id).inert = false;
    this.input.reset();
    this.dashboard.open(history);
    const planning = stage.groups.findIndex(({ kind, goals }) => kind === 'squad' && goals.length > 0);
    this.refresh(true, Math.max(0, planning));
    this.dashboard.select(undefined);
    this.compared();
    this.playUnlessStill();
    this.dashboard.viewer.canvas.focus({ preventScroll: true });
  }

  private playUnlessStill(): void {
    this.timeline.play(this.timeline.playing || !matchMedia('(prefers-reduced-motion: reduce)').matches);
  }

  private refresh(restarted: boolean, group: number): void {
    const { stage, canUndo, history } = this.session;
    byId('error').hidden = true;
    byId<HTMLButtonElement>('undo').disabled = !canUndo;
    if (restarted) {
      this.groupChoice.replaceChildren(...stage.groups.map(({ name }) => new Option(name)));
      this.dashboard.restart(history);
      this.input.standUp();
      this.showOutcome('');
      this.chooseGroup(group);
    }
    this.sliders.show(this.session, this.group);
    this.fitTimeline();
    this.shownTime = NaN;
    this.seekLatest();
    this.listThings();
  }

  private showOutcome(outcome: string): void {
    this.isOver = outcome !== '';
    byId('outcome').hidden = !this.isOver;
    byId('outcome-text').textContent = outcome;
  }

  private selected(): void {
    const { session } = this;
    const thing = this.dashboard.selected;
    this.listThings();
    if (thing?.kind === 'goal') this.chooseGroup(thing.index);
    const group = thing?.kind === 'agent' ? groupOfAgent(session.stage, thing.index) : -1;
    if (group >= 0) this.chooseGroup(group);
    // A pause leaves the picture just behind the run, and only the run's latest frame can tell of forces.
    const catchesUp = group >= 0 && this.timeline.hasJustPaused && this.isNearLatest();
    session
      .inspect(group >= 0 ? thing!.index : undefined)
      .then(() => catchesUp && this.seekLatest())
      .catch((error) => this.fail(error));
  }

  private chooseGroup(group: number): void {
    const { kind, goals = [], team } = this.session.stage.groups[group] ?? {};
    // The planners know of guards alone, so their figures would mislead for a member of a team.
    const hasRoute = kind === 'squad' && goals.length > 0 && !team;
    this.group = this.groupChoice.selectedIndex = group;
    this.sliders.show(this.session, group);
    byId('planners').hidden = !hasRoute;
    this.session.compare(hasRoute && this.comparing.checked ? group : undefined);
  }

  private listThings(): void {
    const { stage } = this.session;
    const { selected, frame } = this.dashboard;
    this.things = listThings(stage);
    if (selected && !this.things.some((thing) => keyOf(thing) === keyOf(selected))) this.things.push(selected);
    const name = (thing: Thing) =>
      thing.kind === 'agent'
        ? agentName(stage, groupOfAgent(stage, thing.index), thing.index)
        : nameOf(thing, stage, frame);
    this.thingChoice.replaceChildren(
      new Option('Nothing', ''),
      ...this.things.map((thing) => new Option(name(thing), keyOf(thing))),
    );
    this.thingChoice.value = keyOf(selected);
    byId<HTMLButtonElement>('remove').disabled = !selected;
  }

  private drawOverlay(pen: Pen): void {
    const { session, dashboard } = this;
    const goal = this.game === 'sneak' && playerGoal(session);
    const player = playerOf(session.scene);
    const colour = groupColour(Math.max(0, player));
    if (goal) {
      drawGoal(pen, goal, GOAL_REACH, colour);
      pen.label('way out', goal, colour, 34);
    }
    const at = this.game && player >= 0 && agentPosition(dashboard.frame, firstAgent(session.stage, player));
    if (at) pen.label('you', at, colour, -27, 13);
    drawRoutes(pen, session.comparison ?? []);
    drawHandles(pen, session.stage, dashboard.frame, dashboard.selected);
  }

  /** The run has no end: the time line grows by the scene's length whenever the run nears its end. */
  private fitTimeline(): void {
    const { history, scene } = this.session;
    const length = Math.max(10, Math.min(600, scene.seconds ?? 60));
    this.timeline.ready = history.latest.time;
    this.timeline.setSpan(history.start, Math.ceil((history.latest.time + 1) / length) * length);
  }

  private isNearLatest(): boolean {
    return this.timeline.time >= this.session.history.latest.time - LEAD * (this.timeline.speed + 2);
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
    this.shownTime = this.timeline.time;
    this.dashboard.show();
  }
}
