import type * as Api from '../src/api/index.js';
import { inWeb } from './paths.js';

/** The package as build.sh left it. */
export const { Covey, CoveyError } = (await import(inWeb('dist/package/index.js'))) as typeof Api;
