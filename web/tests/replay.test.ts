import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import type { Scene } from '../src/api/scene.js';
import { PROGRAM } from '../tools/paths.js';
import { scratch, scratchFile } from '../tools/scratch.js';
import { clock, launch, picture, press, screenshot, text, until, visit } from './browser.js';
import { HOSTILE, yard } from './yard.js';

const browser = await launch();
after(() => browser.close());

function replay(scene: Scene, use: (page: Page) => Promise<void>): Promise<void> {
  const file = join(scratch, 'replay.html');
  execFileSync(PROGRAM, ['run', scratchFile('yard.json', scene), '--html', file]);
  const address = pathToFileURL(file).href;
  return visit(browser, address, async (page) => {
    await page.goto(address);
    await use(page);
  });
}

test('plays, pauses, steps and scrubs', () =>
  replay(yard(), async (page) => {
    const first = await picture(page);
    await press(page, 'Play');
    await until(
      () => clock(page),
      (time) => time >= 1,
    );
    await press(page, 'Pause');
    const paused = await picture(page);
    assert.notEqual(paused, first);
    assert.equal(await picture(page), paused);

    await page.getByLabel('Time').fill('8');
    await press(page, 'Step');
    assert.equal(await clock(page), 8.1);
    assert.notEqual(await picture(page), paused);
    await screenshot(page, 'replay');
    await page.getByLabel('Time').fill('0');
    assert.equal(await picture(page), first);
  }));

test('zooms by button and by key', () =>
  replay(yard(), async (page) => {
    const fitted = await picture(page);
    await press(page, 'Zoom in');
    const zoomed = await picture(page);
    assert.notEqual(zoomed, fitted);
    await page.locator('#view').press('0');
    assert.equal(await picture(page), fitted);
  }));

test('shows plans, reservations and sightings, each as a layer', () => {
  const scene = yard();
  scene.threats![0] = { position: [10, 15], fov: 360 };
  scene.groups![0]!.order = { type: 'hide' };
  return replay(scene, async (page) => {
    await page.getByLabel('Time').fill('1');
    assert.match(await text(page, 'groups'), /red squad of 2: .*2 seen/);
    for (const layer of ['Views', 'Plans', 'Reservations', 'Sightings', 'Cover', 'Mesh']) {
      const before = await picture(page);
      await page.getByLabel(layer).click();
      assert.notEqual(await picture(page), before, layer);
    }
  });
});

test('lists decisions with their reasons, and jumps to them', () => {
  const scene = yard();
  scene.threats![0]!.strength = 20;
  scene.groups![0]!.order = { type: 'attack', target: 'post', goal: [75, 25] };
  return replay(scene, async (page) => {
    const note = page.locator('#notes button').first();
    assert.match(await note.innerText(), /s red: (hold|fall back).*\w+.*strength 2 against/);
    assert.ok((await page.locator('.marks span').count()) > 0);
    await page.getByLabel('Time').fill('20');
    await note.click();
    assert.equal(await clock(page), parseFloat(await note.innerText()));
  });
});

test('keeps a name that is markup as text', () =>
  replay(yard(HOSTILE), async (page) => {
    assert.ok((await text(page, 'groups')).includes(HOSTILE));
    assert.equal(await text(page, 'description'), `About ${HOSTILE}.`);
    assert.equal(await page.locator('script').count(), 2);
    assert.equal(await page.locator('img').count(), 0);
  }));

test('thins the agents and the frames of a large run, and still reaches its end', () => {
  const bounds: Scene['level']['bounds'] = [
    [0, 0],
    [600, 600],
  ];
  const crowd = { fill: { region: bounds, count: 30_000 }, avoidance: false, order: { type: 'roam' } } as const;
  return replay({ format: 1, seconds: 15.1, step: 0.1, level: { bounds }, groups: [crowd] }, async (page) => {
    assert.match(await text(page, 'description'), /One agent in 2/);
    const { frames } = JSON.parse((await page.locator('#recording').textContent())!) as { frames: unknown[] };
    assert.equal(frames.length, 77);
    await page.getByLabel('Time').press('End');
    assert.equal(await clock(page), 15.1);
  });
});
