// The flock step in WebAssembly against the native step held to 128-bit vectors, each on one thread.
// Exits 1 if WebAssembly has less than half the speed.
import { execFileSync } from 'node:child_process';
import type { Flat, Scene } from '../src/api/index.js';
import { scratchFile } from './scratch.js';
import { Covey } from './built.js';
import { PROGRAM } from './paths.js';

const AGENTS = 100_000;
const SIDE = 1000; // metres
const SECONDS = 1.5;
const STEP = 0.05;
const ROUNDS = 3; // the quickest counts

const covey = await Covey.load();

// Both give milliseconds of processor time, which other programs disturb less than time on the clock.
function timeNative(file: string, seconds: number): number {
  const command = [PROGRAM, 'run', file, '--threads', '1', '--seconds', `${seconds}`];
  const env = { ...process.env, COVEY_SIMD: '128', TIMEFORMAT: '%U %S', LC_ALL: 'C' };
  const times = execFileSync('bash', ['-c', '{ time "$@" >/dev/null 2>&1; } 2>&1', 'bash', ...command], { env });
  const [user, system] = times.toString().split(' ').map(Number);
  return 1000 * (user! + system!);
}

function timeWasm(scene: Scene): number {
  const simulation = covey.open(scene);
  const before = process.cpuUsage();
  while (!simulation.finished) simulation.advance();
  const { user, system } = process.cpuUsage(before);
  simulation.dispose();
  return (user + system) / 1000;
}

console.log(`${AGENTS} agents; nanoseconds for each agent and step`);
for (const avoidance of [false, true]) {
  const bounds: [Flat, Flat] = [
    [0, 0],
    [SIDE, SIDE],
  ];
  const flock = { fill: { region: bounds, count: AGENTS }, avoidance, order: { type: 'roam' } } as const;
  const scene: Scene = { format: 1, seconds: SECONDS, step: STEP, level: { bounds }, groups: [flock] };
  const file = scratchFile('flock.json', scene);
  let [loading, running, wasm] = [Infinity, Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    loading = Math.min(loading, timeNative(file, 0));
    running = Math.min(running, timeNative(file, SECONDS));
    wasm = Math.min(wasm, timeWasm(scene));
  }
  const each = (time: number) => ((time * 1e6) / (AGENTS * (SECONDS / STEP))).toFixed(0);
  const share = (running - loading) / wasm;
  const title = avoidance ? 'with avoidance' : 'steering alone';
  console.log(
    `${title}: native ${each(running - loading)}, WebAssembly ${each(wasm)}, ${share.toFixed(2)} of the speed`,
  );
  if (share < 0.5) process.exitCode = 1;
}
