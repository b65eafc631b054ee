import { refuse } from './checks.js';
import type { CFunction } from './generated/exports.js';
import { memory } from './memory.js';

const forgotten = new FinalizationRegistry<[CFunction, number]>(([destroy, address]) => destroy(address));

/** An object in the module's memory. Dispose of handles in any order. Those that are forgotten are freed some time later. */
export abstract class Handle {
  /** @internal A copy of a map has its sight hook, so all that come of one map share this list. */
  sightHooks: unknown[] = [];
  private readonly callbacks = new Map<number, object | undefined>();

  /** @internal */
  constructor(
    private living: number,
    private readonly destroy: CFunction,
  ) {
    forgotten.register(this, [destroy, living], this);
  }

  /** @internal */
  get address(): number {
    return this.living || refuse(this.constructor.name, 'has been disposed of');
  }

  /** @internal In place of what was kept under that key. */
  keep(key: number, callbacks: object | undefined): void {
    this.callbacks.set(key, callbacks);
  }

  dispose(): void {
    const address = this.living;
    if (address === 0) return;
    this.living = 0;
    forgotten.unregister(this);
    const release = () => {
      this.destroy(address);
      this.callbacks.clear();
    };
    // Inside a callback, the call that is running may be using it.
    if (memory.depth > 0) memory.held.push({ depth: 1, value: this, release });
    else release();
  }
}

export function addressOf(handle: Handle, type: abstract new (address: number) => Handle, name: string): number {
  return handle instanceof type ? handle.address : refuse(name, `must be a ${type.name}`);
}
