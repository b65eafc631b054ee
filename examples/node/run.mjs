// Runs a scene in WebAssembly, and writes the same trace as `covey run SCENE --trace TRACE`.
// Build the package first with `web/build.sh`. In a project that has installed it, import from 'covey'.
import { readFileSync, writeFileSync } from 'node:fs';
import { Covey } from '../../web/dist/package/index.js';

const [scene, trace] = process.argv.slice(2);
if (!trace) {
  console.error('usage: node examples/node/run.mjs SCENE TRACE');
  process.exit(2);
}

function* traceLines(simulation) {
  yield simulation.traceHeader();
  yield simulation.traceFrame();
  while (!simulation.finished) {
    simulation.advance();
    yield simulation.traceFrame();
  }
}

try {
  const covey = await Covey.load();
  const simulation = covey.open(readFileSync(scene, 'utf8'), { name: scene });
  writeFileSync(trace, Buffer.concat(Array.from(traceLines(simulation), (line) => Buffer.from(line))));
} catch (error) {
  console.error(error.message);
  process.exit(2);
}
