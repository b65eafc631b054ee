// The agent that the visitor steers, inside the worker.
import type { Flat, GroupDef, Point3, Simulation, Stage } from '../api/index.js';
import { AgentFlag } from '../api/views.js';
import { along, distance, flat, lift, raised } from '../draw/geometry.js';
import { groupSettings } from './live-edits.js';
import { firstAgent, groupOfAgent } from './work.js';

const LOOK_AHEAD = 2; // metres, while a key is held
const CROUCH_SPEED = 2.2; // metres a second
const STONE_NOISE = 14; // metres that it carries
const SHOT_NOISE = 40;
const SHOT_SECONDS = 0.6; // between two
const HITS_TO_FELL = 3;

export class Player {
  private readonly agent: number;
  private held?: Flat;
  private crouched = false;
  private firedAt = -Infinity;
  private readonly wounds = new Map<number, number>();

  constructor(
    private readonly simulation: Simulation,
    private readonly stage: Stage,
    private readonly group: number,
    /** As the scene has it. */
    public def: GroupDef,
  ) {
    this.agent = firstAgent(stage, group);
  }

  get isAlive(): boolean {
    return this.simulation.poses().flags[this.agent] !== 0;
  }

  goTo(place: Point3): void {
    const { simulation } = this;
    const { points } = simulation.findPath(this.position, simulation.nearestPoint(place));
    this.follow(points.length > 1 ? points.slice(1) : points);
  }

  /** It goes that way until the next call, and with none it stops. */
  hold(way: Flat | undefined): void {
    this.held = way;
    this.follow([this.position]);
  }

  beforeFrame(): void {
    if (!this.held) return;
    this.follow([this.simulation.walk(this.position, along(this.position, lift(this.held), LOOK_AHEAD))]);
  }

  crouch(crouched: boolean): void {
    const settings = groupSettings(this.def);
    this.crouched = crouched;
    this.simulation.setStance(this.agent, crouched ? 'crouch' : 'stand');
    this.simulation.setGroup(this.group, crouched ? { ...settings, speed: CROUCH_SPEED } : settings);
  }

  throwStone(place: Point3): void {
    this.simulation.makeNoise(place, STONE_NOISE, this.def.team);
  }

  /** With no target, at the nearest enemy that it can hit. */
  fire(target = this.nearestInSight()): void {
    const { simulation } = this;
    if (target === undefined || !simulation.poses().flags[target] || simulation.time < this.firedAt + SHOT_SECONDS)
      return;
    this.firedAt = simulation.time - 1e-6;
    simulation.reportShot(this.headOf(this.agent), this.headOf(target), this.def.team);
    simulation.makeNoise(this.position, SHOT_NOISE, this.def.team);
    if (!this.canHit(target)) return;
    this.wounds.set(target, (this.wounds.get(target) ?? 0) + 1);
    if (this.wounds.get(target) === HITS_TO_FELL) simulation.removeAgent(target);
  }

  private get position(): Point3 {
    return this.simulation.agent(this.agent).position;
  }

  private follow(points: Point3[]): void {
    this.simulation.setOrder(this.group, { type: 'follow', points });
  }

  private headOf(agent: number): Point3 {
    const { position, gait, group } = this.simulation.agent(agent);
    const { standHeight, crouchHeight } = this.stage.groups[group]!;
    const isDown = agent === this.agent ? this.crouched : gait === 'crouch';
    return raised(position, isDown ? crouchHeight : standHeight);
  }

  private metresTo(agent: number): number {
    return distance(flat(this.position), flat(this.simulation.agent(agent).position));
  }

  private canHit(agent: number): boolean {
    const inRange = this.metresTo(agent) < this.stage.groups[this.group]!.view.range;
    return inRange && this.simulation.lineOfSight(this.headOf(this.agent), this.headOf(agent));
  }

  private nearestInSight(): number | undefined {
    const alive = [...this.simulation.poses().flags].flatMap((flags, agent) =>
      flags & AgentFlag.alive ? [agent] : [],
    );
    const isEnemy = (agent: number) =>
      ![0, this.def.team].includes(this.stage.groups[groupOfAgent(this.stage, agent)]!.team);
    return alive
      .filter((agent) => isEnemy(agent) && this.canHit(agent))
      .sort((a, b) => this.metresTo(a) - this.metresTo(b))[0];
  }
}
