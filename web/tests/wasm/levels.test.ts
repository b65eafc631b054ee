// Any level can be dropped on the playground.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import type { Flat, Point3, Scene } from '../../src/api/index.js';
import { PROGRAM } from '../../tools/paths.js';
import { scratch, scratchFile } from '../../tools/scratch.js';
import { enter, position, press, screenshot, text, until } from '../browser.js';
import { fitted3d } from '../pixels.js';
import { HOSTILE, square } from '../yard.js';
import { bestLength, choose, hasOpened, isOpen, playground, saved, shown, stroke, things, useTool } from './site.js';

async function drop(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  const entries = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]] as const);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(scratch, name), content);
  await page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of entries) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    dispatchEvent(Object.assign(new Event('drop'), { dataTransfer }));
  }, entries);
}

/** The page's route must be the one that the program finds in the saved scene. */
async function assertPlansAsTheProgram(page: Page, least: number): Promise<void> {
  const planned = execFileSync(PROGRAM, ['plan', scratchFile('saved.json', await saved(page)), '--json'], {
    encoding: 'utf8',
  });
  const { length } = JSON.parse(planned) as { length: number };
  assert.ok(length > least, `${length}`);
  await bestLength(page, (metres) => Math.abs(metres - length) < 0.06);
}

async function dragIn3d(page: Page, side: number, heights: [number, number], from: Point3, to: Point3): Promise<void> {
  const project = await fitted3d(page, square(side), heights);
  await page.mouse.move(...(project(from).map(Math.round) as Flat));
  await page.mouse.down();
  await page.mouse.move(...(project(to).map(Math.round) as Flat));
  await page.mouse.up();
}

test('a Moving AI map takes a squad', () =>
  playground('', async (page) => {
    const rows = Array.from({ length: 30 }, (_, z) => `${'.'.repeat(15)}${z < 14 ? '@' : '.'}${'.'.repeat(14)}`);
    await drop(page, { 'hall.MAP': ['\uFEFFtype octile', 'height 30', 'width 30', 'map', ...rows].join('\r\n') });
    await hasOpened(page, 'hall');
    await useTool(page, 'Squad');
    await stroke(page, square(30), [4, 4], [26, 4]);
    await assertPlansAsTheProgram(page, 30);
  }));

test('a .tmx is read with its tileset, and its layers can be picked', () =>
  playground('', async (page) => {
    const layer = (name: string, tiles: number[]) =>
      `<layer name="${name}" width="4" height="1"><data encoding="base64" compression="zlib">
       ${deflateSync(new Uint32Array(tiles)).toString('base64')}</data></layer>`;
    const files = {
      'tiles.png': 'not read',
      'tiles.tsx': `<tileset name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2">
        <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>`,
      'town.tmx': `<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="../art/Tiles.tsx"/>${layer('one', [1, 2, 1, 1])}
        ${layer(HOSTILE.replaceAll('<', '&lt;'), [0, 0, 0, 1])}</map>`,
    };
    const wallStarts = async () =>
      (JSON.parse(await saved(page)) as Scene).level.obstacles!.map(({ polygon }) =>
        Math.min(...polygon.map(([x]) => x)),
      );
    await drop(page, { 'town.tmx': files['town.tmx'] });
    await page.locator('dialog', { hasText: /Tiles.tsx" is not among/ }).waitFor();
    await press(page, 'Cancel');
    await drop(page, files);
    await press(page, 'Open level');
    await hasOpened(page, 'town');
    assert.deepEqual(await wallStarts(), [1]);

    await drop(page, files);
    await page.locator('dialog').getByLabel('one', { exact: true }).uncheck();
    await page.getByLabel(HOSTILE).check();
    await enter(page, 'Metres in a tile', 2);
    await screenshot(page, 'layers');
    await press(page, 'Open level');
    await until(wallStarts, (starts) => starts.join() === '6');
  }));

/** A floor of 20 m, and over half of it a deck at 4 m. */
const SLABS = { floor: [0, 0, 20], deck: [4, 10, 20] };
const slabCorners = ([y, z0, z1]: number[]) =>
  [
    [0, y, z0],
    [0, y, z1],
    [20, y, z1],
    [20, y, z0],
  ] as Point3[];

function obj(): string {
  const slab = ([name, sizes]: [string, number[]]) =>
    [`o ${name}`, ...slabCorners(sizes).map((corner) => `v ${corner.join(' ')}`), 'f -4 -3 -2 -1'].join('\n');
  return Object.entries(SLABS).map(slab).join('\n');
}

function glb(): Buffer {
  const points = Object.values(SLABS).flatMap((sizes) => [0, 1, 2, 0, 2, 3].flatMap((i) => slabCorners(sizes)[i]!));
  const data = Buffer.from(new Float32Array(points).buffer);
  const json = JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0, 1] }],
    nodes: Object.keys(SLABS).map((name, mesh) => ({ name, mesh })),
    meshes: [0, 1].map((POSITION) => ({ primitives: [{ attributes: { POSITION } }] })),
    accessors: [0, 72].map((byteOffset) => ({
      bufferView: 0,
      byteOffset,
      componentType: 5126,
      count: 6,
      type: 'VEC3',
    })),
    bufferViews: [{ buffer: 0, byteLength: data.length }],
    buffers: [{ byteLength: data.length }],
  });
  const words = (...numbers: number[]) => Buffer.from(new Uint32Array(numbers).buffer);
  const head = Buffer.from(json.padEnd(4 * Math.ceil(json.length / 4)));
  const size = 28 + head.length + data.length;
  return Buffer.concat([
    Buffer.from('glTF'),
    words(2, size, head.length),
    Buffer.from('JSON'),
    head,
    words(data.length),
    Buffer.from('BIN\0'),
    data,
  ]);
}

for (const [name, content] of [
  ['house.obj', obj()],
  ['house.glb', glb()],
] as const) {
  test(`${name}: a squad is put on the floor that is pointed at, and a part can be left out`, () =>
    playground('', async (page) => {
      await drop(page, { [name]: content });
      await press(page, 'Open level');
      await hasOpened(page, name);
      await useTool(page, 'Squad');
      await dragIn3d(page, 20, [0, 4], [4, 4, 15], [16, 4, 15]);
      await assertPlansAsTheProgram(page, 11);
      await page.reload();
      await isOpen(page);
      await choose(page, 'squad 1 #0');
      assert.ok(Math.abs((await position(page))[1]! - 4) < 0.2);
      await press(page, 'Share');
      await shown(page, 'error', /cannot hold house/);

      await drop(page, { [name]: content });
      await page.locator('dialog').getByLabel('deck').uncheck();
      await press(page, 'Open level');
      await until(
        () => things(page),
        ({ length }) => length === 1,
      );
      assert.match(await saved(page), /"skip_nodes": "deck"/);
    }));
}

function png(side: number, heightAt: (x: number) => number): Buffer {
  const chunk = (type: string, data: Buffer) => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    whole.writeUInt32BE(data.length);
    const gzip = gzipSync(whole.subarray(4, -4)); // which ends with the same checksum, and a length
    whole.writeUInt32BE(gzip.readUInt32LE(gzip.length - 8), whole.length - 4);
    return whole;
  };
  const row = Buffer.from([0, ...Array.from({ length: side }, (_, x) => heightAt(x))]);
  const head = chunk('IHDR', Buffer.from([0, 0, 0, side, 0, 0, 0, side, 8, 0, 0, 0, 0]));
  const data = chunk('IDAT', deflateSync(Buffer.concat(Array.from({ length: side }, () => row))));
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), head, data, chunk('IEND', Buffer.alloc(0))]);
}

test('a heightmap takes its scales, and a squad', () =>
  playground('', async (page) => {
    await drop(page, { 'slope.png': png(21, (x) => 5 * x) });
    await enter(page, 'Metres between samples', 2);
    await enter(page, 'Metres in one step', 0.1);
    await press(page, 'Open level');
    await hasOpened(page, 'slope');
    await useTool(page, 'Squad');
    await dragIn3d(page, 40, [0, 10], [8, 2, 20], [32, 8, 20]);
    await assertPlansAsTheProgram(page, 23);
    await choose(page, 'goal of squad 1');
    assert.ok(Math.abs((await position(page))[1]! - 8) < 0.2);
    await screenshot(page, 'heightmap');
  }));

test('a scene opens with the level that it names, and a damaged model says why it does not', () =>
  playground('', async (page) => {
    await drop(page, { 'cut.glb': glb().subarray(0, 90) });
    await shown(page, 'error', /cut\.glb/);
    await drop(page, { 'cut.png': png(21, () => 0).subarray(0, 50) });
    await shown(page, 'error', /cut\.png/);
    await drop(page, {
      'house.obj': obj(),
      'raid.json': JSON.stringify({ format: 1, description: 'A raid.', level: { file: 'art/house.obj' } }),
    });
    await hasOpened(page, 'raid');
    assert.equal(await text(page, 'description'), 'A raid.');
  }));
