// Click the ground to send a squad there. It keeps out of the sentry's sight, and must reach the green roof.
import { AgentPoses, init, World } from 'covey/game';
import { bakeScene } from 'covey/three';
import * as THREE from 'three';

const status = document.getElementById('status')!;
const scene = new THREE.Scene();
const level = new THREE.Group();
const sun = new THREE.DirectionalLight('white', 2);
sun.position.set(-1, 3, 2);
scene.background = new THREE.Color('#20242c');
scene.add(level, sun, new THREE.AmbientLight('white', 1));

function addBox(size: THREE.Vector3Tuple, centre: THREE.Vector3Tuple, color: string): THREE.Mesh {
  const box = new THREE.Mesh(new THREE.BoxGeometry(...size), new THREE.MeshLambertMaterial({ color }));
  box.position.set(...centre);
  level.add(box);
  return box;
}

addBox([60, 1, 30], [30, -0.5, 15], '#6b705c');
addBox([34, 3, 1], [27, 1.5, 16.5], '#b7b7a4');
addBox([8, 2, 8], [56, 1, 24], '#52b788');
addBox([8.3, 0.2, 4], [48, 0.9, 24], '#a5a58d').rotation.z = Math.atan2(2, 8);

await init();
const map = bakeScene(level);
const world = World.create(map);
map.dispose();

const sentry = { position: { x: 27, y: 0, z: 1 }, facing: { x: 0, z: 1 }, view: { angle: 90, radius: 40 } };
world.addThreat(sentry);
const places = [10, 12, 14].map((z) => ({ x: 3, y: 0, z }));
const squad = world.addGroup({ kind: 'squad' }, places);

function addFigure(color: string): THREE.Mesh {
  const shape = new THREE.CapsuleGeometry(0.4, 0.9).translate(0, 0.85, 0);
  const figure = new THREE.Mesh(shape, new THREE.MeshLambertMaterial({ color }));
  scene.add(figure);
  return figure;
}
addFigure('#e63946').position.copy(sentry.position);
const figures = places.map(() => addFigure('#4cc9f0'));

const camera = new THREE.PerspectiveCamera(45, innerWidth / innerHeight);
camera.position.set(30, 45, 50);
camera.lookAt(30, 0, 15);
const renderer = new THREE.WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);

renderer.domElement.addEventListener('click', ({ clientX, clientY }) => {
  const ray = new THREE.Raycaster();
  ray.setFromCamera(new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight), camera);
  const [hit] = ray.intersectObject(level);
  if (hit) world.setOrder(squad, { type: 'move', goal: hit.point, within: 3 });
});

const poses = new AgentPoses(world.agentSlots());
const isOnRoof = ({ position }: THREE.Mesh) => position.x > 52 && position.y > 1.8;
let last = performance.now();
status.textContent = 'Click the green roof.';
renderer.setAnimationLoop((now) => {
  if (now > last) world.step(Math.min((now - last) / 1000, 0.25));
  last = now;
  world.copyPoses(poses);
  for (let i = 0; i < figures.length; ++i) figures[i]!.position.fromArray(poses.position, 3 * i);
  renderer.render(scene, camera);
  if (!figures.every(isOnRoof)) return;
  const { hazard } = world.agent(world.agentAt(0));
  status.textContent = `The squad is on the roof. Its leader's chance of being hit was ${Math.round(100 * (1 - Math.exp(-hazard)))}%.`;
  renderer.setAnimationLoop(null);
});
