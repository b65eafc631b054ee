import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Flat } from '../src/api/views.js';
import { shadow } from '../src/draw/sight.js';

test('a shadow covers just the places where the wall cuts the line from the eye to the head', () => {
  const wall: [Flat, Flat] = [
    [10, -3],
    [10, 3],
  ];
  for (const eye of [0.5, 1.7, 6]) {
    for (const head of [0.9, 1.7]) {
      for (const height of [0.3, 0.7, 1.2, 1.7001, 3, 8]) {
        const reach = shadow([0, 0], eye, head, wall, height, 60).map(([x]) => x);
        for (let x = 0.137; x < 60; x += 0.5) {
          const hidden = x > 10 && eye + ((head - eye) * 10) / x < height;
          assert.equal(x > Math.min(...reach) && x < Math.max(...reach), hidden, [eye, head, height, x].join());
        }
      }
    }
  }
});
