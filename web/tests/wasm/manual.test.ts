// The built manual, in a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { preview } from 'vite';
import { inWeb } from '../../tools/paths.js';
import { launch, screenshot, visit } from '../browser.js';

test('leads from the tutorial to its source, and finds a declaration by search', async (context) => {
  const server = await preview({
    root: inWeb(),
    build: { outDir: 'dist/playground' },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const browser = await launch();
  context.after(() => Promise.all([browser.close(), server.close()]));
  const site = server.resolvedUrls!.local[0]!;
  await visit(browser, site, async (page) => {
    await page.goto(site + 'manual/tutorial.html');
    await screenshot(page, 'manual');
    await page.getByRole('link', { name: 'examples/tutorial.cpp' }).click();
    await page.getByRole('heading', { name: 'examples/tutorial.cpp' }).waitFor();
    await page.getByRole('button', { name: 'Search' }).click();
    await page.locator('#localsearch-input').fill('obstacles_from_cells');
    await page.locator('a.result[href$="level-hpp.html#obstacles_from_cells"]').click();
    await page.getByRole('heading', { name: 'covey/level.hpp' }).waitFor();
    assert.match(await page.locator('main').innerText(), /Outlines the non-zero cells of a grid/);
    await screenshot(page, 'reference');
  });
});
