// What the playground has open.
import type { LevelFileDef, LevelPartsDef, Scene, ShapeDef, Stage } from '../api/index.js';

/** A scene with any kind of level. */
export interface AnyScene extends Omit<Scene, 'level'> {
  level: LevelPartsDef & Partial<LevelFileDef> & { bounds?: Stage['bounds']; solid?: ShapeDef[] };
}

export type Change = (scene: AnyScene) => void;

export type LevelFiles = Record<string, Uint8Array>;

export interface Work {
  /** Starts its error messages, and names its file. */
  name: string;
  /** The scene's JSON. */
  text: string;
  /** Those that the scene names. A flat level is put inside the scene instead. */
  files: LevelFiles;
  /** The key of the example that it began as. */
  example?: string;
}

/** The group that the visitor steers, or -1. */
export function playerOf({ groups = [] }: AnyScene): number {
  return groups.findIndex(({ order }) => order?.type === 'follow');
}

/** A scene's agents are numbered through its groups. */
export function firstAgent({ groups }: Stage, group: number): number {
  return groups.slice(0, group).reduce((sum, { count }) => sum + count, 0);
}

export function groupOfAgent({ groups }: Stage, agent: number): number {
  let end = 0;
  return groups.findIndex(({ count }) => agent < (end += count));
}
