// Covey for Node and browsers.
import { call, NO_SESSION, type WasmModule } from './engine.js';
import { withFiles, type Files, type Triangles } from './files.js';
import createModule from './module.js';
import type { BakeDef, BodyDef, LevelDef, Scene, SolidScene } from './scene.js';
import { Simulation } from './simulation.js';

export * from './columns.js';
export { CoveyError, type ErrorCode } from './engine.js';
export type * from './queries.js';
export type * from './scene.js';
export * from './views.js';
export type { AreaId, ObstacleId, Simulation } from './simulation.js';
export type { Files, Triangles } from './files.js';

export interface OpenOptions {
  /** Starts each error message. */
  name?: string;
  /** In place of the scene's. */
  seed?: number;
  /** In place of the scene's. */
  seconds?: number;
  /** Each file that the scene names, in its level or its script, and those that they name. */
  files?: Files;
}

/** The keys of a scene's level that say how to bake it and what to put on it, and the body to bake it for. */
export interface BakeOptions extends BakeDef {
  body?: BodyDef;
}

export interface LevelOptions {
  /** Starts each error message. */
  name?: string;
  /** Metres in one of the file's units. */
  scale?: number;
  /** Tiled: the layers that hold the walls, separated by commas. */
  layer?: string;
  /** Those that the level names, such as its tilesets. */
  files?: Files;
}

/** What a level file offers to choose from. */
export interface LevelContents {
  format: 'moving_ai' | 'tiled' | 'geojson' | 'heightmap' | 'model';
  /** The layers of a Tiled map, or the named parts of a model. */
  parts: string[];
  /** The layers that were taken as walls. */
  chosen: string[];
  /** What was guessed or skipped. */
  notices: string[];
  /** Why it cannot be read until a choice is made. */
  problem: string | null;
}

export class Covey {
  private constructor(private readonly wasm: WasmModule) {}

  /** Compiles the WebAssembly. Each instance has a memory of its own. */
  static async load(): Promise<Covey> {
    return new Covey(await createModule());
  }

  /** Bakes a scene, given as an object or as the text of its file, and puts its run at time 0. */
  open(scene: Scene | SolidScene | string, { files = {}, ...options }: OpenOptions = {}): Simulation {
    const text = typeof scene === 'string' ? scene : JSON.stringify(scene);
    return new Simulation(this.wasm, this.callWithFiles('open', files, { ...options, text }));
  }

  /** Bakes 3D triangles, for queries. To put groups and threats on them, give them to `open` in `files`. */
  bake(triangles: Triangles, { body, ...level }: BakeOptions = {}): Simulation {
    return this.open(
      { format: 1, body, level: { ...level, file: 'triangles' } },
      { name: 'bake', files: { triangles } },
    );
  }

  /** Turns the text of a Moving AI map, a Tiled map or GeoJSON into the `level` of a scene. */
  readLevel(text: string, { files = {}, ...options }: LevelOptions = {}): LevelDef {
    return JSON.parse(this.callWithFiles('readLevel', files, { ...options, text })) as LevelDef;
  }

  /** Reads the level file `name` among the `files`, and bakes nothing. */
  describeLevel(name: string, files: Files): LevelContents {
    return this.callWithFiles('describeLevel', files, { name });
  }

  private callWithFiles<Answer>(name: string, files: Files, argument: object): Answer {
    return withFiles(this.wasm, files, (places) => call(this.wasm, NO_SESSION, name, { ...argument, files: places }));
  }
}
