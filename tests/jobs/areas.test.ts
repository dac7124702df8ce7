import { world } from '@mcp-2gis/sandbox';
import { expect, test } from 'vitest';
import { building, business, refOf } from '../places/towns.ts';
import { addressOf, inTown, ofKind, straightMeters } from './town.ts';

const PLACES = '/3.0/items';
const MATRIX = '/get_dist_matrix';

const inTestograd = (alias) => ofKind(alias).filter(({ town }) => town.name === 'Тестоград');
const cellsIn = (requests) =>
  requests.reduce((sum, { body }) => sum + body.sources.length * body.targets.length, 0);

test("three flats: shops, schools, pharmacies and more within ten minutes' walk", async () => {
  const town = await inTown();
  const flats = ['улица Ленина, 10', 'Речная набережная, 14', 'Лесная улица, 12'].map((address) =>
    building(address),
  );
  const kinds = {
    супермаркет: 'grocery',
    школа: 'school',
    аптека: 'pharmacy',
    кофейня: 'coffee',
    клиника: 'clinic',
  };

  const { areas } = await town.data('compare_areas', {
    places: flats.map(addressOf),
    categories: Object.keys(kinds),
    within_minutes: 10,
    transport: 'walking',
  });

  expect(areas.map(({ place }) => place.ref)).toEqual(flats.map(refOf));
  for (const [row, flat] of flats.entries()) {
    const isReachable = await town.isochrone(flat, 600, 'walking');
    for (const [column, [query, alias]] of Object.entries(kinds).entries()) {
      const entry = areas[row].categories[column];
      const reachable = inTestograd(alias).filter(isReachable);
      expect(entry, `${query} at ${flat.name}`).toMatchObject({
        query,
        count: reachable.length,
        complete: true,
      });
      const seconds = await town.walks(flat, reachable);
      const quickest = reachable[seconds.indexOf(Math.min(...seconds))];
      expect(entry.nearest?.ref).toBe(quickest && refOf(quickest));
      if (!quickest) continue;
      expect(entry.nearest.duration_seconds).toBe(Math.min(...seconds));
      expect(Math.abs(entry.nearest.distance_meters - straightMeters(flat, quickest))).toBeLessThan(1);
    }
  }
  // The table has a kind that is absent, and one with more places than a page holds.
  const counts = areas.flatMap(({ categories }) => categories.map(({ count }) => count));
  expect([Math.min(...counts), Math.max(...counts) > 10]).toEqual([0, true]);
  expect([town.sent('/isochrone/2.0.0').length, town.sent(PLACES).length]).toEqual([3, 15]);
  expect(cellsIn(town.sent(MATRIX))).toBeLessThanOrEqual(45);
});

test('fuel on the way, at most five minutes out of it', async () => {
  const town = await inTown();
  const [from, to] = [building('Речная набережная, 2'), building('Речная набережная, 16')];
  const drive = async (a, b) => (await town.roadRoute(a, b)).total_duration;
  const direct = await drive(from, to);
  const stations = await Promise.all(
    inTestograd('fuel').map(async (station) => ({
      station,
      detour: (await drive(from, station)) + (await drive(station, to)) - direct,
    })),
  );
  const onTheWay = stations.filter(({ detour }) => detour <= 300).sort((a, b) => a.detour - b.detour);

  const found = await town.data('search_places', {
    query: 'АЗС',
    along: [from, to].map(addressOf),
    max_detour_minutes: 5,
  });

  expect(onTheWay.length).toBeGreaterThan(1);
  expect(found).toMatchObject({
    total: onTheWay.length,
    complete: true,
    route: { duration_seconds: direct },
  });
  expect(found.along.map(({ ref }) => ref)).toEqual([from, to].map(refOf));
  expect(found.items.map(({ ref }) => ref)).toEqual(onTheWay.map(({ station }) => refOf(station)));
  for (const [index, { detour }] of onTheWay.entries()) {
    expect(Math.abs(found.items[index].detour_seconds - detour)).toBeLessThanOrEqual(3);
  }
  // One that was left out is in sight of the start, across the river.
  expect(straightMeters(from, business('Факел'))).toBeLessThan(500);
  expect(found.items.map(({ ref }) => ref)).not.toContain(refOf(business('Факел')));
});

test('what is in this mall?', async () => {
  const town = await inTown();
  const mall = business('Галерея');
  const tenants = world.businesses.filter((each) => each.building === mall.building);

  const found = await town.data('search_places', { inside: 'Галерея', city: 'Тестоград' });

  expect(tenants.length).toBeGreaterThan(4);
  expect(found).toMatchObject({
    inside: { address: addressOf(mall) },
    total: tenants.length,
    complete: true,
  });
  expect(found.items.map(({ ref }) => ref).sort()).toEqual(tenants.map(refOf).sort());
});

test('five cafés rated 4.5 or more, with links', async () => {
  const town = await inTown();
  const site = building('улица Ленина, 15');
  const good = ofKind('coffee').filter(
    (cafe) => straightMeters(site, cafe) <= 1000 && cafe.reviews?.rating >= 4.5,
  );

  const found = await town.data('search_places', {
    query: 'кафе',
    near: addressOf(site),
    radius: 1000,
    min_rating: 4.5,
    limit: 5,
    include: ['link'],
  });

  expect(found).toMatchObject({ total: good.length, complete: false });
  const ratings = good.map(({ reviews }) => reviews.rating).sort((a, b) => b - a);
  expect(found.items.map(({ rating }) => rating)).toEqual(ratings.slice(0, 5));
  for (const { ref, rating, link } of found.items) {
    const cafe = good.find((each) => refOf(each) === ref);
    expect([rating, link]).toEqual([cafe.reviews.rating, `https://2gis.ru/firm/${cafe.id}`]);
  }
});
