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

/** Numbers the places of a map in the order that they are added, and keeps the legend in step with the pins. */
export class PinBoard {
  readonly pins: Pin[] = [];
  readonly legend: z.infer<typeof legendMarkerSchema>[] = [];
  private readonly numberAt = new Map<string, number>();

  addMarker({ place, point }: Located, color: Marker['color']): number {
    const number = this.pins.length + 1;
    this.pins.push({ point, look: color ? { colorCode: color.code } : { number } });
    this.legend.push(color ? { ...place, color: color.name } : { ...place, number });
    if (!color) this.numberAt.set(formatPoint(point), number);
    return number;
  }

  /** A stop that is a marker too keeps that number, so that two pins do not cover each other. */
  addStop(located: Located): number {
    return this.numberAt.get(formatPoint(located.point)) ?? this.addMarker(located, undefined);
  }
}
