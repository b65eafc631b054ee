// The level's meshes. Each part is built again only when what it is made from has changed.
import { Group, Mesh, type Material } from 'three';
import type { Stage } from '../api/views.js';
import type { MarkName } from '../draw/marks.js';
import { doorTriangles, groundTriangles, meshTriangles, obstacleTriangles, type Triangles } from './triangles.js';

/** The three.js layer of all that blocks sight. */
export const OCCLUDERS = 1;
const OBSTACLES_IN_A_PART = 256;

interface Part {
  sources: unknown[];
  meshes: Mesh[];
  marks: Set<MarkName>;
}

export type LevelMaterials = Record<'solid' | 'foliage' | 'meshFill' | 'meshEdges', Material>;

export class LevelMeshes {
  readonly group = new Group();
  /** Grows whenever something that blocks sight has changed. */
  revision = 0;

  private readonly parts = new Map<string, Part>();
  private readonly wanted = new Set<string>();

  constructor(private readonly materials: LevelMaterials) {}

  update(stage: Stage, openDoors: number[], showsMesh: boolean, used: Set<MarkName>): void {
    const { solid, foliage, meshFill, meshEdges } = this.materials;
    this.wanted.clear();
    // Compared by their text, since the playground reads its stage anew after every edit.
    const { solid: model, terrain } = stage;
    const columns = [model?.x, model?.y, model?.z, model?.corners, terrain?.heights, terrain?.closed];
    const shape = [stage.bounds.join(), ...columns.flat()];
    const isMeshOnly = !stage.flat && !stage.solid && !stage.terrain;
    this.keep('ground', [...shape, stage.flat, isMeshOnly && stage.mesh], [solid], !isMeshOnly, () =>
      groundTriangles(stage),
    );
    for (const [kind, material] of [['wall', solid] as const, ['foliage', foliage] as const]) {
      const all = stage.obstacles.filter((each) => each.kind === kind && !each.removed);
      for (let first = 0; first < all.length; first += OBSTACLES_IN_A_PART) {
        const some = all.slice(first, first + OBSTACLES_IN_A_PART);
        this.keep(`${kind} ${first}`, some, [material], true, () => obstacleTriangles(stage, some));
      }
    }
    this.keep('doors', [stage.doors, openDoors.join()], [solid], true, () => doorTriangles(stage, openDoors));
    if (showsMesh) this.keep('mesh', [stage.mesh], [meshFill, meshEdges], false, () => meshTriangles(stage));
    for (const [name, { marks }] of this.parts) {
      if (!this.wanted.has(name)) this.drop(name);
      else for (const mark of name === 'mesh' ? (['mesh'] as const) : marks) used.add(mark);
    }
  }

  private keep(
    name: string,
    sources: unknown[],
    materials: Material[],
    blocksSight: boolean,
    build: () => Triangles,
  ): void {
    this.wanted.add(name);
    const known = this.parts.get(name)?.sources;
    if (known?.length === sources.length && known.every((source, i) => source === sources[i])) return;
    this.drop(name);
    const triangles = build();
    const meshes = triangles
      .geometries()
      .flatMap((geometry) => materials.map((material) => new Mesh(geometry, material)));
    for (const mesh of meshes) {
      if (blocksSight) mesh.layers.enable(OCCLUDERS);
      this.group.add(mesh);
    }
    this.parts.set(name, { sources, meshes, marks: triangles.surfaces });
  }

  private drop(name: string): void {
    for (const mesh of this.parts.get(name)?.meshes ?? []) mesh.removeFromParent().geometry.dispose();
    this.parts.delete(name);
    this.revision++;
  }
}
