// Asks how to read a level file, where there is a choice.
import type { LevelContents, LevelFileDef } from '../api/index.js';
import { button, element } from '../draw/dom.js';

export type LevelChoice = Omit<LevelFileDef, 'file'>;

const UNITS: Record<LevelContents['format'], string> = {
  tiled: 'Metres in a tile',
  model: 'Metres in a unit',
  heightmap: 'Metres between samples',
  moving_ai: '',
  geojson: '',
};

/** The rest name flags of the command line. */
const isForVisitor = (notice: string) => !notice.includes('--');

export function hasChoice({ format, parts, problem, notices }: LevelContents): boolean {
  return format === 'tiled' ? parts.length > 1 || problem !== null || notices.some(isForVisitor) : UNITS[format] !== '';
}

function numberBox(value: string): HTMLInputElement {
  return element('input', { type: 'number', min: '0', step: 'any', value });
}

const row = (label: string, control: HTMLElement) => element('label', { className: 'row' }, label, control);

/** Gives nothing if it is cancelled. While `check` throws, the dialog stays and shows why. */
export function askLevelChoice<Answer>(
  name: string,
  { format, parts, chosen, notices }: LevelContents,
  check: (choice: LevelChoice) => Promise<Answer>,
): Promise<Answer | undefined> {
  const isTiled = format === 'tiled';
  const boxes = parts.map((part) => element('input', { type: 'checkbox', checked: !isTiled || chosen.includes(part) }));
  const [scale, heightScale] = [numberBox('1'), numberBox('')];
  const up = element('select', {}, new Option('Y', 'y'), new Option('Z', 'z'));
  const problem = element('p', { role: 'alert', className: 'problem' });
  const choice = (): LevelChoice => {
    const names = (checked: boolean) => parts.filter((_, i) => boxes[i]!.checked === checked);
    const common = { scale: scale.valueAsNumber || undefined };
    if (format === 'heightmap') return { ...common, height_scale: heightScale.valueAsNumber || undefined };
    // A comma would part a name in two.
    const skipped = names(false).map((part) => part.replaceAll(',', '*'));
    if (!isTiled) return { ...common, up: up.value as 'y' | 'z', skip_nodes: skipped.join() || undefined };
    if (names(true).length === 0) throw new Error('Choose at least one layer.');
    // The reader's own choice may take only the tiles that are marked as colliding.
    return { ...common, layer: names(true).join() === chosen.join() ? undefined : names(true).join() };
  };
  const list = parts.map((part, i) => element('label', { className: 'choice' }, boxes[i]!, part));
  const legend = element('legend', {}, isTiled ? 'Layers that hold the walls' : 'Parts to read');
  const dialog = element('dialog', {}, element('h2', {}, name));
  if (parts.length > (isTiled ? 0 : 1)) dialog.append(element('fieldset', {}, legend, ...list));
  dialog.append(row(UNITS[format], scale));
  if (format === 'heightmap') dialog.append(row('Metres in one step of height', heightScale));
  if (format === 'model') dialog.append(row('Up is', up));
  heightScale.placeholder = 'guess';
  dialog.append(...notices.filter(isForVisitor).map((notice) => element('p', { className: 'hint' }, notice)));
  document.body.append(dialog);
  return new Promise((resolve) => {
    const accept = button('Open level', () => {
      accept.disabled = true;
      problem.textContent = '';
      Promise.resolve()
        .then(() => check(choice()))
        .then((answer) => (resolve(answer), dialog.close()))
        .catch((error: Error) => (problem.textContent = error.message))
        .finally(() => (accept.disabled = false));
    });
    accept.autofocus = true;
    const cancel = button('Cancel', () => dialog.close());
    dialog.append(problem, element('div', { className: 'row' }, accept, cancel));
    dialog.onclose = () => (dialog.remove(), resolve(undefined));
    dialog.onkeydown = (event) => event.stopPropagation();
    dialog.showModal();
  });
}
