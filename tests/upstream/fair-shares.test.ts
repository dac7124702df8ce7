import { expect, it, vi } from 'vitest';
import { held, PATIENTLY } from '../service/serve.ts';
import { beforeStandIn, claimsOf, GEOCODE, HEALTHY, matrixOf } from './clocked-service.ts';

const as = (name, more = {}) => ({ caller: { name, sharesKey: true, ...more } });
const repeat = (count, make) => Promise.all(Array.from({ length: count }, make));
const passed = (outcomes) => outcomes.filter(({ code }) => code === 'ok').length;

it('a newcomer is served after twelve calls of 50 claims', async () => {
  const { call, sent } = await beforeStandIn();
  const heavy = await repeat(12, () => call(claimsOf(50), as('heavy')));
  expect(passed(heavy)).toBe(11);
  expect(heavy.find(({ code }) => code !== 'ok')).toMatchObject({
    message: expect.stringContaining('fair share'),
    units: {},
  });
  expect((await call(GEOCODE, as('light'))).code).toBe('ok');
  expect(sent('geocoder')).toHaveLength(551);
});

it.each([
  ['in one call', 1, matrixOf(4, 10), as('lone')],
  ['in small calls', 40, GEOCODE, as('lone')],
  ['in any calls, where the key has no other caller', 4, claimsOf(10), as('lone', { sharesKey: false })],
])('a lone caller may use everything %s', async (_, count, each, options) => {
  const { call } = await beforeStandIn({}, { DGIS_UNITS_PER_MINUTE: '40' });
  expect(passed(await repeat(count, () => call(each, options)))).toBe(count);
});

it('a light caller costs a heavy one little, and keeps its way in', async () => {
  const { call } = await beforeStandIn();
  await call(matrixOf(1, 1), as('light'));
  expect((await call(matrixOf(22, 25), as('heavy'))).code).toBe('ok');
  expect(passed(await repeat(50, () => call(matrixOf(1, 1), as('heavy'))))).toBe(19);
  expect((await call(matrixOf(5, 6), as('light'))).code).toBe('ok');
});

it.each([
  ['a heavy one joins', ['heavy'], 30],
  ['a heavy one joins, and then another that stays within its share', ['heavy', 'late'], 40],
])('a steady caller keeps its pace for the rest of the minute, when %s', async (_, others, served) => {
  const { call, skip } = await beforeStandIn();
  async function steadily(seconds) {
    const outcomes = [];
    for (let n = 0; n < seconds; n++) {
      outcomes.push(await call(matrixOf(1, 3), { ...as('steady'), limits: { timeoutMs: 2000 } }));
      skip(1);
    }
    return passed(outcomes);
  }
  await steadily(10);
  const large = [];
  for (const name of others) {
    const heavy = { ...as(name), limits: { timeoutMs: 10_000 } };
    large.push(...(await repeat(60, () => call(matrixOf(2, 5), heavy))));
  }
  expect(passed(large)).toBeGreaterThanOrEqual(served);
  expect(await steadily(40)).toBe(40);
});

it('a caller that was refused gets its units before the one that had them all', async () => {
  const { call, skip } = await beforeStandIn();
  await call(matrixOf(24, 25), as('heavy'));
  const { retry_after_seconds } = await call(matrixOf(10, 25), as('other'));
  skip(retry_after_seconds);
  const withoutWaiting = { ...as('heavy'), limits: { timeoutMs: 10_000 } };
  expect(passed(await repeat(6, () => call(matrixOf(10, 10), withoutWaiting)))).toBe(3);
  expect((await call(matrixOf(10, 25), as('other'))).code).toBe('ok');
});

it('two callers that each want everything do not block each other', async () => {
  const { call, skip } = await beforeStandIn();
  await call(matrixOf(1, 1), as('third'));
  const both = () => Promise.all(['a', 'b'].map((name) => call(matrixOf(24, 25), as(name))));
  expect(passed(await both())).toBe(0);
  skip(60);
  expect(passed(await both())).toBe(1);
});

it.each(['600', '0'])(
  'a token has its own limit in each service, with a server budget of %s',
  async (budget) => {
    const { call } = await beforeStandIn({}, { DGIS_UNITS_PER_MINUTE: budget });
    const limited = as('bot', { unitsPerMinute: 10 });
    const message = expect.stringMatching(/token.*units_per_minute/);
    expect(await call(claimsOf(11), limited)).toMatchObject({ code: 'invalid_argument', message });
    expect((await call(claimsOf(10), limited)).code).toBe('ok');
    expect(await call(GEOCODE, limited)).toMatchObject({ code: 'rate_limited', message });
    expect((await call(matrixOf(2, 5), limited)).code).toBe('ok');
    expect((await call(GEOCODE, as('other'))).code).toBe('ok');
  },
);

it("a burst of one caller's replies does not keep another's waiting behind it", async () => {
  const gate = held(HEALTHY.geocoder);
  const { call } = await beforeStandIn({ geocoder: gate.responder });
  const answered = [];
  const light = call(GEOCODE, as('light')).then(() => answered.push('light'));
  await vi.waitUntil(() => gate.waiting.length === 1, PATIENTLY);
  const heavy = Array.from({ length: 40 }, () =>
    call(GEOCODE, as('heavy')).then(() => answered.push('heavy')),
  );
  await vi.waitUntil(() => gate.waiting.length === 41, PATIENTLY);

  // The light caller's reply is written last.
  gate.release();
  await Promise.all([light, ...heavy]);
  expect(answered.indexOf('light')).toBeLessThan(5);
});
