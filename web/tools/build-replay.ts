// Builds bundle/replay.html, which the C++ build embeds. With --check, fails if that file is not current.
import { buildSync } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { inWeb } from './paths.js';

function bundle(entry: string): string {
  const built = buildSync({ entryPoints: [inWeb(entry)], bundle: true, minify: true, target: 'es2022', write: false });
  return built.outputFiles[0]!.text.trim();
}

const page = readFileSync(inWeb('src/replay/page.html'), 'utf8')
  .replace('@STYLE@', () => bundle('src/draw/page.css'))
  .replace('@SCRIPT@', () => bundle('src/replay/main.ts'));
const target = inWeb('bundle/replay.html');

if (!process.argv.includes('--check')) {
  writeFileSync(target, page);
} else if (readFileSync(target, 'utf8') !== page) {
  console.error('web/bundle/replay.html is out of date: run `npm run build:replay` in web/ and commit it.');
  process.exit(1);
}
