import { call, CoveyError, NO_SESSION, type WasmModule } from './engine.js';
import { withFiles, type Triangles } from './files.js';
import type { AgentReport, CoverPoint, CoverRequest, Link, Mover, Path, Route, RouteRequest } from './queries.js';
import type {
  AreaDef,
  GroupSettings,
  LevelChangeDef,
  ObstacleDef,
  OrderDef,
  Point,
  ThreatDef,
  UserData,
} from './scene.js';
import type { Flat, Gait, LivePoses, Moment, Note, Point3, Stage } from './views.js';

/** Goes stale when its obstacle is removed. */
export type ObstacleId = [index: number, generation: number];
/** Goes stale when its area is removed. */
export type AreaId = [index: number, generation: number];

/** A baked scene and its run. Groups, threats and agents are named by their place in the scene, from 0. */
export class Simulation {
  /** Use `Covey.open`. */
  constructor(
    private readonly wasm: WasmModule,
    private session: number,
  ) {}

  /** Frees its memory, which the garbage collector cannot. */
  dispose(): void {
    if (this.session !== NO_SESSION) this.call('close');
    this.session = NO_SESSION;
  }

  /** Seconds of the run so far. */
  get time(): number {
    return this.call('time');
  }

  /** When the run's time is up. */
  get endTime(): number {
    return this.call('endTime');
  }

  /** True once the time is up, or when all orders are `move` and every agent has arrived. It can still advance. */
  get finished(): boolean {
    return this.call('finished');
  }

  /** Steps to the next frame, 0.1 s on. */
  advance(): void {
    this.call('advance');
  }

  /** Views of the module's memory, not copies. They hold until the next call on anything from the same `Covey`. */
  poses(): LivePoses {
    const [count, positions, headings, velocities, wanted, flags] =
      this.call<[number, number, number, number, number, number]>('poses');
    const { buffer } = this.wasm.HEAPU8;
    return {
      positions: new Float32Array(buffer, positions, 3 * count),
      headings: new Float32Array(buffer, headings, 2 * count),
      velocities: new Float32Array(buffer, velocities, 2 * count),
      wantedVelocities: new Float32Array(buffer, wanted, 2 * count),
      flags: new Uint8Array(buffer, flags, count),
    };
  }

  /** The level, its mesh and its cover, the threats and the groups. */
  stage(): Stage {
    return JSON.parse(this.call('stage')) as Stage;
  }

  /** Where the threats are now, and each squad's decision, plans, reservations and sightings. */
  moment(): Moment {
    return JSON.parse(this.call('moment')) as Moment;
  }

  /** What has happened since the last frame. Shots, noises, arrivals and reviews of plans are `routine`. */
  notes({ routine = false } = {}): Note[] {
    return JSON.parse(this.call('notes', { routine })) as Note[];
  }

  agent(agent: number): AgentReport {
    return this.call('agent', { agent });
  }

  /** The first line of a trace, with its newline. */
  traceHeader(): string {
    return this.call('traceHeader');
  }

  /** This frame's line of a trace, with its newline. */
  traceFrame(): string {
    return this.call('traceFrame');
  }

  /** Equal for two runs with the same future, here and in native code. */
  stateHash(): string {
    return this.call('stateHash');
  }

  /** A route that trades time against being seen by the threats. */
  planRoute(request: RouteRequest): Route {
    return this.call('planRoute', request);
  }

  /** The quickest way, blind to threats. */
  findPath(start: Point, goal: Point): Path {
    return this.call('findPath', { start, goal });
  }

  /** Places to hide, best first. */
  findCover(request: CoverRequest): CoverPoint[] {
    return this.call('findCover', request);
  }

  /** Whether a threat sees a body at `position` now. */
  sees(threat: number, position: Point, gait: Gait = 'walk'): boolean {
    return this.call('sees', { threat, position, gait });
  }

  /** Between two points in space. */
  lineOfSight(eye: Point3, target: Point3): boolean {
    return this.call('lineOfSight', { eye, target });
  }

  /** The nearest place where a body can stand. */
  nearestPoint(position: Point): Point3 {
    return this.call('nearestPoint', { position });
  }

  /** Where a body ends up that walks from `start` toward `goal`, sliding along walls. */
  walk(start: Point, goal: Point): Point3 {
    return this.call('walk', { start, goal });
  }

  /** The level's own links, and those that were found. */
  links(): Link[] {
    return this.call('links');
  }

  /**
   * Changes the baked level, and adds any `triangles` in place of the change's `solid`. The run bakes it within its
   * planning budget as it advances, and then gives the note "level changed".
   */
  changeLevel(change: LevelChangeDef, triangles?: Triangles): void {
    withFiles(this.wasm, triangles ? { triangles } : {}, (places) => this.call('changeLevel', { change, ...places }));
  }

  /** Opens or shuts a door at once, locked or not. */
  openDoor(door: number, open = true): void {
    this.call('openDoor', { door, open });
  }

  /** Paths, sight and cover follow at once, and agents whose way is cut plan again. */
  addObstacle(obstacle: ObstacleDef): ObstacleId {
    return this.call('addObstacle', { obstacle });
  }

  setObstacle(id: ObstacleId, obstacle: ObstacleDef): void {
    this.call('setObstacle', { id, obstacle });
  }

  removeObstacle(id: ObstacleId): void {
    this.call('removeObstacle', { id });
  }

  /** Mud, darkness or a bridge, over the level's own areas. The last one added wins. */
  addArea(area: AreaDef): AreaId {
    return this.call('addArea', { area });
  }

  setArea(id: AreaId, area: AreaDef): void {
    this.call('setArea', { id, area });
  }

  removeArea(id: AreaId): void {
    this.call('removeArea', { id });
  }

  /** Replaces the threat: a key left out takes its default. */
  setThreat(index: number, threat: ThreatDef): void {
    this.call('setThreat', { index, threat });
  }

  removeThreat(index: number): void {
    this.call('removeThreat', { index });
  }

  /** Replaces the group's settings. Its kind and the size of its body cannot change. */
  setGroup(index: number, group: GroupSettings): void {
    this.call('setGroup', { index, group });
  }

  setOrder(index: number, order: OrderDef): void {
    this.call('setOrder', { index, order });
  }

  /** Puts an agent where the game says, as for a player. For the next step it gives way to nobody. */
  moveAgent(agent: number, position: Point, velocity: Flat = [0, 0]): void {
    this.call('moveAgent', { agent, position, velocity });
  }

  /** Stops the run from moving an agent along its link, so that the game can animate it and say how far it has come. */
  holdCrossing(agent: number, progress = 0): void {
    this.call('holdCrossing', { agent, progress });
  }

  /** Puts an agent at the far end of its link. */
  endCrossing(agent: number): void {
    this.call('endCrossing', { agent });
  }

  /** With `game`, read the agent's wanted velocity after each `advance`, and report where it went with `moveAgent`. */
  setMover(agent: number, mover: Mover): void {
    this.call('setMover', { agent, mover });
  }

  removeAgent(agent: number): void {
    this.call('removeAgent', { agent });
  }

  /** For a player. It holds while the agent's group is a flock or is idle. With no `look`, it looks ahead. */
  setStance(agent: number, posture: 'stand' | 'crouch', look?: Flat): void {
    this.call('setStance', { agent, posture, look });
  }

  /** It carries `radius` metres. Observers of `team` pay it no heed. */
  makeNoise(position: Point, radius?: number, team?: number): void {
    this.call('makeNoise', { position, radius, team });
  }

  /** A shot of the game's own. It suppresses those that it passes, but for `team`. The game says what it hits. */
  reportShot(from: Point, to: Point, team?: number): void {
    this.call('reportShot', { from, to, team });
  }

  setUserData(agent: number, userData: UserData | bigint): void {
    this.call('setUserData', { agent, userData: String(userData) });
  }

  private call<Answer>(name: string, argument?: object): Answer {
    if (this.session === NO_SESSION) throw new CoveyError('stale_id', 'the simulation has been disposed of');
    return call(this.wasm, this.session, name, argument);
  }
}
