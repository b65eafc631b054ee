// What there is to draw. src/io/replay writes these forms. Points are [x, z], to a centimetre, and their heights have keys
// of their own. A height that is left out is 0.
import type { Column, PointColumns } from './columns.js';

export type Flat = [x: number, z: number];
export type Point3 = [x: number, y: number, z: number];
export type Gait = 'run' | 'walk' | 'crouch';
export type Force = 'cohesion' | 'alignment' | 'separation' | 'obstacles' | 'goal';
export type ObstacleKind = 'wall' | 'foliage' | 'water';
export type LinkKind = 'jump' | 'ladder' | 'door' | 'drop' | 'vault' | 'climb';

export interface ObstacleView {
  /** The outline, then any holes. */
  rings: Flat[][];
  kind: ObstacleKind;
  height: number;
  /** The height of its foot. With none, it stands on the ground or the terrain. */
  base?: number;
  /** A change to the level has taken it away. */
  removed?: true;
}

export interface AreaView {
  rings: Flat[][];
  speed: number;
  visibility: number;
  danger: number;
  bridge: boolean;
  /** It covers only floors between these heights. Null is no limit. */
  bottom: number | null;
  top: number | null;
}

export interface TerrainView {
  /** Samples along x and z. Those at the corners lie on the corners of the bounds. */
  columns: number;
  rows: number;
  /** Row by row, in centimetres. */
  heights: Column;
  /** For each cell: bit 0 if its triangle on the side of +x is too steep to walk on, and bit 1 for the other. */
  closed: Column;
}

export interface SightView {
  fov: number;
  range: number;
  /** Within this distance it sees all round. */
  awareness: number;
}

export interface ThreatView extends SightView {
  name: string;
  eyeHeight: number;
  /** Its whole round, or empty. */
  patrol: Flat[];
  patrolHeights: number[];
}

export interface GroupView {
  name: string;
  kind: 'flock' | 'squad';
  /** Agents are numbered through the groups, in order. */
  count: number;
  /** The type of its order. */
  order: string;
  team: number;
  radius: number;
  standHeight: number;
  crouchHeight: number;
  flies: boolean;
  /** The top of a flyer's band of heights. */
  ceiling: number;
  /** Its members notice those of other teams, as guards do. */
  observes: boolean;
  view: SightView;
  sensors: { angle: number; radius: number }[];
  goals: Flat[];
  goalHeights: number[];
  within: number;
  /** Its first sensor, its weights, its caution and its variety, with the defaults filled in. */
  settings: Record<'angle' | 'radius' | Force | 'caution' | 'variety', number>;
}

/** All that stays the same until the scene or its level is changed. */
export interface Stage {
  source: string;
  description: string;
  bounds: [Flat, Flat];
  /** False for terrain and 3D levels. */
  flat: boolean;
  standHeight: number;
  crouchHeight: number;
  obstacles: ObstacleView[];
  areas: AreaView[];
  /** Those that were found too. */
  links: [Flat, Flat][];
  /** One for each link. */
  linkKinds: LinkKind[];
  linkDetails: { heights: [number, number]; twoWay: boolean; enabled: boolean }[];
  doors: [Flat, Flat][];
  /** One for each door: the heights of its feet, and its own. */
  doorDetails: { heights: [number, number]; height: number }[];
  /** For the first group's body. Empty past 200,000 triangles. */
  mesh: { vertices: Point3[]; triangles: [number, number, number][] };
  cover: { from: Flat; to: Flat; low: boolean; heights?: [number, number] }[];
  /** The vertices of a 3D level, and three `corners` for each of its triangles. */
  solid: (PointColumns & { corners: Column }) | null;
  terrain: TerrainView | null;
  /** A sentence for each part that is too large to be given whole. */
  omissions: string[];
  threats: ThreatView[];
  groups: GroupView[];
}

export interface ThreatPose {
  at: Flat;
  y: number;
  facing: Flat;
}

/** A threat or an agent, by its number. */
export type ActorView = { threat: number; agent?: undefined } | { agent: number; threat?: undefined };

export type PlanStep = [x: number, z: number, gait: Gait, wait: number];

export interface MemberView {
  agent: number;
  activity: 'halted' | 'moving' | 'waiting' | 'hiding' | 'watching' | 'firing' | 'exposed';
  reservation: Flat | null;
  reservationHeight?: number;
  /** Where its fire goes. */
  target: Flat | null;
  firesAt?: ActorView;
  /** Why it changes its place in a fight. */
  manoeuvre?: string;
  suppression?: number;
  plan: PlanStep[];
  planHeights?: number[];
}

export interface SquadView {
  group: number;
  decision: string;
  /** Empty until the squad has judged. */
  reason: string;
  own: number;
  enemy: number;
  members: MemberView[];
  sightings: { from: Flat; agent: number; aim: number }[];
}

export interface SightingView {
  by: ActorView;
  /** Who is seen. */
  agent: number;
  /** From 0 to 1. Given if the one who is seen is in a squad. */
  aim?: number;
  /** From 0 to 1. Given if the one who sees observes. */
  awareness?: number;
}

/** An agent that observes, or that is a threat to other teams. */
export interface WatcherView {
  agent: number;
  look: Flat;
  /** Of a guard. */
  state?: string;
  /** Of one that observes: each agent that it is aware of or remembers. */
  knows?: { agent: number; awareness: number; visible: boolean; lastAt: Point3 | null }[];
}

/** Where a squad of guards believes its lost intruder can be, as cells of this `side`. */
export interface BeliefView extends PointColumns {
  group: number;
  side: number;
  /** In proportion to each cell's chance. The greatest is 4,095. */
  weights: Column;
}

/** Threats, squads and observers at one time. A threat that is gone is null. */
export interface Moment {
  time: number;
  threats: (ThreatPose | null)[];
  /** The members that each group has now. */
  counts: (number | null)[];
  squads: SquadView[];
  sightings: SightingView[];
  watchers: WatcherView[];
  beliefs: BeliefView[];
  /** Places in the stage's `doors`. */
  openDoors: number[];
}

/** Something that happened. */
export interface Note {
  time: number;
  /** That of a trace's event, or else `noise`, `reported_shot` or, in a replay, `rewound`. */
  type: string;
  title: string;
  reason: string;
  group: number | null;
  threat: number | null;
  odds?: [own: number, enemy: number];
  /** As in a trace. */
  agent?: number;
  other?: number;
  /** Where it happened, unless the agent is gone. */
  at?: Point3;
  /** What was noticed, or shot at. */
  toward?: Point3;
  /** Of a noise. */
  radius?: number;
  /** That a shot hits. */
  chance?: number;
  /** How many members of a flock it stands for. */
  count?: number;
  routine?: true;
}

/** Bits of an agent's flags. The two lowest hold its gait: 0 run, 1 walk, 2 crouch. */
export const AgentFlag = { crouched: 2, leader: 4, arrived: 8, alive: 16, aloft: 32 } as const;

/** Every agent's pose, in the scene's order. */
export interface Poses {
  /** x, y and z for each agent. */
  positions: Float32Array;
  /** x and z for each agent, of length 1. */
  headings: Float32Array;
  flags: Uint8Array;
}

/** The poses of a run that is under way. A recording keeps no velocities. */
export interface LivePoses extends Poses {
  /** x and z for each agent, in metres a second. */
  velocities: Float32Array;
  /** Likewise: what the last step chose for each agent, after avoidance. */
  wantedVelocities: Float32Array;
}
