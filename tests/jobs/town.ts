import { startSandbox, world } from '@mcp-2gis/sandbox';
import { connect, forThisTest } from '../support/index.ts';
import { wktHolds } from '../support/wkt.ts';

export const ROUTING = '/routing/7.0.0/global';

/** Friday noon in Тестоград. The Monday that follows is 2 March. */
const NOW = new Date('2026-02-27T12:00:00+03:00');

export const unix = (time) => Date.parse(time) / 1000;
export const addressOf = ({ town, addressName }) => `${town.name}, ${addressName}`;
export const housesOf = (town) =>
  world.buildings.filter((each) => each.town.name === town && each.addresses.length === 1 && !each.title);
export const ofKind = (alias) => world.businesses.filter(({ rubric }) => rubric.alias === alias);

/** The haversine formula. */
export function straightMeters({ point: a }, { point: b }) {
  const radians = (degrees) => (degrees * Math.PI) / 180;
  const half = (degrees) => Math.sin(radians(degrees) / 2) ** 2;
  const sum = half(b.lat - a.lat) + Math.cos(radians(a.lat)) * Math.cos(radians(b.lat)) * half(b.lon - a.lon);
  return 2 * 6_371_000 * Math.asin(Math.sqrt(sum));
}

/**
 * A session and a sandbox on one stopped clock, and a second way into that sandbox's world, past the
 * tools, for the values to expect. `requests` holds only what the server sent.
 */
export async function inTown(options = {}) {
  const requests = [];
  const now = () => NOW;
  const upstream = await forThisTest(startSandbox({ now, onRequest: (request) => requests.push(request) }));
  const witness = await forThisTest(startSandbox({ now }));
  const session = await forThisTest(connect({ upstream, now, ...options }));

  async function post(path, body, query = '') {
    const reply = await fetch(`${witness.url}${path}?key=${witness.key}${query}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    return reply.json();
  }

  return {
    ...session,
    sent: (path) => requests.filter((request) => request.path === path),
    async roadRoute(from, to, time, more = {}) {
      const traffic = time && { traffic_mode: 'statistics', utc: unix(time) };
      const points = [from.point, to.point];
      return (await post(ROUTING, { points, alternative: 0, ...traffic, ...more })).result[0];
    },
    /** Gives the test of whether a place can be reached in that time. */
    async isochrone(from, seconds, transport) {
      const { isochrones } = await post('/isochrone/2.0.0', {
        start: from.point,
        durations: [seconds],
        transport,
      });
      return ({ point }) => wktHolds(isochrones[0].geometry, point);
    },
    walks(from, places) {
      const walk = async (to) => {
        const body = { points: [from.point, to.point], sources: [0], targets: [1], transport: 'walking' };
        return (await post('/get_dist_matrix', body, '&version=2.0')).routes[0].duration;
      };
      return Promise.all(places.map(walk));
    },
    async transitRoute(from, to, time) {
      const ends = { source: { point: from.point }, target: { point: to.point } };
      const [best] = await post('/public_transport/2.0', {
        ...ends,
        transport: ['bus', 'metro'],
        start_time: unix(time),
      });
      return best;
    },
  };
}
