// Sliders for one group's sensors, weights, caution and variety.
import type { Force, GroupDef, GroupView } from '../api/index.js';
import { element } from '../draw/dom.js';
import type { Gesture, Session } from './session.js';

interface Setting {
  label: string;
  key: keyof GroupView['settings'];
  min: number;
  max: number;
  step: number;
  write(group: GroupDef, value: number): void;
}

function sensor(label: string, key: 'angle' | 'radius', min: number, max: number, step: number): Setting {
  const write = (group: GroupDef, value: number) => {
    const [first = {}, ...others] = group.sensors ?? [];
    group.sensors = [{ ...first, [key]: value }, ...others];
  };
  return { label, key, min, max, step, write };
}

function weight(label: string, key: Force): Setting {
  return {
    label,
    key,
    min: 0,
    max: 10,
    step: 0.1,
    write: (group, value) => (group.weights = { ...group.weights, [key]: value }),
  };
}

function plain(label: string, key: 'caution' | 'variety', max: number, step: number): Setting {
  return { label, key, min: 0, max, step, write: (group, value) => (group[key] = value) };
}

const FLOCK_SETTINGS = [
  sensor('Sensor angle', 'angle', 10, 360, 5),
  sensor('Sensor radius', 'radius', 1, 20, 0.5),
  weight('Cohesion', 'cohesion'),
  weight('Alignment', 'alignment'),
  weight('Separation', 'separation'),
  weight('Obstacles', 'obstacles'),
  weight('Goal', 'goal'),
];
const SQUAD_SETTINGS = [plain('Caution', 'caution', 500, 5), plain('Variety', 'variety', 1, 0.05)];

export class Sliders {
  private rows: { setting: Setting; input: HTMLInputElement; shown: HTMLElement }[] = [];
  private session?: Session;
  private key = '';
  private edit?: Gesture;

  constructor(private readonly box: HTMLElement) {}

  show(session: Session, group: number): void {
    const kind = session.stage.groups[group]?.kind;
    if (session !== this.session || `${group} ${kind}` !== this.key) {
      this.session = session;
      this.key = `${group} ${kind}`;
      this.edit = undefined;
      this.build(session, group, kind === 'squad' ? SQUAD_SETTINGS : kind ? FLOCK_SETTINGS : []);
    }
    for (const { setting, input, shown } of this.rows) {
      const value = `${session.stage.groups[group]!.settings[setting.key]}`;
      shown.textContent = value;
      if (!this.edit) input.value = value;
    }
  }

  private build(session: Session, group: number, settings: Setting[]): void {
    this.rows = settings.map((setting) => {
      const { label, min, max, step } = setting;
      const input = element('input', {
        type: 'range',
        min: `${min}`,
        max: `${max}`,
        step: `${step}`,
        ariaLabel: label,
      });
      input.oninput = () =>
        (this.edit ??= session.gesture()).apply((scene) => setting.write(scene.groups![group]!, input.valueAsNumber));
      input.onchange = input.onblur = () => (this.edit = undefined);
      return { setting, input, shown: element('span') };
    });
    this.box.replaceChildren(
      ...this.rows.map(({ setting, input, shown }) =>
        element('label', { className: 'slider' }, setting.label, input, shown),
      ),
    );
  }
}
