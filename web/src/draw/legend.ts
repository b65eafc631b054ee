// A sample and a line of text for each mark that the picture has drawn.
import { element } from './dom.js';
import { colours, groupColour, MARKS, paintPath, type Mark, type MarkName } from './marks.js';

const WIDTH = 30; // pixels
const HEIGHT = 18;
const DENSITY = 2;

const OUTLINES: Record<Mark['shape'], number[][]> = {
  area: [[2, 2, 28, 2, 28, 16, 2, 16, 2, 2]],
  line: [[1, 9, 29, 9]],
  arrow: [
    [1, 9, 28, 9],
    [21, 5, 28, 9, 21, 13],
  ],
  square: [[10, 4, 20, 4, 20, 14, 10, 14, 10, 4]],
  diamond: [[25, 9, 14, 16, 7, 9, 14, 2, 25, 9]],
  dart: [[22, 9, 9, 14, 9, 4, 22, 9]],
  cross: [
    [10, 4, 20, 14],
    [10, 14, 20, 4],
  ],
  disc: [],
  gauge: [],
  target: [],
};
const RADII: Partial<Record<Mark['shape'], number[]>> = { disc: [5.5], gauge: [7], target: [7, 2.5] };

function sample(mark: Mark): HTMLCanvasElement {
  const canvas = element('canvas', { width: WIDTH * DENSITY, height: HEIGHT * DENSITY });
  const context = canvas.getContext('2d')!;
  context.scale(DENSITY, DENSITY);
  context.fillStyle = colours.ground;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  for (const outline of OUTLINES[mark.shape]) {
    for (let i = 0; i < outline.length; i += 2) context[i === 0 ? 'moveTo' : 'lineTo'](outline[i]!, outline[i + 1]!);
  }
  for (const radius of RADII[mark.shape] ?? []) {
    context.moveTo(WIDTH / 2 + radius, HEIGHT / 2);
    context.arc(WIDTH / 2, HEIGHT / 2, radius, 0, (mark.shape === 'gauge' ? 1.4 : 2) * Math.PI);
  }
  paintPath(context, mark, groupColour(0));
  return canvas;
}

export function showLegend(list: HTMLElement, used: Set<MarkName>): void {
  const names = (Object.keys(MARKS) as MarkName[]).filter((name) => used.has(name));
  if (list.dataset.marks === names.join()) return;
  list.dataset.marks = names.join();
  list.replaceChildren(...names.map((name) => element('li', {}, sample(MARKS[name]), MARKS[name].text)));
}
