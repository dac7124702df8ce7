import planTrip from '@mcp-2gis/client/methods/plan-trip';
import { handlerOf } from '../handler.ts';
import { bytesOf, fitRows, RESULT_BYTES } from '../size.ts';

type Trip = Awaited<ReturnType<typeof planTrip.run>>;
type Visit = Trip['tours'][number]['stops'][number];

const withVisits = (trip: Trip, change: (visit: Visit) => Visit): Trip => ({
  ...trip,
  tours: trip.tours.map((tour) => ({ ...tour, stops: tour.stops.map(change) })),
});

/** What gives way before any name or address does, in order. Pick-ups and reloads can make 150 visits of 50 stops. */
const CUTS: ((visit: Visit) => Visit)[] = [
  ({ place: { postcode, settled_by, ...place }, ...visit }) => ({ ...visit, place }),
  ({ window, load, volume, ...visit }) => visit,
  ({ place: { ref, zones, ...place }, id, wait_until, ...visit }) => ({
    ...visit,
    id: visit.action ? undefined : id,
    place: visit.index === undefined ? { coordinates: place.coordinates, match: place.match } : place,
  }),
];

export default handlerOf(planTrip, {
  fit(result, context) {
    let trip = result;
    for (const cut of CUTS) if (bytesOf(trip) > RESULT_BYTES) trip = withVisits(trip, cut);
    if (trip !== result)
      context.warn(
        'truncated',
        'Every stop is here, but some details, such as the windows and loads of the call, are not repeated.',
      );
    return fitRows(context, trip);
  },
});
