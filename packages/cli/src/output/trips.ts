// How an output and a journal keep the trips of `geocode --travel-from`. A later release must read them back.
import { type Cell, numberCell, type Table, textOf } from '@mcp-2gis/sheets';
import * as z from 'zod';

export const TRAVEL_COLUMNS: string[] = ['minutes', 'km', 'fingerprint'].map(
  (field) => `dgis_travel_${field}`,
);

/** An answer of 2GIS, which was paid for. Null where that was that there is no route. */
export const tripSchema = z.object({ minutes: z.number().min(0), km: z.number().min(0) }).nullable();

export type Trip = z.infer<typeof tripSchema>;
/** By fingerprint. */
export type Trips = Map<string, Trip>;

/** Starts the last part of a note, which is about the trip and so no part of the address's finding. */
export const NO_TRIP = 'No travel time:';
export const NO_ROUTE = `${NO_TRIP} 2GIS has no route.`;

export const withoutTripNote = (note: string | undefined): string | undefined =>
  note?.split(NO_TRIP)[0]?.trim() || undefined;

export const tripCells = (trip: Trip, fingerprint: string): Cell[] =>
  trip ? [numberCell(trip.minutes), numberCell(trip.km), fingerprint] : ['', '', fingerprint];

/** One that was emptied, or that Excel has made a date, is left out, and so asked for again. */
export function tripsIn({ header, rows }: Table): Trips {
  const trips: Trips = new Map();
  const columns = [...TRAVEL_COLUMNS, 'dgis_note'].map((name) => header.indexOf(name));
  if (columns.includes(-1)) return trips;
  for (const row of rows) {
    const [minutes, km, fingerprint, note] = columns.map((column) => textOf(row[column]).trim());
    const { data } = tripSchema.safeParse({ minutes: numberIn(minutes), km: numberIn(km) });
    if (fingerprint && (data || note?.endsWith(NO_ROUTE))) trips.set(fingerprint, data ?? null);
  }
  return trips;
}

const numberIn = (text = ''): number => Number(text.replace(',', '.') || Number.NaN);
