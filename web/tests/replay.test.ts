import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import type { Flat } from '../src/api/views.js';
import { PROGRAM } from '../tools/paths.js';
import { clock, picture, position, press, screenshot, seek, selectAgent, text, until } from './browser.js';
import { coloursAt, fittedPlan } from './pixels.js';
import { openPage, PAGE, replay, trace } from './replays.js';
import { HOSTILE, square, yard } from './yard.js';

const rows = (page: Page, id: string) => page.locator(`#${id} .rows button`);

/** Turns every page. */
async function allRows(page: Page, id: string, what: string): Promise<string[]> {
  const later = page.getByLabel(`Later ${what}`);
  const all = await rows(page, id).allInnerTexts();
  while ((await later.isVisible()) && (await later.isEnabled())) {
    await later.click();
    all.push(...(await rows(page, id).allInnerTexts()));
  }
  return all;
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

    await seek(page, 8);
    await press(page, 'Step');
    assert.equal(await clock(page), 8.1);
    assert.notEqual(await picture(page), paused);
    await screenshot(page, 'replay');
    await seek(page, 0);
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
    await seek(page, 1);
    assert.match(await text(page, 'groups'), /red: squad of 2; .*2 seen/);
    for (const layer of ['Views', 'Plans', 'Reservations', 'Sightings', 'Cover', 'Mesh']) {
      const before = await picture(page);
      await page.getByLabel(layer, { exact: true }).click();
      assert.notEqual(await picture(page), before, layer);
    }
  });
});

test('lists decisions with their reasons, and jumps to them', () => {
  const scene = yard();
  scene.threats![0]!.strength = 20;
  scene.groups![0]!.order = { type: 'attack', target: 'post', goal: [75, 25] };
  return replay(scene, async (page) => {
    const note = rows(page, 'notes').first();
    assert.match(await note.innerText(), /s red: (hold|fall back).*\w+.*strength 2 against/);
    assert.ok((await page.locator('.marks span').count()) > 0);
    await seek(page, 20);
    await note.click();
    assert.equal(await clock(page), parseFloat(await note.innerText()));
  });
});

test('keeps a name that is markup as text', () =>
  replay(yard(HOSTILE), async (page) => {
    assert.ok((await text(page, 'groups')).includes(HOSTILE));
    await selectAgent(page, 0);
    for (const id of ['facts', 'notes']) assert.ok((await text(page, id)).includes(HOSTILE), id);
    assert.equal(await text(page, 'description'), `About ${HOSTILE}.`);
    assert.equal(await page.locator('script').count(), 3);
    assert.equal(await page.locator('img').count(), 0);
  }));

test('a large run says how it was thinned, keeps small groups, and reaches its end', () => {
  const bounds = square(600);
  const crowd = { name: 'crowd', fill: { region: bounds, count: 30_000 }, avoidance: false, order: { type: 'roam' } };
  const groups = [crowd, ...[1, 2, 3].map((i) => ({ name: `one ${i}`, members: [[i, 1]] }))];
  return replay({ format: 1, seconds: 20.1, step: 0.1, level: { bounds }, groups }, async (page) => {
    assert.match(await text(page, 'notices'), /one frame in 2, every 0.2 s.*20,000 of 30,003 agents/);
    for (const agent of [30_000, 30_001, 30_002]) {
      await selectAgent(page, agent);
      assert.deepEqual(await position(page), [agent - 29_999, 1]);
    }
    await page.getByLabel('Time', { exact: true }).press('End');
    assert.equal(await clock(page), 20.1);
  });
});

test('every group and every event can be reached', () => {
  const groups = Array.from({ length: 120 }, (_, i) => ({
    name: `squad ${i}`,
    kind: 'squad',
    members: [[2, 2 + 2 * i]],
    order: { type: 'move', goal: [20, 2 + 2 * i] },
  }));
  const scene = { format: 1, seconds: 10, level: { bounds: square(250) }, groups };
  const events = trace(scene).frames.flatMap((frame) => frame.events);
  assert.ok(events.length > 300);
  return replay(scene, async (page) => {
    const names = (await allRows(page, 'groups', 'groups')).map((row) => row.split(':')[0]);
    assert.deepEqual(
      names,
      groups.map(({ name }) => name),
    );
    await page.getByLabel('Routine ones too').check();
    assert.equal((await allRows(page, 'notes', 'events')).length, events.length);
    await rows(page, 'notes').last().click();
    const [name] = /squad \d+/.exec(await rows(page, 'notes').last().innerText())!;
    assert.ok((await text(page, 'facts')).includes(`${name} #`));
  });
});

test('each hit names who hit whom and takes you there, and counts follow the losses', () => {
  const { names, frames } = trace('two-teams', '--hits');
  const hits = frames.flatMap(({ time, events }) =>
    events.filter(({ type }) => type === 'hit').map((hit) => ({ ...hit, time })),
  );
  assert.ok(hits.length >= 2);
  const use = async (page: Page) => {
    for (const { time, agent, other } of hits) {
      const words = `${time.toFixed(1)} s ${names[other!]} #${other} hit ${names[agent!]} #${agent}.`;
      await press(page, words);
      assert.equal(await clock(page), time);
      const { x, y, width, height } = (await page.locator('#view').boundingBox())!;
      const [cross] = await coloursAt(page, [[x + width / 2, y + height / 2]]);
      assert.ok(Math.max(...cross!) < 70, `the cross is in the middle, not ${cross!.join()}`);
      const { positions } = frames.find((frame) => frame.time === time)!;
      const team = positions.filter((_, i) => names[i] === names[agent!]);
      const counted = `${names[agent!]}: squad, ${team.filter(Boolean).length} of ${team.length} remain`;
      assert.ok((await text(page, 'groups')).includes(counted), counted);
    }
  };
  return replay('two-teams', use, '--hits');
});

for (const name of ['two-teams', 'stealth', 'streets']) {
  test(`${name}: positions and sightings are those of the trace`, () => {
    const { names, frames } = trace(name, '--seconds', '25');
    const seeing = frames.filter(({ sightings }) => sightings.length > 0);
    const agent = seeing[0]?.sightings[0]!.agent ?? 0;
    const use = async (page: Page) => {
      await selectAgent(page, agent);
      for (const { time, positions, sightings } of [
        ...frames.filter((_, i) => i % 50 === 0),
        ...seeing.filter((_, i) => i % 15 === 0),
      ]) {
        if (!positions[agent]) continue;
        await seek(page, time);
        const [x, z] = await position(page);
        assert.ok(Math.hypot(x! - positions[agent][0], z! - positions[agent][2]) < 0.08, `${time}`);
        const shown = /Seen by\s+(.*)/.exec(await text(page, 'facts'))?.[1]?.split(', ') ?? [];
        const watchers = sightings
          .filter((each) => each.agent === agent)
          .map(({ threat, other }) => threat ?? `${names[other!]} #${other}`);
        assert.deepEqual(
          shown.map((words) => words.split(' (')[0]),
          watchers,
          `${time}`,
        );
      }
    };
    assert.ok(name === 'streets' || seeing.length > 10);
    return replay(name, use, '--seconds', '25');
  });
}

test('an agent can be clicked and followed', () =>
  replay(yard(), async (page) => {
    const project = await fittedPlan(page, yard().level.bounds);
    await page.mouse.click(...project([3, 0, 27]));
    assert.match(await text(page, 'facts'), /red #1/);
    await page.getByLabel('Follow').check();
    await page.getByLabel('Labels').uncheck();
    const { x, y, width, height } = (await page.locator('#view').boundingBox())!;
    for (const time of [3, 12]) {
      await seek(page, time);
      const [[red, , blue]] = (await coloursAt(page, [[x + width / 2, y + height / 2]])) as [[number, number, number]];
      assert.ok(blue > red + 100, `${time}`);
    }
  }));

test('a sight line has the colour of the one who sees, and its head at the one who is seen', () => {
  const team = (name: string, team: number, x: number, range: number) =>
    ({ name, kind: 'squad', team, members: [[x, 10]], weapon: { fov: 360, range } }) as const;
  const scene = {
    format: 1,
    seconds: 1,
    level: { bounds: square(20) },
    groups: [team('blind', 1, 2, 1), team('keen', 2, 18, 50)],
  };
  return replay(scene, async (page) => {
    await seek(page, 1);
    await page.getByLabel('Labels').uncheck();
    const project = await fittedPlan(page, square(20));
    const inked = async (metres: number, pixels: number) => {
      const [x, y] = project([metres, 0, 10]);
      const column = Array.from({ length: 21 }, (_, i): Flat => [x + pixels, y + i - 10]);
      const rows = (await coloursAt(page, column)).flatMap(([red, , blue], i) => (red > blue + 50 ? [i] : []));
      return rows.length > 0 ? rows.at(-1)! - rows[0]! + 1 : 0;
    };
    const shaft = await inked(10, 0);
    assert.ok(shaft > 0 && (await inked(2, 15)) > shaft + 2 && (await inked(18, -28)) <= shaft + 1);
  });
});

for (const [name, marks] of [
  ['stealth', /noise[^]*/],
  ['stealth', /How sure a guard is[^]*last knew[^]*searching guards think/],
  ['firefight', /crouched[^]*Who sees whom[^]*firing at[^]*A shot[^]*was hit[^]*lower than/],
] as const) {
  test(`${name}: the legend has ${marks.source}`, () =>
    replay(name, async (page) => {
      assert.doesNotMatch(await text(page, 'legend'), marks);
      const { frames } = trace(name);
      const turns = frames.filter(({ events }) => events.some(({ type }) => ['guard_state', 'hit'].includes(type)));
      for (const time of turns.slice(0, 25).flatMap(({ time }) => [time, Math.round(10 * time + 5) / 10])) {
        if (time > frames.at(-1)!.time) break;
        await seek(page, time);
        await picture(page);
      }
      assert.match(await text(page, 'legend'), marks);
    }));
}

test('a flat replay is small, and says how to get the 3D view', () =>
  replay(yard(), async (page) => {
    assert.ok(statSync(PAGE).size < 400_000);
    await press(page, '3D');
    assert.match(await text(page, 'notices'), /--3d/);
  }));

test('a game’s own loop is played back, with its moving van and its late player', () => {
  execFileSync(join(dirname(PROGRAM), 'covey_record'), [PAGE]);
  return openPage(async (page) => {
    const project = await fittedPlan(page, [
      [0, 0],
      [60, 30],
    ]);
    for (const layer of ['Labels', 'Awareness', 'Plans']) await page.getByLabel(layer).uncheck();
    const isWall = async (z: number) => (await coloursAt(page, [project([29.5, 0, z])]))[0]![0] < 110;
    assert.deepEqual([await isWall(5), await isWall(22)], [true, false]);
    assert.match(await text(page, 'groups'), /player: flock of 0/);
    await page.getByLabel('Time', { exact: true }).press('End');
    assert.deepEqual([await isWall(5), await isWall(22)], [false, true]);
    await page.getByLabel('Routine ones too').check();
    assert.match(
      await text(page, 'notes'),
      /noise that carries 40 m[^]*the game fired[^]*guards #0 heard[^]*spotted player #1/,
    );
  });
});
