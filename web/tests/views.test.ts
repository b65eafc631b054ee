// The shade of views, against what the run itself sees, and the 3D view's floors, terrain and flyers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import type { Point3 } from '../src/api/views.js';
import { scratchFile } from '../tools/scratch.js';
import { position, press, screenshot, selectAgent, text } from './browser.js';
import { coloursAt, fitted3d, fittedPlan, fromAbove, shadeOf, type Projection } from './pixels.js';
import { replay, trace } from './replays.js';
import { rectangle, square } from './yard.js';

const SIDE = 40;
const STRIDE = 1.3; // metres between two probes
const LOW_BODY = { stand_height: 0.9, crouch_height: 0.5 };

/**
 * Probes on a floor, each with the shade that it should have: the run tells whether a body is seen there, standing and
 * at the height of a crouch. Those at the edge of a shadow are left out, since the run also looks at shoulders.
 */
function probes(scene: object, heightAt: (x: number, z: number) => number | undefined): [Point3, number][] {
  const cells = Math.floor(SIDE / STRIDE) - 1;
  const grid = Array.from({ length: cells * cells }, (_, i) => {
    const [x, z] = [STRIDE * (1 + (i % cells)), STRIDE * (1 + Math.floor(i / cells))];
    const y = heightAt(x, z);
    return y === undefined ? undefined : ([x, y, z] as Point3);
  });
  const members = grid.filter((point) => point !== undefined);
  const shades = members.map(() => 0);
  for (const body of [{}, LOW_BODY]) {
    const groups = [{ kind: 'squad', members, body }];
    const { sightings } = trace({ ...scene, seconds: 0.1, groups }).frames.at(-1)!;
    for (const agent of new Set(sightings.map((each) => each.agent))) shades[agent]!++;
  }
  const shadeAt = (i: number) => grid[i] && shades[members.indexOf(grid[i])];
  const isClear = (i: number) =>
    [1, cells - 1, cells, cells + 1].every(
      (step) => shadeAt(i - step) === shadeAt(i) && shadeAt(i + step) === shadeAt(i),
    );
  return grid.flatMap((point, i) => (point && isClear(i) ? [[point, shadeAt(i)!] as [Point3, number]] : []));
}

async function assertShades(
  page: Page,
  project: Projection,
  wanted: [Point3, number][],
  kinds: number[],
): Promise<void> {
  const colours = await coloursAt(
    page,
    wanted.map(([point]) => project(point)),
  );
  const wrong = wanted.flatMap(([point, shade], i) =>
    shadeOf(colours[i]!) === shade ? [] : [[...point, shade, ...colours[i]!].join()],
  );
  assert.deepEqual(wrong, []);
  for (const kind of kinds) assert.ok(wanted.filter(([, shade]) => shade === kind).length >= 5, `few of shade ${kind}`);
}

const hideLabels = (page: Page) => page.getByLabel('Labels').uncheck();
const inside = ([x0, z0, x1, z1]: number[], x: number, z: number, margin = 0) =>
  x > x0! - margin && x < x1! + margin && z > z0! - margin && z < z1! + margin;
const watcher = (position: number[], more = {}) => ({ position, fov: 360, range: 100, ...more });

test('views that overlap on flat ground have the shade that the run finds, in both views', async () => {
  const walls = [
    [10, 8, 11, 20, 3],
    [20, 22, 38, 22.6, 1.2],
    [6, 28, 12, 31, 3],
  ];
  const obstacles = walls.map(([x0, z0, x1, z1, height]) => ({ polygon: rectangle(x0!, z0!, x1!, z1!), height }));
  const level = { bounds: square(SIDE), obstacles, doors: [{ from: [11, 20], to: [11, 27], height: 3 }] };
  const scene = { format: 1, seconds: 0, level, threats: [watcher([30, 0.4]), watcher([34, 0.4]), watcher([38, 0.4])] };
  const wanted = probes(scene, (x, z) =>
    [...walls, [11, 20, 11, 27]].some((wall) => inside(wall, x, z, 0.5)) ? undefined : 0,
  );
  const use = async (page: Page) => {
    await assertShades(page, await fittedPlan(page, level.bounds), wanted, [0, 1, 2]);
    await press(page, '3D');
    await assertShades(page, await fromAbove(page, level.bounds, [0, 0]), wanted, [0, 1, 2]);
    await screenshot(page, 'flat-3d');
  };
  await replay(scene, use, '--3d');
});

test('darkness shortens a view in both views', () => {
  const level = { bounds: square(SIDE), areas: [{ polygon: rectangle(0, 20, 40, 40), visibility: 0.5 }] };
  const use = async (page: Page) => {
    for (const view of ['Plan', '3D']) {
      await press(page, view);
      const project = await (view === 'Plan' ? fittedPlan(page, level.bounds) : fitted3d(page, level.bounds, [0, 0]));
      const colours = await coloursAt(page, [project([30, 0, 15]), project([12, 0, 25]), project([30, 0, 25])]);
      assert.deepEqual(
        colours.map(([red, green]) => red > green + 20),
        [true, true, false],
        view,
      );
    }
  };
  return replay({ format: 1, seconds: 0, level, threats: [watcher([2, 20], { range: 36 })] }, use, '--3d');
});

const DECK = [8, 8, 28, 32];
const solid = [
  {
    box: [
      [0, -1, 0],
      [SIDE, 0, SIDE],
    ],
  },
  {
    box: [
      [8, 4, 8],
      [28, 4.3, 32],
    ],
  },
  {
    box: [
      [18, 4.3, 8],
      [18.4, 6.5, 22],
    ],
  },
  {
    box: [
      [32, 0, 14],
      [33, 2.5, 26],
    ],
  },
];
const building = { format: 1, seconds: 0, level: { solid } };
const HEIGHTS: [number, number] = [-1, 6.5];

test('on floors, a view is shaded on the floor that it sees, and an upper floor can be cut away', () => {
  const scene = { ...building, threats: [watcher([8.6, 4.3, 8.6])] };
  const upper = probes(scene, (x, z) =>
    inside(DECK, x, z, -0.5) && !inside([18, 8, 18.4, 22], x, z, 0.5) ? 4.3 : undefined,
  );
  const lower = probes(scene, (x, z) => (inside([32, 14, 33, 26], x, z, 0.5) ? undefined : 0));
  return replay(scene, async (page) => {
    await hideLabels(page);
    const project = await fromAbove(page, square(SIDE), HEIGHTS);
    await assertShades(page, project, upper, [0, 2]);
    await screenshot(page, 'floors');
    await page.getByLabel('Cut away above').fill('2');
    await assertShades(page, project, lower, [0, 2]);
    await screenshot(page, 'floors-cut');
  });
});

test('agents above one another are each on their own floor', () => {
  const groups = [4.3, 0].map((y, i) => ({ name: `floor ${i}`, kind: 'squad', members: [[12, y, 30]] }));
  return replay({ ...building, groups }, async (page) => {
    await hideLabels(page);
    const project = await fitted3d(page, square(SIDE), HEIGHTS);
    const [upper, lower] = await coloursAt(page, [project([12, 5.1, 30]), project([12, 0.5, 30])]);
    assert.ok(upper![2] > upper![0] + 80 && lower![0] > lower![2] + 40);
    await page.mouse.click(...project([12, 0.5, 30]));
    assert.deepEqual(await position(page), [12, 0, 30]);
    await press(page, 'Plan');
    assert.match(await text(page, 'legend'), /a floor or a wall hides/);
    await page.getByLabel('Follow').check();
    assert.match(await text(page, 'notices'), /above the cut: 1/);
    await selectAgent(page, 0);
    assert.deepEqual(await position(page), [12, 4.3, 30]);
  });
});

test('terrain shows its closed slopes in both views, and hides the ground behind a ridge', () => {
  // It rises gently to the ridge at x = 16, and falls steeply from there to x = 20.
  const heightAt = (x: number) => (x <= 16 ? x / 2 : Math.max(0, 8 - 2 * (x - 16)));
  const row = Array.from({ length: SIDE + 1 }, (_, x) => 2 * heightAt(x)).join(' ');
  const file = scratchFile('ridge.pgm', `P2 ${SIDE + 1} ${SIDE + 1} 255\n${`${row}\n`.repeat(SIDE + 1)}`);
  const scene = { format: 1, seconds: 0, level: { file, height_scale: 0.5 }, threats: [watcher([0.5, 0.5])] };
  const wanted = probes(scene, (x) => (x > 15.4 && x < 20.6 ? undefined : heightAt(x)));
  return replay(scene, async (page) => {
    const from3d = await fromAbove(page, square(SIDE), [0, 8]);
    await assertShades(page, from3d, wanted, [0, 2]);
    for (const view of ['3D', 'Plan']) {
      await press(page, view);
      await press(page, 'Fit');
      const project = view === '3D' ? from3d : await fittedPlan(page, square(SIDE));
      const colours = await coloursAt(
        page,
        [8, 18, 30].map((x) => project([x, heightAt(x), 30])),
      );
      assert.deepEqual(
        colours.map(([red]) => red < 140),
        [false, true, false],
        view,
      );
      assert.match(await text(page, 'legend'), /too steep/);
    }
  });
});

test('a flyer is drawn at its height, and links are named', async () => {
  const level = { bounds: square(SIDE), links: [{ from: [5, 5], to: [9, 5], kind: 'ladder' }] };
  await replay(
    { format: 1, seconds: 0, level, groups: [{ members: [[20, 9, 20]], flight: { high: 12 } }] },
    async (page) => {
      const project = await fitted3d(page, level.bounds, [0, 12]);
      await page.mouse.click(...project([20, 9, 20]));
      assert.deepEqual(await position(page), [20, 9, 20]);
      const [[red, , blue]] = (await coloursAt(page, [project([19.9, 9.1, 20.15])])) as [[number, number, number]];
      assert.ok(blue > red + 80);
      assert.match(await text(page, 'legend'), /A flyer[^]*A link/);
    },
  );
});

test('views past the limit are outlined, and the page says so', () => {
  const threats = Array.from({ length: 180 }, (_, i) => ({
    position: [1 + 2 * (i % 18), 1 + 2 * Math.floor(i / 18)],
    range: 1,
  }));
  const use = async (page: Page) => {
    await press(page, '3D');
    assert.match(await text(page, 'notices'), /10 farthest views/);
  };
  return replay({ format: 1, seconds: 0, level: { bounds: square(SIDE) }, threats }, use, '--3d');
});
