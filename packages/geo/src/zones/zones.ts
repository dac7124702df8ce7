import { fold } from '@mcp-2gis/spelling';
import { centerOfBounds } from '../geometry/frame.ts';
import { distanceMeters, mirrorOf, type Point, roundPoint } from '../geometry/point.ts';
import type { Polygon } from '../geometry/polygon.ts';
import { Bands } from './bands.ts';
import { Part, type Rings } from './part.ts';

/** A named area that the operator drew, such as a delivery zone. */
export class Zone {
  readonly parts: readonly Part[];

  constructor(
    readonly name: string,
    polygons: Rings[],
  ) {
    this.parts = polygons.map((rings) => new Part(rings));
  }

  /** A fresh copy, with every ring closed. */
  polygons(): Polygon[] {
    return this.parts.map(({ rings }) => rings.map((ring) => ring.map(([lon, lat]) => ({ lat, lon }))));
  }

  center(): Point {
    return roundPoint(centerOfBounds(this.polygons().flat(2)));
  }

  /** A point on an edge, a hole's included, counts as inside. */
  contains(point: Point): boolean {
    return this.parts.some((part) => part.contains(point));
  }
}

const foldName = (name: string): string => fold(name.normalize('NFKC')).replaceAll('ё', 'е');

/** How people speak of a zone: `зона «Центр»`, `the North zone`. */
const AROUND_NAME = /^\s*(the\s+)?(зон[аыеу]\s|zone\s)?|\s(зона|zone)\s*$|["«»“”]/gi;

/** Where latitude and longitude are alike, a point's mirror may well lie in the same town's zones. */
const OTHER_TOWN_METERS = 50_000;
/** So many places, none in a zone and most with their mirror in one, are evidence within one town too. */
const TELLING_PLACES = 3;
const MAX_LEFT_OUT_SHOWN = 5;

/** A shape of the file that is in no zone. */
export interface LeftOut {
  /** Which it is and why, as a sentence. */
  text: string;
  /** Whether it may have been meant as a zone, as against a marker or an empty row. */
  mayBeArea: boolean;
}

/** The first few, and how many more there are. Those that may have been meant as zones come first. */
export function describeLeftOut(leftOut: readonly LeftOut[]): string {
  const shown = leftOut
    .toSorted((a, b) => Number(b.mayBeArea) - Number(a.mayBeArea))
    .slice(0, MAX_LEFT_OUT_SHOWN);
  const more = leftOut.length - shown.length;
  return shown
    .map(({ text }) => text)
    .concat(more > 0 ? `And ${more} more.` : [])
    .join(' ');
}

/** All the operator's zones, in the order of their file. */
export class Zones {
  private readonly parts: { name: string; part: Part }[];
  private readonly bands: Bands;

  constructor(
    readonly all: readonly Zone[],
    readonly leftOut: readonly LeftOut[],
  ) {
    this.parts = all.flatMap(({ name, parts }) => parts.map((part) => ({ name, part })));
    this.bands = new Bands(
      Float64Array.from(this.parts, ({ part }) => part.south),
      Float64Array.from(this.parts, ({ part }) => part.north),
    );
  }

  /** What the file holds besides zones, for whoever gave it. Empty where that is nothing. */
  notices(): string[] {
    return this.leftOut.length > 0 ? [`Left out of the zones: ${describeLeftOut(this.leftOut)}`] : [];
  }

  names(): string[] {
    return this.all.map(({ name }) => name);
  }

  /** The names of the zones that hold the point. */
  at(point: Point): string[] {
    const names: string[] = [];
    for (const index of this.bands.at(point.lat)) {
      const each = this.parts[index];
      if (each && each.name !== names.at(-1) && each.part.contains(point)) names.push(each.name);
    }
    return names;
  }

  /** The zones that seem to have latitude first, by the evidence of these distinct places. */
  swappedFor(points: readonly Point[]): string[] {
    const mirrored = points.flatMap((point) => {
      const mirror = mirrorOf(point);
      const names = mirror ? this.at(mirror) : [];
      if (!mirror || names.length === 0 || this.at(point).length > 0) return [];
      return [{ names, isFar: distanceMeters(point, mirror) >= OTHER_TOWN_METERS }];
    });
    if (mirrored.length === 0) return [];
    const inUse = new Set(points.flatMap((point) => this.at(point)));
    const isTelling = inUse.size === 0 && mirrored.length >= Math.max(TELLING_PLACES, points.length / 2);
    const suspects = mirrored.flatMap(({ names, isFar }) => (isFar || isTelling ? names : []));
    return [...new Set(suspects)].filter((name) => !inUse.has(name));
  }

  named(name: string): Zone | undefined {
    return this.spelt(name) ?? this.spelt(name.replace(AROUND_NAME, ''));
  }

  /** Letter case and separators matter only where they tell two zones apart. */
  private spelt(name: string): Zone | undefined {
    const folded = foldName(name);
    const alike = this.all.filter((zone) => foldName(zone.name) === folded);
    return alike.length === 1 ? alike[0] : alike.find((zone) => zone.name === name.trim());
  }
}
