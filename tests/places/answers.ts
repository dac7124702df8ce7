import { expect } from 'vitest';
import { nothingFound } from '../support/index.ts';
import { routes } from '../support/samples.ts';

/** A 2GIS that gives one reply to every text search, and finds only the `towns` and `streets` that are given. */
export const offering = ({
  geocoder = nothingFound,
  places = nothingFound,
  towns = nothingFound,
  streets = nothingFound,
}) => ({
  geocoder(response, request) {
    const { type = '' } = request.query;
    (type.startsWith('adm_div') ? towns : type === 'street' ? streets : geocoder)(response, request);
  },
  places,
  routing: routes({ total_distance: 100, total_duration: 60 }),
});

/**
 * What `geocode_address`, `verify_places` and `build_route` say of a text. `route` is the match that the route went
 * ahead with, or else the error's code. Checks that each of them gives the reason for a doubt.
 */
export async function answersOf(session, text, routeEnd = 'lat=55.5,lon=37.5') {
  const found = await session.data('geocode_address', { address: text });
  const [claim] = (await session.data('verify_places', { claims: [text] })).results;
  const routed = await session.call('build_route', { points: [text, routeEnd], trust_coordinates: true });
  const { error, points, warnings = [] } = JSON.parse(routed.content[0].text);
  const reason = found.items[0]?.reason;
  const isDoubtful = error
    ? error.code === 'place_inexact'
    : /house_variant|unverified/.test(points[0].match);
  if (isDoubtful) {
    expect(reason, text).toEqual(expect.any(String));
    const shown = [claim.place ?? claim.candidates[0], points?.[0] ?? error.candidates[0]];
    expect(shown, text).toMatchObject([{ reason }, { reason }]);
    expect(error?.message ?? warnings.map(({ message }) => message).join(), text).toContain(reason);
  }
  return {
    match: found.match,
    verdict: claim.verdict,
    route: error?.code ?? points[0].match,
    ref: points?.[0].ref,
    reason,
  };
}
