// Draws docs/pictures/streets-3d.png, with which the README opens.
import { launch } from './browser.js';
import { inProject } from './paths.js';
import { replayOf } from './replay-of.js';

const browser = await launch();
const page = await replayOf(browser, 'streets', 1400, 720, 1.5);
await page.getByRole('button', { name: '3D', exact: true }).click();
await page.getByLabel('Time', { exact: true }).fill('12');
await page.getByRole('button', { name: 'Zoom in' }).click();
await page.locator('#zoom').evaluate((controls: HTMLElement) => (controls.hidden = true));
await page.locator('#picture').screenshot({ path: inProject('docs/pictures/streets-3d.png') });
await browser.close();
