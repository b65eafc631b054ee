// `covey/phaser`: bakes the layers of a Phaser tilemap. It imports nothing of Phaser.
import { refuse } from './checks.js';
import { NavMap, obstaclesFromCells, type BakeOptionsInput, type Box2 } from './index.js';

/** What is used of `Phaser.Tilemaps.TilemapLayer`. */
export interface TileLayer {
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
  layer: {
    name: string;
    orientation: number | string;
    width: number;
    height: number;
    baseTileWidth: number;
    baseTileHeight: number;
    data: ({ collides: boolean } | null)[][];
  };
}

export interface TilemapOptions {
  pixelsPerMetre: number;
  /** Of the walls, in metres; 3. */
  height?: number;
  bake?: BakeOptionsInput;
}

/** Tiles that collide become walls. The pixel (x, y) is the point (x, 0, y) / pixelsPerMetre. */
export function bakeTilemap(
  layers: readonly TileLayer[],
  { pixelsPerMetre, height = 3, bake }: TilemapOptions,
): NavMap {
  if (!(pixelsPerMetre > 0)) refuse('pixelsPerMetre', `must be above 0, not ${pixelsPerMetre}`);
  if (layers.length === 0) refuse('layers', 'there are none');
  const bounds: Box2 = { min: { x: Infinity, z: Infinity }, max: { x: -Infinity, z: -Infinity } };
  const obstacles = layers.flatMap(({ x, y, scaleX, scaleY, layer }) => {
    if (layer.orientation !== 0 && layer.orientation !== 'orthogonal') refuse(layer.name, 'is not orthogonal');
    const corner = { x: x / pixelsPerMetre, z: y / pixelsPerMetre };
    const cell = {
      x: (layer.baseTileWidth * scaleX) / pixelsPerMetre,
      z: (layer.baseTileHeight * scaleY) / pixelsPerMetre,
    };
    bounds.min = { x: Math.min(bounds.min.x, corner.x), z: Math.min(bounds.min.z, corner.z) };
    bounds.max.x = Math.max(bounds.max.x, corner.x + layer.width * cell.x);
    bounds.max.z = Math.max(bounds.max.z, corner.z + layer.height * cell.z);
    const cells = Uint8Array.from(layer.data.flat(), (tile) => Number(tile?.collides ?? false));
    return obstaclesFromCells(cells, layer.width, corner, cell, 'wall', height);
  });
  return NavMap.bake({ bounds, obstacles }, bake);
}
