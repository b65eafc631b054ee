// Builds bundle/replay.html and bundle/view3d.js, which the C++ build embeds. With --check, fails if one is not current.
import { buildSync } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { inWeb } from './paths.js';

function bundle(entry: string, globalName?: string): string {
  const settings = { bundle: true, minify: true, target: 'es2022', write: false, globalName };
  return buildSync({ entryPoints: [inWeb(entry)], ...settings }).outputFiles![0]!.text.trim();
}

const threeLicence = readFileSync(inWeb('node_modules/three/LICENSE'), 'utf8');
const files = {
  'replay.html': readFileSync(inWeb('src/replay/page.html'), 'utf8')
    .replace('@STYLE@', () => bundle('src/draw/page.css'))
    .replace('@SCRIPT@', () => bundle('src/replay/main.ts')),
  'view3d.js': `${bundle('src/view3d/index.ts', 'coveyView3d')}\n/* three.js: ${threeLicence}*/\n`,
};

for (const [name, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(inWeb('bundle', name), text);
  } else if (readFileSync(inWeb('bundle', name), 'utf8') !== text) {
    console.error(`web/bundle/${name} is out of date: run \`npm run build:replay\` in web/ and commit it.`);
    process.exit(1);
  }
}
