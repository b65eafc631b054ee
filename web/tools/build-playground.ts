// Builds the static site in dist/playground, round the module that tools/build-wasm.sh made.
import { build } from 'esbuild';
import { cpSync, rmSync } from 'node:fs';
import { GALLERY } from '../src/playground/gallery.js';
import { inProject, inWeb } from './paths.js';

const inSite = (...parts: string[]) => inWeb('dist/playground', ...parts);

rmSync(inSite(), { recursive: true, force: true });
await build({
  entryPoints: ['main.ts', 'worker.ts', 'style.css'].map((name) => inWeb('src/playground', name)),
  outdir: inSite(),
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  plugins: [
    {
      name: 'wasm-module',
      setup: (builder) =>
        builder.onResolve({ filter: /^\.\/module\.js$/ }, () => ({ path: inProject('build-wasm/module.mjs') })),
    },
  ],
});
cpSync(inWeb('src/playground/index.html'), inSite('index.html'));
cpSync(inProject('build-wasm/THIRD-PARTY-NOTICES.txt'), inSite('THIRD-PARTY-NOTICES.txt'));
for (const key of Object.keys(GALLERY)) cpSync(inProject(`examples/scenes/${key}.json`), inSite(`scenes/${key}.json`));
