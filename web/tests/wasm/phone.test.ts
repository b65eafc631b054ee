// The playground on a small screen, with fingers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import type { Flat } from '../../src/api/index.js';
import { BROWSER } from '../../tools/browser.js';
import { scratchFile } from '../../tools/scratch.js';
import { press, screenshot } from '../browser.js';
import { coloursAt, fittedPlan } from '../pixels.js';
import { yard } from '../yard.js';
import { inYard, playground, saved, shown, useTool } from './site.js';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: BROWSER === 'chromium' };

/** Each step gives the places of the fingers that are down. Firefox's driver has no fingers, so it gets their events. */
async function touch(page: Page, steps: Flat[][]): Promise<void> {
  const chromium = BROWSER === 'chromium' ? await page.context().newCDPSession(page) : undefined;
  let before: Flat[] = [];
  for (const fingers of [...steps, []]) {
    const type = fingers.length === 0 ? 'touchEnd' : fingers.length > before.length ? 'touchStart' : 'touchMove';
    await chromium?.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
    for (const [pointerId, [clientX, clientY]] of chromium ? [] : (fingers.length > 0 ? fingers : before).entries()) {
      const name = fingers.length === 0 ? 'pointerup' : pointerId < before.length ? 'pointermove' : 'pointerdown';
      await page.dispatchEvent('#view', name, { pointerId, clientX, clientY, pointerType: 'touch' });
    }
    before = fingers;
  }
}

test('every tool is on the screen, and so is the picture', () =>
  playground(
    '',
    async (page) => {
      assert.equal(await page.evaluate('document.documentElement.scrollWidth <= innerWidth'), true);
      for (const control of await page.locator('#tools label, #zoom button').all()) {
        const { x, y, width, height } = (await control.boundingBox())!;
        assert.ok(x >= 0 && x + width <= 360 && y + height <= 740, await control.innerText());
      }
      assert.ok((await page.locator('#view').boundingBox())!.y < 440);
      await screenshot(page, 'phone');
    },
    PHONE,
  ));

test('a pinch zooms, and takes back what its first finger began', () =>
  inYard(async (page) => {
    await useTool(page, 'Wall');
    await page.locator('#view').scrollIntoViewIfNeeded();
    const project = await fittedPlan(page, yard().level.bounds);
    const [x, y] = project([40, 0, 30.5]);
    const wallWidth = async () => {
      const column = await coloursAt(
        page,
        Array.from({ length: 60 }, (_, i): Flat => [x + 9, y + i - 30]),
      );
      return column.filter(([red, , blue]) => red < 100 && blue > 90).length;
    };
    const before = await wallWidth();
    const apart = (gap: number): Flat[] => [
      [x - gap, y],
      [x + gap, y],
    ];
    await touch(page, [[[x, y]], [[x - 30, y]], apart(30), apart(60), apart(90), apart(120)]);
    assert.ok((await wallWidth()) > 2.5 * before);
    assert.deepEqual(JSON.parse(await saved(page)), yard());
  }, PHONE));

test('an error can be dismissed', () =>
  playground(
    '',
    async (page) => {
      await page.locator('#file').setInputFiles(scratchFile('torn.json', '{'));
      await shown(page, 'error', /torn/);
      await press(page, 'Dismiss');
      assert.ok(await page.locator('#error').isHidden());
    },
    PHONE,
  ));
