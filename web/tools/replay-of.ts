// Opens the replay of a scene, for the tools that measure or photograph it.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { inProject, PROGRAM } from './paths.js';
import { scratch } from './scratch.js';

export async function replayOf(
  browser: Browser,
  example: string,
  width: number,
  height: number,
  deviceScaleFactor = 1,
): Promise<Page> {
  const file = join(scratch, `${example}.html`);
  execFileSync(PROGRAM, ['run', inProject(`examples/scenes/${example}.json`), '--html', file, '--3d']);
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
  await page.goto(pathToFileURL(file).href);
  return page;
}
