// Paths and a crowd in `covey/game` beside the npm package recast-navigation, on the same triangles, in turns.
import { Crowd, init as initPeer, NavMeshQuery } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { BoxGeometry, Group, Mesh } from 'three';
import type * as Game from '../src/api/game/index.js';
import type * as Three from '../src/api/game/three.js';
import { inWeb } from './paths.js';

const { AgentPoses, init, NavMap, World } = (await import(inWeb('dist/package/game/index.js'))) as typeof Game;
const { trianglesOf } = (await import(inWeb('dist/package/game/three.js'))) as typeof Three;
await Promise.all([init(), initPeer()]);

const SIDE = 200; // metres
const PLOT = 20;
const PATHS = 1000;
const AGENTS = 1000;
let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;

// A turned house on each plot. One in five is a low deck with a ramp.
function town(): Game.TriangleMesh {
  const all = new Group().add(new Mesh(new BoxGeometry(SIDE, 1, SIDE).translate(SIDE / 2, -0.5, SIDE / 2)));
  for (let i = 0; i < (SIDE / PLOT) ** 2; ++i) {
    const house = new Group().rotateY(random() * Math.PI);
    house.position.set(((i % (SIDE / PLOT)) + 0.5) * PLOT, 0, (Math.floor(i / (SIDE / PLOT)) + 0.5) * PLOT);
    if (i % 5 === 0) {
      house.add(new Mesh(new BoxGeometry(5, 1.5, 6).translate(2.5, 0.75, 0)));
      house.add(new Mesh(new BoxGeometry(6.2, 0.2, 3).rotateZ(0.245).translate(-3, 0.65, 0)));
    } else {
      house.add(new Mesh(new BoxGeometry(6 + 6 * random(), 1.5, 6 + 5 * random()).translate(0, 0.75, 0)));
    }
    all.add(house);
  }
  return trianglesOf(all);
}

// On the line between two plots, where no house stands.
function streetPoint(): Game.Vec3 {
  const along = 2 + random() * (SIDE - 4);
  const street = PLOT * (1 + Math.floor(random() * (SIDE / PLOT - 1))) + 2 * random() - 1;
  return random() < 0.5 ? { x: along, y: 0, z: street } : { x: street, y: 0, z: along };
}

function report(name: string, count: number, rounds: number, ours: () => void, theirs: () => void): void {
  const least = [Infinity, Infinity];
  for (let round = 0; round < rounds; ++round) {
    for (const [i, work] of [ours, theirs].entries()) {
      const start = performance.now();
      work();
      least[i] = Math.min(least[i]!, (1000 * (performance.now() - start)) / count);
    }
  }
  const [mine, peers] = least as [number, number];
  console.log(`${name}: ${mine.toFixed(2)} us against ${peers.toFixed(2)}, ${(peers / mine).toFixed(2)} times as fast`);
}

const solid = town();
const map = NavMap.bakeWithRecast({ solid });
const cells = { cs: 0.2, ch: 0.1, walkableRadius: 2, walkableHeight: 17, walkableClimb: 5, walkableSlopeAngle: 45 };
const { navMesh } = generateSoloNavMesh(solid.vertices, solid.triangles, cells);
if (!navMesh) throw new Error('the peer could not bake the town');
const query = new NavMeshQuery(navMesh, { maxNodes: 8192 });

const requests = Array.from({ length: PATHS }, () => ({ start: streetPoint(), goal: streetPoint() }));
const lengthOf = (points: Game.Vec3[]) =>
  points.slice(1).reduce((sum, { x, z }, i) => sum + Math.hypot(x - points[i]!.x, z - points[i]!.z), 0);
const ourPaths = () => requests.map((request) => map.findPath(request));
const theirPaths = () => requests.map(({ start, goal }) => query.computePath(start, goal));
report('A path, with no index', PATHS, 5, ourPaths, theirPaths);
map.buildPathIndex();
report('A path, with the index', PATHS, 5, ourPaths, theirPaths);
const ourMetres = ourPaths().reduce((sum, path) => sum + path.length, 0);
const theirMetres = theirPaths().reduce((sum, { path }) => sum + lengthOf(path), 0);
console.log(`The peer's paths are ${(theirMetres / ourMetres).toFixed(3)} times as long`);

const world = World.create(map, { planningWork: Infinity });
const crowd = new Crowd(navMesh, { maxAgents: AGENTS, maxAgentRadius: 0.4 });
const agents = requests.slice(0, AGENTS).map(({ start, goal }) => {
  world.addGroup({ speed: 1.5 }, [start], { type: 'move', goal });
  const agent = crowd.addAgent(start, { radius: 0.4, height: 1.7, maxSpeed: 1.5, maxAcceleration: 8 });
  agent.requestMoveTarget(goal);
  return agent;
});
const poses = new AgentPoses(AGENTS);
const ourFrames = () => {
  for (let i = 0; i < 30; ++i) {
    world.step(1 / 30);
    world.copyPoses(poses);
  }
};
const theirFrames = () => {
  for (let i = 0; i < 30; ++i) {
    crowd.update(1 / 30);
    for (const agent of agents) agent.position();
  }
};
for (let i = 0; i < 5; ++i) for (const frames of [ourFrames, theirFrames]) frames();
report('An agent in a frame, with its position read', 30 * AGENTS, 10, ourFrames, theirFrames);
