// Work is never lost, undo takes back one edit, and the controls work at once.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import type { Scene } from '../../src/api/index.js';
import { PROGRAM } from '../../tools/paths.js';
import { scratchFile } from '../../tools/scratch.js';
import { position, press, seek, text, until } from '../browser.js';
import { coloursAt, fittedPlan } from '../pixels.js';
import { square, yard } from '../yard.js';
import {
  choose,
  example,
  hasOpened,
  inYard,
  isOpen,
  load,
  playground,
  runTo,
  saved,
  shown,
  SITE,
  stroke,
  things,
  useTool,
} from './site.js';

const { bounds } = yard().level;
const sceneOf = async (page: Page) => JSON.parse(await saved(page)) as Scene;
const addressIs = (page: Page, pattern: RegExp) =>
  until(
    () => page.evaluate<string>('location.hash'),
    (hash) => pattern.test(hash),
  );
const lists = (page: Page, name: string) =>
  until(
    () => things(page),
    (all) => all.includes(name),
  );
const isAt = (page: Page, x: number) =>
  until(
    () => position(page),
    (at) => Math.abs(at[0]! - x) < 0.3,
  );

test('an edit outlives a reload and a visit to another scene, and the example stays as it was', () =>
  playground('#ambush', async (page) => {
    await useTool(page, 'Guard');
    await stroke(page, example('ambush').level.bounds, [20, 10]);
    await addressIs(page, /own=/);
    await page.reload();
    await lists(page, 'guard 1');
    const gallery = page.getByLabel('Scene', { exact: true });
    const own = await gallery.inputValue();
    await gallery.selectOption('ambush');
    await until(
      () => things(page),
      (all) => !all.includes('guard 1'),
    );
    await gallery.selectOption(own);
    await lists(page, 'guard 1');
  }));

test('an opened file outlives a reload', () =>
  inYard(async (page) => {
    await addressIs(page, /own=/);
    await page.reload();
    await isOpen(page);
    assert.equal(await text(page, 'description'), yard().description);
  }));

test('a link is of the scene as it is, and goes away with the next edit', () =>
  inYard(async (page) => {
    for (const [from, to] of [
      [75, 20],
      [20, 60],
    ] as const) {
      await stroke(page, bounds, [from, from === 75 ? 25 : 45], [to, 45]);
      await isAt(page, to);
      assert.ok(await page.locator('#link').isHidden());
      await press(page, 'Share');
      await page.locator('#link').waitFor();
      await playground((await page.locator('#link').inputValue()).slice(SITE.length), async (other) => {
        await choose(other, 'goal of red');
        await isAt(other, to);
      });
      await page.bringToFront();
    }
  }));

test('a saved scene runs until its squad is there, however far that is', () =>
  playground('', async (page) => {
    await load(page, 'plain.json', { format: 1, level: { bounds: square(600) } });
    await useTool(page, 'Squad');
    await stroke(page, square(600), [20, 300], [580, 300]);
    const file = scratchFile('far.json', await saved(page));
    const summary = execFileSync(PROGRAM, ['run', file, '--json'], { encoding: 'utf8' });
    const { seconds, groups } = JSON.parse(summary) as { seconds: number; groups: { arrived: number }[] };
    assert.ok(seconds > 130);
    assert.equal(groups[0]!.arrived, 4);
  }));

test('each undo takes back one edit, however quickly they came', () =>
  inYard(async (page) => {
    await choose(page, 'goal of red');
    // In one task, so that the worker can take none before the next comes.
    await page.evaluate(
      `for (let i = 0; i < 5; i++) dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft' }))`,
    );
    await isAt(page, 70);
    await page.getByLabel('Caution').fill('50');
    await page.getByLabel('Caution').fill('20');
    for (const [caution, x] of [
      [50, 70],
      [undefined, 70],
      [undefined, 71],
      [undefined, 72],
    ]) {
      await press(page, 'Undo');
      const [red] = (await sceneOf(page)).groups!;
      assert.deepEqual([red!.caution, red!.order], [caution, { type: 'move', goal: [x, 25], within: 3 }]);
    }
  }));

test('after an undo, Remove takes what is shown as selected, or nothing', () =>
  inYard(async (page) => {
    const names = async () => (await sceneOf(page)).groups!.map(({ name }) => name);
    await choose(page, 'red #0');
    await press(page, 'Remove');
    await lists(page, 'birds #0');
    await choose(page, 'birds #0');
    await press(page, 'Undo');
    await shown(page, 'facts', /birds #2/);
    await press(page, 'Remove');
    assert.deepEqual(await names(), ['red']);

    await press(page, 'Undo');
    await useTool(page, 'Flock');
    await stroke(page, bounds, [60, 42]);
    await lists(page, 'flock 1 #5');
    await choose(page, 'flock 1 #5');
    await page.evaluate(`for (const id of ['undo', 'remove']) document.getElementById(id).click()`);
    assert.deepEqual(await names(), ['red', 'birds']);
  }));

test('keys steer at once, and do not switch scenes from the gallery', () =>
  playground('', async (page) => {
    const gallery = page.getByLabel('Scene', { exact: true });
    await gallery.focus();
    await gallery.selectOption('two-packs');
    await hasOpened(page, 'two-packs');
    await page.keyboard.down('ArrowUp');
    await choose(page, 'hare #0');
    await until(
      () => position(page),
      ([, z]) => z! < 47,
    );
    await page.keyboard.up('ArrowUp');
    await gallery.focus();
    for (const key of 'asdwqe') await page.keyboard.press(key);
    await page.keyboard.down('s');
    await until(
      () => position(page),
      ([, z]) => z! > 53,
    );
    assert.equal(await gallery.inputValue(), 'two-packs');
  }));

for (const tool of ['Steer', 'Move']) {
  test(`with ${tool}, a drag from the hare steers it`, () =>
    playground('#two-packs', async (page) => {
      await useTool(page, tool);
      await stroke(page, example('two-packs').level.bounds, [10, 50], [10, 40]);
      await choose(page, 'hare #0');
      await until(
        () => position(page),
        ([x, z]) => Math.hypot(x! - 10, z! - 40) < 1.5,
      );
    }));
}

test('an agent that is clicked while paused shows its sensor, at any time', () =>
  inYard(async (page) => {
    await runTo(page, 1);
    await choose(page, 'birds #2');
    await shown(page, 'facts', /270° by 6 m[^]*cohesion/);
    await choose(page, 'Nothing');
    await seek(page, 0);
    const project = await fittedPlan(page, bounds);
    const around = [-1, 1].map((side) => project([31 + 3.5 * side, 0, 43 + 3.5 * side]));
    const before = await coloursAt(page, around);
    await stroke(page, bounds, [31, 43]);
    await shown(page, 'facts', /270° by 6 m/);
    assert.notDeepEqual(await coloursAt(page, around), before);
  }));
