import type { Scene } from '../src/api/scene.js';
import type { Flat } from '../src/api/views.js';

export const square = (side: number): [Flat, Flat] => [
  [0, 0],
  [side, side],
];

export const rectangle = (x0: number, z0: number, x1: number, z1: number): Flat[] => [
  [x0, z0],
  [x1, z0],
  [x1, z1],
  [x0, z1],
];

export const HOSTILE = '</script><script>document.body.remove()</script><img src=x>';

/** The straight way is in the guard's view, and the way behind the wall is not. */
export function yard(name = 'red'): Scene {
  return {
    format: 1,
    description: `About ${name}.`,
    seconds: 30,
    level: {
      bounds: [
        [0, 0],
        [80, 50],
      ],
      obstacles: [
        {
          polygon: [
            [15, 30],
            [65, 30],
            [65, 31],
            [15, 31],
          ],
        },
      ],
    },
    threats: [{ name: 'post', position: [40, 8], facing: [0, 1], fov: 100, range: 40 }],
    groups: [
      {
        name,
        kind: 'squad',
        members: [
          [5, 25],
          [3, 27],
        ],
        order: { type: 'move', goal: [75, 25], within: 3 },
      },
      {
        name: 'birds',
        kind: 'flock',
        members: [
          [30, 42],
          [31, 43],
          [32, 41],
        ],
        order: { type: 'roam' },
      },
    ],
  };
}
