// Chromium for tests. COVEY_CHROMIUM names the program, and screenshots go to dist/screenshots.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { inWeb } from '../tools/paths.js';

const PATIENCE = 60_000; // milliseconds

export function launch(): Promise<Browser> {
  const executablePath = process.env.COVEY_CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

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
    assert.deepEqual(faults, []);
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

export const text = (page: Page, id: string) => page.locator(`#${id}`).innerText();
export const clock = async (page: Page) => parseFloat(await text(page, 'clock'));
export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
export const screenshot = (page: Page, name: string) =>
  page.screenshot({ path: inWeb(`dist/screenshots/${name}.png`) });

export async function picture(page: Page): Promise<string> {
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  return page.locator('#view').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}
