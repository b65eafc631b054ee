// A replay that `covey/game` records, in a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import type * as Game from '../../src/api/game/index.js';
import { inWeb } from '../../tools/paths.js';
import { scratchFile } from '../../tools/scratch.js';
import { launch, text, visit } from '../browser.js';

const { init, NavMap, ReplayRecorder, World } = (await import(inWeb('dist/package/game/index.js'))) as typeof Game;
await init();

test('a world is recorded as a page that plays', async () => {
  const world = World.create(NavMap.bake({ bounds: { min: { x: 0, z: 0 }, max: { x: 40, z: 20 } } }));
  world.addGroup({ name: 'walker' }, [{ x: 5, y: 0, z: 10 }], { type: 'move', goal: { x: 35, y: 0, z: 10 } });
  const recorder = ReplayRecorder.create({ title: 'From a game' });
  for (let step = 0; step < 200; step++) {
    world.step(0.05);
    recorder.record(world);
  }
  const address = pathToFileURL(scratchFile('game.html', new TextDecoder().decode(recorder.page()))).href;
  const browser = await launch();
  await visit(browser, address, async (page) => {
    await page.goto(address);
    await page.getByLabel('Routine ones too').check();
    assert.equal(await page.title(), 'Covey replay: From a game');
    assert.match(await text(page, 'notes'), /s walker #0 arrived/);
  }).finally(() => browser.close());
});
