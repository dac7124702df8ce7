// Each kind of scene, through the `view` command, in a real browser and at a desktop's and a small phone's size.
import { describe, expect, test } from 'vitest';
import { EXAMPLE_ZONES } from '../zones/files.ts';
import { eventually, HAS_BROWSER, SIZES } from './browser.ts';
import { textIn, viewOf, visit } from './shell.ts';

const [MALL, PUSHKINA, LESNAYA, DOUBTFUL] = [
  'Галерея',
  'улица Пушкина, 14',
  'Лесная улица, 14',
  'Ленина 9',
].map((place) => `Тестоград, ${place}`);
const TO_THE_FAIR = ['Тестоград-Главный', 'Тестоград Экспо'];

const KINDS = [
  {
    kind: 'a search',
    call: ['search_places', { query: 'аптека', near: MALL, radius: 1500 }],
    says: [
      /Within 1\.5 km/,
      /Ромашка, аптека.*★ 4\.8 · (Open|Closed) until/,
      /Календула.*Temporarily closed/,
    ],
    draws: { 'path.area': 1, '.marker': 11 },
    card: ['Ромашка', /Hours Mon–Sat 09:00/],
  },
  {
    kind: 'a search on the way',
    call: ['search_places', { query: 'АЗС', along: ['Тестоград, Вокзальная улица, 26', LESNAYA] }],
    says: [/Start/, /Октан.*detour \d+ min after \d+ min/],
    draws: { 'path.road': 1 },
  },
  {
    kind: 'a journey',
    call: [
      'build_route',
      { points: TO_THE_FAIR, transport: 'public_transport', departure_time: 'tomorrow 12:00' },
    ],
    says: [/1 change/, /Metro Красная линия Привокзальная → Ратуша.*Bus 7 Главпочтамт → Павильоны/],
    draws: { 'path.road': 2, 'path.ride-stop': 4, 'path.walk': 1 },
    captions: ['Красная линия', '7', 'Привокзальная', 'Ратуша → Главпочтамт', 'Павильоны'],
  },
  {
    kind: 'a toll road',
    call: ['build_route', { points: [MALL, 'Аэропорт Тестоград'] }],
    says: [/by car toll ₽100/],
    draws: { 'path.road': 1, '.marker': 2 },
    card: ['Галерея', /Hours Mon/],
  },
  {
    kind: 'routes compared',
    call: [
      'compare_routes',
      {
        points: TO_THE_FAIR,
        transports: ['walking', 'public_transport'],
        departure_times: ['tomorrow 12:00'],
      },
    ],
    says: [/1 By public transport 12:00–12:\d\d.*Metro Красная линия · Bus 7.* 2 On foot/],
    draws: { 'path.road': 3 },
    captions: ['2', '1'],
  },
  {
    kind: 'an isochrone',
    call: [
      'calculate_isochrone',
      { origin: MALL, minutes: [10, 20], transport: 'walking', contains: [LESNAYA, PUSHKINA, DOUBTFUL] },
    ],
    says: [
      /Галерея.*Origin/,
      /Inside: 1 2 .*Пушкина, 14 within 20 min Outside: 1 1 .*Лесная.*Several places match/,
    ],
    draws: { 'path.area': 2, '.marker': 3 },
    captions: ['20 min', '10 min'],
  },
  {
    kind: 'a comparison',
    call: [
      'compare_areas',
      { places: [PUSHKINA, LESNAYA], categories: ['аптека'], within_minutes: 10, transport: 'walking' },
    ],
    says: [/Пушкина, 14 Аптека Nearest: Ромашка, аптека .* 3 B .*Лесная улица, 14 Аптека 0/],
    draws: { 'path.area': 2, '.marker': 3 },
  },
  {
    kind: 'a matrix',
    call: [
      'calculate_distance_matrix',
      { origins: [LESNAYA, PUSHKINA], destinations: [MALL], transport: 'walking' },
    ],
    says: [/From B .*Пушкина, 14 \d+ min .* A .*Лесная улица, 14 \d+ min .* To 1 Галерея.*Nearest: B/],
    draws: { '.marker': 3 },
  },
  {
    kind: 'claims',
    call: ['verify_places', { claims: [PUSHKINA, { name: 'Музей часов', address: LESNAYA }, DOUBTFUL] }],
    says: [/Wrong: 1 2 Музей часов.*It is at another address.*Ambiguous: 1 3 .*Confirmed: 1 1 .*Пушкина, 14/],
    draws: { '.marker': 2 },
  },
  {
    kind: 'a place',
    call: ['get_place', { place: 'Тестоград, Арабика' }],
    says: [/Арабика.*★ 4\.4/, /Wi-Fi.*Hours Mon–Fri 07:30–21:00/, /Main entrance/],
    draws: { '.marker': 2 },
  },
  {
    kind: 'an address',
    call: ['geocode_address', { address: DOUBTFUL }],
    says: [/Ambiguous 1 .*лица Ленина, 9.* 2 .*роспект Ленина, 9/],
    draws: {},
  },
  {
    kind: 'a point',
    call: ['reverse_geocode', { point: 'lat=57.296656,lon=40.195464' }],
    says: [/At this point/, /1 .*Пушкина, 14 0 m/],
    draws: {},
  },
  {
    kind: 'zones and a search in a district',
    call: [
      'render_static_map',
      { zones: ['Центр', 'Экспресс'], search: 'музей', inside: 'Тестоград, Центральный район' },
    ],
    says: [/Музей часов.*★/, /Центр 4\.75 km²/],
    draws: { 'path.area': 3 },
    captions: ['Центральный район', 'Экспресс', 'Центр'],
  },
  {
    kind: 'a day by public transport',
    call: [
      'plan_trip',
      {
        start: TO_THE_FAIR[0],
        stops: [TO_THE_FAIR[1]],
        transport: 'public_transport',
        departure_time: 'tomorrow 12:00',
      },
    ],
    says: [/1 stop .* by public transport/],
    draws: { 'path.road': 2, '.marker': 2 },
    captions: ['Красная линия', '7', 'Привокзальная', 'Ратуша → Главпочтамт', 'Павильоны'],
    card: ['Экспо', /Arrival 12:\d\d/],
    reads: ['line'],
  },
  {
    kind: 'two doubtful places',
    call: ['build_route', { points: [DOUBTFUL, 'улица Ленина, 7'] }],
    says: [/Which place did you mean.* A .* B .* C .* D Примерск/],
    draws: { '.marker': 4 },
  },
];

/** What sticks out sideways, the markers that the map does not show, and the names that are covered or hidden. */
function misplaced() {
  const map = document.querySelector('.map').getBoundingClientRect();
  const isOut = (box, frame) => box.left < frame.left - 1 || box.right > frame.right + 1;
  const outside = [...document.querySelectorAll('.marker')].filter((marker) => {
    const box = marker.getBoundingClientRect();
    return isOut(box, map) || box.top < map.top || box.bottom > map.bottom;
  });
  const wide = [...document.querySelectorAll('.map, .panel, .row > *, .card dd, h1')].filter((part) =>
    isOut(part.getBoundingClientRect(), { left: 0, right: innerWidth }),
  );
  const names = [...document.querySelectorAll('.caption span')];
  const covered = names.filter((name) => {
    const { left, right, top, bottom } = name.getBoundingClientRect();
    const others = names.filter((other) => other !== name).map((other) => other.getBoundingClientRect());
    return others.some((box) => box.left < right && box.right > left && box.top < bottom && box.bottom > top);
  });
  return [...outside, ...wide, ...covered].map((part) => part.title || part.className || part.textContent);
}

describe.skipIf(!HAS_BROWSER)('view', { timeout: 120_000 }, () => {
  test.each(KINDS)(
    'draws $kind, and pays for nothing twice',
    async ({ call, says, draws, captions = [], card, reads = [] }) => {
      const tab = await visit(await viewOf(...call, { DGIS_ZONES_FILE: EXAMPLE_ZONES }));
      for (const text of says) await eventually(() => textIn(tab.locator('.panel'))).toMatch(text);
      for (const [selector, count] of Object.entries({ ...draws, 'path.stand-in': 0 }))
        expect(await tab.locator(selector).count(), selector).toBe(count);
      const shown = await tab.locator('.caption').allInnerTexts();
      expect(shown.map((text) => text.replace(/\s/g, ' '))).toEqual(captions);
      expect(await tab.evaluate(misplaced)).toEqual([]);

      await tab.setViewportSize(SIZES.phone);
      await eventually(() => tab.evaluate(misplaced)).toEqual([]);
      expect((await tab.locator('.list').boundingBox()).height).toBeGreaterThan(140);
      if (card) {
        await tab.getByRole('button', { name: card[0] }).click();
        expect(await textIn(tab.locator('.card'))).toMatch(card[1]);
      }
      await eventually(() => new Set(tab.reads)).toEqual(new Set(['tile', ...reads]));
    },
  );
});
