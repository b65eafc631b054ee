// A temporary folder that lasts as long as the process.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const scratch = mkdtempSync(join(tmpdir(), 'covey-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export function scratchFile(name: string, content: string | object): string {
  writeFileSync(join(scratch, name), typeof content === 'string' ? content : JSON.stringify(content));
  return join(scratch, name);
}
