// Hands files and triangles to the module as plain bytes, since JSON is too slow for a level's worth of them.
import { CoveyError, type WasmModule } from './engine.js';

/** In metres, with Y up. Ground is the side of a triangle from which its corners run anticlockwise. */
export interface Triangles {
  /** x, y and z for each vertex. */
  vertices: Float32Array | Float64Array;
  /** Three for each triangle. */
  indices: Uint16Array | Uint32Array;
}

/** What stands in for each file that a scene or a level names. A name matches with or without its folders. */
export type Files = Record<string, Uint8Array | Triangles>;

/** The address and the count of a file's bytes, or of coordinates and then of indices. web/wasm reads it. */
type Place = number[];

const MAX_BYTES = 2 ** 31;

/** Runs `use` with copies of the files in the module's memory, and then frees them. */
export function withFiles<Answer>(
  wasm: WasmModule,
  files: Files,
  use: (places: Record<string, Place>) => Answer,
): Answer {
  const addresses: number[] = [];
  const take = (bytes: number): number => {
    const address = bytes < MAX_BYTES ? wasm._malloc(Math.max(1, bytes)) : 0;
    if (address === 0) throw new CoveyError('bad_input', `there is no room for ${bytes} bytes`);
    addresses.push(address);
    return address;
  };
  const copyBytes = (bytes: Uint8Array): Place => {
    const address = take(bytes.length);
    wasm.HEAPU8.set(bytes, address);
    return [address, bytes.length];
  };
  const copyTriangles = ({ vertices, indices }: Triangles): Place => {
    if (!ArrayBuffer.isView(vertices) || !ArrayBuffer.isView(indices)) {
      throw new CoveyError('bad_input', 'triangles need `vertices` and `indices`, each a typed array');
    }
    const vertexBytes = vertices.length * Float64Array.BYTES_PER_ELEMENT;
    const address = take(vertexBytes + indices.length * Uint32Array.BYTES_PER_ELEMENT);
    new Float64Array(wasm.HEAPU8.buffer, address, vertices.length).set(vertices);
    new Uint32Array(wasm.HEAPU8.buffer, address + vertexBytes, indices.length).set(indices);
    return [address, vertices.length, address + vertexBytes, indices.length];
  };
  try {
    const copy = (file: Files[string]) => (file instanceof Uint8Array ? copyBytes(file) : copyTriangles(file));
    return use(Object.fromEntries(Object.entries(files).map(([name, file]) => [name, copy(file)])));
  } finally {
    for (const address of addresses) wasm._free(address);
  }
}
