// The playground's header: the gallery, the visitor's own scenes, files, links and undo.
import { byId } from '../draw/dom.js';
import { readFiles, workFrom } from './dropped-files.js';
import { GALLERY } from './gallery.js';
import { Playground } from './playground.js';
import { download, fromLink, LINK_PREFIX, toLink } from './sharing.js';
import { Store } from './store.js';
import type { AnyScene } from './work.js';

const FIRST_SCENE = Object.keys(GALLERY)[0]!;
const OWN_PREFIX = 'own=';

const playground = new Playground();
const store = new Store();
const gallery = byId<HTMLSelectElement>('gallery');
const fileInput = byId<HTMLInputElement>('file');
const linkBox = byId<HTMLInputElement>('link');
/** The open scene's value in the gallery, which is also its address. It is '' for one from a link. */
let shown: string | undefined;

function attempt(action: () => Promise<unknown>): Promise<unknown> {
  return action().catch((error) => {
    gallery.value = shown ?? '';
    playground.fail(error);
  });
}

async function listOwnScenes(): Promise<void> {
  const titles = await store.list();
  const label = ({ name, example, time }: (typeof titles)[number]) =>
    `${GALLERY[example ?? '']?.title ?? name}, ${new Date(time).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' })}`;
  byId('own').replaceChildren(...titles.map((title) => new Option(label(title), OWN_PREFIX + title.id)));
  byId('own').hidden = titles.length === 0;
  gallery.value = shown ?? '';
}

function setShown(value: string): void {
  gallery.value = shown = value;
  byId('forget').hidden = !value.startsWith(OWN_PREFIX);
}

function opened(value: string): void {
  setShown(value);
  linkBox.hidden = true;
  byId('to-try').textContent = GALLERY[playground.session.work.example ?? '']?.toTry ?? '';
}

/** The first edit of an example or a link makes a copy, so that the original is still there. */
async function keepWork(): Promise<void> {
  const { work, scene } = playground.session;
  const isNew = !shown?.startsWith(OWN_PREFIX);
  if (isNew) setShown(`${OWN_PREFIX}${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`);
  const value = shown!;
  try {
    await store.write(value.slice(OWN_PREFIX.length), { ...work, text: JSON.stringify(scene) }, isNew);
  } catch (error) {
    throw new Error(`This browser did not keep the scene, so save it as a file: ${(error as Error).message}`);
  }
  if (shown === value) history.replaceState(null, '', `#${value}`);
  if (isNew) await listOwnScenes();
}

async function openExample(key: string): Promise<void> {
  await playground.open(`${key}.json`, async () => {
    const response = await fetch(`scenes/${key}.json`);
    if (!response.ok) throw new Error(`${key}.json: the server answered ${response.status}`);
    return { name: `${key}.json`, text: await response.text(), files: {}, example: key };
  });
  opened(key);
}

async function openOwn(value: string): Promise<void> {
  const work = await store.read(value.slice(OWN_PREFIX.length));
  if (!work)
    throw new Error('link: its scene is kept in another browser, or has been deleted. Share makes a link to pass on');
  await playground.open(work.name, () => Promise.resolve(work));
  opened(value);
}

async function openAddress(): Promise<void> {
  const { hash } = location;
  const value = hash.slice(1) || FIRST_SCENE;
  if (Object.hasOwn(GALLERY, value)) return openExample(value);
  try {
    if (value.startsWith(OWN_PREFIX)) return await openOwn(value);
    if (!hash.startsWith(LINK_PREFIX)) throw new Error('link: it names no scene that this playground knows');
    await playground.open('link', async () => ({ name: 'link', text: await fromLink(hash), files: {} }));
    opened('');
  } catch (error) {
    if (shown === undefined) await openExample(FIRST_SCENE);
    throw error;
  }
}

async function openFiles(files: File[]): Promise<void> {
  if (files.length === 0) return;
  const dropped = await readFiles(files);
  if (!(await playground.open(dropped.name, (remote) => workFrom(dropped, remote)))) return;
  opened('');
  await keepWork();
}

async function finishedScene(): Promise<AnyScene> {
  const { session } = playground;
  return session.remote.call('finished', await session.settledScene());
}

async function save(): Promise<void> {
  const scene = await finishedScene();
  download(scene, playground.session.work.name);
  if (scene.level.file) byId('status').textContent = `Keep the saved scene beside ${scene.level.file}.`;
}

async function share(): Promise<void> {
  const { session } = playground;
  const scene = await session.settledScene();
  const file = scene.level.file ?? Object.keys(session.work.files)[0];
  if (file) throw new Error(`A link cannot hold ${file}. Save the scene, and pass on both files.`);
  const link = new URL(await toLink(await finishedScene()), location.href).href;
  // An edit has come meanwhile.
  if (session.scene !== scene) return share();
  Object.assign(linkBox, { hidden: false, value: link });
  linkBox.focus();
  linkBox.select();
}

function go(value: string): Promise<unknown> {
  history.pushState(null, '', `#${value}`);
  return attempt(openAddress);
}

async function forget(): Promise<void> {
  if (!confirm('Delete this scene from the browser?')) return;
  await store.remove(shown!.slice(OWN_PREFIX.length));
  await go(playground.session.work.example ?? FIRST_SCENE);
  await listOwnScenes();
}

playground.onEdit = () => {
  linkBox.hidden = true; // it is of the scene as it was
  void attempt(keepWork);
};

byId('examples').append(...Object.entries(GALLERY).map(([key, { title }]) => new Option(title, key)));
gallery.onchange = () => go(gallery.value);
onhashchange = () => attempt(openAddress);

byId('open').onclick = () => fileInput.click();
fileInput.onchange = () => {
  const files = [...fileInput.files!];
  fileInput.value = '';
  return attempt(() => openFiles(files));
};
ondragover = (event) => event.preventDefault();
ondrop = (event) => {
  event.preventDefault();
  return attempt(() => openFiles([...(event.dataTransfer?.files ?? [])]));
};

byId('save').onclick = () => attempt(save);
byId('share').onclick = () => attempt(share);
byId('forget').onclick = () => attempt(forget);
byId('restart').onclick = byId('again').onclick = () => {
  playground.restart();
  byId('view').focus({ preventScroll: true });
};
byId('undo').onclick = () => playground.session.undo();
byId('remove').onclick = () => playground.input.removeSelected();
byId('dismiss').onclick = () => (byId('error').hidden = true);
onkeydown = ({ key, ctrlKey, metaKey, shiftKey }) => {
  if (key.toLowerCase() === 'z' && (ctrlKey || metaKey) && !shiftKey) playground.session?.undo();
  if (key === 'Escape') byId('error').hidden = true;
};

// A browser that keeps nothing is told so at its first edit.
listOwnScenes().catch(() => undefined);
void attempt(openAddress);
