import { startSandbox } from '@mcp-2gis/sandbox';
import { replyOf } from '@mcp-2gis/sandbox/stand-in';
import { expect, onTestFinished, test } from 'vitest';
import { command, serve } from './project.ts';

const KEY = 'marked-demo-key-0001';

/** Runs the check against the sandbox, with a demo key, through a server that may tamper with the replies. */
async function check({
  tamper = (text) => text,
  services = undefined,
  address = 'Тестоград, улица Ленина, 9',
} = {}) {
  const sandbox = await startSandbox({ keys: { [KEY]: { plan: 'demo', services } } });
  onTestFinished(() => sandbox.close());
  const { env, requests } = await serve(async (response, request) => {
    const reply = await replyOf(sandbox.url + request.url, request, (text) => tamper(text, request.url));
    reply(response);
  });
  const result = await command(['live', '--address', address], { ...env, DGIS_API_KEY: KEY });
  expect(result.output).not.toContain(KEY);
  return { ...result, requests: requests.length };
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
