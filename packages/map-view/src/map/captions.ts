// The names that stand on the map: of areas, of lines and of their stops.
import type { Color, Ride } from '@mcp-2gis/client/scene';
import { distanceMeters, type Point, type Polygon } from '@mcp-2gis/geo';
import { type Direction, type Tooltip, tooltip } from 'leaflet';
import { element, tinted } from '../dom.ts';

/** Areas lie within one another, so a name stands just under its own top edge, this part of its height down. */
const UNDER_THE_TOP = 0.04;

/** The two stops of a change are named together where they are closer than this. */
const ONE_CHANGE_METERS = 400;

/** How many lines a name may move from its place to keep clear of another. */
const STEPS_ASIDE = [0, 1, -1, 2];

function caption({ lat, lon }: Point, text: HTMLElement, kind: string, direction: Direction): Tooltip {
  const options = {
    permanent: true,
    direction,
    className: `caption of-${kind}`,
    pane: 'captions',
    opacity: 1,
  };
  return tooltip(options).setLatLng([lat, lon]).setContent(text);
}

export const captionAt = (point: Point, text: string, kind: 'area' | 'line', color: Color): Tooltip =>
  caption(point, tinted(element('span', {}, text), color), kind, 'center');

/** The names of the stops where rides start and end. Each stands on the side away from the nearer end's marker. */
export function stopCaptions(rides: Ride[], whole: Point[]): Tooltip[] {
  const stops: { point: Point; names: Set<string> }[] = [];
  for (const { line, from, to } of rides) {
    for (const [index, name] of [from, to].entries()) {
      const [point, last] = [index === 0 ? line[0] : line.at(-1), stops.at(-1)];
      if (!point || !name) continue;
      if (index === 0 && last && distanceMeters(last.point, point) < ONE_CHANGE_METERS) last.names.add(name);
      else stops.push({ point, names: new Set([name]) });
    }
  }
  return stops.map(({ point, names }) => {
    const [end = point] = [...whole.slice(0, 1), ...whole.slice(-1)].sort(
      (a, b) => distanceMeters(a, point) - distanceMeters(b, point),
    );
    return caption(
      point,
      element('span', {}, [...names].join(' → ')),
      'stop',
      end.lat < point.lat ? 'top' : 'bottom',
    );
  });
}

/** Moves each name off those before it, or hides it until a closer zoom has room. */
export function spreadCaptions(pane: HTMLElement): void {
  const captions = [...pane.querySelectorAll<HTMLElement>('.caption')];
  // A caption's own box stays where Leaflet puts it, and only its text moves.
  const boxes = captions.map((each) => each.getBoundingClientRect());
  const taken: DOMRect[] = [];
  const isFree = (box: DOMRect): boolean =>
    taken.every(
      ({ left, right, top, bottom }) =>
        box.right <= left || box.left >= right || box.bottom <= top || box.top >= bottom,
    );
  for (const [index, { x, y, width, height }] of boxes.entries()) {
    const free = STEPS_ASIDE.map((step) => new DOMRect(x, y + step * (height + 1), width, height)).find(
      isFree,
    );
    if (free) taken.push(free);
    captions[index]?.style.setProperty('--aside', `${(free?.y ?? y) - y}px`);
    captions[index]?.classList.toggle('covered', !free);
  }
}

/** `share` is a part of its length. */
export function pointAlong(line: Point[], share = 0.5): Point | undefined {
  const steps = line
    .slice(1)
    .map((to, index) => ({ from: line[index] ?? to, to, meters: distanceMeters(line[index] ?? to, to) }));
  let left = steps.reduce((sum, { meters }) => sum + meters, 0) * share;
  for (const { from, to, meters } of steps) {
    const part = left / meters;
    if (part <= 1)
      return { lat: from.lat + (to.lat - from.lat) * part, lon: from.lon + (to.lon - from.lon) * part };
    left -= meters;
  }
  return line[0];
}

function heightOf([outline = []]: Polygon): { top: number; height: number } {
  const lats = outline.map(({ lat }) => lat);
  return { top: Math.max(...lats), height: Math.max(...lats) - Math.min(...lats) };
}

/** A point inside the tallest of the polygons: the middle of its widest stretch near the top. */
export function placeForName(polygons: Polygon[]): Point | undefined {
  const [tallest] = polygons
    .map((rings) => ({ rings, ...heightOf(rings) }))
    .sort((a, b) => b.height - a.height);
  if (!tallest) return undefined;
  const lat = tallest.top - tallest.height * UNDER_THE_TOP;
  const crossings = tallest.rings
    .flatMap((ring) =>
      ring.flatMap((from, index) => {
        const to = ring[index + 1] ?? ring[0] ?? from;
        if (from.lat > lat === to.lat > lat) return [];
        return from.lon + ((to.lon - from.lon) * (lat - from.lat)) / (to.lat - from.lat);
      }),
    )
    .sort((a, b) => a - b);
  const [widest] = crossings
    .flatMap((west, index) => (index % 2 === 0 ? { west, east: crossings[index + 1] ?? west } : []))
    .sort((a, b) => b.east - b.west - (a.east - a.west));
  return widest ? { lat, lon: (widest.west + widest.east) / 2 } : tallest.rings[0]?.[0];
}
