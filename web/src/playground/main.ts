// The playground's header: the gallery, files, links and undo.
import { byId } from '../draw/dom.js';
import { legend } from '../draw/panels.js';
import { GALLERY } from './gallery.js';
import { Playground } from './playground.js';
import { download, fromLink, LINK_PREFIX, readFiles, sceneFrom, toLink } from './sharing.js';

const FIRST_SCENE = Object.keys(GALLERY)[0]!;

const playground = new Playground();
const gallery = byId<HTMLSelectElement>('gallery');
const fileInput = byId<HTMLInputElement>('file');
const linkBox = byId<HTMLInputElement>('link');
let shown: string | undefined; // the open scene's key in the gallery, or '' for one of the user's

function attempt(action: () => Promise<void>): Promise<void> {
  return action().catch((error) => {
    gallery.value = shown ?? '';
    playground.fail(error);
  });
}

function opened(key: string): void {
  gallery.value = shown = key;
  linkBox.hidden = true;
  byId('to-try').textContent = GALLERY[key]?.toTry ?? '';
}

async function openExample(key: string): Promise<void> {
  await playground.open(`${key}.json`, async () => {
    const response = await fetch(`scenes/${key}.json`);
    if (!response.ok) throw new Error(`${key}.json: the server answered ${response.status}`);
    return response.text();
  });
  opened(key);
}

async function openAddress(): Promise<void> {
  const { hash } = location;
  const key = hash.slice(1) || FIRST_SCENE;
  if (Object.hasOwn(GALLERY, key)) return openExample(key);
  try {
    if (!hash.startsWith(LINK_PREFIX)) throw new Error('link: it names no scene that this playground knows');
    await playground.open('link', () => fromLink(hash));
    opened('');
  } catch (error) {
    if (shown === undefined) await openExample(FIRST_SCENE);
    throw error;
  }
}

async function openFiles(files: File[]): Promise<void> {
  const [first, ...others] = await readFiles(files);
  if (!first) return;
  await playground.open(first.name, (remote) => sceneFrom(first, others, remote));
  history.replaceState(null, '', location.pathname);
  opened('');
}

async function save(): Promise<void> {
  const { remote, scene, name } = playground.session;
  await remote.call('check', scene);
  download(scene, name);
}

async function share(): Promise<void> {
  const { remote, scene } = playground.session;
  await remote.call('check', scene);
  history.replaceState(null, '', await toLink(scene));
  Object.assign(linkBox, { hidden: false, value: location.href });
  linkBox.focus();
  linkBox.select();
}

gallery.append(...Object.entries(GALLERY).map(([key, { title }]) => new Option(title, key)));
gallery.onchange = () => {
  history.pushState(null, '', `#${gallery.value}`);
  return attempt(openAddress);
};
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
byId('restart').onclick = () => attempt(() => playground.session.restart());
byId('undo').onclick = () => playground.session.undo();
byId('remove').onclick = () => playground.input.removeSelected();
onkeydown = ({ key, ctrlKey, metaKey }) => {
  if (key === 'z' && (ctrlKey || metaKey)) byId('undo').click();
};

byId('zoom').append(...playground.viewer.zoomButtons());
byId('layers').append(...playground.viewer.layerSwitches());
byId('legend').append(legend());
void attempt(openAddress);
