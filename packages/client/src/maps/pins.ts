import { formatPoint } from '@mcp-2gis/geo';
import * as z from 'zod';
import type { Marker } from '../inputs/marker.ts';
import type { Located } from '../places/located.ts';
import { resolvedPlaceSchema } from '../places/place.ts';
import { foundSchema } from '../search/finds.ts';

export const legendMarkerSchema = resolvedPlaceSchema.extend({
  number: z.number().optional().describe('The number on its pin.'),
  color: z.string().optional().describe('The colour of a pin that has no number.'),
  ...foundSchema.pick({ distance_meters: true, rating: true }).shape,
  open: z.boolean().optional().describe('Whether a found place is open now, where 2GIS has its hours.'),
  open_until: z.string().optional().describe('When it next closes, unless it never does.'),
  opens_at: z.string().optional().describe('When it next opens.'),
});

export type LegendMarker = z.infer<typeof legendMarkerSchema>;

/** Undefined for a marker whose place was not found. */
type FoundMarker = { located: Located; color: Marker['color'] } | undefined;

/** Numbers the places of a map in the order that they are added. */
export class PinBoard {
  readonly legend: LegendMarker[] = [];
  private readonly numberAt = new Map<string, number>();
  private lastNumber = 0;

  /** A marker that was not found still takes its number, so that the others keep theirs. */
  addMarker(marker: FoundMarker): number {
    const number = ++this.lastNumber;
    if (!marker) return number;
    const { located, color } = marker;
    this.legend.push(color ? { ...located.place, color } : { ...located.place, number });
    if (!color) this.numberAt.set(formatPoint(located.point), number);
    return number;
  }

  /** A stop that is a marker too has one pin, so that two do not cover each other. */
  addStop(located: Located): number {
    return this.numberOf(located) ?? this.addMarker({ located, color: undefined });
  }

  /** Several businesses may share a point, so each has a pin. One that is a marker already keeps its number. */
  addFound(found: LegendMarker): number {
    const same = this.legend.find(({ ref, number }) => number && ref && ref === found.ref);
    if (same?.number) return Object.assign(same, found).number ?? same.number;
    this.legend.push({ ...found, number: ++this.lastNumber });
    return this.lastNumber;
  }

  /** A red pin, which leaves the numbers to what is found. */
  addSearchCenter(located: Located): void {
    if (!this.numberOf(located)) this.legend.push({ ...located.place, color: 'red' });
  }

  numberOf({ point }: Located): number | undefined {
    return this.numberAt.get(formatPoint(point));
  }
}

const rises = (numbers: number[]): boolean =>
  [...new Set(numbers)].every((number, index, all) => number > (all[index - 1] ?? 0));

/** Numbers the markers and then the route's stops, unless that puts the stops out of order: then they come first. */
export function numberPlaces(
  markers: FoundMarker[],
  stops: Located[],
): { board: PinBoard; stopNumbers: number[] } {
  const markersFirst = new PinBoard();
  for (const marker of markers) markersFirst.addMarker(marker);
  const numbers = stops.map((stop) => markersFirst.addStop(stop));
  if (rises(numbers)) return { board: markersFirst, stopNumbers: numbers };

  const board = new PinBoard();
  const stopNumbers = stops.map((stop) => board.addStop(stop));
  for (const marker of markers) {
    if (marker && (marker.color || !board.numberOf(marker.located))) board.addMarker(marker);
  }
  return { board, stopNumbers };
}
