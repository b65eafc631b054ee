// `covey/game`: the whole C API, for a game's own loop.
import createModule from '../module.js';
import { memory, type GameModule } from './memory.js';

export { CoveyError, type ErrorCode } from '../engine.js';
export type { Packed } from './checks.js';
export * from './generated/calls.js';
export type * from './generated/types.js';

/** As a height: on the lowest floor at that spot. */
export const ON_GROUND = -1e9;
/** As a link's capacity: no limit. */
export const ANY_NUMBER = 2 ** 32 - 1;

let loading: Promise<void> | undefined;

/** Compiles the WebAssembly. Await it before anything else. Further calls cost nothing. */
export function init(): Promise<void> {
  return (loading ??= createModule().then((wasm) => memory.attach(wasm as GameModule)));
}
