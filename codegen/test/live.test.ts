import { buffer } from 'node:stream/consumers';
import { startSandbox } from '@mcp-2gis/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { command, serve } from './project.ts';

const KEY = 'marked-demo-key-0001';

/** Runs the check against the sandbox, with a demo key, through a server that may tamper with the replies. */
async function check({
  tamper = (text) => text,
  services = undefined,
  address = 'Тестоград, улица Ленина, 9',
} = {}) {
  let requests = 0;
  const sandbox = await startSandbox({ keys: { [KEY]: { plan: 'demo', services } } });
  const url = await serve(async (request, response) => {
    requests++;
    const body = request.method === 'POST' ? await buffer(request) : undefined;
    const reply = await fetch(sandbox.url + request.url, { method: request.method, body });
    const isJson = reply.headers.get('content-type')?.includes('json');
    response
      .writeHead(reply.status)
      .end(isJson ? tamper(await reply.text(), request.url) : await buffer(reply.body ?? []));
  });
  onTestFinished(() => sandbox.close());
  const result = await command(['live', '--address', address], {
    DGIS_API_KEY: KEY,
    DGIS_CATALOG_URL: url,
    DGIS_ROUTING_URL: url,
    DGIS_STATIC_URL: url,
    DGIS_TILES_URL: url,
  });
  expect(result.output).not.toContain(KEY);
  return { ...result, requests };
}

test('the sandbox holds the contract, at the cost stated first', async () => {
  const { status, output, requests } = await check();
  expect(status, output).toBe(0);
  const stated = [...output.split('\n')[0].matchAll(/\d+/g)].reduce((sum, [units]) => sum + Number(units), 0);
  expect([requests, output.match(/^- holds/gm).length]).toEqual([stated, stated]);
});

test('a retyped field, a missing one and a fact that no longer holds are each reported', async () => {
  const tamper = (text, url) =>
    text
      .replace(/"total_duration":(\d+)/g, '"total_duration":"$1"')
      .replaceAll('"source_id"', '"from"')
      .replaceAll('"maneuvers"', '"steps"')
      .replace('"itemNotFound"', JSON.stringify(url));
  const { status, output } = await check({ tamper });
  expect(status).toBe(1);
  expect(output).toMatch(/BROKEN: POST \/routing.*total_duration must be integer/);
  expect(output).toMatch(/BROKEN: POST \/routing.*maneuvers.0.comment is absent/);
  expect(output).toMatch(/BROKEN: POST \/get_dist_matrix.*source_id/);
  expect(output).toContain('BROKEN: GET /3.0/items/byid: An unknown id is itemNotFound');
});

test.each([
  ['a service that the key lacks', { services: ['geocoder', 'places'] }],
  ['an address that is not there', { address: 'Москва, Тверская 7' }],
  ['a proxy page', { tamper: (_, url) => `<html>${url}</html>` }],
])('%s could not be checked', async (_, options) => {
  expect(await check(options)).toMatchObject({
    status: 2,
    output: expect.stringContaining('could not check'),
  });
});

test('without a key it says that it could not check', async () => {
  expect(await command(['live'])).toMatchObject({
    status: 2,
    output: 'Could not check: DGIS_API_KEY is not set.\n',
  });
});
