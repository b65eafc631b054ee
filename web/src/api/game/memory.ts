// The module's memory: room for the arguments of calls, and how lists and text lie in it.
import { CoveyError, type ErrorCode, type WasmModule } from '../engine.js';
import { refuse } from './checks.js';
import type { CFunctions } from './generated/exports.js';

export interface GameModule extends WasmModule, CFunctions {
  addFunction(callback: (...numbers: number[]) => number, signature: string): number;
  stringToUTF8(text: string, address: number, room: number): void;
}

type Numbers = Uint8Array | Uint32Array | Float32Array | Float64Array;
interface NumbersType<List> {
  new (buffer: ArrayBufferLike, address: number, length: number): List;
  BYTES_PER_ELEMENT: number;
}

const STACK_BYTES = 1 << 18;
const ERROR_BYTES = 512;
const MAX_BYTES = 2 ** 31;
const CODES: ErrorCode[] = ['bad_input', 'stale_id', 'off_mesh', 'no_route', 'file', 'not_loaded'];

class Memory {
  wasm!: GameModule;
  error = 0;
  store = 0;
  /** What lasts until the call that made it ends, each with that call's depth. A callback may start another call. */
  readonly held: { depth: number; value: object; release?: () => void }[] = [];
  depth = 0;
  private bytes: Uint8Array | undefined;
  private data!: DataView;
  private top = 0;
  private end = 0;
  private readonly tops: number[] = [];
  private deferred: { error: unknown } | undefined;
  private readonly staticTexts = new Map<number, string>();

  attach(wasm: GameModule): void {
    this.wasm = wasm;
    this.error = wasm._malloc(ERROR_BYTES);
    this.top = wasm._malloc(STACK_BYTES);
    this.end = this.top + STACK_BYTES;
    this.check(wasm._covey_store_create(this.top, this.error));
    this.store = this.view.getUint32(this.top, true);
  }

  /** The buffer is replaced when the memory grows, so do not keep this across a call or a `take`. */
  get view(): DataView {
    if (this.bytes !== this.wasm.HEAPU8) {
      this.bytes = this.wasm.HEAPU8;
      this.data = new DataView(this.bytes.buffer);
    }
    return this.data;
  }

  /** Starts a call, and returns its depth. */
  enter(): number {
    if (!this.store) throw new CoveyError('bad_input', 'call `await init()` first');
    this.tops[++this.depth] = this.top;
    return this.depth;
  }

  leave(depth: number): void {
    this.top = this.tops[depth]!;
    this.depth = depth - 1;
    for (let i = this.held.length - 1; i >= 0; --i) {
      if (this.held[i]!.depth >= depth) this.held.splice(i, 1)[0]!.release?.();
    }
  }

  /** Zeros that last until the call ends. */
  take(bytes: number): number {
    let address = this.top;
    if (bytes <= this.end - this.top) {
      this.top += (bytes + 7) & ~7;
    } else {
      address = this.takeLarge(bytes);
    }
    this.clear(address, bytes);
    return address;
  }

  private takeLarge(bytes: number): number {
    const address = bytes < MAX_BYTES ? this.wasm._malloc(bytes) : 0;
    if (address === 0) throw new CoveyError('bad_input', `there is no room for ${bytes} bytes of arguments`);
    this.held.push({ depth: this.depth, value: this, release: () => this.wasm._free(address) });
    return address;
  }

  clear(address: number, bytes: number): void {
    this.wasm.HEAPU8.fill(0, address, address + bytes);
  }

  check(status: number): void {
    if (status === 0) return;
    const message = this.wasm.UTF8ToString(this.error + 4);
    this.throwAnyDeferred();
    throw new CoveyError(CODES[status - 1]!, message);
  }

  /** An exception may not pass through the library, so the first one from a callback waits for the call to return. */
  defer(error: unknown): void {
    this.deferred ??= { error };
  }

  throwAnyDeferred(): void {
    if (!this.deferred || this.depth > 1) return;
    const { error } = this.deferred;
    this.deferred = undefined;
    throw error;
  }

  /** Exact up to 2^53. The greatest value, which means no limit, is Infinity. */
  readLong(at: number): number {
    const low = this.view.getUint32(at, true);
    const high = this.view.getUint32(at + 4, true);
    return (low & high) === -1 ? Infinity : high * 2 ** 32 + low;
  }

  writeLong(at: number, value: number, name: string): void {
    if (value !== Infinity && !(Number.isSafeInteger(value) && value >= 0)) {
      refuse(name, `must be a whole number from 0 to 2^53 - 1, or Infinity, not ${value}`);
    }
    this.view.setUint32(at, value === Infinity ? -1 : value, true);
    this.view.setUint32(at + 4, value === Infinity ? -1 : value / 2 ** 32, true);
  }

  readText(at: number): string {
    return this.wasm.UTF8ToString(this.view.getUint32(at, true));
  }

  readStaticText(at: number): string {
    const address = this.view.getUint32(at, true);
    if (!this.staticTexts.has(address)) this.staticTexts.set(address, this.readText(at));
    return this.staticTexts.get(address)!;
  }

  writeText(at: number, text: string): void {
    const room = 3 * text.length + 1;
    const address = this.take(room);
    this.wasm.stringToUTF8(text, address, room);
    this.view.setUint32(at, address, true);
  }

  /** Reuses the items of `into`. */
  readList<Item>(at: number, stride: number, read: (at: number, into?: Item) => Item, into: Item[] = []): Item[] {
    const items = this.view.getUint32(at, true);
    const count = this.view.getUint32(at + 4, true);
    for (let i = 0; i < count; ++i) into[i] = read(items + i * stride, into[i]);
    into.length = count;
    return into;
  }

  writeList<Item>(
    at: number,
    list: readonly Item[],
    stride: number,
    fill: (at: number, item: Item, name: string) => void,
    name: string,
  ): void {
    if (typeof list?.length !== 'number') refuse(name, 'must be a list');
    const items = this.startList(at, list.length, stride);
    for (let i = 0; i < list.length; ++i) fill(items + i * stride, list[i]!, name);
  }

  /** A copy. Each of the list's items is `width` numbers. */
  readNumbers<List extends Numbers>(at: number, type: NumbersType<List>, width: number): List {
    const length = this.view.getUint32(at + 4, true) * width;
    return new type(this.view.buffer, this.view.getUint32(at, true), length).slice() as List;
  }

  writeNumbers(at: number, list: ArrayLike<number>, type: NumbersType<Numbers>, width: number, name: string): void {
    if (list?.length % width !== 0) refuse(name, `must be a list of numbers whose length is a multiple of ${width}`);
    const items = this.startList(at, list.length / width, width * type.BYTES_PER_ELEMENT);
    new type(this.view.buffer, items, list.length).set(list);
  }

  private startList(at: number, count: number, stride: number): number {
    const items = this.take(count * stride);
    this.view.setUint32(at, items, true);
    this.view.setUint32(at + 4, count, true);
    return items;
  }
}

export const memory = new Memory();
