// Works a page as a user would. Screenshots go to dist/screenshots.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { BROWSER } from '../tools/browser.js';
import { inWeb } from '../tools/paths.js';

const PATIENCE = 60_000; // milliseconds
// Of `body {}`, which Playwright adds for a screenshot in Firefox, and which the page's policy refuses.
const DRIVER_STYLE_HASH = 'sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=';

export { launch } from '../tools/browser.js';

/** Fails if the page throws, logs an error, or asks for anything outside `site`. */
export async function visit(
  browser: Browser,
  site: string,
  use: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  page.setDefaultTimeout(PATIENCE);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(site) || faults.push(`requested ${request.url()}`));
  try {
    await use(page);
    assert.deepEqual(
      faults.filter((fault) => !fault.includes(DRIVER_STYLE_HASH)),
      [],
    );
  } finally {
    await page.close();
  }
}

/** Waits until what `read` gives passes, and returns that. */
export async function until<Value>(read: () => Promise<Value>, passes: (value: Value) => unknown): Promise<Value> {
  for (const end = Date.now() + PATIENCE; ; await setTimeout(50)) {
    const value = await read();
    if (passes(value)) return value;
    assert.ok(Date.now() < end, `${passes.toString()} never held; last: ${JSON.stringify(value)?.slice(0, 400)}`);
  }
}

/** Waits until the page has drawn what it has been asked to. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
}

export async function text(page: Page, id: string): Promise<string> {
  await settle(page);
  return page.locator(`#${id}`).innerText();
}

export const seek = (page: Page, time: number) => page.getByLabel('Time', { exact: true }).fill(`${time}`);

/** Firefox's driver cannot `fill` a number box. */
export async function enter(page: Page, label: string, value: number): Promise<void> {
  await page.getByLabel(label).press('Control+a');
  await page.keyboard.type(`${value}`);
}

export const selectAgent = (page: Page, agent: number) => enter(page, 'Agent number', agent);

/** Of the selection: x and z, with y between them if the level has height. */
export async function position(page: Page): Promise<number[]> {
  const facts = await until(
    () => text(page, 'facts'),
    (now) => now.includes('Position'),
  );
  return /Position\s+(.*)/.exec(facts)![1]!.split(', ').map(Number);
}

export const clock = async (page: Page) => parseFloat(await text(page, 'clock'));
export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
export const screenshot = (page: Page, name: string) =>
  page.screenshot({ caret: 'initial', path: inWeb(`dist/screenshots/${BROWSER}/${name}.png`) });

export async function picture(page: Page): Promise<string> {
  await settle(page);
  return page.locator('#view').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}
