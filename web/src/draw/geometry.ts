// Points on the ground and in space.
import type { Flat, Point3 } from '../api/views.js';

export const lift = ([x, z]: Flat, y = 0): Point3 => [x, y, z];
export const flat = ([x, , z]: Point3): Flat => [x, z];
export const raised = ([x, y, z]: Point3, metres: number): Point3 => [x, y + metres, z];
export const distance = (a: Flat, b: Flat) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

export const minus = (a: Point3, b: Point3): Point3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const dot = (a: Point3, b: Point3) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export function cross(a: Point3, b: Point3): Point3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** From a point, so many times along a direction. */
export function along(from: Point3, way: Point3, times: number): Point3 {
  return [from[0] + way[0] * times, from[1] + way[1] * times, from[2] + way[2] * times];
}

export function corners([[x0, z0], [x1, z1]]: [Flat, Flat]): Flat[] {
  return [
    [x0, z0],
    [x1, z0],
    [x1, z1],
    [x0, z1],
  ];
}

export interface Ray {
  origin: Point3;
  /** Of length 1. */
  way: Point3;
}
