// Serves the built playground, and works it as a user would.
import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { preview } from 'vite';
import type { Flat, Scene } from '../../src/api/index.js';
import { lift } from '../../src/draw/geometry.js';
import { inProject, inWeb } from '../../tools/paths.js';
import { scratchFile } from '../../tools/scratch.js';
import { clock, launch, press, text, until, visit } from '../browser.js';
import { fittedPlan } from '../pixels.js';
import { yard } from '../yard.js';

const server = await preview({
  root: inWeb(),
  build: { outDir: 'dist/playground' },
  preview: { host: '127.0.0.1', port: 0 },
});
const browser = await launch({ reducedMotion: true });
after(() => Promise.all([browser.close(), server.close()]));

export const SITE = server.resolvedUrls!.local[0]!;

export const example = (key: string) =>
  JSON.parse(readFileSync(inProject(`examples/scenes/${key}.json`), 'utf8')) as Scene;

export const isOpen = (page: Page) => page.locator('#stage:not([inert])').waitFor();

/** With reduced motion, so that each scene opens paused. */
export function playground(hash: string, use: (page: Page) => Promise<void>, options: BrowserContextOptions = {}) {
  const opened = async (page: Page) => {
    await page.goto(SITE + hash);
    await isOpen(page);
    await use(page);
  };
  return visit(browser, SITE, opened, { reducedMotion: null, ...options });
}

export const shown = (page: Page, id: string, pattern: RegExp) =>
  until(
    () => text(page, id),
    (now) => pattern.test(now),
  );

export const hasOpened = (page: Page, name: string) =>
  until(
    () => page.title(),
    (title) => title.startsWith(name),
  );

export async function load(page: Page, name: string, content: object | string): Promise<void> {
  await page.locator('#file').setInputFiles(scratchFile(name, content));
  await hasOpened(page, name);
}

export function inYard(use: (page: Page) => Promise<void>, options?: BrowserContextOptions): Promise<void> {
  const opened = async (page: Page) => {
    await load(page, 'yard.json', yard());
    await bestLength(page, (metres) => metres > 71);
    await use(page);
  };
  return playground('', opened, options);
}

export async function runTo(page: Page, seconds: number): Promise<void> {
  await page.getByLabel('Speed').selectOption('8');
  await press(page, 'Play');
  await until(
    () => clock(page),
    (time) => time >= seconds,
  );
  await page.locator('#view').press('Space');
}

/** On a fitted plan: presses at the first point, in metres, and moves through the rest. The button stays down. */
export async function drag(page: Page, bounds: [Flat, Flat], ...points: Flat[]): Promise<void> {
  const project = await fittedPlan(page, bounds);
  for (const [i, point] of points.entries()) {
    const [x, y] = project(lift(point)).map(Math.round) as Flat;
    await page.mouse.move(x, y, { steps: 3 });
    if (i === 0) await page.mouse.down();
  }
}

export async function stroke(page: Page, bounds: [Flat, Flat], ...points: Flat[]): Promise<void> {
  await drag(page, bounds, ...points);
  await page.mouse.up();
}

export const useTool = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
export const choose = (page: Page, label: string) =>
  page.getByLabel('Selection', { exact: true }).selectOption({ label });
export const things = (page: Page) => page.locator('#thing option').allTextContents();

/** Presses Save, and gives the text that the browser is handed. */
export async function saved(page: Page): Promise<string> {
  await page.evaluate(`{
    const make = URL.createObjectURL;
    window.savedText = new Promise((done) => (URL.createObjectURL = (blob) => (done(blob.text()), make(blob))));
    HTMLAnchorElement.prototype.click = () => undefined;
  }`);
  await press(page, 'Save');
  return page.evaluate<string>('window.savedText');
}

export const bestLength = (page: Page, passes: (metres: number) => boolean) =>
  until(async () => (await figures(page, 'Length'))[0] ?? NaN, passes);

/** One row of the planners' table: best, shortest and cover. */
export async function figures(page: Page, row: string): Promise<number[]> {
  const cells = await page.locator('#routes tr', { hasText: row }).locator('td').allInnerTexts();
  return cells.map(parseFloat);
}
