// Where a place is on the page, and the colour that is there.
import type { Page } from 'playwright-core';
import type { Flat, Point3 } from '../src/api/views.js';
import { PlanCamera, type Camera } from '../src/draw/camera.js';
import { OrbitCamera } from '../src/draw/orbit-camera.js';
import { settle } from './browser.js';

export type Projection = (point: Point3) => Flat;

async function fitted(
  page: Page,
  camera: Camera,
  bounds: [Flat, Flat],
  heights: [number, number],
): Promise<Projection> {
  await settle(page);
  const { x, y } = (await page.locator('#view').boundingBox())!;
  const size = await page.locator('#view').evaluate(({ clientWidth, clientHeight }) => [clientWidth, clientHeight]);
  [camera.width, camera.height] = size as Flat;
  camera.fit(bounds, heights);
  return (point) => camera.toScreen(point).map((part, axis) => part + (axis === 0 ? x : y)) as Flat;
}

export const fittedPlan = (page: Page, bounds: [Flat, Flat]) => fitted(page, new PlanCamera(), bounds, [0, 0]);

export const fitted3d = (page: Page, bounds: [Flat, Flat], heights: [number, number]) =>
  fitted(page, new OrbitCamera(), bounds, heights);

/** Tilts a fitted 3D view until it looks almost straight down. */
export async function fromAbove(page: Page, bounds: [Flat, Flat], heights: [number, number]): Promise<Projection> {
  const camera = new OrbitCamera();
  const project = await fitted(page, camera, bounds, heights);
  for (let press = 0; press < 4; press++) {
    await page.locator('#view').press('Shift+ArrowUp');
    camera.turn(0, 40);
  }
  await page.locator('#view').press('0');
  await settle(page);
  camera.fit(bounds, heights);
  return project;
}

export type Colour = [red: number, green: number, blue: number];

export async function coloursAt(page: Page, pixels: Flat[]): Promise<Colour[]> {
  await settle(page);
  const png = (await page.screenshot({ caret: 'initial' })).toString('base64');
  return page.evaluate(
    async ([png, pixels]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true })!;
      context.drawImage(image, 0, 0);
      return pixels.map(
        ([x, y]) => [...context.getImageData(Math.floor(x), Math.floor(y), 1, 1).data.slice(0, 3)] as Colour,
      );
    },
    [png, pixels] as const,
  );
}

/** 0 for ground that is not seen, 1 where only one who stands is, 2 where one who crouches is too, and so on. */
export function shadeOf([red, green]: Colour): number {
  const GREEN_LEFT_BY_A_SHADE = 0.892; // against red
  return Math.max(0, Math.round(Math.log(green / red / 0.985) / Math.log(GREEN_LEFT_BY_A_SHADE)));
}
