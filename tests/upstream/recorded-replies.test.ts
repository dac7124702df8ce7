import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { catalogItems, describeShared, json, readShared, SHARED, scripted } from '../support/index.ts';
import { CALL_TO, routes } from '../support/samples.ts';
import { RECORDED_PLACES } from './recorded-places.ts';

const covered = Object.keys(RECORDED_PLACES).map((file) => `replies/${file}`);
const recorded = (file) => {
  covered.push(file);
  return (...exchange) => json(readShared(`2gis/${file}`))(...exchange);
};
const recordedRoute = (file) => {
  covered.push(file);
  return (...exchange) => routes(readShared(`2gis/${file}`))(...exchange);
};
const trusted = { trust_coordinates: true };
const totals = ({ routes }) => routes.map((route) => [route.distance_meters, route.duration_seconds]);

describeShared('replies recorded from 2GIS', () => {
  const wrongCatalogKey = recorded('replies/errors/catalog-403-incorrect-key.json');
  it('reads a wrong key inside HTTP 200', async () => {
    const { refusal } = await scripted({ places: wrongCatalogKey });
    expect(await refusal(...CALL_TO.places)).toMatchObject({ code: 'invalid_api_key' });
  });

  const wrongRoutingKey = recorded('doc-examples/routing-403-invalid-key.response.json');
  it.each([200, 403])('reads a wrong routing key under HTTP %i', async (status) => {
    const body = readShared('2gis/doc-examples/routing-403-invalid-key.response.json');
    const { refusal } = await scripted({ routing: status === 200 ? wrongRoutingKey : json(body, status) });
    expect(await refusal(...CALL_TO.routing)).toMatchObject({ code: 'invalid_api_key' });
  });

  const plainBuilding = recorded('replies/geocoder/forward-plain-building-moscow.json');
  it('geocodes a plain building', async () => {
    const { data } = await scripted({ geocoder: plainBuilding });
    expect(await data('geocode_address', { address: 'Москва, Садовническая, 25' })).toEqual({
      source: '2GIS',
      match: 'exact',
      items: [
        {
          ref: '2gis:4504235282713264',
          address: 'Москва, Садовническая улица, 25',
          coordinates: { lat: 55.746397, lon: 37.634369 },
          match: 'exact',
        },
      ],
    });
  });

  const university = {
    ref: '2gis:5348660212740620',
    name: expect.stringContaining('ИТМО'),
    address: expect.stringMatching(/^Санкт-Петербург, Кронверкский проспект, 49/),
    coordinates: { lat: 59.957238, lon: 30.308108 },
  };

  const cornerBuilding = recorded('replies/geocoder/forward-named-corner-building-spb.json');
  it('geocodes a named building on a corner', async () => {
    const { data } = await scripted({ geocoder: cornerBuilding });
    const { match, items } = await data('geocode_address', {
      address: 'Санкт-Петербург, Кронверкский проспект, 49',
    });
    expect(items).toMatchObject([university]);
    expect(['exact', 'house_variant']).toContain(match);
  });

  const reverse = recorded('replies/geocoder/reverse-spb-page-size-1.json');
  it('finds the building at a point', async () => {
    const { data, standIn } = await scripted({ geocoder: reverse });
    const { items } = await data('reverse_geocode', { point: 'lat=59.956433,lon=30.310138' });
    expect(items).toMatchObject([{ ...university, type: 'building', distance_meters: 144 }]);
    expect(standIn.requests).toMatchObject([{ query: { lat: '59.956433', lon: '30.310138' } }]);
  });

  const mixed = recorded('replies/geocoder/reverse-radius-50-mixed-types-moscow.json');
  it('lists the one address of a mixed page, and says that the page is cut', async () => {
    const { data } = await scripted({ geocoder: mixed });
    const { items, areas, warnings } = await data('reverse_geocode', {
      point: '55.770763, 37.609484',
      radius: 50,
    });
    expect(items).toEqual([
      {
        ref: '2gis:4504235282731438',
        address: 'Москва, улица Каретный Ряд, 3 ст1',
        postcode: '127006',
        type: 'building',
      },
    ]);
    expect(areas.map(({ name }) => name)).toEqual([
      'Россия',
      'Москва',
      'Москва',
      'Тверской',
      'Сад Эрмитаж',
      'Центральный административный округ',
    ]);
    expect(warnings).toMatchObject([{ code: 'truncated', message: expect.stringContaining('14 more') }]);
  });

  const village = recorded('replies/geocoder/reverse-village-radius-100-buildings.json');
  it("lists a village's houses", async () => {
    const { data } = await scripted({ geocoder: village });
    const { items, warnings } = await data('reverse_geocode', { point: '55.770784, 37.109256', radius: 100 });
    expect([items.length, items[5].address]).toEqual([10, 'Тимошкино, Тимошкино деревня, 7а']);
    expect(warnings).toMatchObject([{ code: 'truncated' }]);
  });

  /** What get_place says of one card in a recorded list of them. */
  async function detailsOf(file, index) {
    const card = readShared(`2gis/replies/places/${file}`)[index];
    const { data } = await scripted({ byId: catalogItems([card]) });
    return data('get_place', { place: `2gis:${card.id}` });
  }

  it('tells ratings from written reviews', async () => {
    expect(await detailsOf('branches-sochi-2026-rebuilt.items.json', 0)).toMatchObject({
      rating: 5,
      review_count: 3174,
      rating_count: 35106,
    });
  });

  it("gives a card's postcode and 2GIS's own offset, and knows a closure whatever the flag holds", async () => {
    const file = 'branch-cards-almaty-2021-trimmed.items.json';
    // Almaty has since moved to +05:00, which is what our table says.
    expect(await detailsOf(file, 0)).toMatchObject({
      postcode: '050060',
      local_time: expect.stringMatching(/\+06:00$/),
    });
    expect(await detailsOf(file, 40)).toMatchObject({ open: false, temporarily_closed: true });
  });

  const defaultFields = recorded('replies/places/items-default-fields-spb.json');
  it('lists places that have no point or rating, and invents neither', async () => {
    const { data } = await scripted({ places: defaultFields });
    const { total, complete, items } = await data('search_places', { query: 'ресторан', limit: 2 });
    expect({ total, complete }).toEqual({ total: 29, complete: false });
    expect(items).toEqual([
      { ref: '2gis:70000001019030190', name: 'RoseMary, рыбный ресторан', address: 'Сытнинская улица, 14' },
      { ref: '2gis:70000001017300545', name: 'Ясли, бар', address: 'улица Маркина, 1' },
    ]);
  });

  const withReviews = recorded('replies/places/items-reviews-rubrics-point-spb.json');
  it('lists places with their points, ratings and distances', async () => {
    const { data } = await scripted({ places: withReviews });
    const near = 'lat=59.957499,lon=30.307834';
    const { items } = await data('search_places', { query: 'ресторан', near, limit: 2, ...trusted });
    expect(items).toMatchObject([
      {
        name: 'Gorilla, ресторан',
        coordinates: { lat: 59.959706, lon: 30.302436 },
        rating: 4.9,
        distance_meters: 388,
      },
      {
        name: 'Nomad, ресторан',
        coordinates: { lat: 59.961508, lon: 30.305995 },
        rating: 4.9,
        distance_meters: 457,
      },
    ]);
  });

  const from2022 = recorded('replies/places/items-sort-distance-nizhny-tagil-2022.json');
  it('lists a full page, with two shops in one building', async () => {
    const { data } = await scripted({ places: from2022 });
    const { total, items } = await data('search_places', { query: 'магазин' });
    const building = { address: 'Учительская, 12', coordinates: { lat: 57.916447, lon: 59.972782 } };
    expect([total, items.length]).toEqual([743, 10]);
    expect(items.slice(0, 2)).toMatchObject([
      { name: 'Пятёрочка, сеть магазинов', ...building },
      { name: 'Ореховый рай, магазин', ...building },
    ]);
  });

  const richCard = recorded('replies/places/branch-card-rich-fields-saratov-trimmed.json');
  it('reads a card with many fields, from a search and by its reference', async () => {
    const { data } = await scripted({ places: richCard, byId: richCard });
    const barber = {
      ref: '2gis:70000001027224242',
      name: 'Марков, барбершоп',
      address: 'Саратов, улица Большая Казачья, 69/73',
      coordinates: { lat: 51.535368, lon: 46.017928 },
    };
    expect(await data('search_places', { query: 'Саратов барбершоп' })).toMatchObject({
      complete: true,
      items: [{ ...barber, rating: 4.8 }],
    });
    expect(await data('geocode_address', { address: barber.ref })).toMatchObject({
      match: 'exact',
      items: [barber],
    });
  });

  const almaty = recorded('replies/routing/v7-driving-detailed-two-routes-almaty.json');
  const acrossAlmaty = { points: ['43.238, 76.905', '43.2365, 76.9455'], ...trusted };
  it('gives the Almaty route, and the second one only when asked', async () => {
    const { data, standIn } = await scripted({ routing: almaty });
    expect(totals(await data('build_route', acrossAlmaty))).toEqual([[4262, 619]]);
    expect(totals(await data('build_route', { ...acrossAlmaty, alternatives: 1 }))).toEqual([
      [4262, 619],
      [4589, 716],
    ]);
    expect(standIn.requests[0].body.points).toEqual([
      { lat: 43.238, lon: 76.905, type: 'stop' },
      { lat: 43.2365, lon: 76.9455, type: 'stop' },
    ]);
  });

  const petersburg = recorded('replies/routing/v7-driving-spb-first-route-thinned.json');
  it('gives the Saint Petersburg route', async () => {
    const { data } = await scripted({ routing: petersburg });
    const points = ['60.0029, 30.2963', '60.033718, 30.367549'];
    const result = await data('build_route', { points, include_steps: true, ...trusted });
    expect([totals(result), result.routes[0].steps.length]).toEqual([[[7561, 1325]], 7]);
  });

  it('gives the steps of the Almaty route, and its line with longitude first', async () => {
    const { data } = await scripted({ routing: almaty });
    const [{ steps, geometry }] = (
      await data('build_route', { ...acrossAlmaty, include_steps: true, include_geometry: true })
    ).routes;
    expect(steps[1]).toEqual({
      instruction: 'Right turn onto Мынбаева',
      distance_meters: 36,
      duration_seconds: 10,
    });
    expect(geometry.coordinates[0]).toEqual([expect.closeTo(76.905, 4), expect.closeTo(43.238, 4)]);
    expect(geometry.coordinates.at(-1)).toEqual([expect.closeTo(76.9455, 4), expect.closeTo(43.2365, 4)]);
  });

  it.each([
    [
      'taxi',
      recordedRoute('replies/routing/v7-taxi-toll-road-moscow.result-item.json'),
      ['55.816228, 37.047129', '55.708124, 37.642078'],
      58773,
      3276,
      26,
    ],
    [
      'walking',
      recordedRoute('replies/routing/v7-walking-four-points-moscow.result-item.json'),
      ['55.63976, 37.417492', '55.765541, 37.590837', '55.722755, 37.673643', '55.816228, 37.047129'],
      78484,
      52321,
      2,
    ],
    [
      'driving',
      recorded('doc-examples/routing-driving.response.json'),
      ['55.775364, 37.582591', '55.765036, 37.656625'],
      5904,
      1099,
      3,
    ],
    [
      'walking',
      recorded('doc-examples/routing-walking-indoor.response.json'),
      ['55.759832, 37.624836', '55.760219, 37.624984'],
      147,
      98,
      8,
    ],
  ])('gives a %s route in Moscow (%#)', async (transport, routing, points, meters, seconds, stepCount) => {
    const { data } = await scripted({ routing });
    const result = await data('build_route', {
      points,
      transport,
      include_steps: true,
      include_geometry: true,
      ...trusted,
    });
    expect(totals(result)).toEqual([[meters, seconds]]);
    expect(result.routes[0].steps).toHaveLength(stepCount);
    expect(result.warnings?.map(({ code }) => code)).toEqual(result.routes[0].toll && ['toll_price_unknown']);
  });

  // Minutes, km² and metres of reach, worked out from the outlines on a sphere, apart from the product's code.
  it.each([
    [
      'driving',
      recorded('doc-examples/isochrone-detailed-response.response.json'),
      [
        [10, 3.186, 1439],
        [20, 34.93, 6305],
      ],
    ],
    [
      'walking',
      recorded('doc-examples/isochrone-walking.response.json'),
      [
        [10, 1.06, 746],
        [20, 5.208, 1528],
      ],
    ],
    [
      'public_transport',
      recorded('doc-examples/isochrone-public-transport.response.json'),
      [[10, 1.082, 866]],
    ],
  ])('measures the %s zones, shortest time first', async (transport, isochrone, expected) => {
    const { data } = await scripted({ isochrone });
    const minutes = expected.map(([time]) => time);
    const { zones } = await data('calculate_isochrone', {
      origin: '55.76259, 37.668598',
      minutes,
      transport,
      ...trusted,
    });
    expect(zones).toMatchObject(
      expected.map(([time, km2, reach]) => ({
        minutes: time,
        area_km2: expect.closeTo(km2, 1),
        reach_meters: expect.closeTo(reach, -1),
      })),
    );
  });

  it('leaves out no recorded reply of an endpoint that these tools call', () => {
    const files = (folder) => readdirSync(join(SHARED, '2gis', folder)).map((file) => `${folder}/${file}`);
    const replies = ['errors', 'geocoder', 'places', 'routing'].flatMap((api) => files(`replies/${api}`));
    const examples = files('doc-examples').filter((file) =>
      /\/(routing-(?!pairs)|isochrone).*\.response\.json$/.test(file),
    );
    expect([...new Set(covered)].sort()).toEqual([...replies, ...examples].sort());
  });
});
