// Packs the package, and uses it from an empty project: its README's example, and those in examples/.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { PerspectiveCamera, Vector3 } from 'three';
import { build, createServer, preview } from 'vite';
import { inProject, inWeb } from '../../tools/paths.js';
import { scratch, scratchFile } from '../../tools/scratch.js';
import { launch, screenshot, text, until, visit } from '../browser.js';

const run = (program: string, ...words: string[]) =>
  execFileSync(program, words, { cwd: scratch, encoding: 'utf8', stdio: 'pipe' }).trim();

scratchFile('package.json', { private: true, type: 'module' });
run('npm', 'install', '--offline', '--no-audit', `./${run('npm', 'pack', inWeb('dist/package'))}`);
const example = /```js\n(.*?)```/s.exec(readFileSync(inWeb('package/README.md'), 'utf8'))![1]!;
scratchFile('main.js', example);
scratchFile('index.html', '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>');

test('plans a route from Node', () => {
  const [, length, chance] = /^(\S+) m, hit chance (\S+)\n2 agents$/.exec(run(process.execPath, 'main.js'))!;
  // Straight across is 56 m, in full view.
  assert.ok(Number(length) > 56 && Number(length) < 80 && Number(chance) < 0.5);
});

test('has types that take the example and refuse a misspelt planner', () => {
  const misuse = "// @ts-expect-error\nsimulation.planRoute({ group: 0, planner: 'bets' });";
  const file = scratchFile('typed.ts', `${example}\n${misuse}`);
  assert.equal(run(inWeb('node_modules/.bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext', file), '');
});

test('plans the same route from a Vite project, in development and built', async (context) => {
  const settings = { root: scratch, logLevel: 'error', build: { target: 'es2022' } } as const;
  await build(settings);
  const development = await (await createServer({ ...settings, server: { host: '127.0.0.1' } })).listen();
  const built = await preview({ ...settings, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launch();
  context.after(() => Promise.all([browser.close(), development.close(), built.close()]));
  const wanted = run(process.execPath, 'main.js').split('\n')[0];
  for (const server of [development, built]) {
    const site = server.resolvedUrls!.local[0]!;
    await visit(browser, site, async (page) => {
      const logged = page.waitForEvent('console', (message) => message.type() === 'log');
      await page.goto(site);
      assert.equal((await logged).text(), wanted);
    });
  }
});

cpSync(inWeb('examples'), join(scratch, 'examples'), { recursive: true });
mkdirSync(join(scratch, 'node_modules/@types'));
for (const name of ['three', 'phaser', '@types/three']) {
  symlinkSync(inWeb('node_modules', name), join(scratch, 'node_modules', name));
}
const native = run(inProject('build/covey_squad'));

test('runs a squad past a guard from Node, with the bits of native code', () => {
  assert.equal(run(inWeb('node_modules/.bin/tsx'), 'examples/squad.ts'), native);
  assert.equal(run(inWeb('node_modules/.bin/tsx'), 'examples/scene.ts'), '19 m');
});

test('has types that take the games and refuse one id for another', () => {
  const file = scratchFile(
    'ids.ts',
    "import type { World } from 'covey/game';\n// @ts-expect-error\nexport default (w: World) => w.removeGroup(w.agentAt(0));",
  );
  const flags = '--strict --noEmit --skipLibCheck --target es2022 --module esnext --moduleResolution bundler'.split(
    ' ',
  );
  const games = ['examples/three/main.ts', 'examples/phaser/main.ts'];
  assert.equal(run(inWeb('node_modules/.bin/tsc'), ...flags, file, ...games), '');
});

const ending = (page: Page, pattern: RegExp) =>
  until(
    () => text(page, 'status'),
    (now) => pattern.test(now),
  );

async function playThree(page: Page): Promise<void> {
  await ending(page, /Click/);
  const camera = new PerspectiveCamera(45, 640 / 400);
  camera.position.set(30, 45, 50);
  camera.lookAt(30, 0, 15);
  camera.updateMatrixWorld();
  const roof = new Vector3(57, 2, 24).project(camera);
  await page.mouse.click(320 * (1 + roof.x), 200 * (1 - roof.y));
  assert.match(await ending(page, /on the roof/), /was \d%/);
  await screenshot(page, 'three-example');
}

async function playPhaser(page: Page): Promise<void> {
  for (const [keys, wanted] of [
    [['ArrowRight'], /got away/],
    [['ArrowUp', 'ArrowRight'], /caught/],
  ] as const) {
    await page.reload();
    await ending(page, /Reach/);
    for (const key of keys) await page.keyboard.down(key);
    assert.match(await ending(page, /^You/), wanted);
    for (const key of keys) await page.keyboard.up(key);
  }
  await screenshot(page, 'phaser-example');
}

test('plays the example games, and runs in a worker, through Vite', async (context) => {
  const start = "new Worker(new URL('./examples/squad.ts', import.meta.url), { type: 'module' })";
  scratchFile('worker.html', `<link rel="icon" href="data:,"><script type="module">${start}</script>`);
  const input = ['worker.html', 'examples/three/index.html', 'examples/phaser/index.html'].map((page) =>
    join(scratch, page),
  );
  const settings = { root: scratch, logLevel: 'error', worker: { format: 'es' } } as const;
  await build({ ...settings, build: { target: 'es2022', minify: false, rollupOptions: { input } } });
  const server = await preview({ ...settings, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launch();
  context.after(() => Promise.all([browser.close(), server.close()]));
  const site = server.resolvedUrls!.local[0]!;
  await visit(browser, site, async (page) => {
    const logged = page.waitForEvent('console', (message) => message.text().includes('arrived'));
    await page.goto(site + 'worker.html');
    assert.equal((await logged).text(), native.split('\n')[1]);
  });
  for (const [name, play] of Object.entries({ three: playThree, phaser: playPhaser })) {
    const open = (page: Page) => page.goto(`${site}examples/${name}/index.html`).then(() => play(page));
    await visit(browser, site, open, { viewport: { width: 640, height: 400 } });
  }
});
