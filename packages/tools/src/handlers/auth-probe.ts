import { attempt } from '@mcp-2gis/runtime/failures';
import * as z from 'zod';
import { defineAuthProbe } from '../generated/stubs/auth-probe.ts';

// Two points in central Moscow. Any answer about them, "nothing there" included, shows that the key got through.
const FROM = { lat: 55.7558, lon: 37.6173 };
const TO = { lat: 55.7601, lon: 37.6186 };

export default defineAuthProbe({
  output: z.object({
    services: z.array(z.object({ service: z.string(), status: z.string(), message: z.string().optional() })),
  }),

  async handler(_input, { api }) {
    const probes: Record<string, Promise<unknown>> = {
      places: api.searchPlaces({ query: { q: 'Москва, кафе', page_size: 1 } }),
      geocoder: api.geocode({ query: { lat: FROM.lat, lon: FROM.lon, page_size: 1 } }),
      routing: api.buildRoute({
        body: {
          points: [
            { ...FROM, type: 'stop' },
            { ...TO, type: 'stop' },
          ],
          transport: 'driving',
        },
      }),
      isochrone: api.buildIsochrone({ body: { start: FROM, durations: [600], transport: 'walking' } }),
      matrix: api.getDistanceMatrix({
        query: { version: '2.0' },
        body: { points: [FROM, TO], sources: [0], targets: [1] },
      }),
      static: api.renderMap({ query: { s: '120x90', c: `${FROM.lat},${FROM.lon}`, z: 12 } }),
    };
    const services = await Promise.all(
      Object.entries(probes).map(async ([service, probe]) => {
        const reply = await attempt(probe);
        if (reply.ok) return { service, status: 'ok' };
        return { service, status: reply.failure.code, message: reply.failure.message };
      }),
    );
    return { services };
  },
});
