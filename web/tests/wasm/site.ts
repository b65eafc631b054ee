// Serves the built playground, and works it as a user would.
import { after } from 'node:test';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { preview } from 'vite';
import type { Flat, Scene } from '../../src/api/index.js';
import { Camera } from '../../src/draw/camera.js';
import { inWeb } from '../../tools/paths.js';
import { scratchFile } from '../../tools/scratch.js';
import { launch, picture, text, until, visit } from '../browser.js';

const server = await preview({
  root: inWeb(),
  build: { outDir: 'dist/playground' },
  preview: { host: '127.0.0.1', port: 0 },
});
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

export const SITE = server.resolvedUrls!.local[0]!;

/** With reduced motion, so that each scene opens paused. */
export function playground(hash: string, use: (page: Page) => Promise<void>, options: BrowserContextOptions = {}) {
  const opened = async (page: Page) => {
    await page.goto(SITE + hash);
    await page.locator('#stage:not([inert])').waitFor();
    await use(page);
  };
  return visit(browser, SITE, opened, { reducedMotion: 'reduce', ...options });
}

export const shown = (page: Page, id: string, pattern: RegExp) =>
  until(
    () => text(page, id),
    (now) => pattern.test(now),
  );

export async function load(page: Page, name: string, content: Scene | string): Promise<void> {
  await page.locator('#file').setInputFiles(scratchFile(name, content));
  await until(
    () => page.title(),
    (title) => title.startsWith(name),
  );
}

/** Presses at the first point, in metres, and moves through the rest. The button stays down. */
export async function drag(page: Page, bounds: [Flat, Flat], ...points: Flat[]): Promise<void> {
  await picture(page);
  const { x, y, width, height } = (await page.locator('#view').boundingBox())!;
  const camera = Object.assign(new Camera(), { width, height });
  camera.fit(bounds);
  for (const [i, point] of points.entries()) {
    const [right, down] = camera.toScreen(point);
    await page.mouse.move(x + right, y + down, { steps: 3 });
    if (i === 0) await page.mouse.down();
  }
}

/** Of the selection. */
export async function position(page: Page): Promise<Flat> {
  const [, x, z] = /Position\s+(\S+), (\S+)/.exec(await shown(page, 'facts', /Position/))!;
  return [Number(x), Number(z)];
}

/** One row of the planners' table: best, shortest and cover. */
export async function figures(page: Page, row: string): Promise<number[]> {
  const cells = await page.locator('#routes tr', { hasText: row }).locator('td').allInnerTexts();
  return cells.map(parseFloat);
}
