// The three planners' routes for one group, on the level and in a table.
import type { Flat, Planner, Route } from '../api/index.js';
import { element } from '../draw/dom.js';
import { colours, type Pen } from '../draw/pen.js';
import type { Comparison } from './host.js';

const STYLES: Record<Planner, { sample: string; dash: number[]; labelAt: number }> = {
  best: { sample: '───', dash: [], labelAt: 0.5 },
  shortest: { sample: '╌╌╌', dash: [8, 5], labelAt: 0.35 },
  cover: { sample: '┈┈┈', dash: [2, 4], labelAt: 0.65 },
};

const FIGURES: [string, (route: Route) => string][] = [
  ['Length', ({ length }) => `${length.toFixed(1)} m`],
  ['Time', ({ seconds }) => `${seconds.toFixed(1)} s`],
  ['Seen for', ({ exposedSeconds }) => `${exposedSeconds.toFixed(1)} s`],
  ['Hit chance', ({ hitChance }) => `${(100 * hitChance).toFixed(0)}%`],
  ['Cost', ({ cost }) => cost.toFixed(1)],
];

/** The part of a route that is walked between two times. Speed is taken as even along each leg. */
function stretch({ waypoints }: Route, begin: number, end: number): Flat[] {
  const points: Flat[] = [];
  let clock = 0;
  waypoints.forEach(({ position: [x, , z], wait, seconds }, i) => {
    const [nextX, , nextZ] = waypoints[i + 1]?.position ?? [x, 0, z];
    const at = (time: number): Flat => {
      const share = seconds > wait ? Math.min(1, Math.max(0, (time - clock - wait) / (seconds - wait))) : 0;
      return [x + (nextX - x) * share, z + (nextZ - z) * share];
    };
    if (clock <= end && clock + seconds >= begin) points.push(at(begin), at(end));
    clock += seconds;
  });
  return points;
}

export function drawRoutes(pen: Pen, comparison: Comparison): void {
  for (const { route } of comparison) {
    for (const { begin, end } of route?.exposures ?? []) pen.line(stretch(route!, begin, end));
    pen.paint({ stroke: colours.threat, width: 8, alpha: 0.45 });
  }
  for (const { planner, route } of comparison) {
    if (!route) continue;
    const { dash, labelAt } = STYLES[planner];
    pen.line(stretch(route, 0, Infinity)).paint({ stroke: colours.ink, width: planner === 'best' ? 2.2 : 1.5, dash });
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
    element('p', { className: 'hint' }, 'From the start, at time 0. A wide band marks where a route is seen.'),
  ];
}
