// The three planners' routes for one group, on the level and in a table.
import type { Planner, Point3, Route } from '../api/index.js';
import { element } from '../draw/dom.js';
import { along, clamp, minus } from '../draw/geometry.js';
import { colours, type MarkName } from '../draw/marks.js';
import type { Pen } from '../draw/pen.js';
import type { Comparison } from './host.js';

const STYLES: Record<Planner, { sample: string; mark: MarkName; labelAt: number }> = {
  best: { sample: '───', mark: 'best', labelAt: 0.5 },
  shortest: { sample: '╌╌╌', mark: 'shortest', labelAt: 0.35 },
  cover: { sample: '┈┈┈', mark: 'coverRoute', labelAt: 0.65 },
};

const FIGURES: [string, (route: Route) => string][] = [
  ['Length', ({ length }) => `${length.toFixed(1)} m`],
  ['Time', ({ seconds }) => `${seconds.toFixed(1)} s`],
  ['Seen for', ({ exposedSeconds }) => `${exposedSeconds.toFixed(1)} s`],
  ['Hit chance', ({ hitChance }) => `${(100 * hitChance).toFixed(0)}%`],
  ['Cost', ({ cost }) => cost.toFixed(1)],
];

/** The part of a route that is walked between two times. Speed is taken as even along each leg. */
function stretch({ waypoints }: Route, begin: number, end: number): Point3[] {
  const points: Point3[] = [];
  let clock = 0;
  waypoints.forEach(({ position, wait, seconds }, i) => {
    const leg = minus(waypoints[i + 1]?.position ?? position, position);
    const at = (time: number) =>
      along(position, leg, seconds > wait ? clamp((time - clock - wait) / (seconds - wait), 0, 1) : 0);
    if (clock <= end && clock + seconds >= begin) points.push(at(begin), at(end));
    clock += seconds;
  });
  return points;
}

export function drawRoutes(pen: Pen, comparison: Comparison): void {
  for (const { route } of comparison) {
    for (const { begin, end } of route?.exposures ?? []) pen.line(stretch(route!, begin, end));
    pen.paint('exposure');
  }
  for (const { planner, route } of comparison) {
    if (!route) continue;
    const { mark, labelAt } = STYLES[planner];
    pen.line(stretch(route, 0, Infinity)).paint(mark);
    const [middle] = stretch(route, labelAt * route.seconds, Infinity);
    if (middle) pen.label(planner, middle, colours.ink, 11);
  }
}

export function routeTable(comparison: Comparison): HTMLElement[] {
  const row = (title: string, cell: (entry: Comparison[number]) => string) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, title),
      ...comparison.map((entry) => element('td', {}, cell(entry))),
    );
  const titles = comparison.map(({ planner }) => element('th', { scope: 'col' }, planner));
  const problems = new Set(comparison.flatMap(({ problem }) => problem ?? []));
  return [
    element(
      'table',
      {},
      element('tr', {}, element('td'), ...titles),
      row('Line', ({ planner }) => STYLES[planner].sample),
      ...FIGURES.map(([title, figure]) => row(title, ({ route }) => (route ? figure(route) : 'none'))),
      row('Planned in', ({ milliseconds }) => `${milliseconds.toFixed(0)} ms`),
    ),
    ...[...problems].map((problem) => element('p', {}, problem)),
    element('p', { className: 'hint' }, 'From the start, at time 0.'),
  ];
}
