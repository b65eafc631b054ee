// COVEY_SCENES names another folder of scenes to compare on.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inProject, PROGRAM } from '../../tools/paths.js';
import { scratch } from '../../tools/scratch.js';

const folder = process.env.COVEY_SCENES ?? inProject('examples/scenes');
const scenes = readdirSync(folder).filter((name) => {
  if (!name.endsWith('.json')) return false;
  const { level } = JSON.parse(readFileSync(join(folder, name), 'utf8')) as { level?: object };
  return level && 'bounds' in level;
});
assert.ok(scenes.length > 0);

for (const name of scenes) {
  test(`${name} gives the same trace as the native program`, () => {
    const [native, wasm] = [join(scratch, 'native.jsonl'), join(scratch, 'wasm.jsonl')];
    execFileSync(PROGRAM, ['run', join(folder, name), '--trace', native], { stdio: 'pipe' });
    execFileSync(process.execPath, [inProject('examples/node/run.mjs'), join(folder, name), wasm]);
    assert.ok(readFileSync(wasm).equals(readFileSync(native)));
  });
}
