// The scene format, as in a scene's file. Units are metres, seconds and degrees. A key left out takes its default.
import type { Flat, LinkKind, ObstacleKind, Point3 } from './views.js';

/** `[x, z]` is on the ground. */
export type Point = Flat | Point3;

/** 64 bits that Covey only carries. Write one above 2^53 as its digits in quotes. */
export type UserData = number | string;

export interface ObstacleDef {
  polygon: Flat[];
  holes?: Flat[][];
  height?: number;
  kind?: ObstacleKind;
  base?: number;
  user_data?: UserData;
}

export interface AreaDef {
  polygon: Flat[];
  holes?: Flat[][];
  speed?: number;
  visibility?: number;
  danger?: number;
  tags?: number[];
  bridge?: boolean;
  bottom?: number;
  top?: number;
  user_data?: UserData;
}

export interface LinkDef {
  from: Point;
  to: Point;
  two_way?: boolean;
  seconds?: number;
  kind?: LinkKind;
  tags?: number[];
  enabled?: boolean;
  /** How many agents may be on it at once, or 0 for any number. */
  capacity?: number;
  arc_height?: number;
  user_data?: UserData;
}

export interface DoorDef {
  from: Point;
  to: Point;
  height?: number;
  seconds?: number;
  shut_after?: number;
  tags?: number[];
  open?: boolean;
  locked?: boolean;
  user_data?: UserData;
}

/** What a body can do where the ground ends. A kind of link whose limit is left out is not looked for. */
export interface LinkLimitsDef {
  max_drop?: number;
  max_jump?: number;
  max_vault?: number;
  max_climb?: number;
  spacing?: number;
  tags?: number[];
}

/** What any level may hold besides its ground. */
export interface LevelPartsDef {
  obstacles?: ObstacleDef[];
  areas?: AreaDef[];
  links?: LinkDef[];
  doors?: DoorDef[];
  found_links?: LinkLimitsDef;
}

export interface LevelDef extends LevelPartsDef {
  bounds: [Flat, Flat];
}

export type ShapeDef =
  | { box: [least: Point3, greatest: Point3] }
  | { stairs: { from: Point3; to: Point3; width?: number; steps?: number } }
  | { mesh: { vertices: Point3[]; triangles: [number, number, number][] } };

export interface BakeDef extends LevelPartsDef {
  max_slope?: number;
  /** What is left out is worked out from the body. */
  recast?: { max_step?: number; headroom?: number; cell_size?: number; cell_height?: number };
}

/** How to read a level's file. */
export interface LevelFileDef {
  file: string;
  scale?: number;
  height_scale?: number;
  up?: 'y' | 'z';
  layer?: string;
  nodes?: string;
  skip_nodes?: string;
  navmesh?: boolean;
  raw_width?: number;
  big_endian?: boolean;
}

/** A level of 3D shapes, or of what the option `files` gives for `file`. */
export type SolidLevelDef = BakeDef &
  ({ solid: ShapeDef[]; bounds?: [Flat, Flat] } | (LevelFileDef & { solid?: ShapeDef[] }));

export interface LevelChangeDef {
  /** The triangles that lie wholly inside it are removed. */
  box?: [least: Point3, greatest: Point3];
  /** These are added. */
  solid?: ShapeDef[];
  /** Places in the level's `obstacles`. */
  removed_obstacles?: number[];
  user_data?: UserData;
}

export type ScriptEntryDef = { time: number } & (
  | { change: LevelChangeDef & { file?: string } }
  | { open_door: number }
  | { shut_door: number }
  | { noise: { position: Point; radius?: number; door_loss?: number; team?: number } }
);

export interface BodyDef {
  radius?: number;
  stand_height?: number;
  crouch_height?: number;
  walk_speed?: number;
  run_speed?: number;
  crouch_speed?: number;
  rise_time?: number;
  stamina?: number;
  recovery?: number;
  visibility?: number;
}

export interface WeaponDef {
  fov?: number;
  range?: number;
  awareness?: number;
  hearing?: number;
  aim_time?: number;
  forget_time?: number;
  hit_rate?: number;
  strength?: number;
}

export interface ThreatDef extends WeaponDef {
  name?: string;
  position: Point;
  facing?: Flat;
  eye_height?: number;
  patrol?: { points: Point[]; speed?: number };
  sweep?: { angle: number; period?: number };
  user_data?: UserData;
}

/** With `land`, a flock that flies comes down and carries the order out on foot. */
export type OrderDef = OrderKeys & { land?: boolean };

type OrderKeys =
  | { type: 'idle' | 'roam' | 'wander' | 'hide' }
  | ({ type: 'move'; within?: number; exit?: boolean } & ({ goal: Point } | { goals: Point[] }))
  | { type: 'follow'; points: Point[] }
  | { type: 'guard'; points?: Point[]; facing?: Flat }
  | { type: 'chase' | 'intercept' | 'engage'; target: string }
  | { type: 'seek'; goal: Point }
  | { type: 'flee'; goal: Point; reach?: number }
  | { type: 'evade'; target: string; reach?: number }
  | { type: 'attack'; target: string; goal: Point; reach?: number; within?: number };

export interface TacticsDef {
  formation?: 'column' | 'line' | 'wedge' | 'slots';
  slots?: Flat[];
  spacing?: number;
  replan_seconds?: number;
  odds?: number;
  bounding?: boolean;
  covering_fire?: boolean;
  pincer?: boolean;
  omniscient?: boolean;
  memory_seconds?: number;
}

export interface SensesDef {
  notice_seconds?: number;
  fade_seconds?: number;
  suspicion?: number;
  lose_seconds?: number;
  memory_seconds?: number;
  tell_seconds?: number;
  tell_range?: number;
  noise_factor?: number;
  far_factor?: number;
  edge_factor?: number;
  crouch_factor?: number;
  still_factor?: number;
  run_factor?: number;
}

export interface GuardingDef {
  pause_seconds?: number;
  look_seconds?: number;
  inspect_seconds?: number;
  alarm_seconds?: number;
  search_seconds?: number;
  search_range?: number;
  catch_distance?: number;
  alertness?: number;
  investigators?: number;
  search_gait?: 'run' | 'walk' | 'crouch';
  cuts_off?: boolean;
}

export interface FightingDef {
  shot_seconds?: number;
  burst_seconds?: number;
  duck_seconds?: number;
  strike_seconds?: number;
  preferred_range?: number;
  cover_factor?: number;
  suppression?: number;
  noise_radius?: number;
  flanks?: boolean;
}

export interface FlightDef {
  low?: number;
  high?: number;
  climb?: number;
  follows_ground?: boolean;
  least_speed?: number;
  surface?: number;
  scare_distance?: number;
  calm_seconds?: number;
}

export interface GroupSettings {
  name?: string;
  kind?: 'flock' | 'squad';
  body?: BodyDef;
  speed?: number;
  caution?: number;
  variety?: number;
  forbidden?: number[];
  costs?: { tags: number[]; factor: number }[];
  sensors?: { angle?: number; radius?: number }[];
  walls_block_sensors?: boolean;
  weights?: { cohesion?: number; alignment?: number; separation?: number; obstacles?: number; goal?: number };
  cohesion_scale?: number;
  drop_back?: number;
  turn_rate?: number;
  acceleration?: number;
  avoidance?: boolean;
  priority?: number;
  time_gap?: number;
  holds_ground?: boolean;
  turning_radius?: number;
  tactics?: TacticsDef;
  team?: number;
  weapon?: WeaponDef;
  observes?: boolean;
  senses?: SensesDef;
  guarding?: GuardingDef;
  fighting?: FightingDef;
  flight?: FlightDef;
  planning_priority?: number;
  user_data?: UserData;
}

export interface GroupDef extends GroupSettings {
  members?: Point[];
  fill?: { region: [Flat, Flat]; count: number };
  /** One for each member, those of `fill` last. */
  member_user_data?: UserData[];
  order?: OrderDef;
}

export interface Scene {
  format: 1;
  description?: string;
  seconds?: number;
  step?: number;
  seed?: number;
  hits?: boolean;
  planning_work?: number;
  parallel_searches?: number;
  level: LevelDef;
  body?: BodyDef;
  threats?: ThreatDef[];
  groups?: GroupDef[];
  script?: ScriptEntryDef[];
}

export interface SolidScene extends Omit<Scene, 'level'> {
  level: SolidLevelDef;
}
