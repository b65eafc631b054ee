// Draws the README's picture of the 3D view, and the manual's of the playground, which must have been built.
import { preview } from 'vite';
import { launch } from './browser.js';
import { inProject, inWeb } from './paths.js';
import { replayOf } from './replay-of.js';

const browser = await launch();
const page = await replayOf(browser, 'streets', 1400, 700, 1.5);
await page.getByRole('button', { name: '3D', exact: true }).click();
await page.getByLabel('Time', { exact: true }).fill('12');
await page.locator('#zoom').evaluate((controls: HTMLElement) => (controls.hidden = true));
await page.locator('#picture').screenshot({ path: inProject('docs/pictures/streets-3d.png') });

const server = await preview({
  root: inWeb(),
  build: { outDir: 'dist/playground' },
  preview: { host: '127.0.0.1', port: 0 },
});
const front = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
await front.goto(server.resolvedUrls!.local[0]!);
await front.locator('#legend li').first().waitFor({ state: 'attached' });
await front.screenshot({ path: inProject('docs/pictures/playground.png') });
await Promise.all([browser.close(), server.close()]);
