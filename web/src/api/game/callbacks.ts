// Leads from the `user` of a C callback to functions. The module holds only a number, and the handle that stores the
// callback holds the functions, so both can be collected.
import { refuse } from './checks.js';
import { memory } from './memory.js';

/** The functions that share one `user`, by the name of their type. */
type Functions = Record<string, unknown>;

const byNumber = new Map<number, WeakRef<Functions>>();
const collected = new FinalizationRegistry<number>((number) => byNumber.delete(number));
let lastNumber = 0;

/** What the module calls for every callback of one type. */
export class Entry {
  private added = 0;

  constructor(
    readonly type: string,
    private readonly signature: string,
    private readonly call: (...numbers: number[]) => number,
  ) {}

  get address(): number {
    return (this.added ||= memory.wasm.addFunction(this.call, this.signature));
  }
}

export function findCallback<Callback>(user: number, type: string): Callback | undefined {
  return byNumber.get(user)?.deref()?.[type] as Callback | undefined;
}

export function callbackAt<Callback>(userAt: number, type: string): Callback | undefined {
  return findCallback(memory.view.getUint32(userAt, true), type);
}

export function writeCallback(at: number, userAt: number, entry: Entry, callback: unknown): void {
  if (typeof callback !== 'function') refuse(entry.type, 'must be a function');
  let functions = byNumber.get(memory.view.getUint32(userAt, true))?.deref();
  if (!functions) {
    functions = {};
    byNumber.set(++lastNumber, new WeakRef(functions));
    collected.register(functions, lastNumber);
    memory.held.push({ depth: memory.depth, value: functions });
    memory.view.setUint32(userAt, lastNumber, true);
  }
  functions[entry.type] = callback;
  memory.view.setUint32(at, entry.address, true);
}

/** What a handle must keep, if the call at this depth has stored callbacks in it. */
export function callbacksOfCall(depth: number): object | undefined {
  if (memory.held.length === 0) return undefined;
  return heldAt(depth);
}

const heldAt = (depth: number) => memory.held.filter((each) => each.depth === depth).map((each) => each.value);
