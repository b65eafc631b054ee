// Hands triangles to the module as plain numbers, since JSON is too slow for a level's worth of them.
import { CoveyError, type WasmModule } from './engine.js';

/** In metres, with Y up. Ground is the side of a triangle from which its corners run anticlockwise. */
export interface Triangles {
  /** x, y and z for each vertex. */
  vertices: Float32Array | Float64Array;
  /** Three for each triangle. */
  indices: Uint16Array | Uint32Array;
}

/** The address and the count of the coordinates, then those of the indices. web/wasm/triangles.cpp reads it. */
type Place = [number, number, number, number];

const MAX_BYTES = 2 ** 31;

/** Runs `use`, which may copy triangles into the module's memory, and then frees the copies. */
export function withTriangles<Answer>(
  wasm: WasmModule,
  use: (copy: (triangles: Triangles) => Place) => Answer,
): Answer {
  const addresses: number[] = [];
  const copy = ({ vertices, indices }: Triangles): Place => {
    if (!ArrayBuffer.isView(vertices) || !ArrayBuffer.isView(indices)) {
      throw new CoveyError('bad_input', 'triangles need `vertices` and `indices`, each a typed array');
    }
    const vertexBytes = vertices.length * Float64Array.BYTES_PER_ELEMENT;
    const bytes = vertexBytes + indices.length * Uint32Array.BYTES_PER_ELEMENT;
    const address = bytes < MAX_BYTES ? wasm._malloc(bytes) : 0;
    if (address === 0) throw new CoveyError('bad_input', `there is no room for ${bytes} bytes of triangles`);
    addresses.push(address);
    new Float64Array(wasm.HEAPU8.buffer, address, vertices.length).set(vertices);
    new Uint32Array(wasm.HEAPU8.buffer, address + vertexBytes, indices.length).set(indices);
    return [address, vertices.length, address + vertexBytes, indices.length];
  };
  try {
    return use(copy);
  } finally {
    for (const address of addresses) wasm._free(address);
  }
}
