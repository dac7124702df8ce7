import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatPoint, MAX_PLACE_LENGTH, mapLink, placeLink, readPlace, routeLink } from '../src/index.ts';

const MOSCOW = { lat: 55.7558, lon: 37.6173 };
const ID = '70000001019030190';
const seeded = { seed: 1, numRuns: 300 };
const degrees = (limit: number) => fc.integer({ min: -limit * 1e6, max: limit * 1e6 }).map((n) => n / 1e6);
const points = fc
  .record({ lat: degrees(90), lon: degrees(180) })
  .filter(({ lat, lon }) => lat !== 0 || lon !== 0)
  .map((point) => ({ ...point }));

function pointOf(input: unknown) {
  const reading = readPlace(input);
  return reading.kind === 'coordinates' ? formatPoint(reading.point) : reading;
}

describe('coordinates', () => {
  test.each<unknown>([
    'lat=55.7558,lon=37.6173',
    'lon=37.6173,lat=55.7558',
    'Longitude: 37.6173 Latitude: 55.7558',
    'lat=55.7558&lng=37.6173',
    'долгота 37,6173, широта 55,7558',
    'lon,lat: 37.6173,55.7558',
    '37.6173 lon, 55.7558 lat',
    'lat 55.7558, 37.6173',
    '37.6173, lat 55.7558',
    'خط الطول 37.6173 خط العرض 55.7558',
    '55.7558, 37.6173',
    '55.7558,37.6173',
    '55.7558 37.6173',
    '55,7558 37,6173',
    '55,7558, 37,6173',
    '55,7558,37,6173',
    '55,7558;37,6173',
    '(55.7558, 37.6173)',
    '"55.7558, 37.6173"',
    '@55.7558,37.6173',
    '55.7558, 37.6173.',
    '\ufeff 55.7558,\u00a037.6173\r\n',
    '٥٥٫٧٥٥٨، ٣٧٫٦١٧٣',
    '55.7558，37.6173',
    '55.7558°, 37.6173°',
    '55.7558N 37.6173E',
    'E37.6173 N55.7558',
    '37.6173° E, 55.7558° N',
    `55°45'20.88"N 37°37'2.28"E`,
    '55°45′20,88″ с. ш. 37°37′02,28″ в. д.',
    `55°45'20.88'' 37°37'2.28''`,
    `N 55°45.348' E 37°37.038'`,
    '55°45.348 37°37.038',
    '55 45 20.88 N 37 37 2.28 E',
    '55.7558 с.ш., 37.6173 в.д.',
    'Координаты: 55.7558, 37.6173',
    '55.7558, 37.6173 (London)',
    '@55.7558,37.6173,15z',
    'geo:55.7558,37.6173',
    'geo:55.7558,37.6173,150;u=35',
    'geo:55.7558,37.6173(Склад)',
    'geo:55.7558,37.6173 (Склад №2, ворота?q=1)',
    'geo:55.7558,37.6173(Склад)?z=17',
    'geo:0,0?q=55.7558,37.6173(Kremlin)',
    'POINT(37.6173 55.7558)',
    'SRID=4326;Point Z (37.6173 55.7558 150)',
    '{"type":"Point","coordinates":[37.6173,55.7558]}',
    `{'lng': 37.6173, 'lat': 55.7558}`,
    `{'type': 'Point', 'coordinates': [37.6173, 55.7558]}`,
    '{lat: 55.7558, lon: 37.6173}',
    '["55.7558", "37.6173"]',
    MOSCOW,
    { lat: '55,7558', lng: '37.6173', type: 'stop' },
    { Latitude: 55.7558, Longitude: 37.6173 },
    { coordinate: MOSCOW },
    { ref: null, address: 'Москва', coordinates: MOSCOW },
    { type: 'Feature', geometry: { type: 'Point', coordinates: [37.6173, 55.7558, 3] } },
    'https://2gis.ru/geo/37.6173,55.7558',
    '2gis.kz/almaty/geo/37.6173%2C55.7558?m=30.1%2C50.1%2F16',
    'https://2gis.ru/geo/37.6173, 55.7558',
    'https://2gis.ru/directions/tab/car/points/|37.6173,55.7558',
    'dgis://2gis.ru/routeSearch/rsType/car/to/37.6173,55.7558',
  ])('reads %j', (input) => expect(pointOf(input)).toBe(formatPoint(MOSCOW)));

  test.each(['−33.5, −70.25', '33.5 S 70.25 W', `-33°30' -70°15'`, '33,5 ю.ш. 70,25 з.д.', '-33,5,-70,25'])(
    'reads the signs of %s',
    (input) => expect(pointOf(input)).toBe('lat=-33.5,lon=-70.25'),
  );

  test.each(
    [[55.7558, 37.6173], '[55.7558, 37.6173]', { x: 37.6173, y: 55.7558 }, 'x=37.6173 y=55.7558'].map(
      (input) => [input],
    ),
  )('names the other reading of %j', (input) =>
    expect(readPlace(input)).toMatchObject({
      point: MOSCOW,
      note: expect.stringContaining('lat=37.6173,lon=55.7558'),
    }),
  );

  test('offers a swap but does not make it', () => {
    expect(readPlace('131.88, 43.11')).toMatchObject({
      kind: 'unreadable',
      suggestion: 'lat=43.11,lon=131.88',
    });
    expect(readPlace('131.88, 143.11')).not.toHaveProperty('suggestion');
  });

  test('reads any point back from every notation', () => {
    fc.assert(
      fc.property(points, (point) => {
        const [lat, lon] = [point.lat.toFixed(6), point.lon.toFixed(6)];
        const compass = `${Math.abs(point.lon)}°${point.lon < 0 ? 'W' : 'E'} ${Math.abs(point.lat)}°${point.lat < 0 ? 'S' : 'N'}`;
        const forms = [
          formatPoint(point),
          `${lat},${lon}`,
          `${lat},${lon}`.replaceAll('.', ','),
          compass,
          `geo:${lat},${lon}`,
          `POINT(${lon} ${lat})`,
          JSON.stringify(point),
          placeLink({ point }),
          mapLink(point),
          routeLink([point], 'walking'),
        ];
        for (const form of forms) expect(pointOf(form), form).toBe(formatPoint(point));
      }),
      seeded,
    );
  });
});

describe('references', () => {
  test.each<unknown>([
    `2gis:${ID}`,
    `2GIS: ${ID}_a1B2`,
    ID,
    { ref: `2gis:${ID}` },
    `https://2gis.ru/moscow/firm/${ID}/tab/reviews`,
    `2gis.com.cy/firm/${ID}`,
    `https://m.2gis.ae/dubai/geo/${ID}?m=55.27%2C25.19%2F16`,
    `https://2gis.ru/spb/station/${ID}`,
    `<https://2gis.uz/inside/123/firm/${ID}>`,
    `https://2gis.ru/moscow/search/кафе/firm/${ID}`,
    `https://2gis.ru/moscow/search/кафе у дома/firm/${ID}`,
    encodeURIComponent(`https://2gis.ru/firm/${ID}`),
    `[Кафе](https://2gis.ru/firm/${ID})`,
    `Кафе Пушкинъ\nhttps://2gis.ru/firm/${ID} - смотри`,
    `https://2gis.ru/firm/${ID}?utm=${'a'.repeat(1000)}`,
  ])('reads %j', (input) =>
    expect(readPlace(input)).toEqual({ kind: 'ref', id: ID, text: expect.any(String) }),
  );

  test.each<unknown>([
    { ref: `2gis:${ID}`, name: 'Кафе', coordinates: MOSCOW },
    placeLink({ id: `${ID}_hash`, point: MOSCOW }),
    `https://2gis.ru/directions/points/%7C37.6173%2C55.7558%3B${ID}`,
  ])('keeps the point of %j', (input) =>
    expect(readPlace(input)).toMatchObject({ kind: 'ref', id: ID, point: MOSCOW }),
  );
});

describe('links of other maps, geo: queries and plus codes', () => {
  test.each([
    'https://maps.urbi.ae/dubai/geo/37.6173%2C55.7558?m=55.2%2C25.2%2F12',
    'urbi-sa.com/riyadh/geo/37.6173,55.7558',
    'https://yandex.ru/maps/213/moscow/?ll=37.5%2C55.7&mode=whatshere&whatshere%5Bpoint%5D=37.6173%2C55.7558&z=17',
    'https://yandex.kz/maps/?whatshere[point]=37.6173,55.7558&whatshere[zoom]=17',
    '[Кафе](https://yandex.com.tr/maps/?ll=37.5,55.7&poi[point]=37.6173,55.7558)',
    'https://yandex.ru/maps/?pt=37.6173,55.7558,pm2rdm&z=18&l=map',
    'https://maps.yandex.ru/?text=55.7558%2C%2037.6173&ll=30,60',
    'https://yandex.ru/navi/?rtext=~55.7558%2C37.6173&rtt=auto',
    'https://www.google.com/maps?q=55.7558,37.6173',
    'https://maps.google.co.uk/?q=loc:55.7558,+37.6173+(Kremlin)&z=15',
    'https://www.google.com/maps/search/?api=1&query=55.7558%2C37.6173',
    'https://www.google.ru/maps/search/55.7558,+37.6173?entry=tts',
    'google.com/maps/place/55.7558,37.6173/@55.7,37.5,12z',
    'https://www.google.com/maps/place/Kremlin+(Moscow)/@55.7,37.5,17z/data=!4m9!1m2!3d1.5!4d2.5!3m5!8m2!3d55.7558!4d37.6173!16s',
    `https://www.google.com/maps/place/55%C2%B045'20.9%22N+37%C2%B037'02.3%22E/@55.7,37.5,17z/data=!3m1!3d55.7558!4d37.6173`,
    'https://www.google.com/maps/dir/?api=1&destination=55.7558,37.6173',
    'https://www.google.com/maps/dir//55.7558,37.6173/@55.7,37.5,12z/data=!4m2',
    'geo:55.7558,37.6173?q=(Kremlin)',
    'geo:55.7558,37.6173?z=12',
    'geo:1,2?q=55.7558%2C37.6173%20(Kremlin)',
  ])('%s marks its point', (link) =>
    expect(readPlace(link)).toEqual({ kind: 'coordinates', point: MOSCOW, text: expect.any(String) }),
  );

  test.each([
    'https://yandex.ru/maps/213/moscow/?ll=37.6173%2C55.7558&z=12',
    'https://yandex.ru/maps/org/kafe/1018907821/?ll=37.6173%2C55.7558&z=17',
    'https://www.google.com/maps/@55.7558,37.6173,15z',
    'https://www.google.com/maps/place/Kremlin/@55.7558,37.6173,15z',
    'https://www.google.com/maps/embed?pb=!1m18!1m12!1m3!1d2245.3!2d37.6173!3d55.7558!2m3',
  ])('%s has only a view, and says so', (link) =>
    expect(readPlace(link)).toMatchObject({ point: MOSCOW, note: expect.stringContaining('map view') }),
  );

  test('an Urbi card is a reference', () => {
    expect(readPlace(`https://urbi.qa/doha/firm/${ID}`)).toMatchObject({ kind: 'ref', id: ID });
  });

  // The example of the Open Location Code specification, in Zurich.
  test.each([
    '8FVC9G8F+6X',
    '8fvc9g8f+6x',
    '8FVC9G8F+6X Zürich',
    'https://plus.codes/8FVC9G8F+6X',
    'https://www.google.com/maps/search/?api=1&query=8FVC9G8F%2B6X',
  ])('%s is the middle of its square', (code) =>
    expect(readPlace(code)).toMatchObject({
      point: { lat: expect.closeTo(47.3655625, 5), lon: expect.closeTo(8.5249375, 5) },
    }),
  );

  const address = 'Примерск, улица Чехова, 5 (вход со двора)';
  test.each([
    [`geo:55.7558,37.6173?q=${address}`, MOSCOW],
    [`geo:55.7558,37.6173?z=12&q=${encodeURIComponent(address)}`, MOSCOW],
    [`geo:0,0?q=${address.replaceAll(' ', '+')}`, undefined],
  ])('%s is its address', (uri, near) =>
    expect(readPlace(uri)).toEqual({ kind: 'text', text: address, near }),
  );
});

test.each([
  '7, 12',
  '7,12',
  '8 Марта, 15',
  'д. 7',
  '5 E 12',
  '125009',
  '7/12',
  'Dubai Mall',
  '2GIS',
  'Point Cafe',
  'North 5',
  'Москва, Тверская 7',
  'ул.Мира/Ленина',
  'St.Louis/Main',
  'Booking.com',
  'Geo: магазин карт',
  '36,6',
  '36.6',
  '360°',
])('%s stays text', (text) => expect(readPlace(text)).toEqual({ kind: 'text', text }));

test.each<[unknown, string]>([
  ['0,0', 'lat=0,lon=0'],
  ['55.75-37.61', 'lat=55.75,lon=37.61 or lat=55.75,lon=-37.61'],
  ['55,75 – 37,61', 'two ways'],
  ['https://2gis.ru/firm/1 https://2gis.ru/firm/2', '2 links'],
  ['0, 0', 'lat=0,lon=0'],
  [{ lat: 0, lon: 0 }, 'lat=0,lon=0'],
  ['lat=55.7', 'Only one'],
  ['55.7558', 'Only one'],
  ['55,7558', 'Only one'],
  [{ lat: 55.7, lon: null }, 'Only one'],
  [{ lat: 'north', lon: 3 }, 'numbers'],
  [Number(ID), 'lost digits'],
  [{ ref: Number(ID) }, 'string'],
  ['2gis:abc', 'digits'],
  ['55,7558,37', 'lat=55.7558,lon=37 or lat=55,lon=7558.37'],
  ['55.7N 37.6N', 'lat=55.7,lon=37.6 or lat=37.6,lon=55.7'],
  ['-55.7N 37.6E', 'lat=-55.7,lon=37.6 or lat=55.7,lon=37.6'],
  [{ lat: 1, lon: 2, lng: 3 }, 'lat=1,lon=2 or lat=1,lon=3'],
  [`55°75' 37°61'`, 'below 60'],
  ['55.7558, 37.6173, 55.7, 37.6', 'has 4'],
  ['LINESTRING(37 55, 38 56)', 'only POINT'],
  ['https://go.2gis.com/abc12', 'short'],
  ['https://2gis.ru/search/кафе?m=37.6,55.7/12', 'search'],
  ['https://2gis.ru/moscow', 'no place'],
  ['https://go.urbi.ae/abc12', 'short'],
  ['https://maps.app.goo.gl/abc12', 'short'],
  ['https://yandex.ru/maps/-/CDabc12', 'short'],
  ['https://yandex.ru/maps/org/kafe/1018907821/', 'no place'],
  ['https://yandex.ru/maps/?text=кафе&ll=37.6,55.7', 'search'],
  ['https://www.google.com/maps/search/cafe/@55.7,37.6,14z', 'search'],
  ['https://yandex.ru/maps/?pt=37.6,55.7~37.7,55.8', '2 places'],
  ['https://yandex.ru/maps/?rtext=55.7,37.6~55.8,37.7', 'lat=55.7,lon=37.6; lat=55.8,lon=37.7'],
  ['https://www.google.com/maps/dir/Kremlin/55.8,37.7/@55.7,37.6,12z', 'route through 2 points'],
  ['https://www.google.com/search?q=55.7,37.6', 'Only 2GIS'],
  ['https://google.com.example.org/maps?q=55.7,37.6', 'Only 2GIS'],
  ['9G8F+6X', 'only in full'],
  ['8FVC0000+', 'only in full'],
  ['XXXXXXXX+XX', 'out of range'],
  [`geo:0,0?q=${'я'.repeat(MAX_PLACE_LENGTH + 1)}`, 'limit is 500'],
  ['maps.example.com/@55.7,37.6', 'Only 2GIS'],
  [`https://2gis.ru.example.com/firm/${ID}`, 'Only 2GIS'],
  [routeLink([MOSCOW, { lat: 1, lon: 2 }], 'taxi'), 'lat=55.7558,lon=37.6173; lat=1,lon=2'],
  [' ', 'empty'],
  [null, 'one string'],
  [{}, 'one string'],
  [[1, 2, 3], 'one string'],
  ['я'.repeat(MAX_PLACE_LENGTH + 1), 'limit is 500'],
  [`https://2gis.ru/${'a'.repeat(2000)}`, 'limit is 2000'],
])('refusal %#', (input, reason) => {
  expect(readPlace(input)).toMatchObject({ kind: 'unreadable', reason: expect.stringContaining(reason) });
});

test('any input gives a short clean echo and no illegal point', () => {
  const pieces = fc.constantFrom(
    ...`55.7 37 , . - ° ' " N W lat lon ; ( [ { geo: 2gis.ru/ geo/ % \u0000 \u202e 999`.split(' '),
    ' ',
  );
  const inputs = fc.oneof(
    fc.jsonValue(),
    fc.string({ unit: 'binary', maxLength: 700, size: 'max' }),
    fc.string({ unit: pieces }),
  );
  fc.assert(
    fc.property(inputs, (input) => {
      const reading = readPlace(input);
      expect(reading.text).not.toMatch(/[\p{Cc}\p{Cf}]/u);
      expect(reading.text.length).toBeLessThanOrEqual(MAX_PLACE_LENGTH);
      if (reading.kind === 'coordinates')
        expect(Math.abs(reading.point.lat) <= 90 && Math.abs(reading.point.lon) <= 180).toBe(true);
    }),
    { ...seeded, numRuns: 2000 },
  );
});

test('links put longitude first', () => {
  expect(placeLink({ id: ID, isBusiness: true, point: MOSCOW })).toBe(`https://2gis.ru/firm/${ID}`);
  expect(mapLink(MOSCOW, 12)).toBe('https://2gis.ru/?m=37.6173%2C55.7558%2F12');
  expect(routeLink([MOSCOW, { lat: 1, lon: 2 }], 'public_transport')).toBe(
    'https://2gis.ru/directions/tab/bus/points/37.6173,55.7558|2,1',
  );
});
