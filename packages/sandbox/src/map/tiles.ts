import type { Reply } from '../http/reply.ts';
import { COUNTRYSIDE, drawBaseMap } from './base-map.ts';
import { Canvas } from './canvas.ts';
import { refuse } from './objects.ts';
import { TILE_PIXELS, tileView } from './view.ts';

export type TilePath = Record<'tileset' | 'z' | 'x' | 'y', string>;

const DENSITIES = new Map([
  ['online_sd', 1],
  ['online_hd', 2],
]);
/** 2GIS states no range for tiles, so they end where its static maps do. */
const MAX_ZOOM = 18;

function numberBelow(name: string, text: string, limit: number): number {
  return /^\d+$/.test(text) && Number(text) < limit ? Number(text) : refuse(name, 'is out of range');
}

export function renderTile(path: TilePath): Reply {
  const density = DENSITIES.get(path.tileset) ?? refuse('tileset', 'is unknown');
  const z = numberBelow('z', path.z, MAX_ZOOM + 1);
  const view = tileView(z, numberBelow('x', path.x, 2 ** z), numberBelow('y', path.y, 2 ** z), density);
  const canvas = new Canvas(TILE_PIXELS * density, TILE_PIXELS * density, COUNTRYSIDE);
  drawBaseMap(canvas, view);
  return { status: 200, contentType: 'image/png', body: canvas.png() };
}
