// Runs the program, and opens the page that it writes.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import type { Point3 } from '../src/api/views.js';
import { inProject, PROGRAM } from '../tools/paths.js';
import { scratch, scratchFile } from '../tools/scratch.js';
import { launch, settle, visit } from './browser.js';

const browser = await launch();
after(() => browser.close());

export const PAGE = join(scratch, 'replay.html');

export interface TraceFrame {
  time: number;
  positions: (Point3 | null)[];
  sightings: { agent: number; threat?: string; other?: number }[];
  events: { type: string; time: number; agent?: number; other?: number }[];
}

/** `scene` is one to write, or the name of an example. */
function run(scene: object | string, ...flags: string[]): void {
  const file =
    typeof scene === 'string' ? inProject(`examples/scenes/${scene}.json`) : scratchFile('scene.json', scene);
  execFileSync(PROGRAM, ['run', file, ...flags], { stdio: 'pipe' });
}

export function trace(scene: object | string, ...flags: string[]): { names: string[]; frames: TraceFrame[] } {
  const file = join(scratch, 'trace.jsonl');
  run(scene, '--trace', file, ...flags);
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  const [head, ...frames] = lines.map((line) => JSON.parse(line) as unknown);
  return { names: (head as { agents: string[] }).agents, frames: frames as TraceFrame[] };
}

export function openPage(use: (page: Page) => Promise<void>): Promise<void> {
  const address = pathToFileURL(PAGE).href;
  return visit(browser, address, async (page) => {
    await page.goto(address);
    await settle(page);
    await use(page);
  });
}

export function replay(scene: object | string, use: (page: Page) => Promise<void>, ...flags: string[]): Promise<void> {
  run(scene, '--html', PAGE, ...flags);
  return openPage(use);
}
