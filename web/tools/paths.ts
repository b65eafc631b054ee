import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const WEB = resolve(fileURLToPath(import.meta.url), '../..');

export const inWeb = (...parts: string[]) => join(WEB, ...parts);
export const inProject = (...parts: string[]) => join(WEB, '..', ...parts);

/** The native program, which tests and the benchmark compare against. */
export const PROGRAM = resolve(process.env.COVEY_PROGRAM ?? inProject('build/covey'));
