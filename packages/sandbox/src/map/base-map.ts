import type { Point } from '../geometry.ts';
import type { Area, RoadKind } from '../world/types.ts';
import { world } from '../world/world.ts';
import type { Canvas } from './canvas.ts';
import type { View } from './view.ts';

export const COUNTRYSIDE = 'e6edd9';

const AREA_COLOURS: Partial<Record<Area['subtype'], string>> = {
  city: 'f3efe6',
  living_area: 'ede6d8',
  place: 'c8e3b4',
};

const ROADS: { kind: RoadKind; metres: number; minPixels: number; colour: string; rim: string }[] = [
  { kind: 'footpath', metres: 5, minPixels: 0.6, colour: 'f7f4ea', rim: 'b5d1a1' },
  { kind: 'street', metres: 18, minPixels: 1.4, colour: 'ffffff', rim: 'd9d3c5' },
  { kind: 'avenue', metres: 28, minPixels: 2.2, colour: 'ffe9a8', rim: 'e3c77e' },
  { kind: 'highway', metres: 30, minPixels: 2.6, colour: 'ffd38a', rim: 'dcae62' },
];

export function drawBaseMap(canvas: Canvas, { project, pixelsPerMetre, density }: View): void {
  const fill = (outline: Point[], colour: string) => canvas.fill(outline.map(project), colour);
  for (const { subtype, outline } of world.areas) {
    const colour = AREA_COLOURS[subtype];
    if (colour) fill(outline, colour);
  }
  for (const outline of world.waters) fill(outline, 'a9d5f0');
  for (const outline of world.islands) fill(outline, COUNTRYSIDE);
  for (const { outline, title } of world.buildings) fill(outline, title ? 'd6c3b0' : 'ddd5c6');

  const roads = ROADS.map((road) => ({
    ...road,
    width: Math.max(road.metres * pixelsPerMetre, road.minPixels * density),
    lines: world.edges
      .filter(({ kind }) => kind === road.kind)
      .map(({ from, to }) => [project(from), project(to)]),
  }));
  // All rims go under all surfaces, so that crossings stay open.
  for (const { lines, width, rim } of roads) canvas.stroke(lines, width + 1.6 * density, rim);
  for (const { lines, width, colour } of roads) canvas.stroke(lines, width, colour);
}
