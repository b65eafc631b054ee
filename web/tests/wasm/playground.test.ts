import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import type { Scene } from '../../src/api/index.js';
import { GALLERY } from '../../src/playground/gallery.js';
import { inProject, PROGRAM } from '../../tools/paths.js';
import { scratch, scratchFile } from '../../tools/scratch.js';
import { clock, picture, press, screenshot, text, until } from '../browser.js';
import { HOSTILE, yard } from '../yard.js';
import { drag, figures, load, playground, position, shown, SITE } from './site.js';

const { bounds } = yard().level;
const example = (key: string) => JSON.parse(readFileSync(inProject(`examples/scenes/${key}.json`), 'utf8')) as Scene;
const bestLength = (page: Page, passes: (metres: number) => boolean) =>
  until(async () => (await figures(page, 'Length'))[0] ?? NaN, passes);

function inYard(use: (page: Page) => Promise<void>): Promise<void> {
  return playground('', async (page) => {
    await load(page, 'yard.json', yard());
    await bestLength(page, (metres) => metres > 71);
    await use(page);
  });
}

async function runTo(page: Page, seconds: number): Promise<void> {
  await page.getByLabel('Speed').selectOption('8');
  await press(page, 'Play');
  await until(
    () => clock(page),
    (time) => time >= seconds,
  );
  await press(page, 'Pause');
}

test('opens and plays every scene of the gallery', () =>
  playground('', async (page) => {
    for (const [key, { title }] of Object.entries(GALLERY)) {
      await page.getByLabel('Scene', { exact: true }).selectOption(title);
      await until(
        () => text(page, 'description'),
        (words) => words === example(key).description,
      );
      await shown(page, 'status', /^$/); // the first scene was open already, so its description proves nothing
      const first = await picture(page);
      await runTo(page, 8);
      assert.notEqual(await picture(page), first, key);
      assert.equal(await text(page, 'error'), '');
      await screenshot(page, key);
    }
  }));

test('steers the prey by key and by mouse', () =>
  playground('#two-packs', async (page) => {
    const { groups, level } = example('two-packs');
    const prey = groups!.find(({ order }) => order?.type === 'follow')!;
    await page.getByLabel('Selection').selectOption({ label: `Member 0 of ${prey.name}` });
    const [x, z] = await position(page);
    await page.locator('#view').focus();
    await page.keyboard.down('w');
    const [across] = await until(
      () => position(page),
      (at) => at[1] < z - 5,
    );
    await page.keyboard.up('w');
    assert.ok(Math.abs(across - x) < 2);

    await drag(page, level.bounds, [x + 12, z + 6]);
    await page.mouse.up();
    await page.getByLabel('Selection').selectOption({ label: `Member 0 of ${prey.name}` });
    await until(
      () => position(page),
      (at) => Math.hypot(at[0] - x - 12, at[1] - z - 6) < 2,
    );
  }));

test('the route follows a guard while it is dragged, and undo brings both back', () =>
  inYard(async (page) => {
    const [detour] = await figures(page, 'Length');
    await screenshot(page, 'guard-before');
    await drag(page, bounds, [40, 8], [40, 20], [40, 45]);
    await bestLength(page, (metres) => metres === 70);
    await page.mouse.up();
    await screenshot(page, 'guard-after');
    await press(page, 'Undo');
    await bestLength(page, (metres) => metres === detour);
    assert.deepEqual(await position(page), [40, 8]);
  }));

test('turns a guard, moves a goal and adds a wall by keyboard alone', () =>
  inYard(async (page) => {
    await page.getByLabel('Selection').press('ArrowDown');
    for (let turn = 0; turn < 12; turn++) await page.locator('#view').press('e');
    await bestLength(page, (metres) => metres === 70);
    await page.getByLabel('Selection').press('ArrowDown');
    await page.locator('#view').press('Shift+ArrowLeft');
    await bestLength(page, (metres) => metres === 65);
    await page.getByLabel('Move', { exact: true }).press('ArrowRight');
    await page.locator('#view').press('Enter');
    await bestLength(page, (metres) => metres > 65.3);
  }));

test('smoke that is drawn and moved hides the route, and the run goes on', () =>
  inYard(async (page) => {
    await runTo(page, 1);
    await page.getByLabel('Smoke').check();
    await drag(page, bounds, [40, 14], [45.8, 14]);
    await page.mouse.up();
    await until(
      () => figures(page, 'Hit chance'),
      ([, shortest]) => shortest === 0,
    );
    await page.getByLabel('Move', { exact: true }).check();
    await drag(page, bounds, [40, 17], [70, 10]);
    await page.mouse.up();
    await until(
      () => figures(page, 'Hit chance'),
      ([, shortest]) => shortest! > 50,
    );
    assert.ok((await clock(page)) >= 1);
  }));

test('sliders change the route and the sensors, and a click shows what an agent senses', () =>
  inYard(async (page) => {
    await page.getByLabel('Caution').fill('0');
    await bestLength(page, (metres) => metres === 70);
    await drag(page, bounds, [31, 43]);
    await page.mouse.up();
    await shown(page, 'facts', /270° by 6 m[^]*cohesion/);
    await page.getByLabel('Sensor angle').fill('200');
    await shown(page, 'facts', /200° by 6 m/);
    await runTo(page, 1);
    await page.getByLabel('Mesh').check();
    await page.getByLabel('Cover', { exact: true }).check();
    await screenshot(page, 'inspector');
    await page.getByLabel('Selection').selectOption({ label: 'Member 0 of red' });
    await shown(page, 'facts', /waypoints[^]*Decision\s+(advance|flank): \w+/);
  }));

test('steps, and scrubs back', () =>
  inYard(async (page) => {
    await page.getByLabel('Selection').selectOption({ label: 'Member 0 of red' });
    await press(page, 'Step');
    assert.equal(await clock(page), 0.1);
    await runTo(page, 4);
    assert.ok((await position(page))[0] > 10);
    await page.getByLabel('Time').fill('0');
    assert.deepEqual(await position(page), [5, 25]);
  }));

test('a dropped level takes a squad, and saves as a scene that the program plans on', () =>
  playground('', async (page) => {
    const rows = Array.from({ length: 20 }, (_, z) => `${'.'.repeat(15)}${z < 14 ? '@' : '.'}${'.'.repeat(14)}`);
    const dataTransfer = await page.evaluateHandle(
      (map) => {
        const dropped = new DataTransfer();
        dropped.items.add(new File([map], 'hall.MAP'));
        return dropped;
      },
      ['\uFEFFtype octile', 'height 20', 'width 30', 'map', ...rows].join('\r\n'),
    );
    await page.dispatchEvent('#view', 'drop', { dataTransfer });
    await shown(page, 'description', /Add a guard/);
    await page.getByRole('radio', { name: 'Squad' }).check();
    await drag(
      page,
      [
        [0, 0],
        [30, 20],
      ],
      [4, 4],
      [26, 4],
    );
    await page.mouse.up();
    await page.getByLabel('Selection').selectOption({ label: 'Goal of squad 1' });
    await until(
      () => position(page),
      ([x]) => x === 26,
    );

    const [saved] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);
    const file = join(scratch, saved.suggestedFilename());
    await saved.saveAs(file);
    const planned = execFileSync(PROGRAM, ['plan', file, '--json'], { encoding: 'utf8' });
    const { length } = JSON.parse(planned) as { length: number };
    assert.ok(length > 30);
    await bestLength(page, (metres) => Math.abs(metres - length) < 0.06);
  }));

test('a shared link restores the edited scene', () =>
  inYard(async (page) => {
    await drag(page, bounds, [75, 25], [20, 45]);
    await page.mouse.up();
    await until(
      () => position(page),
      ([x]) => x === 20,
    );
    await press(page, 'Share');
    await page.locator('#link').waitFor();
    const link = await page.locator('#link').inputValue();
    await playground(link.slice(SITE.length), async (other) => {
      await other.getByLabel('Selection').selectOption({ label: 'Goal of red' });
      assert.deepEqual(await position(other), [20, 45]);
    });
  }));

test('a link in version 1 still opens', () =>
  playground(
    '#v1=eJyrVkrLL8pNLFGyMtRRSkktTi7KLCjJzM9TslJyVChOzC3ISdVT0lHKSS1LzVGyqlZKyi_NSylWsoqONtAxiNWJttSxjI2trQUAT-oXFQ',
    async (page) => {
      assert.equal(await text(page, 'description'), 'A sample.');
    },
  ));

test('a bad file or link shows its error and keeps the scene', () =>
  inYard(async (page) => {
    const before = await picture(page);
    const files: [string, string, RegExp][] = [
      ['torn.json', '{\n"format": 1,,', /torn\.json.*line 2/],
      ['typo.json', JSON.stringify(yard()).replace('"fov"', '"fow"'), /typo\.json.*fow.*fov/],
      ['apart.json', '{"format": 1, "level": {"file": "town.map"}}', /town\.map.*both at once/],
      ['short.map', 'type octile\nheight 3\nwidth 3\nmap\n...\n', /short\.map/],
      ['photo.jpg', 'x', /photo\.jpg/],
    ];
    for (const [name, content, message] of files) {
      await page.locator('#file').setInputFiles(scratchFile(name, content));
      await shown(page, 'error', message);
    }
    for (const [hash, message] of [
      ['#v1=eJyrVkrL', /damaged/],
      ['#v9=abc', /names no scene/],
    ] as const) {
      await page.goto(SITE + hash);
      await shown(page, 'error', message);
    }
    await screenshot(page, 'error');
    assert.equal(await picture(page), before);
    await runTo(page, 1);
  }));

test('keeps a name that is markup as text', () =>
  playground('', async (page) => {
    await load(page, 'hostile.json', `\uFEFF${JSON.stringify(yard(HOSTILE))}`);
    assert.ok((await text(page, 'groups')).includes(HOSTILE));
    assert.equal(await page.locator('script, img').count(), 1);
  }));

test('plays on during a long bake, which another scene cancels', () =>
  playground('', async (page) => {
    const obstacles = Array.from({ length: 90_000 }, (_, i) => {
      const [x, z] = [5 * (i % 300), 5 * Math.floor(i / 300)];
      return {
        polygon: [
          [x, z],
          [x + 2, z],
          [x, z + 2],
        ],
      };
    });
    const level = {
      bounds: [
        [0, 0],
        [1500, 1500],
      ],
      obstacles,
    };
    await page.locator('#file').setInputFiles(scratchFile('forest.json', { format: 1, level }));
    await shown(page, 'status', /Opening forest/);
    await runTo(page, 0.5);
    assert.match(await text(page, 'status'), /Opening forest/);
    await load(page, 'yard.json', yard());
    assert.equal(await text(page, 'status'), '');
  }));

test('fits a phone', () =>
  playground(
    '#ambush',
    async (page) => {
      await runTo(page, 5);
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
      await screenshot(page, 'phone');
    },
    { viewport: { width: 360, height: 740 }, hasTouch: true, deviceScaleFactor: 2 },
  ));
