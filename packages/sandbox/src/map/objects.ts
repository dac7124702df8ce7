import { isOnEarth, numbersIn, type Point } from '../geometry.ts';
import { NavigationRejection } from '../http/reply.ts';

export interface Marker {
  point: Point;
  colour: string;
  isPin: boolean;
  isLarge: boolean;
  number?: string;
}

export interface Shape {
  points: Point[];
  width: number;
  colour: string;
  fill: string;
}

const BLUE = '1f7ae0';
const MARKER_COLOURS = new Map(
  Object.entries({
    be: BLUE,
    rd: 'e53935',
    oe: 'fb8c00',
    yw: 'fdd835',
    gn: '2fa84f',
    pe: '8e44ad',
    pk: 'ec6aa5',
    gy: '8a8f94',
    bk: '222222',
  }),
);
const MAX_LINE_PIXELS = 50;

export function refuse(parameter: string, reason: string): never {
  throw new NavigationRejection(400, `${parameter} ${reason}`);
}

/** Positions here are latitude first, unlike in the search APIs. */
export function latLonList(parameter: string, text: string, least: number, most = Infinity): Point[] {
  const numbers = numbersIn(text);
  const points = numbers.flatMap((lat, index) =>
    index % 2 ? [] : { lat, lon: numbers[index + 1] ?? Number.NaN },
  );
  if (points.length < least || points.length > most || !points.every(isOnEarth)) {
    refuse(parameter, 'has invalid coordinates');
  }
  return points;
}

/** A value is geometries and `letter:value` options, joined by tildes. */
function partsOf(value: string): { geometries: string[]; options: Record<string, string | undefined> } {
  const parts = value.split('~');
  const isOption = (part: string) => part[1] === ':';
  return {
    geometries: parts.filter((part) => !isOption(part)),
    options: Object.fromEntries(parts.filter(isOption).map((part) => [part[0], part.slice(2)])),
  };
}

export function markersIn(value: string): Marker[] {
  const { geometries, options } = partsOf(value);
  const { k = 'p', c = 'be', s = 's', n } = options;
  if (!['p', 'c'].includes(k) || !['s', 'l'].includes(s)) refuse('pt', 'has an unknown kind or size');
  if (n !== undefined && !/^[1-9]\d?$/.test(n)) refuse('pt', 'takes a number from 1 to 99');
  // A numbered marker takes no colour or size.
  const colour = n ? BLUE : (MARKER_COLOURS.get(c) ?? refuse('pt', 'has an unknown colour code'));
  return geometries
    .flatMap((text) => latLonList('pt', text, 1, 1))
    .map((point) => ({ point, colour, isPin: k === 'p', isLarge: n !== undefined || s === 'l', number: n }));
}

export function shapesIn(parameter: 'ls' | 'pn', value: string): Shape[] {
  const { geometries, options } = partsOf(value);
  const { w = parameter === 'ls' ? '4' : '2', c = BLUE, f = `${BLUE}33` } = options;
  const hex = (text: string) =>
    /^(?:0x|#)?([\da-f]{6}(?:[\da-f]{2})?)$/i.exec(text)?.[1] ?? refuse(parameter, 'has an invalid colour');
  if (!(Number(w) >= 0)) refuse(parameter, 'has an invalid width');
  return geometries.map((text) => ({
    points: latLonList(parameter, text, parameter === 'ls' ? 2 : 3),
    width: Math.min(Number(w), MAX_LINE_PIXELS),
    colour: hex(c),
    fill: hex(f),
  }));
}
