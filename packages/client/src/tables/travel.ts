// The trips from one place to each row of a table.
import { formatPoint, type Point } from '@mcp-2gis/geo';
import { takeArguments } from '../arguments/index.ts';
import { type CalculateDistanceMatrixInput, rulesFor } from '../generated/stubs/calculate-distance-matrix.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { type Cell, fetchCells, type MatrixContext, type MatrixOptions } from '../matrix/cells.ts';
import type { PlacesContext } from '../places/catalog.ts';
import { describe } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { requireAny } from '../places/rows.ts';
import { warnIfMeasuredFromCenter } from '../results/center-only.ts';
import { travelConflicts } from '../routes/options.ts';
import { restrictMatrix } from '../routes/restrictions/travel.ts';
import { lookupNeeds } from '../spending/needs.ts';
import { departureOf } from '../time/clock.ts';

export type TravelInput = CalculateDistanceMatrixInput;

export interface Origin {
  point: Point;
  /** What it resolved to, in words. */
  name: string;
  options: MatrixOptions;
}

/** Reads the matrix's options, and refuses what it would refuse before any request. */
export function checkTravel(from: string, options: object): TravelInput {
  const given = { ...options, origins: [from], destinations: [from] };
  const input = takeArguments(given, rulesFor('program'), 'program');
  refuseConflicts(travelConflicts(input));
  return input;
}

export async function findOrigin(context: PlacesContext, input: TravelInput): Promise<Origin> {
  await context.reserve(lookupNeeds(input.origins));
  const origin = requireAny(await new PlaceResolver(context, input).together(input.origins));
  warnIfMeasuredFromCenter(context, [origin]);
  const departure = departureOf(context, input.departure_time, origin);
  const options = { ...(await restrictMatrix(context, input, origin)), departure };
  const { name, address } = origin.place;
  return {
    point: origin.point,
    name: (name ?? address) ? describe(origin.place) : formatPoint(origin.point),
    options,
  };
}

/** A cell for each point. Their units are reserved together. */
export async function tripsFrom(
  context: MatrixContext,
  { point, options }: Origin,
  points: Point[],
): Promise<Cell[]> {
  const [cells = []] = await fetchCells(context, [point], points, options);
  return cells;
}
