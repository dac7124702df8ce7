import { mkdirSync, rmSync } from 'node:fs';
import { startSandbox } from '@mcp-2gis/sandbox';
import { describe, expect, it, vi } from 'vitest';
import { addressOf, housesOf } from '../jobs/town.ts';
import { forThisTest, type Responder, raw, replyOf, startStandIn, upstreamEnv } from '../support/index.ts';
import { folderWith } from './support.ts';

const START = 'Тестоград, Полевая улица, 4';
const MORNING = { start: START, 'departure-time': '2031-03-03T09:00' };
const unitsOf = ({ stdout }) => /fictional: (.*?)(, matrix \d+)?\./.exec(stdout)?.[1];

it('looks up only the start after geocode, and after an earlier plan', async () => {
  const folder = await folderWith({
    'in.csv':
      'Адрес\n"г. Тестоград, ул. Ленина, д. 8, кв. 5"\nТестоград, Садовая улица, 12\nТестоград, Несуществующая улица, 9\n',
  });
  await folder.runHere('geocode', 'in.csv');
  expect((await folder.runHere('plan', 'in.geocoded.csv', { ...MORNING, 'dry-run': [] })).stdout).toMatch(
    /about [12] Geocoder units?,/,
  );
  for (const file of ['in.geocoded.csv', 'in.geocoded.planned.csv'])
    expect(unitsOf(await folder.runHere('plan', file, MORNING))).toBe('geocoder 1');
  expect(unitsOf(await folder.runHere('geocode', 'in.geocoded.planned.csv'))).toBe('none');
});

it('keeps pick-ups and other days’ addresses too', async () => {
  const folder = await folderWith({
    'in.csv': 'Дата;Откуда;Куда\n03.03.2031;Лесная улица, 4;Садовая улица, 12\n04.03.2031;;улица Ленина, 8\n',
  });
  const on = (date) => folder.runHere('plan', 'in.csv', { start: START, 'departure-time': '09:00', date });
  await on('03.03.2031');
  expect(folder.records('in.planned.csv')[0]).toMatchObject({
    dgis_pickup_order: '1',
    dgis_pickup_address: 'Тестоград, Лесная улица, 4',
    dgis_order: '2',
  });
  expect(unitsOf(await on('03.03.2031'))).toBe('geocoder 1');
  await on('04.03.2031');
  expect(folder.records('in.planned.csv')[0]).toMatchObject({
    dgis_address: 'Тестоград, Садовая улица, 12',
    dgis_vehicle: '',
  });
});

it('does not give a row the town that another start chose', async () => {
  const folder = await folderWith({ 'in.csv': 'Адрес\nулица Ленина, 7\n' });
  for (const town of ['Тестоград', 'Примерск']) {
    await folder.runHere('plan', 'in.csv', { ...MORNING, start: `${town}, Садовая улица, 2` });
    expect(folder.records('in.planned.csv')[0]?.dgis_address).toBe(`${town}, улица Ленина, 7`);
  }
});

it('keeps to the opening hours of a business that an earlier run found', async () => {
  const folder = await folderWith({
    'in.csv': 'Адрес\nТестоград, Музей часов\nТестоград, улица Ленина, 8\n',
  });
  for (const _ of ['fresh', 'again']) {
    await folder.runHere('plan', 'in.csv', MORNING);
    expect(folder.records('in.planned.csv').map((row) => row.dgis_note)).toEqual([
      expect.stringContaining('(closed)'),
      '',
    ]);
  }
});

it('counts names as Places units in a dry run', async () => {
  const folder = await folderWith({ 'in.csv': 'Адрес\nМузей часов\nСамовар\n' });
  for (const [command, flags, cost] of [
    ['geocode', {}, '2 Places units'],
    // The start is an address.
    ['plan', MORNING, '1 Geocoder unit and 2 Places units'],
  ] as const)
    expect((await folder.runHere(command, 'in.csv', { ...flags, 'dry-run': [] })).stdout).toContain(
      `cost about ${cost},`,
    );
});

describe('a run that is cut short', () => {
  const ORDERS = 60;
  const sheet = [
    'Адрес',
    ...housesOf('Тестоград')
      .filter((_, index) => index % 9 === 0)
      .slice(0, ORDERS)
      .map(addressOf),
  ].join('\n');
  const args = ['plan', 'in.csv', '--start', START, '--departure-time', '2031-03-03T09:00'];

  /** Passes requests on to a sandbox, until `endpoint` has had `answers` of them. */
  async function failingAfter(endpoint: 'geocoder' | 'matrix', answers: number, afterwards: Responder) {
    const sandbox = await forThisTest(startSandbox());
    const relay: Responder = async (response, request) => {
      const url = new URL(request.url, sandbox.url);
      url.searchParams.set('key', sandbox.key);
      (await replyOf(url, request))(response, request);
    };
    let answered = 0;
    const standIn = await forThisTest(
      startStandIn({
        otherwise: relay,
        [endpoint]: (...call) => (answered++ < answers ? relay : afterwards)(...call),
      }),
    );
    const env = { ...upstreamEnv(standIn), DGIS_UNITS_PER_MINUTE: '0' };
    const folder = await folderWith({ 'in.csv': sheet });
    async function lookupsOfNextRun() {
      standIn.script[endpoint] = relay;
      const { code, stdout } = await folder.run(args, env);
      expect([code, stdout]).toEqual([0, expect.stringContaining(`Planned ${ORDERS} of`)]);
      return Number(/geocoder (\d+)/.exec(stdout)?.[1]);
    }
    return {
      folder,
      env,
      relay,
      lookupsOfNextRun,
      hasFailed: () => vi.waitFor(() => expect(answered).toBeGreaterThan(answers), 20_000),
    };
  }
  const plannedIn = (folder) => folder.records('in.planned.csv').filter((row) => row.dgis_vehicle).length;

  it('by a quota keeps its lookups and the plan on the legs that it has', async () => {
    const { folder, env, lookupsOfNextRun } = await failingAfter('matrix', 3, raw(402, ''));
    expect(await folder.run(args, env)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('key_limit'),
    });
    expect(plannedIn(folder)).toBeGreaterThanOrEqual(10);
    expect(await lookupsOfNextRun()).toBe(1);
  });

  it('by Ctrl-C among the travel times does the same', async () => {
    const { folder, env, hasFailed } = await failingAfter('matrix', 12, () => {});
    const stop = folder.start(args, env);
    await hasFailed();
    expect([await stop('SIGINT'), plannedIn(folder), folder.list()]).toEqual([
      1,
      ORDERS,
      ['in.csv', 'in.planned.csv'],
    ]);
  });

  it('by Ctrl-C among the lookups keeps them in a journal', async () => {
    const { folder, env, lookupsOfNextRun } = await failingAfter('geocoder', 21, () => {});
    const stop = folder.start(args, env);
    await vi.waitFor(
      () => expect(folder.read('in.planned.csv.journal').split('"ok"')).toHaveLength(21),
      20_000,
    );
    expect([await stop('SIGINT'), folder.list()]).toEqual([1, ['in.csv', 'in.planned.csv.journal']]);
    expect(await lookupsOfNextRun()).toBe(1 + ORDERS - 20);
  });

  it('by an output that cannot be written prints its plan', async () => {
    const { folder, env, relay, lookupsOfNextRun } = await failingAfter('matrix', 0, (...call) => {
      mkdirSync(folder.path('in.planned.csv'), { recursive: true });
      relay(...call);
    });
    expect(await folder.run(args, env)).toMatchObject({
      code: 2,
      stdout: expect.stringContaining(`Vehicle 1: ${ORDERS} stops`),
    });
    rmSync(folder.path('in.planned.csv'), { recursive: true });
    expect(await lookupsOfNextRun()).toBe(1);
  });
});
