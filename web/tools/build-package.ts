// Lays out the npm package in dist/package, from src/api and the module that tools/build-wasm.sh made.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { inProject, inWeb } from './paths.js';

const inPackage = (name: string) => inWeb('dist/package', name);

rmSync(inPackage(''), { recursive: true, force: true });
execFileSync(inWeb('node_modules/.bin/tsc'), ['-p', inWeb('tsconfig.package.json')], { stdio: 'inherit' });
copyFileSync(inProject('build-wasm/module.mjs'), inPackage('module.js'));
copyFileSync(inProject('build-wasm/THIRD-PARTY-NOTICES.txt'), inPackage('THIRD-PARTY-NOTICES.txt'));
copyFileSync(inProject('LICENSE'), inPackage('LICENSE'));
copyFileSync(inWeb('package/README.md'), inPackage('README.md'));

const version = /project\(covey VERSION (\S+)/.exec(readFileSync(inProject('CMakeLists.txt'), 'utf8'))![1];
const manifest = JSON.parse(readFileSync(inWeb('package/package.json'), 'utf8')) as object;
writeFileSync(inPackage('package.json'), JSON.stringify({ ...manifest, version }, null, 2));
