import { formatPoint, mirrorOf, type Point } from '@mcp-2gis/geo';
import { type Attempt, attempt } from '@mcp-2gis/upstream/failures';
import type { CallContext } from '../context.ts';
import type { Catalog } from './catalog.ts';
import { type Located, locatePoint } from './located.ts';
import { addressesAround, isMirrorCloser, middleOf, surroundingsOf } from './surroundings.ts';

const FEW = 4;

async function recheck(
  context: CallContext,
  catalog: Catalog,
  point: Point,
  mirror: Point,
): Promise<Attempt<Located>> {
  const [own, mirrored] = await Promise.all([
    attempt(surroundingsOf(catalog, point)),
    attempt(addressesAround(catalog, mirror)),
  ]);
  if (own.ok && own.value.hasAddress && mirrored.ok && mirrored.value.hasAddress) {
    context.warn(
      'coordinates_maybe_swapped',
      `${formatPoint(point)} was used as given, but ${formatPoint(mirror)} has addresses too and is much closer ` +
        "to the call's other places. If latitude and longitude were swapped, call again with that.",
      { coordinates: point },
    );
  }
  return locatePoint(context, point, own);
}

/** Takes a second look at coordinates whose mirror would fit the call's other places much better. */
export function recheckOutlyingPoints(
  context: CallContext,
  catalog: Catalog,
  rows: Attempt<Located>[],
): Promise<Attempt<Located>[]> {
  const located = rows.flatMap((row) => (row.ok ? [row.value] : []));
  const middle = middleOf(located.map(({ point }) => point));
  // Among a few places, an outlying one would be its own middle.
  const middleWithout = (own: Located): Point =>
    located.length > FEW
      ? middle
      : middleOf(located.filter((other) => other !== own).map(({ point }) => point));

  return Promise.all(
    rows.map((row) => {
      if (!row.ok || row.value.item || located.length < 2) return row;
      const { point } = row.value;
      const mirror = mirrorOf(point);
      return mirror && isMirrorCloser(point, middleWithout(row.value))
        ? recheck(context, catalog, point, mirror)
        : row;
    }),
  );
}
