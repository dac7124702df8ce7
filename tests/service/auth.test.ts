import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  catalogItems,
  forThisTest,
  raw,
  runBin,
  startStandIn,
  tempFolder,
  upstreamEnv,
} from '../support/index.ts';
import { CALL_TO, onePharmacy, PHARMACY, SAMPLE_CALLS } from '../support/samples.ts';
import { bearer, errorOf, held, PATIENTLY, rpc, serve, toolCall } from './serve.ts';

const SEARCH = toolCall(...CALL_TO.places);
const namesOf = ({ body }) => body.result.tools.map(({ name }) => name);

describe('with no key of its own', () => {
  it.each([
    bearer('caller-key-1'),
    { authorization: 'bearer  caller-key-1' },
    { 'x-2gis-api-key': 'caller-key-1', ...bearer('gateway') },
  ])('takes the key from %j', async (headers) => {
    const { url, requests } = await forThisTest(startStandIn({ places: onePharmacy }));
    const server = await serve({ url });
    expect((await server.post(SEARCH, headers)).body.result.structuredContent.total).toBe(1);
    expect(requests.map(({ query }) => query.key)).toEqual(['caller-key-1']);
  });

  it('lists its tools to a caller with no key, and says which header a call needs', async () => {
    const { url } = await forThisTest(startStandIn());
    const server = await serve({ url });
    expect(namesOf(await server.post(rpc('tools/list')))).toHaveLength(Object.keys(SAMPLE_CALLS).length);
    expect(errorOf(await server.post(SEARCH))).toMatchObject({
      code: 'missing_api_key',
      next_step: expect.stringContaining('Bearer'),
    });
    expect((await server.post(SEARCH, bearer('two words'))).status).toBe(401);
  });

  it('sends each of 200 callers at once to 2GIS with their own key only', async () => {
    const numberOf = (key) => key.split('-').at(-1);
    const gate = held((response, request) =>
      catalogItems([{ ...PHARMACY, id: numberOf(request.query.key) }])(response, request),
    );
    const { url, requests } = await forThisTest(startStandIn({ places: gate.responder }));
    const server = await serve({ url });
    const keys = Array.from({ length: 200 }, (_, n) => `caller-key-${1000 + n}`);
    const answers = Promise.all(keys.map((key) => server.post(SEARCH, bearer(key))));
    await expect.poll(() => gate.waiting.length, PATIENTLY).toBe(200);
    gate.release();

    expect((await answers).map(({ body }) => body.result.structuredContent.items[0].ref)).toEqual(
      keys.map((key) => `2gis:${numberOf(key)}`),
    );
    expect(requests.map(({ query }) => query.key).sort()).toEqual(keys);
  });

  it("does not hold one key's rate limit against another", async () => {
    const places = (response, request) =>
      (request.query.key === 'spent-key-1' ? raw(429, '') : onePharmacy)(response, request);
    const { url } = await forThisTest(startStandIn({ places }));
    const server = await serve({ url });
    expect(errorOf(await server.post(SEARCH, bearer('spent-key-1'))).code).toBe('rate_limited');
    expect((await server.post(SEARCH, bearer('fresh-key-2'))).body.result.isError).toBeUndefined();
  });
});

describe('with a key of its own', () => {
  async function tokensFile() {
    const file = join((await forThisTest(tempFolder())).path, 'tokens.json');
    const make = async (...args) => (await runBin(['token', ...args, '--tokens', file])).stdout.trim();
    return { file, all: await make('ops'), search: await make('support-bot', '--tools', 'search_places') };
  }

  it('lets a token list and call only its own tools', async () => {
    const { file, all, search } = await tokensFile();
    const standIn = await forThisTest(startStandIn({ places: onePharmacy }));
    const server = await serve(standIn, { flags: ['--tokens', file] });
    expect(readFileSync(file, 'utf8')).not.toContain(search);

    expect(namesOf(await server.post(rpc('tools/list'), bearer(all)))).toHaveLength(
      Object.keys(SAMPLE_CALLS).length,
    );
    expect(namesOf(await server.post(rpc('tools/list'), bearer(search)))).toEqual(['search_places']);
    expect(errorOf(await server.post(toolCall(...CALL_TO.routing), bearer(search))).code).toBe(
      'access_denied',
    );
    expect(
      (await server.post(SEARCH, { ...bearer(search), 'x-2gis-api-key': 'other' })).body.result.isError,
    ).toBeUndefined();
    expect(standIn.requests.map(({ query }) => query.key)).toEqual([standIn.key]);
    await expect
      .poll(server.lines)
      .toContainEqual(expect.objectContaining({ client: 'support-bot', outcome: 'ok' }));

    const { sha256 } = JSON.parse(readFileSync(file, 'utf8')).tokens[0];
    for (const headers of [{}, bearer('wrong'), bearer(sha256), bearer(standIn.key)]) {
      expect(await server.post(rpc('tools/list'), headers)).toMatchObject({
        status: 401,
        headers: { 'www-authenticate': expect.stringMatching(/^Bearer/) },
      });
    }
  });

  it('reads a tokens file saved on Windows', async () => {
    const { file, all } = await tokensFile();
    writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
    const server = await serve(await forThisTest(startStandIn()), { env: { DGIS_TOKENS_FILE: file } });
    expect((await server.post(rpc('tools/list'), bearer(all))).status).toBe(200);
  });

  it.each([
    [['ops'], 'earlier token'],
    [['new', '--tools', 'search_place'], 'search_places'],
  ])('refuses the token %j and keeps the file', async (args, hint) => {
    const { file } = await tokensFile();
    const before = readFileSync(file, 'utf8');
    expect(await runBin(['token', ...args, '--tokens', file])).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(hint),
    });
    expect(readFileSync(file, 'utf8')).toBe(before);
  });

  it('does not start on a misspelt allowlist, which would allow everything', async () => {
    const { file } = await tokensFile();
    writeFileSync(file, readFileSync(file, 'utf8').replace('"tools"', '"tool"'));
    const env = upstreamEnv(await forThisTest(startStandIn()));
    expect(await runBin(['--http', '--port', '0', '--tokens', file], { env })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('tokens.1'),
    });
  });

  it('refuses to listen beyond loopback without tokens', async () => {
    const env = upstreamEnv(await forThisTest(startStandIn()));
    expect(await runBin(['--http', '--host', '0.0.0.0', '--port', '0'], { env })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--tokens'),
    });
  });
});
