// Every mark that either view draws, with its look and its line in the legend. Nothing is drawn in any other way.

export const colours = {
  outside: '#dcdad3',
  ground: '#f7f5ee',
  ink: '#23272e',
  threat: '#c62f24',
};

const GROUP_COLOURS = ['#1565c0', '#b45f00', '#7b3fa0', '#00796b', '#ad1466', '#55611a'];

export function groupColour(group: number): string {
  return GROUP_COLOURS[group % GROUP_COLOURS.length]!;
}

/** Stands for the colour of the group or the threat that the mark belongs to. */
export const OWN = 'own';

export interface Mark {
  /** How the legend shows it. */
  shape: 'area' | 'line' | 'arrow' | 'disc' | 'square' | 'diamond' | 'dart' | 'cross' | 'gauge' | 'target';
  text: string;
  fill?: string;
  stroke?: string;
  /** Pixels, as are the dashes. */
  width?: number;
  dash?: number[];
  alpha?: number;
}

const { ink, threat } = colours;
const WALL = '#565c66';

const mark = (shape: Mark['shape'], text: string, look: Omit<Mark, 'shape' | 'text'>): Mark => ({
  shape,
  text,
  ...look,
});

/** The share of the threats' colour on ground where one who stands is seen, and again where one who crouches is. */
export const VIEW_SHADE = 0.15;

export const MARKS = {
  member: mark('disc', 'A member of a squad', { fill: OWN, stroke: OWN, width: 1.8 }),
  crouched: mark('disc', 'One that is crouched', { fill: '#fff', stroke: OWN, width: 1.8 }),
  boid: mark('dart', 'A member of a flock', { fill: OWN }),
  body: mark('disc', 'An agent on foot, pointing the way it heads', { fill: OWN }),
  dot: mark('square', 'A member of a crowd, from afar', { fill: OWN }),
  flyer: mark('dart', 'A flyer', { fill: OWN }),
  flyerShadow: mark('dart', 'The ground under a flyer', { fill: ink, alpha: 0.2 }),
  covered: mark('disc', 'An agent that a floor or a wall hides from you', { fill: OWN, alpha: 0.35 }),
  leader: mark('disc', 'The leader of a flock', { stroke: ink }),
  threat: mark('diamond', 'A threat', { fill: threat, stroke: colours.ground }),
  patrol: mark('line', 'Its patrol', { stroke: threat, dash: [1, 4], width: 1.5 }),
  knob: mark('disc', 'A knob that turns it', { fill: '#fff', stroke: threat, width: 1.5 }),
  viewEdge: mark('line', 'The edge of a view', { stroke: threat, dash: [4, 4], alpha: 0.4 }),
  seenStanding: mark('area', 'Seen if standing', { fill: threat, alpha: VIEW_SHADE }),
  seenCrouched: mark('area', 'Seen even if crouched', { fill: threat, alpha: 1 - (1 - VIEW_SHADE) ** 2 }),
  sighting: mark('arrow', 'Who sees whom, in the watcher’s colour. It thickens with aim or awareness', { stroke: OWN }),
  awareness: mark('gauge', 'How sure a guard is: ? has a doubt, ! is sure', { stroke: threat, width: 3 }),
  lastSeen: mark('diamond', 'Where a guard last knew an intruder to be', { stroke: OWN, width: 1.5, dash: [2, 2] }),
  belief: mark('area', 'Where searching guards think the intruder can be; darker is likelier', { fill: '#d99a00' }),
  noise: mark('disc', 'A noise, and the farthest that it can carry', { stroke: '#00838f', width: 1.2, dash: [6, 4] }),
  firing: mark('line', 'Whom a member is firing at', { stroke: OWN, width: 1.2, dash: [10, 3, 2, 3] }),
  shot: mark('arrow', 'A shot', { stroke: '#e68a00', width: 3 }),
  hit: mark('cross', 'One that was hit or struck', { stroke: ink, width: 3 }),
  goal: mark('target', 'A goal', { stroke: OWN, width: 2 }),
  goalReach: mark('disc', 'How near to it counts as there', { stroke: OWN, dash: [3, 3], alpha: 0.6 }),
  ownGoal: mark('disc', 'The goal of one member', { stroke: OWN, alpha: 0.5 }),
  reservation: mark('square', 'A reserved place', { stroke: OWN, width: 1.3 }),
  run: mark('line', 'A plan to run', { stroke: OWN, width: 1.3, alpha: 0.7 }),
  walk: mark('line', 'A plan to walk', { stroke: OWN, width: 1.3, dash: [7, 4], alpha: 0.7 }),
  crouch: mark('line', 'A plan to move crouched', { stroke: OWN, width: 1.3, dash: [2, 3], alpha: 0.7 }),
  wait: mark('disc', 'A planned wait', { fill: OWN, alpha: 0.7 }),
  best: mark('line', 'The route of the planner best', { stroke: ink, width: 2.2 }),
  shortest: mark('line', 'The route of the planner shortest', { stroke: ink, width: 1.5, dash: [8, 5] }),
  coverRoute: mark('line', 'The route of the planner cover', { stroke: ink, width: 1.5, dash: [2, 4] }),
  exposure: mark('line', 'Where a route is seen', { stroke: threat, width: 8, alpha: 0.45 }),
  selection: mark('disc', 'The selection', { stroke: ink, width: 2.5, dash: [5, 3] }),
  sensor: mark('area', 'Its sensor', { fill: OWN, stroke: OWN, alpha: 0.18 }),
  force: mark('line', 'A force that turns it', { stroke: ink, width: 1.5 }),
  wall: mark('area', 'A wall', { fill: WALL, stroke: WALL }),
  lowWall: mark('area', 'A wall lower than one who stands', { fill: '#c3bba8', stroke: WALL }),
  foliage: mark('area', 'Foliage or smoke', { fill: '#4c8f5566', stroke: '#4c8f55', width: 2, dash: [2, 3] }),
  water: mark('area', 'Water', { fill: '#a9cfea', stroke: '#4a86b5', dash: [8, 3] }),
  bridge: mark('area', 'A bridge', { fill: '#e0d2b4', stroke: '#8c5420' }),
  slow: mark('area', 'Slow ground', { fill: '#a97c3f', alpha: 0.25 }),
  fast: mark('area', 'Quick ground', { fill: '#8a93a3', alpha: 0.25 }),
  dark: mark('area', 'Darkness', { fill: '#1d2b53', alpha: 0.25 }),
  danger: mark('area', 'A danger zone', { fill: '#ff6d00', stroke: '#a33f00', width: 2, alpha: 0.35 }),
  area: mark('area', 'Another area, such as one with tags', { stroke: '#8a93a3', dash: [3, 3] }),
  floor: mark('area', 'Ground to walk on, lighter as it rises', { fill: '#e9e3d2', stroke: '#7d7766' }),
  noFloor: mark('area', 'No ground to walk on', { fill: '#8d9199', stroke: WALL }),
  solid: mark('area', 'The level’s solid shape', { fill: '#f0ebde' }),
  steep: mark('area', 'A slope too steep to walk on', { fill: '#6f6258' }),
  link: mark('arrow', 'A link, with an arrow for each way that it goes', { stroke: ink, width: 1.5, dash: [3, 2] }),
  shutLink: mark('line', 'A link that is disabled', { stroke: ink, dash: [1, 4], alpha: 0.5 }),
  door: mark('line', 'A shut door', { stroke: '#8c5420', width: 4 }),
  openDoor: mark('line', 'An open door', { stroke: '#8c5420', width: 4, dash: [2, 4] }),
  cover: mark('line', 'Cover for one who stands', { stroke: '#0b7a63', width: 2.5 }),
  lowCover: mark('line', 'Cover for one who crouches', { stroke: '#0b7a63', width: 2.5, dash: [3, 3] }),
  mesh: mark('line', 'The navigation mesh', { stroke: '#5f7ca6', width: 0.6 }),
};

export type MarkName = keyof typeof MARKS;

/** Fills and strokes the context's path, and starts a new one. */
export function paintPath(context: CanvasRenderingContext2D, look: Mark, own: string, rule?: CanvasFillRule): void {
  const { fill, stroke, width = 1, dash = [], alpha = 1 } = look;
  context.globalAlpha = alpha;
  if (fill) {
    context.fillStyle = fill === OWN ? own : fill;
    context.fill(rule);
  }
  if (stroke) {
    context.strokeStyle = stroke === OWN ? own : stroke;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke();
  }
  context.globalAlpha = 1;
  context.beginPath();
}
