// Packs the package, and uses the example in its README from an empty project.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build, createServer, preview } from 'vite';
import { inWeb } from '../../tools/paths.js';
import { scratch, scratchFile } from '../../tools/scratch.js';
import { launch, visit } from '../browser.js';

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
