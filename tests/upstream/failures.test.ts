import { describe, expect, it } from 'vitest';
import {
  catalogError,
  connect,
  forThisTest,
  json,
  nothingFound,
  raw,
  scripted,
  startStandIn,
} from '../support/index.ts';
import { CALL_TO, FROM, onePharmacy, TO } from '../support/samples.ts';

const FAULTS = ['upstream_timeout', 'upstream_unavailable', 'upstream_malformed'];
const BY_ADDRESS = ['geocode_address', { address: 'Тестоград, улица Ленина, 15' }];
const ROUTE_BY_ADDRESS = ['build_route', { points: ['Тестоград, Ленина 15', 'Тестоград, Мира 17'] }];
const CATALOG_CALLS = [CALL_TO.places, CALL_TO.byId, CALL_TO.geocoder, BY_ADDRESS, ROUTE_BY_ADDRESS];
const ALL_CALLS = [...CATALOG_CALLS, CALL_TO.routing, CALL_TO.isochrone, CALL_TO.static];

/** Fails with `code`, in the right one of the two ways, and shows the key nowhere. */
async function expectFailure(session, call, code, key = session.standIn.key) {
  const isFault = FAULTS.includes(code);
  const failure = await (isFault ? session.fault(...call) : session.refusal(...call));
  const contract = isFault
    ? { rpcCode: -32603, retryable: true }
    : { next_step: expect.stringMatching(/\w/) };
  expect(failure).toMatchObject({ code, message: expect.stringMatching(/\w/), ...contract });
  expect(JSON.stringify(failure) + session.log()).not.toContain(key);
  return failure;
}

/** Like many a proxy, these quote the request, and so the key. */
const page = (status) => (response, request) =>
  raw(status, `<html><body>Cannot serve ${request.url}</body></html>`, { 'content-type': 'text/html' })(
    response,
    request,
  );
const quoting = (status) => (response, request) =>
  json({ message: `Failed: ${request.url}` }, status)(response, request);

const beginBody = (response, then) =>
  response.writeHead(200, { 'content-length': 5000 }).write('{"result":', then);

describe.each([
  ['HTTP 400', quoting(400), 'upstream_rejected'],
  ['HTTP 402', quoting(402), 'key_limit'],
  ['HTTP 403', quoting(403), 'access_denied'],
  ['HTTP 429', quoting(429), 'rate_limited'],
  ['HTTP 500', quoting(500), 'upstream_unavailable'],
  ['an empty HTTP 503', raw(503, ''), 'upstream_unavailable'],
  ['HTTP 504', raw(504, ''), 'upstream_timeout'],
  ["a proxy's page under 200", page(200), 'upstream_malformed'],
  ["a proxy's page under 403", page(403), 'upstream_rejected'],
  ["a proxy's page under 404", page(404), 'upstream_rejected'],
  ["a proxy's page under 502", page(502), 'upstream_unavailable'],
  ['an empty HTTP 200', raw(200, ''), 'upstream_malformed'],
  ['JSON that is cut short', raw(200, '{"meta":{"code":200},"result":{"items":['), 'upstream_malformed'],
  [
    'a connection that drops mid-body',
    (response) => beginBody(response, () => response.destroy()),
    'upstream_unavailable',
  ],
  ['a connection that drops before the reply', (response) => response.destroy(), 'upstream_unavailable'],
])('%s', (_, otherwise, code) => {
  it.each(ALL_CALLS)(`is ${code} in %s (%#)`, async (...call) => {
    await expectFailure(await scripted({ otherwise }), call, code);
  });
});

describe.each([
  ['before the reply', () => {}],
  ['mid-body', (response) => beginBody(response)],
])('a stall %s', (_, otherwise) => {
  it.each(ALL_CALLS)('is upstream_timeout in %s (%#)', async (...call) => {
    const session = await scripted({ otherwise }, { env: { DGIS_TIMEOUT_MS: '150' } });
    await expectFailure(session, call, 'upstream_timeout');
    await Promise.all(session.standIn.requests.map(({ ended }) => ended));
  });
});

it.each(ALL_CALLS)('a refused connection is upstream_unavailable in %s (%#)', async (...call) => {
  const session = await scripted({});
  await session.standIn.close();
  await expectFailure(session, call, 'upstream_unavailable');
});

describe.each([
  [403, 'forbidden', 'Authorization error, incorrect key.', 'invalid_api_key'],
  [403, 'apiKeyIsBlocked', 'Your key is blocked, please contact api@2gis.ru', 'invalid_api_key'],
  [403, 'forbidden', 'Monthly request limit exceeded', 'key_limit'],
  [403, 'apiKeyIsBlocked', 'Превышен лимит запросов', 'key_limit'],
  [400, 'paramIsOutsideSet', "Length of parameter 'page' should be from 1 to 5", 'key_limit'],
  [400, 'paramIsOutsideSet', "Param 'locale' is invalid.", 'upstream_rejected'],
  [404, 'methodNotFound', 'Method not found', 'upstream_rejected'],
  [408, 'timeout', 'Timed out', 'upstream_timeout'],
  [429, 'tooManyRequests', 'Too many requests', 'rate_limited'],
  [500, 'internal', 'Internal error', 'upstream_unavailable'],
])('meta.code %i (%s: %s) inside HTTP 200', (status, type, message, code) => {
  it.each(CATALOG_CALLS)(`is ${code} in %s (%#)`, async (...call) => {
    const session = await scripted({ otherwise: catalogError(status, type, message) });
    expect((await expectFailure(session, call, code)).message).toContain(message);
  });
});

describe('a spent quota', () => {
  it.each([
    ['an empty 402', raw(402, '')],
    ['a page under 402', page(402)],
    ['a 403 in plain text', raw(403, 'You have exceeded your daily quota of 1000')],
    ['a 403 that says it by its type', json({ type: 'quota_exceeded' }, 403)],
    ['a refusal under 200', json({ type: 'forbidden', message: 'limit reached' })],
  ])('is known by %s, and no smaller request is tried or advised', async (_, matrix) => {
    const session = await scripted({ matrix });
    const failure = await expectFailure(session, CALL_TO.matrix, 'key_limit');
    expect(failure).toMatchObject({ message: expect.stringContaining('quota for matrix is spent') });
    expect(failure).not.toHaveProperty('limit');
    expect(session.standIn.requests).toHaveLength(1);
  });
});

describe('navigation', () => {
  const tooFar = 'excessive distance between points for demo-keys, max (km): 50';

  it.each([
    [403, { type: 'forbidden', message: 'invalid_key' }, 'invalid_api_key'],
    [403, { type: 'forbidden', message: tooFar }, 'key_limit'],
    [403, { type: 'error', error_message: tooFar }, 'key_limit'],
    [200, { type: 'error', error_message: tooFar }, 'key_limit'],
    [422, { type: 'error', message: 'bad value' }, 'upstream_rejected'],
    [200, { type: 'error', status: 'ROUTE_DOES_NOT_EXISTS' }, 'route_not_found'],
  ])('HTTP %i with %j is %s', async (status, body, code) => {
    await expectFailure(await scripted({ routing: json(body, status) }), CALL_TO.routing, code);
  });

  it('labels both numbers of each point that has no route', async () => {
    const { refusal } = await scripted({ routing: json({ type: 'error', status: 'ROUTE_NOT_FOUND' }) });
    expect((await refusal(...CALL_TO.routing)).message.replaceAll(', lon', ',lon')).toContain(
      `${FROM} → ${TO}`,
    );
  });
});

describe('itemNotFound is no failure', () => {
  it.each([CALL_TO.places, CALL_TO.geocoder, BY_ADDRESS])(
    '%s gives no items, and advice',
    async (...call) => {
      const { data } = await scripted({ otherwise: nothingFound });
      expect(await data(...call)).toMatchObject({
        items: [],
        warnings: expect.arrayContaining([expect.objectContaining({ code: 'nothing_found' })]),
      });
    },
  );
});

describe('sending a request again', () => {
  it('follows one 502 with a success', async () => {
    const { data, standIn } = await scripted({
      places: (...exchange) => (standIn.requests.length === 1 ? raw(502, '') : onePharmacy)(...exchange),
    });
    expect(await data(...CALL_TO.places)).toMatchObject({ total: 1 });
    expect(standIn.requests).toHaveLength(2);
  });

  it('never follows a blocked key', async () => {
    const { refusal, standIn } = await scripted({
      places: catalogError(403, 'apiKeyIsBlocked', 'key is blocked'),
    });
    await refusal(...CALL_TO.places);
    expect(standIn.requests).toHaveLength(1);
  });

  it('never follows a 429 with no Retry-After, which pauses that service alone', async () => {
    const { data, refusal, standIn } = await scripted({
      routing: raw(429, 'too many requests'),
      places: onePharmacy,
    });
    const paused = { code: 'rate_limited', retry_after_seconds: expect.any(Number) };
    expect(await refusal(...CALL_TO.routing)).toMatchObject(paused);
    expect(await refusal(...CALL_TO.routing)).toMatchObject(paused);
    expect(standIn.requests).toHaveLength(1);
    expect(await data(...CALL_TO.places)).toMatchObject({ total: 1 });
  });

  it('is left to the model where Retry-After passes the deadline', async () => {
    const { refusal } = await scripted({ routing: raw(429, '', { 'retry-after': '120' }) });
    expect(await refusal(...CALL_TO.routing)).toMatchObject({
      code: 'rate_limited',
      retry_after_seconds: 120,
    });
  });
});

it('without a key, names the variables and the sandbox, and sends nothing', async () => {
  const { url, key, requests } = await forThisTest(startStandIn());
  const session = await forThisTest(connect({ upstream: { url }, env: { MAPGL_APIKEY: key } }));
  const { message, next_step } = await expectFailure(session, CALL_TO.places, 'missing_api_key', key);
  expect(message).toContain('MAPGL_API_KEY');
  expect(next_step).toContain('--sandbox');
  expect(requests).toEqual([]);
});
