// Owns the simulation, inside a worker.
import type {
  AgentReport,
  Covey,
  LevelContents,
  LevelDef,
  LevelOptions,
  Note,
  Planner,
  Route,
  Simulation,
  Stage,
} from '../api/index.js';
import type { Agents, Frame } from '../draw/frame.js';
import { LiveEdits } from './live-edits.js';
import { Player } from './player.js';
import { playerOf, type AnyScene, type LevelFiles, type Work } from './work.js';

const ENDLESS = 1e6; // seconds
const PLANNERS: Planner[] = ['best', 'shortest', 'cover'];
const USUAL_SECONDS = 60; // of a scene that gives none
const TIME_TO_SPARE = 3; // a factor on the time of a route, for waits and crowds

export interface LiveFrame extends Frame {
  inspected?: { agent: number; report: AgentReport };
}

export interface Opened {
  scene: AnyScene;
  stage: Stage;
  frame: LiveFrame;
  /** False when the run goes on. */
  restarted: boolean;
}

export type Comparison = { planner: Planner; route?: Route; problem?: string; milliseconds: number }[];

export type PlayerAction = 'goTo' | 'hold' | 'crouch' | 'throwStone' | 'fire';

export class Host {
  private work!: Work;
  private isGame = false;
  private simulation!: Simulation;
  private stage!: Stage;
  private edits?: LiveEdits;
  private player?: Player;
  private inspected?: number;

  constructor(private readonly covey: Covey) {}

  /** In a game, the player waits to be steered. */
  open(work: Work, isGame: boolean): Opened {
    const simulation = this.covey.open(work.text, { name: work.name, files: work.files, seconds: ENDLESS });
    const scene = JSON.parse(work.text) as AnyScene;
    const stage = simulation.stage();
    const group = playerOf(scene);
    if (this.edits) this.simulation.dispose();
    Object.assign(this, { work, isGame, simulation, stage, edits: new LiveEdits(simulation, scene) });
    this.player = group < 0 ? undefined : new Player(simulation, stage, group, scene.groups![group]!);
    if (isGame) this.act('hold', undefined);
    return { scene, stage, frame: this.frame(), restarted: true };
  }

  restart(scene: AnyScene): Opened {
    return this.open({ ...this.work, text: JSON.stringify(scene) }, this.isGame);
  }

  /** Changes the run where it can, and otherwise starts it again. */
  edit(scene: AnyScene): Opened {
    if (!this.edits?.apply(scene)) return this.restart(scene);
    if (this.player) this.player.def = scene.groups![playerOf(scene)]!;
    return { scene, stage: this.simulation.stage(), frame: this.frame(), restarted: false };
  }

  /**
   * The scene for the command line, with time enough for every group to reach its goal. Throws what the command line
   * would say of it.
   */
  finished(scene: AnyScene): AnyScene {
    const simulation = this.covey.open(JSON.stringify(scene), { name: this.work.name, files: this.work.files });
    const { groups } = simulation.stage();
    const times = groups.map(({ goals }, group) =>
      goals.length > 0 ? planned(simulation, group, 'best').route?.seconds : 0,
    );
    simulation.dispose();
    const needed = times.reduce((most: number, seconds) => Math.max(most, TIME_TO_SPARE * (seconds ?? 0)), 0);
    const given = scene.seconds ?? USUAL_SECONDS;
    // A length that the scene gives is kept unless it is too short even for the routes themselves.
    const isEnough = scene.seconds === undefined ? needed <= given : needed / TIME_TO_SPARE <= given;
    return isEnough ? scene : { ...scene, seconds: Math.min(ENDLESS, Math.ceil(needed)) };
  }

  readLevel(text: string, options: LevelOptions): LevelDef {
    return this.covey.readLevel(text, options);
  }

  describeLevel(name: string, files: LevelFiles): LevelContents {
    return this.covey.describeLevel(name, files);
  }

  /** Gives a stage only when the scene's script has changed the level. */
  advance(): { frame: LiveFrame; notes: Note[]; stage?: Stage } {
    if (this.player?.isAlive) this.player.beforeFrame();
    this.simulation.advance();
    const notes = this.simulation.notes({ routine: true });
    const stage = notes.some(({ type }) => type === 'level_changed') ? this.simulation.stage() : undefined;
    return { frame: this.frame(), notes, stage };
  }

  /** From now on, frames tell of this agent's forces. */
  inspect(agent: number | undefined): LiveFrame {
    this.inspected = agent;
    return this.frame();
  }

  act(action: PlayerAction, argument: unknown): void {
    if (this.player?.isAlive) this.player[action](argument as never);
  }

  compare(group: number): Comparison {
    return PLANNERS.map((planner) => planned(this.simulation, group, planner));
  }

  private frame(): LiveFrame {
    const { simulation, inspected: agent } = this;
    const agents = livingAgents(simulation, this.stage);
    const inspected =
      agent !== undefined && agents.numbers.includes(agent) ? { agent, report: simulation.agent(agent) } : undefined;
    return { ...simulation.moment(), ...agents, inspected };
  }
}

function planned(simulation: Simulation, group: number, planner: Planner): Comparison[number] {
  const start = performance.now();
  try {
    const route = simulation.planRoute({ group, planner });
    return { planner, route, milliseconds: performance.now() - start };
  } catch (error) {
    return { planner, problem: (error as Error).message, milliseconds: performance.now() - start };
  }
}

function livingAgents(simulation: Simulation, stage: Stage): Agents {
  const poses = simulation.poses();
  const flags = poses.flags.filter(Boolean);
  const [numbers, groups] = [new Uint32Array(flags.length), new Uint32Array(flags.length)];
  const [positions, headings] = [new Float64Array(3 * flags.length), new Float32Array(2 * flags.length)];
  let [agent, slot] = [0, 0];
  stage.groups.forEach(({ count }, group) => {
    for (const end = agent + count; agent < end; agent++) {
      if (!poses.flags[agent]) continue;
      numbers[slot] = agent;
      groups[slot] = group;
      for (let axis = 0; axis < 3; axis++) positions[3 * slot + axis] = poses.positions[3 * agent + axis]!;
      for (let axis = 0; axis < 2; axis++) headings[2 * slot + axis] = poses.headings[2 * agent + axis]!;
      slot++;
    }
  });
  return { numbers, groups, positions, headings, flags };
}
