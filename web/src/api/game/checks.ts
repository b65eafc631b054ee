// Refuses what would otherwise turn into a wrong number without a word. The library checks the rest.
import { CoveyError } from '../engine.js';

/** The numbers of a list of points or triangles, one after another. */
export type Packed = Float32Array | Float64Array | Uint16Array | Uint32Array;
export const isPacked = (list: unknown): list is Packed => ArrayBuffer.isView(list);

/** A definition that is all defaults. */
export const NOTHING = Object.freeze({});

export function refuse(name: string, cause: string): never {
  throw new CoveyError('bad_input', `${name}: ${cause}`);
}

export function checkObject(value: unknown, name: string, keys?: Set<string>): void {
  if (typeof value !== 'object' || value === null) refuse(name, `must be an object, not ${String(value)}`);
  if (!keys) return;
  for (const key in value) {
    if (!keys.has(key)) refuse(name, `has no "${key}"; it has ${[...keys].join(', ')}`);
  }
}

/** One of 32 bits. */
export function whole(value: number, least: number, name: string): number {
  if (Number.isInteger(value) && value >= least && value < least + 2 ** 32) return value;
  return refuse(name, `must be a whole number from ${least} to ${least + 2 ** 32 - 1}, not ${value}`);
}

export function numberOfWord(word: string, words: readonly string[], name: string): number {
  const number = words.indexOf(word);
  return number >= 0 ? number : refuse(name, `is "${word}", but must be one of ${words.join(', ')}`);
}
