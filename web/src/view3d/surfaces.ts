// What each triangle of the level is. The shader colours it by this number.
import type { MarkName } from '../draw/marks.js';

export const SURFACES = ['floor', 'steep', 'solid', 'wall', 'lowWall', 'door', 'foliage'] as const satisfies MarkName[];

export type Surface = (typeof SURFACES)[number];
