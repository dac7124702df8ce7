// Days of 1,000 and 2,000 orders through the built library and `plan`, each in a process of its own.
import { writeFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type planTrip from '@mcp-2gis/client/methods/plan-trip';
import { run } from '../../support/bins.ts';
import { tempFolder } from '../../support/temp-folder.ts';
import { CONFINE } from '../peer.ts';
import { atMost, type Field, type Measure, table } from '../report.ts';
import { figure } from '../spread.ts';
import { type City, cityOf, type Kind, twoHoursWithin } from './city.ts';
import { driven } from './day-in-city.ts';

type Trip = Awaited<ReturnType<typeof planTrip.run>>;
type Point = City['points'][number];

const PROGRAM = fileURLToPath(new URL('large-trip.mjs', import.meta.url));
const PRINT_USAGE =
  "data:text/javascript,process.on('exit',()=>console.error('usage',JSON.stringify(process.resourceUsage())))";
const DAY = { departure_time: '2030-03-04T06:00+03:00', finish_by: '20:00', stay_minutes: 5 };
const LUNCH = { minutes: 30, earliest: '12:00', latest: '14:00' };

const ORDERS: Kind = (_, random) => ({
  stop: () => ({
    load: random.int(5, 35),
    ...(random.next() < 0.5 && { windows: twoHoursWithin(random, 12) }),
  }),
});

const momentOf = (time: string): number => (Date.parse(time) - Date.parse(DAY.departure_time)) / 1000;
const clockOf = (moment?: number): string | undefined =>
  moment === undefined ? undefined : `${6 + moment / 3600}:00`;
const keyOf = ({ lat, lon }: Point): string => `${lat} ${lon}`;

const stopsOf = ({ rules, points }: City) =>
  rules.stops.map(({ place, load, windows: [window] = [] }) => ({
    place: points[place],
    load,
    earliest: clockOf(window?.earliest),
    latest: clockOf(window?.latest),
  }));

/** Runs a program whose Matrix requests the city answers. */
async function inCity({ mock, us }: Field, city: City, args: string[], input?: string) {
  const places = new Map(city.points.map((point, place) => [keyOf(point), place]));
  let units = 0;
  async function answer(response: ServerResponse): Promise<void> {
    const body = (await json(response.req)) as Record<'sources' | 'targets', number[]> & {
      points: Point[];
      start_time: string;
    };
    const placeOf = (index: number): number => places.get(keyOf(body.points[index] as Point)) ?? -1;
    const routes = body.sources.flatMap((source_id) =>
      body.targets.map((target_id) => {
        const [from, to] = [placeOf(source_id), placeOf(target_id)];
        const duration = city.secondsAt(from, to, momentOf(body.start_time));
        const status = duration < Infinity ? 'OK' : 'ROUTE_NOT_FOUND';
        return { source_id, target_id, status, duration, distance: city.metersOf(from, to) };
      }),
    );
    units += routes.length;
    response.end(JSON.stringify({ routes }));
  }
  mock.intercept = (response) =>
    response.req.url?.startsWith('/get_dist_matrix') === true && !!answer(response);
  const flags = ['--require', CONFINE, '--import', PRINT_USAGE];
  const { code, stdout, stderr } = await run(process.execPath, [...flags, ...args], { env: us.env, input });
  mock.intercept = undefined;
  if (code !== 0) throw new Error(`The day was not planned:\n${stdout}${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(/^usage (.*)/m.exec(stderr)?.[1] ?? '');
  return {
    stdout,
    unitsAnOrder: units / city.rules.stops.length,
    seconds: (userCPUTime + systemCPUTime) / 1e6,
    peakMiB: maxRSS / 1024,
  };
}

/** Of the tour whose true end is furthest from the stated one, in percent of its length. */
function endOff(city: City, { tours }: Trip): number {
  const shares = tours.map(({ stops, departure_time, arrival_time, duration_seconds }) => {
    const halts = stops.map(({ index = 0 }) => ({ place: index + 1, visit: { stop: index } }));
    const { finish } = driven(city, { vehicle: 0, departure: momentOf(departure_time), halts });
    return Math.abs(finish - momentOf(arrival_time)) / duration_seconds;
  });
  return 100 * Math.max(...shares);
}

async function byLibrary(field: Field, name: string, count: number, vehicles: object) {
  const city = cityOf(name, count, ORDERS, 'rush hours');
  const [depot] = city.points;
  const args = {
    ...DAY,
    ...vehicles,
    start: depot,
    end: depot,
    trust_coordinates: true,
    stops: stopsOf(city),
  };
  const { stdout, ...usage } = await inCity(field, city, [PROGRAM], JSON.stringify(args));
  const { trip, stallMs }: { trip: Trip; stallMs: number } = JSON.parse(stdout);
  const visits = trip.tours.flatMap(({ stops }) => stops);
  return {
    ...usage,
    name,
    stallMs,
    leftOut: trip.unplanned.filter(({ reason }) => reason !== 'unreachable').length,
    untimed: [...trip.tours, ...visits].filter(({ untimed }) => untimed).length,
    // The replay knows no breaks or reloads.
    endOff: visits.some(({ action }) => action) ? undefined : endOff(city, trip),
  };
}

async function byCommand(field: Field, name: string) {
  const city = cityOf(name, 1000, ORDERS, 'rush hours');
  const rows = stopsOf(city).map(({ place, load, earliest, latest }, order) =>
    [order, place?.lat, place?.lon, load, earliest && `${earliest}-${latest}`].join(),
  );
  const folder = await tempFolder();
  const file = join(folder.path, 'orders.csv');
  await writeFile(file, ['Order,Latitude,Longitude,Weight,Window', ...rows].join('\n'));
  const depot = `lat=${city.points[0]?.lat},lon=${city.points[0]?.lon}`;
  const flags = Object.entries({ ...DAY, start: depot, end: depot, vehicles: 40, capacity: 700 }).map(
    ([flag, value]) => `--${flag.replace('_', '-')}=${value}`,
  );
  const usage = await inCity(field, city, [field.us.script, 'plan', file, '--trust-coordinates', ...flags]);
  await folder.close();
  return { ...usage, name };
}

export const largeDays: Measure = async (field) => {
  const command = await byCommand(field, '1,000 orders on 40 vans, by `plan`');
  const alike = await byLibrary(field, '1,000 orders on 40 vans', 1000, { vehicles: 40, capacity: 700 });
  const mixed = await byLibrary(field, 'The same, with breaks and reloads', 1000, {
    fleet: [
      { count: 20, capacity: 700, break: LUNCH },
      { count: 20, capacity: 300, break: LUNCH, reload_minutes: 20 },
    ],
  });
  const most = await byLibrary(field, '2,000 orders on 500 vans', 2000, { vehicles: 500, capacity: 110 });
  const [thousands, libraries] = [
    [command, alike, mixed],
    [alike, mixed, most],
  ] as const;
  const worst = <Day>(days: readonly Day[], figureOf: (day: Day) => number | undefined): number =>
    Math.max(...days.map((day) => figureOf(day) ?? 0));
  return {
    targets: [
      atMost(
        '1,000 orders: Matrix units an order',
        worst(thousands, (day) => day.unitsAnOrder),
        12,
        1,
      ),
      atMost(
        'The same: processor time, s',
        worst(thousands, (day) => day.seconds),
        60,
      ),
      atMost(
        'The same: peak memory, MiB',
        worst(thousands, (day) => day.peakMiB),
        512,
      ),
      atMost(
        'Up to 2,000 orders: left out, though a road leads there',
        worst(libraries, (day) => day.leftOut),
        0,
      ),
      atMost(
        'The same: legs not timed for their hour',
        worst(libraries, (day) => day.untimed),
        0,
      ),
      atMost(
        "The same: a tour's true end from the stated one, %",
        worst(libraries, (day) => day.endOff),
        5,
        1,
      ),
      atMost(
        'The same: the longest stall of other calls, ms',
        worst(libraries, (day) => day.stallMs),
        100,
      ),
    ],
    details: [
      table([
        ['Day', 'Units an order', 'Processor time, s', 'Peak memory, MiB', 'Longest stall, ms'],
        ...[command, ...libraries].map((day) => [
          day.name,
          figure(day.unitsAnOrder, 1),
          figure(day.seconds),
          figure(day.peakMiB),
          'stallMs' in day ? figure(day.stallMs) : '',
        ]),
      ]),
    ],
  };
};
