// Sneak to the right edge with the arrow keys. The guard chases whoever it sees.
import { AgentPoses, init, World, type AgentId, type NavMap, type WorldEvent } from 'covey/game';
import { bakeTilemap } from 'covey/phaser';
import Phaser from 'phaser';

const TILE = 32; // pixels, and one metre
const SPEED = 3; // metres a second
const PLAN = [
  '........................',
  '........................',
  '........................',
  '........................',
  '........................',
  '.....#####....#####.....',
  '........................',
  '........................',
  '########################',
];
const status = document.getElementById('status')!;

class Yard extends Phaser.Scene {
  private world!: World;
  private map!: NavMap;
  private player!: AgentId;
  private keys!: Phaser.Types.Input.Keyboard.CursorKeys;
  private figures: Phaser.GameObjects.Arc[] = [];
  private readonly poses = new AgentPoses(2);
  // Each is used again in every frame, so that a frame allocates nothing.
  private readonly position = { x: 7, y: 0, z: 7 };
  private readonly wanted = { x: 0, y: 0, z: 0 };
  private readonly velocity = { x: 0, z: 0 };
  private happened: WorldEvent | undefined;

  create(): void {
    this.add.graphics().fillStyle(0xb7b7a4).fillRect(0, 0, TILE, TILE).generateTexture('wall', TILE, TILE).destroy();
    const data = PLAN.map((row) => [...row].map((cell) => (cell === '#' ? 0 : -1)));
    const tilemap = this.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
    const walls = tilemap.createLayer(0, tilemap.addTilesetImage('wall')!)!.setCollision(0);
    this.map = bakeTilemap([walls], { pixelsPerMetre: TILE });
    this.world = World.create(this.map);

    this.player = this.world.addAgent(this.world.addGroup({ team: 1 }, []), this.position);
    const guards = { kind: 'squad', team: 2, weapon: { view: { angle: 50, radius: 12 }, awareness: 1 } } as const;
    this.world.addGroup(guards, [{ x: 20, y: 0, z: 2 }], { type: 'guard', facing: { x: -1, z: 0 } });
    this.figures = [0x4cc9f0, 0xe63946].map((colour) => this.add.circle(0, 0, 0.4 * TILE, colour));
    this.keys = this.input.keyboard!.createCursorKeys();
    status.textContent = 'Reach the right edge with the arrow keys.';
  }

  override update(_time: number, milliseconds: number): void {
    const seconds = Math.max(milliseconds, 1) / 1000;
    this.velocity.x = SPEED * (Number(this.keys.right.isDown) - Number(this.keys.left.isDown));
    this.velocity.z = SPEED * (Number(this.keys.down.isDown) - Number(this.keys.up.isDown));
    this.wanted.x = this.position.x + this.velocity.x * seconds;
    this.wanted.z = this.position.z + this.velocity.z * seconds;
    this.map.walk(this.position, this.wanted, undefined, undefined, this.position);
    this.world.moveAgent(this.player, this.position, this.velocity);
    this.world.step(seconds);

    this.world.copyPoses(this.poses);
    for (let i = 0; i < this.figures.length; ++i) {
      this.figures[i]!.setPosition(this.poses.position[3 * i]! * TILE, this.poses.position[3 * i + 2]! * TILE);
    }
    for (let i = 0; i < this.world.eventCount(); ++i) {
      this.happened = this.world.event(i, this.happened);
      if (this.happened.type === 'alarm') status.textContent = 'Run!';
      if (this.happened.type === 'caught') this.end('You were caught.');
    }
    if (this.position.x > 23) this.end('You got away.');
  }

  private end(message: string): void {
    status.textContent = message;
    this.scene.pause();
  }
}

await init();
new Phaser.Game({
  type: Phaser.CANVAS,
  width: PLAN[0]!.length * TILE,
  height: PLAN.length * TILE,
  backgroundColor: '#6b705c',
  banner: false,
  audio: { noAudio: true },
  scene: Yard,
});
