import { formatPoint } from '@mcp-2gis/geo';
import * as z from 'zod';
import type { Marker } from '../inputs/marker.ts';
import type { Located } from '../places/located.ts';
import { resolvedPlaceSchema } from '../places/place.ts';
import type { Pin } from './drawing.ts';

export const legendMarkerSchema = resolvedPlaceSchema.extend({
  number: z.number().optional().describe('The number on its pin.'),
  color: z.string().optional().describe('The colour of a pin that has no number.'),
});

/** Undefined for a marker whose place was not found. */
type FoundMarker = { located: Located; color: Marker['color'] } | undefined;

/** Numbers the places of a map in the order that they are added, and keeps the legend in step with the pins. */
class PinBoard {
  readonly pins: Pin[] = [];
  readonly legend: z.infer<typeof legendMarkerSchema>[] = [];
  private readonly numberAt = new Map<string, number>();
  private lastNumber = 0;

  /** A marker that was not found still takes its number, so that the others keep theirs. */
  addMarker(marker: FoundMarker): number {
    const number = ++this.lastNumber;
    if (!marker) return number;
    const { located, color } = marker;
    this.pins.push({ point: located.point, look: color ? { colorCode: color.code } : { number } });
    this.legend.push(color ? { ...located.place, color: color.name } : { ...located.place, number });
    if (!color) this.numberAt.set(formatPoint(located.point), number);
    return number;
  }

  /** A stop that is a marker too has one pin, so that two do not cover each other. */
  addStop(located: Located): number {
    return this.numberOf(located) ?? this.addMarker({ located, color: undefined });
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
