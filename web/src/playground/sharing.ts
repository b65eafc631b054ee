// Scenes in and out: files, and links that hold the whole scene after the `#`, which no server sees.
import { element } from '../draw/dom.js';
import type { AnyScene } from './work.js';

export const LINK_PREFIX = '#v1=';

export const MAX_BYTES = 16 << 20;

export const tooLarge = (limit = MAX_BYTES) => `larger than the playground's limit of ${limit >> 20} MiB`;

/** For a scene that is about to be written, or taken in to be edited: it must be small enough to open again. */
export function withinLimit(text: string, name: string): Blob {
  const blob = new Blob([text], { type: 'application/json' });
  if (blob.size > MAX_BYTES) throw new Error(`${name}: the scene is ${tooLarge()}`);
  return blob;
}

export async function toLink(scene: AnyScene): Promise<string> {
  const packed = withinLimit(JSON.stringify(scene), 'link').stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return LINK_PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function fromLink(hash: string): Promise<string> {
  let size = 0;
  try {
    const base64 = hash.slice(LINK_PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
    const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]).stream();
    const reader = packed.pipeThrough(new DecompressionStream('deflate')).getReader();
    const chunks: BlobPart[] = [];
    for (let chunk; !(chunk = await reader.read()).done; chunks.push(chunk.value)) {
      size += chunk.value.length;
      if (size > MAX_BYTES) throw new RangeError();
    }
    return await new Blob(chunks).text();
  } catch {
    throw new Error(size > MAX_BYTES ? `link: its scene is ${tooLarge()}` : 'link: it is damaged or cut short');
  }
}

/** Indented for reading, unless that would make it too large to open. */
export function toFile(scene: AnyScene, name: string): Blob {
  const onOneLine = (point: string) => point.replace(/\n */g, '');
  const indented = JSON.stringify(scene, null, 2).replace(/\[\n[-+\d\s.,e]+\]/g, onOneLine) + '\n';
  return withinLimit(new Blob([indented]).size <= MAX_BYTES ? indented : JSON.stringify(scene), name);
}

export function download(scene: AnyScene, name: string): void {
  const href = URL.createObjectURL(toFile(scene, name));
  element('a', { href, download: `${name.replace(/\.\w+$/, '')}.json` }).click();
  URL.revokeObjectURL(href);
}
