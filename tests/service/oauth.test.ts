import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { expect, it } from 'vitest';
import { forThisTest, raw, runBin, startStandIn, upstreamEnv } from '../support/index.ts';
import { headersOf2026, since2026 } from '../support/revisions.ts';
import { CALL_TO, ONE_PIXEL_PNG, onePharmacy } from '../support/samples.ts';
import { bearer, errorOf, held, onLoopback, PATIENTLY, rpc, serve, tokensFor, toolCall } from './serve.ts';

// Only a name: no test connects to it.
const PUBLIC_URL = 'https://maps.test/team/mcp';
const METADATA_PATH = '/.well-known/oauth-protected-resource/team/mcp';
const POINTER = `resource_metadata="https://maps.test${METADATA_PATH}"`;
const SEARCH = toolCall(...CALL_TO.places);
const inSeconds = (seconds) => Math.floor(Date.now() / 1000) + seconds;

async function signingKey(kid) {
  const { privateKey, publicKey } = await generateKeyPair('ES256');
  return { kid, privateKey, jwk: { ...(await exportJWK(publicKey)), kid } };
}

/** An issuer with a path, as Keycloak's has, and the server that trusts it. */
async function protectedServer({ flags = [], env = {}, isDown = false, places = onePharmacy } = {}) {
  const issuer = { keys: [await signingKey('first')], isDown, keyRequests: 0 };
  const origin = await onLoopback(
    createServer(({ url }, response) => {
      if (issuer.isDown) return response.destroy();
      if (url === '/keys') issuer.keyRequests++;
      const document = {
        '/realm/.well-known/openid-configuration': { issuer: `${origin}/realm/`, jwks_uri: `${origin}/keys` },
        '/keys': { keys: issuer.keys.map(({ jwk }) => jwk) },
      }[url];
      response.writeHead(document ? 200 : 404).end(JSON.stringify(document));
    }),
  );
  const claims = (more) => ({
    iss: `${origin}/realm/`,
    aud: PUBLIC_URL,
    sub: 'alice',
    scope: 'openid maps',
    exp: inSeconds(600),
    ...more,
  });
  const sign = (more, { kid, privateKey, alg = 'ES256' } = issuer.keys[0]) =>
    new SignJWT(claims(more)).setProtectedHeader({ alg, kid }).sign(privateKey);
  const standIn = await forThisTest(startStandIn({ places, tiles: raw(200, ONE_PIXEL_PNG) }));
  const server = await serve(standIn, {
    flags,
    env: { DGIS_OAUTH_ISSUER: `${origin}/realm`, DGIS_PUBLIC_URL: 'HTTPS://Maps.test:443/team/mcp/', ...env },
  });
  const ask = async (token, message = SEARCH) => server.post(message, bearer(await token));
  return { ...server, issuer, standIn, claims, sign, ask };
}

it('points a caller with no token to its metadata, under its public name too', async () => {
  const { post, get, claims } = await protectedServer();
  expect(await post(SEARCH, { host: 'maps.test' })).toMatchObject({
    status: 401,
    headers: { 'www-authenticate': `Bearer ${POINTER}, scope="maps"` },
  });
  for (const path of [METADATA_PATH, '/.well-known/oauth-protected-resource']) {
    expect((await get(path)).body).toMatchObject({
      resource: PUBLIC_URL,
      authorization_servers: [claims().iss],
      scopes_supported: ['maps'],
    });
  }
});

it('publishes no metadata unless OAuth is on, since some clients would then stop sending their token', async () => {
  const { flags } = await tokensFor('ops');
  const { get, post } = await serve(await forThisTest(startStandIn()), { flags });
  expect((await get('/.well-known/oauth-protected-resource')).status).toBe(404);
  expect((await post(SEARCH)).headers['www-authenticate']).not.toContain('resource_metadata');
});

it('lets no bad token reach anything, and does not ask the issuer about each', async () => {
  const { ask, sign, claims, standIn, issuer, log, get } = await protectedServer();
  const publicKeyAsSecret = new TextEncoder().encode(JSON.stringify(issuer.keys[0].jwk));
  const tokens = {
    expired: sign({ exp: inSeconds(-1) }),
    'not valid yet': sign({ nbf: inSeconds(300) }),
    'never ending': sign({ exp: undefined }),
    unsigned: new UnsecuredJWT(claims()).encode(),
    'signed with the public key': sign({}, { kid: 'first', alg: 'HS256', privateKey: publicKeyAsSecret }),
    'signed by another': sign({}, await signingKey('first')),
    'of an unknown key': sign({}, await signingKey('second')),
    'of one more unknown key': sign({}, await signingKey('third')),
    'of a foreign issuer': sign({ iss: 'https://other.test' }),
    'for another audience': sign({ aud: 'https://maps.test/other/mcp' }),
    'for no audience': sign({ aud: undefined }),
    'for nobody': sign({ sub: undefined }),
    'the 2GIS key': standIn.key,
  };
  for (const [name, token] of Object.entries(tokens)) {
    const { status, headers } = await ask(token);
    expect([status, headers['www-authenticate']], name).toEqual([
      401,
      expect.stringContaining('error="invalid_token"'),
    ]);
    expect(headers['www-authenticate']).toContain(POINTER);
  }
  expect(standIn.requests).toEqual([]);
  // One at the start, and one for the first unknown key.
  expect(issuer.keyRequests).toBe(2);
  expect(log()).not.toContain('eyJ');
  expect((await get('/metrics')).body).toContain(`{status="401"} ${Object.keys(tokens).length}\n`);
  expect((await ask(tokens['for another audience'])).body.error.message).toContain(PUBLIC_URL);
  expect((await ask(sign({ aud: ['other', PUBLIC_URL], nbf: inSeconds(3) }))).status).toBe(200);
});

it('lists and runs only the tools of its scopes, and names those that a call lacks', async () => {
  const { ask, post, sign, standIn } = await protectedServer({
    flags: ['--tools', 'search_places,build_route,get_place'],
  });
  const lacking = (scope) => ({
    status: 403,
    headers: {
      'www-authenticate': expect.stringMatching(`error="insufficient_scope".*${POINTER}, scope="${scope}"$`),
    },
  });
  for (const scope of [undefined, 'openid', 'mapsmaps', 'maps:invented']) {
    expect(await ask(sign({ scope }), rpc('tools/list'))).toMatchObject(lacking('maps'));
  }
  const token = await sign({ scope: 'maps:search_places' });
  expect((await ask(token, rpc('tools/list'))).body.result.tools).toMatchObject([{ name: 'search_places' }]);
  const route = toolCall(...CALL_TO.routing);
  expect(await ask(token, route)).toMatchObject(lacking('maps:build_route'));
  expect(await post(since2026(route), { ...bearer(token), ...headersOf2026(route) })).toMatchObject(
    lacking('maps:build_route'),
  );
  const batch = [SEARCH, route, toolCall('get_place', {})].map((call, id) => ({ ...call, id }));
  expect(await ask(token, batch)).toMatchObject(lacking('maps:build_route maps:get_place'));
  // No scope would bring a tool that is not served.
  expect(errorOf(await ask(token, toolCall(...CALL_TO.matrix))).code).toBe('access_denied');
  expect(standIn.requests).toEqual([]);

  for (const granted of [token, sign({ scope: undefined, scp: ['maps'] })]) {
    expect((await ask(granted)).body.result.structuredContent.total).toBe(1);
  }
});

it("gives the live map's requests to the scopes of its tools alone, and logs them under the subject", async () => {
  const { ask, post, sign, standIn, lines } = await protectedServer();
  const tile = rpc('resources/read', { uri: 'mcp-2gis://map/tile?z=1&x=0&y=0' });
  const inBothEras = async (scope) => {
    const token = await sign({ scope });
    const since = await post(since2026(tile), { ...bearer(token), ...headersOf2026(tile) });
    return [(await ask(token, tile)).body, since.body];
  };
  expect(await inBothEras('maps:search_places')).toMatchObject([
    { error: { code: -32002 } },
    { error: { code: -32602 } },
  ]);
  expect(standIn.requests).toEqual([]);

  const picture = { result: { contents: [{ blob: ONE_PIXEL_PNG.toString('base64') }] } };
  expect(await inBothEras('maps:plan_trip')).toMatchObject([picture, picture]);
  expect(standIn.requests.map(({ query }) => query.key)).toEqual([standIn.key, standIn.key]);
  await expect.poll(lines).toContainEqual(expect.objectContaining({ tool: 'map_tile', client: 'alice' }));
});

it('picks up a rotated key, and drops the one that it replaced', async () => {
  const { ask, sign, issuer } = await protectedServer();
  const old = await sign();
  expect((await ask(old)).status).toBe(200);
  issuer.keys = [await signingKey('second')];
  expect([(await ask(sign())).status, (await ask(old)).status]).toEqual([200, 401]);
});

it('while the issuer is down, takes the keys that it knows and no others', async () => {
  const { ask, sign, issuer } = await protectedServer();
  expect((await ask(sign())).status).toBe(200);
  issuer.isDown = true;
  expect(await ask(sign({}, await signingKey('second')))).toMatchObject({
    status: 503,
    headers: { 'retry-after': '5' },
  });
  expect((await ask(sign({ sub: 'bob' }))).status).toBe(200);
});

it('starts while the issuer is down, serves static tokens, and recovers', async () => {
  const { flags, headers } = await tokensFor('ops');
  const { ask, post, sign, issuer, log } = await protectedServer({ flags, isDown: true });
  expect([(await ask(sign())).status, (await post(SEARCH, headers[0])).status]).toEqual([503, 200]);
  await expect.poll(log).toContain('OAuth issuer cannot be read');
  issuer.isDown = false;
  await expect.poll(async () => (await ask(sign())).status, PATIENTLY).toBe(200);
});

it("never gives a subject a static token's name", async () => {
  const { flags, headers } = await tokensFor('ops');
  const { ask, post, sign, lines } = await protectedServer({ flags });
  await post(SEARCH, headers[0]);
  for (const sub of ['ops', 'oauth:ops', 'alice']) await ask(sign({ sub }));
  await expect
    .poll(() => lines().flatMap(({ client }) => client ?? []))
    .toEqual(['ops', 'oauth:ops', 'oauth:oauth:ops', 'alice']);
});

it('shares out calls in flight by subject, however many tokens one has', async () => {
  const gate = held(onePharmacy);
  const { ask, sign } = await protectedServer({ env: { DGIS_MAX_IN_FLIGHT: '2' }, places: gate.responder });
  const calls = [ask(sign({ jti: '1' })), ask(sign({ jti: '2' }))];
  await expect.poll(() => gate.waiting.length, PATIENTLY).toBe(2);
  expect((await ask(sign({ jti: '3' }))).status).toBe(503);
  expect((await ask(sign({ sub: 'bob' }), rpc('tools/list'))).status).toBe(200);
  gate.release();
  expect(await Promise.all(calls)).toMatchObject([{ status: 200 }, { status: 200 }]);
});

it('keeps units for another subject while one asks for them all', async () => {
  const { ask, sign } = await protectedServer({
    env: { DGIS_UNITS_PER_MINUTE: '10', DGIS_TIMEOUT_MS: '5000' },
  });
  const isServed = async (sub) => !(await ask(sign({ sub }))).body.result.isError;
  expect(await isServed('bob')).toBe(true);
  const served = [];
  for (let call = 0; call < 10; call++) served.push(await isServed('alice'));
  expect([served[0], served.at(-1), await isServed('bob')]).toEqual([true, false, true]);
});

it.each([
  [{ DGIS_PUBLIC_URL: '' }, 'needs both'],
  [{ DGIS_OAUTH_ISSUER: '' }, 'needs both'],
  [{ DGIS_PUBLIC_URL: 'http://maps.test/mcp' }, 'DGIS_PUBLIC_URL must be an https://'],
  [{ DGIS_PUBLIC_URL: 'https://maps.test/mcp#top' }, 'DGIS_PUBLIC_URL must be an https://'],
  [{ DGIS_OAUTH_ISSUER: 'no address' }, 'DGIS_OAUTH_ISSUER must be an https://'],
  [{ DGIS_OAUTH_ISSUER: '$ISSUER', DGIS_PUBLIC_URL: '$URL' }, 'placeholder'],
  [{ DGIS_API_KEY: '' }, 'DGIS_API_KEY is not set'],
])('does not start with %j', async (mistake, message) => {
  const standIn = await forThisTest(startStandIn());
  const env = {
    ...upstreamEnv(standIn),
    DGIS_OAUTH_ISSUER: standIn.url,
    DGIS_PUBLIC_URL: PUBLIC_URL,
    ...mistake,
  };
  expect(await runBin(['--http', '--port', '0'], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
