// A scene does what its text says.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import type { Flat } from '../../src/api/index.js';
import { distance, lift } from '../../src/draw/geometry.js';
import { outcomeOf, type Game } from '../../src/playground/game.js';
import { Host, type LiveFrame } from '../../src/playground/host.js';
import { Covey } from '../../tools/built.js';
import { clock, position, press, screenshot, seek, selectAgent, text, until } from '../browser.js';
import { bestLength, choose, example, figures, playground, runTo, shown, stroke, things, useTool } from './site.js';

const covey = await Covey.load();

/** Plays a game with no page, so that its end does not depend on the machine's speed. */
function outcome(key: string, game: Game, act: (host: Host, frame: LiveFrame) => void): string {
  const host = new Host(covey);
  const opened = host.open({ name: key, text: JSON.stringify(example(key)), files: {} }, true);
  for (let frame = opened.frame; frame.time < 90;) {
    act(host, frame);
    const next = host.advance();
    frame = next.frame;
    const words = outcomeOf(game, opened, frame, next.notes);
    if (words) return words;
  }
  return 'goes on';
}

async function drawWall(page: Page, key: string, from: Flat, to: Flat): Promise<void> {
  const before = (await things(page)).length;
  await useTool(page, 'Wall');
  await stroke(page, example(key).level.bounds, from, to);
  await until(
    () => things(page),
    ({ length }) => length > before,
  );
}

async function restart(page: Page): Promise<void> {
  await press(page, 'Restart');
  await until(
    () => clock(page),
    (time) => time === 0,
  );
}

test('sneak: one who keeps low in the dark gets out, one who runs that way is caught, and one who waits is safe', () => {
  const along = (crouched: boolean) => {
    const way: Flat[] = [
      [4, 30],
      [8, 37],
      [57, 37],
      [60, 10],
      [68, 34],
    ];
    return (host: Host, { positions: [x = 0, , z = 0] }: LiveFrame) => {
      if (way.length === 1 || distance([x, z], way[0]!) > 0.8) return;
      way.shift();
      host.act('crouch', crouched);
      host.act('goTo', lift(way[0]!));
    };
  };
  assert.match(outcome('sneak', 'sneak', along(true)), /got out/);
  assert.match(outcome('sneak', 'sneak', along(false)), /caught/);
  assert.equal(
    outcome('sneak', 'sneak', () => undefined),
    'goes on',
  );
});

test('sneak: a stone draws a guard, a run at the gate is caught, and the game starts again', () =>
  playground('', async (page) => {
    const { bounds } = example('sneak').level;
    await page.getByLabel('Speed').selectOption('4');
    await useTool(page, 'Throw');
    await stroke(page, bounds, [14, 8]);
    await shown(page, 'notes', /gate #1 heard something[^]*gate #1 goes to see/);
    await press(page, 'Pause');
    await restart(page);
    await useTool(page, 'Steer');
    await stroke(page, bounds, [19, 15]);
    await shown(page, 'outcome', /You were caught/);
    await screenshot(page, 'caught');
    await press(page, 'Play again');
    await page.locator('#outcome').waitFor({ state: 'hidden' });
    await choose(page, 'thief #0');
    assert.deepEqual(await position(page), [4, 30]);
    await page.keyboard.press('c');
    await shown(page, 'facts', /crouch/);
  }));

test('shootout: one who fires back can win, and one who does not is hit', () => {
  assert.match(
    outcome('shootout', 'fight', (host) => host.act('fire', undefined)),
    /won/,
  );
  assert.match(
    outcome('shootout', 'fight', () => undefined),
    /were hit/,
  );
});

test('shootout: a click on an enemy fires, and the enemy fires back', () =>
  playground('#shootout', async (page) => {
    await page.getByLabel('Routine ones too').check();
    await stroke(page, example('shootout').level.bounds, [66, 17]);
    await shown(page, 'notes', /the game fired a shot/);
    await page.getByLabel('Speed').selectOption('8');
    await shown(page, 'outcome', /You were hit/);
    await page.getByLabel('Routine ones too').uncheck();
    assert.match(await text(page, 'notes'), /hunters #\d hit gunman #0/);
  }));

test('patrol-gap: best is the cheapest, and with a wall across the road the scout crosses at once', () =>
  playground('#patrol-gap', async (page) => {
    const [best, ...others] = await until(
      () => figures(page, 'Cost'),
      ({ length }) => length === 3,
    );
    assert.ok(best! <= Math.min(...others));
    await choose(page, 'scout #0');
    await runTo(page, 11);
    await seek(page, 11);
    assert.ok((await position(page))[0]! < 27);
    await drawWall(page, 'patrol-gap', [24, 21], [36, 21]);
    await restart(page);
    await choose(page, 'scout #0');
    await runTo(page, 11);
    await seek(page, 11);
    assert.ok((await position(page))[0]! > 48);
    assert.deepEqual(await figures(page, 'Hit chance'), [0, 0, 0]);
  }));

test('pincer: the halves pass on either side, and both by the bottom once the top is walled off', () =>
  playground('#pincer', async (page) => {
    const sides = async () => {
      await runTo(page, 14);
      await seek(page, 14);
      const found: boolean[] = [];
      for (let agent = 0; agent < 6; agent++) {
        await choose(page, `attackers #${agent}`);
        found.push((await position(page))[1]! > 40);
      }
      return found.filter(Boolean).length;
    };
    assert.equal(await sides(), 3);
    await drawWall(page, 'pincer', [50, 17], [50, 0]);
    await restart(page);
    assert.equal(await sides(), 6);
  }));

test('village: with no caution the best route takes the road', () =>
  playground('#village', async (page) => {
    await bestLength(page, (metres) => metres > 125);
    await page.getByLabel('Caution').fill('0');
    await until(
      () => figures(page, 'Length'),
      ([best, shortest]) => best === shortest,
    );
  }));

test('retreat: the reason is given, and the fort loses sight of a scout', () =>
  playground('#retreat', async (page) => {
    await runTo(page, 12);
    assert.match(await text(page, 'notes'), /scouts: fall back\. \w+/);
    await selectAgent(page, 0);
    await seek(page, 0.2);
    assert.match(await text(page, 'facts'), /Seen by.*\s.*fort/);
    await seek(page, 12);
    assert.doesNotMatch(await text(page, 'facts'), /fort/);
  }));

test('breach: following the squad cuts away the floors over it', () =>
  playground('#breach', async (page) => {
    await page.locator('#groups .rows button').click();
    await page.getByLabel('Follow').check();
    const cut = async () => Number(/Cut at (\S+)/.exec(await text(page, 'cut'))![1]);
    assert.ok((await cut()) < 3);
    await runTo(page, 24);
    await seek(page, 24);
    const [, y] = await position(page);
    assert.ok(y! > 2 && Math.abs((await cut()) - y! - 2.3) < 0.4);
    await screenshot(page, 'following');
  }));
