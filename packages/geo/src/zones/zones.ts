import { fold } from '@mcp-2gis/spelling';
import pointInPolygon from 'point-in-polygon-hao';
import { centerOfBounds } from '../geometry/frame.ts';
import { type Point, roundPoint } from '../geometry/point.ts';
import type { Polygon } from '../geometry/polygon.ts';

export type Position = [lon: number, lat: number];
/** One polygon as GeoJSON has it: closed rings, the outer one first. */
export type Rings = Position[][];

/** One polygon of a zone. Its bounds turn most points away without a walk along its edge. */
class Part {
  private west = Number.POSITIVE_INFINITY;
  private south = Number.POSITIVE_INFINITY;
  private east = Number.NEGATIVE_INFINITY;
  private north = Number.NEGATIVE_INFINITY;

  constructor(readonly rings: Rings) {
    for (const ring of rings) {
      for (const [lon, lat] of ring) {
        this.west = Math.min(this.west, lon);
        this.east = Math.max(this.east, lon);
        this.south = Math.min(this.south, lat);
        this.north = Math.max(this.north, lat);
      }
    }
  }

  contains({ lat, lon }: Point): boolean {
    const isNear = lon >= this.west && lon <= this.east && lat >= this.south && lat <= this.north;
    return isNear && pointInPolygon([lon, lat], this.rings) !== false;
  }
}

/** A named area that the operator drew, such as a delivery zone. */
export class Zone {
  private readonly parts: Part[];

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

/** All the operator's zones, in the order of their file. */
export class Zones {
  constructor(readonly all: readonly Zone[]) {}

  names(): string[] {
    return this.all.map(({ name }) => name);
  }

  /** The names of the zones that hold the point. */
  at(point: Point): string[] {
    return this.all.filter((zone) => zone.contains(point)).map(({ name }) => name);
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
