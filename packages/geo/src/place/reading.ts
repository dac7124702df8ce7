import { formatPoint, isOnEarth, mirrorOf, type Point } from '../geometry/point.ts';

/** What an input means, before the echo of it is added. */
export type Reading =
  | { kind: 'ref'; id: string; point?: Point }
  | { kind: 'coordinates'; point: Point; note?: string }
  | { kind: 'text'; near?: Point }
  | { kind: 'unreadable'; reason: string; suggestion?: string };

export const HOW_TO_WRITE = 'Write coordinates as lat=<degrees>,lon=<degrees>.';

export function unreadable(reason: string): Reading {
  return { kind: 'unreadable', reason };
}

export const HALF_A_PAIR: Reading = {
  kind: 'unreadable',
  reason: `Only one coordinate was given; a point needs a latitude and a longitude. ${HOW_TO_WRITE}`,
};

/** Every point passes through here, so none is out of range or a placeholder. */
export function checkPoint(point: Point, note?: string): Reading {
  if (point.lat === 0 && point.lon === 0) {
    return unreadable('lat=0,lon=0 is in the open ocean and usually stands for a missing value.');
  }
  if (isOnEarth(point)) return { kind: 'coordinates', point, ...(note && { note }) };
  const reason = `${formatPoint(point)} is out of range: latitude runs from -90 to 90, longitude from -180 to 180.`;
  const mirror = mirrorOf(point);
  if (!mirror) return unreadable(reason);
  return { kind: 'unreadable', reason: `${reason} The two may be swapped.`, suggestion: formatPoint(mirror) };
}

/** For a pair whose order is only a convention: names the other reading, where that is a different point. */
export function checkConventional(point: Point, convention: string, otherOrder: string): Reading {
  const mirror = point.lat === point.lon ? undefined : mirrorOf(point);
  return checkPoint(
    point,
    mirror &&
      `Read ${convention} as ${formatPoint(point)}; ${otherOrder} it would be ${formatPoint(mirror)}.`,
  );
}

export function checkXy(point: Point): Reading {
  return checkConventional(point, 'with x for longitude', 'with x for latitude');
}

/** A 2GIS id is digits, in some replies followed by `_` and a hash. */
export function readId(text: string): string | undefined {
  return /^(\d{1,20})(?:_[\w-]*)?$/.exec(text)?.[1];
}

/** The point is only a hint beside the id, so a bad one is left out. */
export function refAt(id: string, position: Reading | undefined): Reading {
  return { kind: 'ref', id, ...(position?.kind === 'coordinates' && { point: position.point }) };
}
