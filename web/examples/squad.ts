// examples/squad.cpp in TypeScript. It prints the same, in Node, in a page and in a worker.
import { AgentPoses, init, NavMap, World } from 'covey/game';

await init();
const wall = { polygon: Float64Array.of(12, 16, 48, 16, 48, 17, 12, 17) };
const map = NavMap.bake({ bounds: { min: { x: 0, z: 0 }, max: { x: 60, z: 30 } }, obstacles: [wall] });
const guard = { position: { x: 30, y: 0, z: 1 }, facing: { x: 0, z: 1 }, view: { angle: 90, radius: 60 } };
const start = { x: 3, y: 0, z: 12 };
const goal = { x: 57, y: 0, z: 12 };
const { score } = map.planRoute({ start, goal, threats: [guard] });
console.log(`route: ${score.seconds.toFixed(1)} s, ${score.exposedSeconds.toFixed(1)} s of it seen`);

const world = World.create(map);
world.addThreat(guard);
world.addGroup({ kind: 'squad' }, [start, { x: 3, y: 0, z: 14 }], { type: 'move', goal, within: 4 });
world.addGroup({}, Float64Array.of(3, 0, 5, 3, 0, 7, 5, 0, 6), { type: 'move', goal, within: 4 });

const poses = new AgentPoses(world.agentSlots());
let arrived = 0;
while (arrived < poses.count && world.time() < 90) {
  world.step(1 / 60);
  world.copyPoses(poses); // draw poses.position, which has x, y and z for each agent
  for (let i = 0; i < world.eventCount(); ++i) {
    if (world.event(i).type === 'arrived') ++arrived;
  }
}
console.log(`${arrived} of 5 arrived, state hash ${world.stateHash().toString(16).padStart(16, '0')}`);
world.dispose();
map.dispose();
