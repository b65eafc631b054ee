import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { GALLERY } from '../../src/playground/gallery.js';
import { inProject } from '../../tools/paths.js';
import { scratchFile } from '../../tools/scratch.js';
import { clock, picture, position, press, screenshot, seek, text, until } from '../browser.js';
import { HOSTILE, yard } from '../yard.js';
import {
  bestLength,
  choose,
  drag,
  example,
  figures,
  inYard,
  load,
  playground,
  runTo,
  shown,
  SITE,
  stroke,
} from './site.js';

const { bounds } = yard().level;

test('the gallery has every example scene', () => {
  const keys = readdirSync(inProject('examples/scenes')).map((name) => name.replace('.json', ''));
  assert.deepEqual(Object.keys(GALLERY).sort(), keys.sort());
});

test('the first screen says what Covey is, and leads to the manual and the install commands', () =>
  playground('', async (page) => {
    assert.match(await text(page, 'about'), /game AI programmers/);
    assert.equal(await text(page, 'description'), example('sneak').description);
    assert.equal(await page.evaluate('document.documentElement.scrollHeight'), 800);
    await screenshot(page, 'front');
    await press(page, 'Install');
    assert.match(await text(page, 'install'), /cmake --install/);
    const links = await page.locator('a').evaluateAll((all: HTMLAnchorElement[]) => all.map(({ href }) => href));
    for (const link of links) assert.match(await (await fetch(link)).text(), /VitePress/, link);
  }));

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
      await runTo(page, GALLERY[key]!.game ? 3 : 8);
      assert.notEqual(await picture(page), first, key);
      assert.ok(await page.locator('#error').isHidden(), key);
      await screenshot(page, key);
    }
  }));

test('steers the prey by key and by mouse', () =>
  playground('#two-packs', async (page) => {
    const { groups, level } = example('two-packs');
    const prey = groups!.find(({ order }) => order?.type === 'follow')!;
    await choose(page, `${prey.name} #0`);
    const [x = 0, z = 0] = await position(page);
    await page.keyboard.down('w');
    const [across] = await until(
      () => position(page),
      (at) => at[1]! < z - 5,
    );
    await page.keyboard.up('w');
    assert.ok(Math.abs(across! - x) < 2);

    await stroke(page, level.bounds, [x + 12, z + 6]);
    await choose(page, `${prey.name} #0`);
    await until(
      () => position(page),
      (at) => Math.hypot(at[0]! - x - 12, at[1]! - z - 6) < 2,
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
    await page.getByLabel('Selection', { exact: true }).press('ArrowDown');
    for (let turn = 0; turn < 12; turn++) await page.locator('#view').press('e');
    await bestLength(page, (metres) => metres === 70);
    await page.getByLabel('Selection', { exact: true }).press('ArrowDown');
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
    await stroke(page, bounds, [40, 14], [45.8, 14]);
    await until(
      () => figures(page, 'Hit chance'),
      ([, shortest]) => shortest === 0,
    );
    await page.getByLabel('Move', { exact: true }).check();
    await stroke(page, bounds, [40, 17], [70, 10]);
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
    await stroke(page, bounds, [31, 43]);
    await shown(page, 'facts', /270° by 6 m[^]*cohesion/);
    await page.getByLabel('Sensor angle').fill('200');
    await shown(page, 'facts', /200° by 6 m/);
    await runTo(page, 1);
    await page.getByLabel('Mesh', { exact: true }).check();
    await page.getByLabel('Cover', { exact: true }).check();
    await screenshot(page, 'inspector');
    await choose(page, 'red #0');
    await shown(page, 'facts', /waypoints[^]*Decision\s+(advance|flank): \w+/);
  }));

test('steps, and scrubs back', () =>
  inYard(async (page) => {
    await choose(page, 'red #0');
    await press(page, 'Step');
    assert.equal(await clock(page), 0.1);
    await runTo(page, 4);
    assert.ok((await position(page))[0]! > 10);
    await seek(page, 0);
    assert.deepEqual(await position(page), [5, 25]);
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
    await press(page, 'Dismiss');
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
