// Bakes triangles with the scene API, and finds a path over them.
import { Covey } from 'covey';

const covey = await Covey.load();
const vertices = Float32Array.of(0, 0, 0, 0, 0, 20, 30, 2, 20, 30, 2, 0);
const triangles = { vertices, indices: Uint16Array.of(0, 1, 2, 0, 2, 3) };
const level = covey.bake(triangles, { body: { radius: 0.3 }, found_links: { max_drop: 3, max_vault: 1.2 } });
const path = level.findPath([2, 0, 10], [21, 2, 10]);
console.log(`${path.length.toFixed(0)} m`);
