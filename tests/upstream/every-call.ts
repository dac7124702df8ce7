// Each tool's sample call, and calls that take its side roads: second lookups, checks, pages and trials.
import { SAMPLE_CALLS } from '../support/samples.ts';

const LENINA = 'Тестоград, улица Ленина, 15';
const MIRA = 'Тестоград, проспект Мира, 17';
const WORKS = 'Тестоград, 1-я Заводская улица, 9';
const CENTRE = 'lat=57.3,lon=40.2';
const SWAPPED = 'lat=40.2,lon=57.3';

/** A place of each kind that needs more than one request, or may. */
const PLACES = [
  'Тестоград, улица Чехова, 5',
  'улица Ленина, 15',
  'Тестоград, улица Ленина, 999',
  'Тестоград, улица Линина, 15',
  'Тестоград, улица 8 Марта, 3',
  'Пупкино, улица Ленина, 15',
  'Аптека Календула, Тестоград',
  'Тестоград, Ленина 15, Аптека Здоровье',
  'Примерск',
  CENTRE,
  SWAPPED,
];

/** Too many for one matrix request. */
const STOPS = Array.from({ length: 14 }, (_, n) => `lat=57.${290 + ((n * 5) % 14)},lon=40.${190 + n * 2}`);

const RICHER_CALLS = [
  ...PLACES.flatMap((place) => [
    ['geocode_address', { address: place }],
    ['geocode_address', { address: place, city: 'Тестоград' }],
    ['get_place', { place }],
    ['build_route', { points: [MIRA, place] }],
    ['verify_places', { claims: [{ address: place }, { address: MIRA }] }],
  ]),
  ['reverse_geocode', { point: CENTRE }],
  ['reverse_geocode', { point: SWAPPED }],
  [
    'verify_places',
    {
      city: 'Тестоград',
      claims: [
        { name: 'Аптека Календула' },
        { name: 'Аптека Календула', address: LENINA },
        { name: 'Аптека Календула', coordinates: CENTRE },
        { name: 'Нет такого места', address: MIRA },
        { address: LENINA, coordinates: 'lat=57.32,lon=40.23' },
        { address: MIRA, coordinates: SWAPPED },
        { coordinates: 'lat=57.301,lon=40.201' },
      ],
    },
  ],
  ['search_places', { query: 'кафе', city: 'Тестоград', limit: 30 }],
  ['search_places', { query: 'кафе', city: 'Тестоград', page: 9 }],
  ['search_places', { query: 'кафе', near: CENTRE, radius: 1500, sort: 'rating' }],
  ['search_places', { query: 'кафе', near: LENINA, within_minutes: 15, transport: 'walking' }],
  ['search_places', { query: 'кафе', near: LENINA, transport: 'driving', limit: 20 }],
  ['search_places', { query: 'кафе', near: LENINA, open_at: '03:00' }],
  ['search_places', { query: 'аптека', near: LENINA, open_at: 'arrival' }],
  ['search_places', { query: 'кафе', near: LENINA, min_rating: 4.5 }],
  ['search_places', { query: 'кафе', along: [LENINA, MIRA, CENTRE] }],
  ['search_places', { query: 'аптека', along: [LENINA, MIRA], open_at: 'arrival', transport: 'walking' }],
  ['search_places', { query: 'кафе', along: [SWAPPED, MIRA], max_detour_minutes: 30, limit: 50 }],
  ['search_places', { inside: 'Галерея', city: 'Тестоград', include: ['hours', 'contacts'] }],
  ['search_places', { query: 'кафе', inside: 'Тестоград', near: LENINA, radius: 3000 }],
  ['search_places', { query: 'кафе', inside: 'Тестоград', near: CENTRE, within_minutes: 5 }],
  ['search_places', { inside: 'Тестоград' }],
  ['search_places', { inside: 'lat=57.300414,lon=40.198141' }],
  ['search_places', { inside: 'микрорайон Самал-2, Тестоград' }],
  [
    'compare_areas',
    {
      places: [LENINA, 'Тестоград, Лесная 7'],
      categories: ['кафе', 'школа'],
      within_minutes: 15,
      transport: 'walking',
    },
  ],
  ['compare_areas', { places: [CENTRE, 'Аптека Календула, Тестоград'], categories: ['кафе'], radius: 800 }],
  [
    'compare_areas',
    { places: PLACES.slice(0, 3), categories: ['аптека'], within_minutes: 5, transport: 'driving' },
  ],
  ['get_place', { place: 'Музей часов, Тестоград', open_at: '15:00' }],
  ['build_route', { points: [LENINA, MIRA], arrive_by: '18:30' }],
  ['build_route', { points: [LENINA, MIRA], arrive_by: '18:30', transport: 'public_transport' }],
  [
    'build_route',
    { points: [CENTRE, 'lat=57.31,lon=40.21', 'lat=57.305,lon=40.19'], departure_time: '18:00' },
  ],
  ['build_route', { points: [LENINA, WORKS], transport: 'truck' }],
  [
    'build_route',
    {
      points: [LENINA, WORKS],
      transport: 'truck',
      truck: { permits: ['ночной'] },
      avoid_areas: ['Южный район', MIRA],
    },
  ],
  [
    'compare_routes',
    {
      points: [LENINA, MIRA],
      transports: ['taxi', 'transit', 'walking'],
      departure_times: ['18:00', '19:00'],
    },
  ],
  ['calculate_isochrone', { origin: LENINA, minutes: [10], contains: PLACES }],
  ['calculate_distance_matrix', { origins: PLACES, destinations: [LENINA, MIRA], transport: 'driving' }],
  [
    'calculate_distance_matrix',
    {
      origins: [CENTRE],
      destinations: Array.from({ length: 25 }, (_, n) => `lat=57.3,lon=40.2${n + 10}`),
      transport: 'driving',
    },
  ],
  ['plan_trip', { start: LENINA, stops: PLACES, stay_minutes: 5 }],
  ['plan_trip', { start: LENINA, end: LENINA, stops: STOPS }],
  ['plan_trip', { start: LENINA, stops: STOPS.slice(0, 4), keep_order: true }],
  ['plan_trip', { start: LENINA, stops: STOPS.slice(0, 6), vehicles: 2, balance: true, finish_by: '13:00' }],
  // Its opening hours give the trip a deadline that the call does not show.
  ['plan_trip', { start: LENINA, stops: [...STOPS, 'Музей часов, Тестоград'], stay_minutes: 30 }],
  [
    'plan_trip',
    {
      start: CENTRE,
      stops: STOPS.map((place, n) => ({ place, load: 1, latest: `${13 + (n % 3)}:00` })),
      vehicles: 2,
      capacity: 7,
    },
  ],
  [
    'render_static_map',
    {
      markers: [CENTRE],
      route_points: [LENINA, MIRA],
      isochrone_origin: LENINA,
      isochrone_minutes: [5],
    },
  ],
];

const POINTS = [
  { lat: 57.3, lon: 40.2 },
  { lat: 57.311, lon: 40.19 },
  { lat: 57.305, lon: 40.21 },
];

/** What the live map asks for. A zone's outline takes no request. */
const MAP_REQUESTS = [
  ['map_tile', { z: 14, x: 10021, y: 4994 }],
  ['map_line', { points: POINTS }],
  ['map_line', { points: POINTS, transport: 'public_transport' }],
  ['map_isochrones', { origin: POINTS[0], minutes: [5, 10] }],
  ['map_outline', { place: '2gis:7000000100000001' }],
  ['map_hours', { place: '2gis:7000000100000001' }],
];

/** A new tool is covered through its sample call. */
export const EVERY_CALL = [...Object.entries(SAMPLE_CALLS), ...RICHER_CALLS, ...MAP_REQUESTS];
