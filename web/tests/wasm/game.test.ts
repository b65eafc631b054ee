// `covey/game` and its adapters, as built.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as THREE from 'three';
import type * as Game from '../../src/api/game/index.js';
import type * as Memory from '../../src/api/game/memory.js';
import type * as Three from '../../src/api/game/three.js';
import { inWeb } from '../../tools/paths.js';

const built = (name: string) => import(inWeb('dist/package/game', name));
const covey = (await built('index.js')) as typeof Game;
const { memory } = (await built('memory.js')) as typeof Memory;
const { bakeScene, trianglesOf } = (await built('three.js')) as typeof Three;
const { AgentPoses, CoverSearch, NavMap, PathSearch, RequestQueue, World } = covey;
assert.throws(() => NavMap.bake({}), /await init/);
await covey.init();

setFlagsFromString('--expose-gc');
const gc = runInNewContext('gc') as () => void;
async function collect(): Promise<void> {
  for (let i = 0; i < 3; ++i) {
    await setTimeout(1);
    gc();
  }
}

const west = { x: 5, y: 0, z: 10 };
const east = { x: 35, y: 0, z: 10 };
const wall = { polygon: Float32Array.of(19, 5, 21, 5, 21, 15, 19, 15) };
const field = (...obstacles: Game.ObstacleInput[]) =>
  NavMap.bake({ bounds: { min: { x: 0, z: 0 }, max: { x: 40, z: 20 } }, obstacles });
const across = (map: Game.NavMap) => map.findPath({ start: west, goal: east }).length;

test('a path goes round a wall, and straight once it is gone', () => {
  const map = field();
  const id = map.addObstacle({ ...wall, userData: 2 ** 53 - 1, holes: [Float64Array.of(19.5, 9, 20.5, 9, 20, 11)] });
  const tight = 2 * Math.hypot(14, 5) + 2;
  assert.ok(across(map) > tight && across(map) < tight + 1);
  const { height, userData, holes, kind } = map.obstacle(id);
  assert.deepEqual([height, userData, holes[0]![2], kind], [3, 2 ** 53 - 1, { x: 20, z: 11 }, 'wall']);
  map.removeObstacle(id);
  assert.ok(Math.abs(across(map) - 30) < 1e-9);
  assert.throws(() => map.removeObstacle(id), { name: 'CoveyError', code: 'stale_id' });
});

test('a filter, a count of work and an optional part reach the library', () => {
  const map = field();
  map.addArea({ polygon: Float32Array.of(19, 0, 21, 0, 21, 20, 19, 20), tags: 2 ** 31 });
  assert.ok(map.walk(west, east, {}, { forbidden: 2 ** 31 }).x < 19.01 && map.walk(west, east).x === 35);
  const search = PathSearch.create();
  search.start(field(wall), { start: west, goal: east });
  assert.deepEqual([search.advance(1).ended, search.advance(2 ** 32).ended], [false, true]);
  const world = World.create(map, { planningWork: Infinity });
  const birds = world.addGroup({ name: 'Möwen 鴎', flight: { high: 9 } }, [{ ...west, y: 5 }]);
  const { name, flight, body } = world.group(birds);
  assert.deepEqual(
    [name, flight?.high, flight?.climb, body.stamina],
    ['Möwen 鴎', 9, covey.defaultFlight().climb, Infinity],
  );
  assert.equal(world.group(world.addGroup({}, [])).flight, undefined);
});

test('mistakes become exceptions that name the field', () => {
  const map = field();
  const wrong = (request: object) => () => map.planRoute({ start: west, goal: east, ...request });
  assert.throws(wrong({ cuation: 1 }), /has no "cuation"/);
  assert.throws(wrong({ planner: 'bets' }), /planner: is "bets", but must be one of best/);
  assert.throws(wrong({ goal: { x: 1, z: 1 } }), /goal/);
  assert.throws(wrong({ seed: -1 }), /seed: must be a whole number/);
  assert.throws(wrong({ threats: [null] }), /threats: must be an object/);
  assert.throws(() => map.addObstacle({ polygon: Float32Array.of(1, 2, 3) }), /multiple of 2/);
  assert.throws(() => World.create(PathSearch.create() as never), /map: must be a NavMap/);
  map.dispose();
  map.dispose();
  assert.throws(() => map.revision(), /disposed/);
  assert.equal(memory.depth, 0);
});

test('a saved map and a snapshot have the same future, with more agents than one block holds', () => {
  const map = NavMap.bake({ bounds: { min: { x: 0, z: 0 }, max: { x: 200, z: 200 } } });
  const places = Float32Array.from(
    { length: 60_000 },
    (_, i) => [1 + ((i / 3) % 190), 0, 1 + Math.floor(i / 570)][i % 3]!,
  );
  const world = World.create(map);
  const flock = world.addGroup({}, places, { type: 'roam' });
  const late = world.addAgent(flock, { x: 100, y: 0, z: 190 });
  world.step(0.1);
  const restored = World.restore(NavMap.load(map.save()), world.save());
  for (const each of [world, restored]) each.step(0.1);
  assert.equal(restored.stateHash(), world.stateHash());
  const poses = new AgentPoses(world.agentSlots() + 1);
  world.copyPoses(poses);
  assert.deepEqual([...poses.position.subarray(60_000, 60_003)], Object.values(world.agent(late).position));
  assert.deepEqual([...poses.alive.subarray(20_000)], [1, 0]);
});

test('stored callbacks outlive their definitions, and go with their last user', async () => {
  const calls = { force: 0, clear: 0, accept: 0 };
  let force: WeakRef<object>;
  const [world, search] = (() => {
    const map = field(wall);
    const search = CoverSearch.create();
    search.start(map, { from: west, target: east, reach: 40, deviation: 40, accept: () => ++calls.accept < 0 });
    const other = field();
    other.setSightHook({ clear: () => ++calls.clear < 0 });
    const world = World.create(other);
    const hook = { force: () => ({ x: 0, z: ++calls.force && 20 }) };
    force = new WeakRef(hook.force);
    world.addGroup({ steering: { force: hook } }, [west], { type: 'seek', goal: east });
    return [world, search];
  })();
  await collect();
  world.step(1);
  search.advance(Infinity);
  assert.ok(!world.map().lineOfSight(west, east) && world.agent(world.agentAt(0)).position.z > 10.1);
  assert.ok(search.answer().length === 0 && calls.accept > 0 && calls.clear > 0);
  world.setGroup(world.groups()[0]!, {});
  await collect();
  assert.equal(force!.deref(), undefined);
});

test('a callback may throw, call in again, or dispose of its caller', () => {
  const map = field(wall);
  assert.throws(() => map.drawMesh({ line: () => assert.fail('from the game') }), /from the game/);
  const wanted = map.stats().triangles;
  const other = field();
  let triangles = 0;
  map.drawMesh({ line: () => map.dispose(), triangle: () => (triangles += Math.round(across(other) / 30)) });
  assert.equal(triangles, wanted);
  assert.equal(memory.held.length, 0);
});

test('handles go in any order', async () => {
  for (let round = 0; round < 25; ++round) {
    const handles = (() => {
      const map = field(wall);
      const world = World.create(map);
      world.addGroup({ kind: 'squad' }, [west], { type: 'move', goal: east });
      const search = PathSearch.create();
      search.start(map, { start: west, goal: east });
      const queue = RequestQueue.create(world.map());
      queue.addPath({ start: west, goal: east }, 0);
      return [map, world, world.map(), search, queue];
    })();
    while (handles.length > 0) {
      const gone = (round + Math.floor(round / 5) * handles.length ** 2) % handles.length;
      if ((round + handles.length) % 2 === 0) handles[gone]!.dispose();
      handles.splice(gone, 1);
      await collect();
      for (const handle of handles) {
        if (handle instanceof World) handle.step(0.1);
        else if (handle instanceof NavMap) assert.ok(across(handle) > 30);
        else handle.advance(1);
      }
    }
  }
});

test('forgotten handles give their memory back', async () => {
  const places = Float32Array.from({ length: 3000 }, (_, i) => 1 + ((i * 0.618) % 18));
  const forget = async () => {
    for (let i = 0; i < 20; ++i) World.create(field()).addGroup({}, places);
    await collect();
  };
  await forget();
  const bytes = memory.wasm.HEAPU8.length;
  for (let i = 0; i < 40; ++i) await forget();
  assert.equal(memory.wasm.HEAPU8.length, bytes);
});

test('a steady frame allocates nothing', () => {
  const world = World.create(field(wall));
  const guard = { position: { x: 35.5, y: 0, z: 2.5 } };
  const threat = world.addThreat(guard);
  const player = world.addAgent(world.addGroup({}, []), west);
  const order = { type: 'move', goal: { x: 8.5, y: 0, z: 18.5 } } as const;
  const squad = world.addGroup({ kind: 'squad' }, [{ x: 2, y: 0, z: 18 }], order);
  const poses = new AgentPoses(2);
  const velocity = { x: 0.5, z: 0 };
  const state = world.agent(player);
  let event: Game.WorldEvent | undefined;
  let events = 0;
  const frame = () => {
    world.setThreat(threat, guard);
    world.setOrder(squad, order);
    world.moveAgent(player, west, velocity);
    world.step(0.05);
    world.copyPoses(poses);
    world.agent(player, state);
    for (let i = 0; i < world.eventCount(); ++i, ++events) event = world.event(i, event);
  };
  const young = () => getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')!.space_used_size;
  const bytesEach = (work: () => void) => {
    gc();
    const before = young();
    for (let i = 0; i < 5000; ++i) work();
    return (young() - before) / 5000;
  };
  // Until the engine has optimised a function, it boxes the numbers in it.
  const least = Math.min(...Array.from({ length: 30 }, () => bytesEach(frame)));
  assert.ok(least >= 0 && least < 4 && events > 0, `${least} bytes a frame, and ${events} events`);
  assert.ok(bytesEach(() => (state.position = { x: 1, y: 2, z: 3 })) > 12, 'the measure sees an allocation');
});

test('a three.js scene is baked where it is drawn', () => {
  const scene = new THREE.Scene();
  const floor = new THREE.Mesh(new THREE.PlaneGeometry(40, 20).toNonIndexed().rotateX(-Math.PI / 2));
  const posts = new THREE.InstancedMesh(new THREE.BoxGeometry(2, 3, 10), undefined, 2);
  posts.setMatrixAt(0, new THREE.Matrix4().makeTranslation(0, 1.5, 0));
  posts.setMatrixAt(1, new THREE.Matrix4().makeTranslation(0, 50, 0).scale(new THREE.Vector3(1, 1, -1)));
  const ghost = Object.assign(new THREE.Mesh(new THREE.BoxGeometry(1, 9, 40)), { visible: false });
  const group = new THREE.Group().add(floor, posts, ghost, new THREE.PointLight());
  group.position.set(20, 0, 10);
  group.scale.x = -1;
  assert.equal(trianglesOf(scene.add(group)).triangles.length, 3 * (2 + 24));
  const map = bakeScene(scene);
  const tight = 2 * Math.hypot(14, 5) + 2;
  assert.ok(across(map) > tight && across(map) < tight + 1.5);
  assert.ok(Math.abs(map.nearestPoint({ x: 20, y: 52, z: 10 }, 2).y - 51.5) < 0.15);
});
