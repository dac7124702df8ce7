import { numbersIn } from '../geometry.ts';
import type { Reply } from '../http/reply.ts';
import { COUNTRYSIDE, drawBaseMap } from './base-map.ts';
import { Canvas, type Pixel } from './canvas.ts';
import { lettering } from './lettering.ts';
import { latLonList, type Marker, markersIn, refuse, shapesIn } from './objects.ts';
import { type Frame, type View, viewOf } from './view.ts';

export interface MapQuery {
  s: string;
  c?: string;
  z?: number;
  pt?: string[];
  ls?: string[];
  pn?: string[];
}

const WHITE = 'ffffff';

function frameOf({ s, c, z }: MapQuery): Frame {
  const [width = 0, height = 0, density] = numbersIn(s, /[x@]/);
  if (width < 120 || width > 1280 || height < 90 || height > 1280)
    refuse('s', 'must be from 120x90 to 1280x1280');
  const centre = c === undefined ? undefined : latLonList('c', c, 1, 1)[0];
  return { width, height, density: density ?? 1, centre, zoom: z };
}

function drawMarker(canvas: Canvas, { project, density }: View, marker: Marker): void {
  const [x, y] = project(marker.point);
  const radius = (marker.isLarge ? 11.5 : 7.5) * density;
  const head: Pixel = [x, marker.isPin ? y - 1.75 * radius : y];
  const tip: Pixel[] = [
    [x - 0.82 * radius, y - 1.18 * radius],
    [x, y],
    [x + 0.82 * radius, y - 1.18 * radius],
  ];
  canvas.disc([x, head[1] + density], radius + 3 * density, '00000026');
  if (marker.isPin) canvas.stroke([tip], 4 * density, WHITE);
  canvas.disc(head, radius + 2 * density, WHITE);
  if (marker.isPin) canvas.fill(tip, marker.colour);
  canvas.disc(head, radius, marker.colour);
  if (marker.number) canvas.stroke(lettering(marker.number, head, 9.5 * density), 1.8 * density, WHITE);
  else canvas.disc(head, radius * 0.36, WHITE);
}

export function renderMap(query: MapQuery): Reply {
  const frame = frameOf(query);
  const markers = query.pt?.flatMap(markersIn) ?? [];
  const lines = query.ls?.flatMap((value) => shapesIn('ls', value)) ?? [];
  const polygons = query.pn?.flatMap((value) => shapesIn('pn', value)) ?? [];
  const content = [
    ...markers.map(({ point }) => point),
    ...[...lines, ...polygons].flatMap(({ points }) => points),
  ];
  if (content.length === 0 && !(frame.centre && frame.zoom))
    refuse('c and z', 'are required for a map with no objects');

  const view = viewOf(frame, content);
  const { density, project } = view;
  const [width, height] = [frame.width * density, frame.height * density];
  // Whether a shape that is only partly outside is refused too is not known, so it is here.
  const isOutside = ([x, y]: Pixel): boolean => x < 0 || y < 0 || x > width || y > height;
  if (frame.zoom !== undefined && content.map(project).some(isOutside)) refuse('object', 'is out of bounds');
  const canvas = new Canvas(width, height, COUNTRYSIDE);
  drawBaseMap(canvas, view);
  for (const polygon of polygons) {
    const ring = polygon.points.map(project);
    canvas.fill(ring, polygon.fill);
    canvas.stroke([[...ring, ...ring.slice(0, 1)]], polygon.width * density, polygon.colour);
  }
  for (const line of lines) canvas.stroke([line.points.map(project)], line.width * density, line.colour);
  for (const marker of markers) drawMarker(canvas, view, marker);

  // The picture travels without its legend, so it says itself that it is not a real map.
  const stamp = lettering('SANDBOX', [width - 36 * density, height - 12 * density], 9 * density);
  canvas.stroke(stamp, 5 * density, 'ffffffcc');
  canvas.stroke(stamp, 1.3 * density, '6b6f73');
  return { status: 200, contentType: 'image/png', body: canvas.png() };
}
