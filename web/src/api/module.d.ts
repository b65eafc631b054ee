// What Emscripten builds. tools/build-package.ts puts it beside this API.
import type { WasmModule } from './engine.js';

export default function createModule(): Promise<WasmModule>;
