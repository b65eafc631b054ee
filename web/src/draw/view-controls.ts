// The buttons and switches of a viewer.
import type { Stage } from '../api/views.js';
import { button, checkbox, element, setText } from './dom.js';
import { hasFloors, heightSpan } from './ground.js';
import type { LAYERS } from './picture.js';
import { ZOOM_STEP, type Viewer } from './viewer.js';

const LOWEST_CUT = 0.5; // metres above the lowest point

export class ViewControls {
  /** Why the 3D view could not be shown when it was last asked for. */
  problem = '';

  private readonly modes = [button('Plan', () => this.use3d(false)), button('3D', () => this.use3d(true))];
  private readonly cut = element('input', { type: 'range', step: '0.1', ariaLabel: 'Cut away above' });
  private readonly cutText = element('span');
  private readonly cutRow = element('label', { id: 'cut' }, this.cutText, this.cut);

  constructor(
    private readonly viewer: Viewer,
    bar: HTMLElement,
    layerBox: HTMLElement,
  ) {
    const zoom = (sign: string, ariaLabel: string, factor: number) =>
      Object.assign(
        button(sign, () => viewer.zoom(factor)),
        { ariaLabel },
      );
    const fit = button('Fit', () => viewer.fit());
    bar.append(this.cutRow, ...this.modes, zoom('+', 'Zoom in', ZOOM_STEP), zoom('−', 'Zoom out', 1 / ZOOM_STEP), fit);
    this.cut.oninput = () => {
      viewer.following = false;
      viewer.setCut(this.cut.value === this.cut.max ? Infinity : this.cut.valueAsNumber);
    };
    const { layers } = viewer.picture;
    const layerSwitch = (name: keyof typeof LAYERS) =>
      checkbox(name, layers[name], (shown) => {
        layers[name] = shown;
        viewer.picture.forgetMarks();
        viewer.redraw();
      });
    layerBox.append(...(Object.keys(layers) as (keyof typeof LAYERS)[]).map(layerSwitch));
  }

  use3d(wanted: boolean): void {
    this.problem = '';
    try {
      this.viewer.use3d(wanted);
    } catch (error) {
      this.problem = (error as Error).message;
      this.viewer.use3d(false);
    }
  }

  update(stage: Stage): void {
    const { is3d, sheet } = this.viewer;
    this.modes.forEach((mode, i) => (mode.ariaPressed = `${is3d === (i === 1)}`));
    this.cutRow.hidden = !hasFloors(stage);
    if (this.cutRow.hidden) return;
    const [low, high] = heightSpan(stage);
    const [min, max] = [low + LOWEST_CUT, high + 2 * LOWEST_CUT].map((height) => `${Math.round(10 * height) / 10}`);
    if (this.cut.min !== min || this.cut.max !== max) Object.assign(this.cut, { min, max });
    this.cut.valueAsNumber = Math.min(sheet.cut, Number(max));
    setText(this.cutText, sheet.cut < Infinity ? `Cut at ${sheet.cut.toFixed(1)} m` : 'Cut away floors');
  }
}
