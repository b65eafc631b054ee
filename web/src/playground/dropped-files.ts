// Makes a scene of the files that a visitor has opened or dropped.
import { askLevelChoice, hasChoice, type LevelChoice } from './level-choice.js';
import type { Remote } from './remote.js';
import { MAX_BYTES, tooLarge, withinLimit } from './sharing.js';
import type { AnyScene, LevelFiles, Work } from './work.js';

const MAX_LEVEL_BYTES = 256 << 20;
const FLAT = /\.(tmx|tmj|map|geojson|json)$/i;
/** Images come last, since a map's tilesets have them too. */
const LEVELS = [FLAT, /\.(glb|gltf|obj)$/i, /\.(pgm|raw|r16|r8|png)$/i];
const DESCRIPTION = 'Add a guard. Then drag out a squad, from its start to its goal.';

export interface Dropped {
  /** The scene, or else the level. */
  name: string;
  isScene: boolean;
  files: LevelFiles;
}

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** Null for a file that is no JSON object. The core then names the line. */
function parsed(bytes: Uint8Array): (Partial<AnyScene> & { type?: string }) | null {
  try {
    return Object(JSON.parse(textOf(bytes))) as AnyScene;
  } catch {
    return null;
  }
}

export async function readFiles(given: File[]): Promise<Dropped> {
  for (const { name, size } of given) {
    const limit = FLAT.test(name) ? MAX_BYTES : MAX_LEVEL_BYTES;
    if (size > limit) throw new Error(`${name}: ${tooLarge(limit)}`);
  }
  const entries = await Promise.all(
    given.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const),
  );
  const files = Object.fromEntries(entries);
  // Tiled's maps and tilesets and GeoJSON may end in .json too. All have a `type`, which no scene has.
  const typeOf = (name: string) => (/\.json$/i.test(name) ? (parsed(files[name]!)?.type ?? 'scene') : 'level');
  const names = Object.keys(files).filter((name) => !['tileset', 'template'].includes(typeOf(name)));
  const scene = names.find((name) => typeOf(name) === 'scene');
  const name = scene ?? LEVELS.map((pattern) => names.find((each) => pattern.test(each))).find(Boolean);
  if (name) return { name, isScene: scene !== undefined, files };
  const kinds = '.json, .tmx, .tmj, .map, .geojson, .glb, .gltf, .obj, .png, .pgm and .raw';
  throw new Error(`${given[0]!.name}: the playground opens scenes and levels: ${kinds}`);
}

/** A flat level goes inside the scene, so that its walls can be moved and a link can hold it. */
async function withLevel(name: string, scene: AnyScene, files: LevelFiles, remote: Remote): Promise<Work> {
  const { file = '', scale, layer, obstacles = [], areas = [], ...added } = scene.level;
  const lastPart = (path: string) => path.split(/[/\\]/).pop()!.toLowerCase();
  const given = Object.keys(files).find((each) => lastPart(each) === lastPart(file));
  if (!given) throw new Error(`${name}: level.file is "${file}": open both at once`);
  if (!FLAT.test(file)) return { name, text: JSON.stringify(scene), files };
  const level = await remote.call('readLevel', textOf(files[given]!), { name: given, scale, layer, files });
  const lists = { obstacles: level.obstacles?.concat(obstacles), areas: level.areas?.concat(areas) };
  const text = await withinLimit(JSON.stringify({ ...scene, level: { ...level, ...added, ...lists } }), name).text();
  return { name, text, files: {} };
}

/** Gives nothing if the visitor cancels. */
export async function workFrom({ name, isScene, files }: Dropped, remote: Remote): Promise<Work | undefined> {
  if (isScene) {
    const scene = parsed(files[name]!);
    const others = Object.fromEntries(Object.entries(files).filter(([each]) => each !== name));
    if (typeof scene?.level?.file === 'string') return withLevel(name, scene as AnyScene, others, remote);
    return { name, text: textOf(files[name]!), files: others };
  }
  const open = (choice: LevelChoice) =>
    withLevel(name, { format: 1, description: DESCRIPTION, level: { file: name, ...choice } }, files, remote);
  const contents = await remote.call('describeLevel', name, files);
  return hasChoice(contents) ? askLevelChoice(name, contents, open) : open({});
}
