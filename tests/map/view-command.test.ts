import { once } from 'node:events';
import { request } from 'node:http';
import { startSandbox } from '@mcp-2gis/sandbox';
import { describe, expect, test } from 'vitest';
import { forThisTest, runBin, startStandIn, upstreamEnv } from '../support/index.ts';
import { eventually, HAS_BROWSER, openTab } from './browser.ts';
import { BIN, serve, visit } from './shell.ts';

const ONE_MARKER = ['view', 'render_static_map', '{"markers": ["Sampleton Mall"]}'];

async function statusOf(url, path, { method = 'POST', headers = {}, body = {} } = {}) {
  const sent = request(new URL(path, url), { method, headers, agent: false });
  const [response] = await once(sent.end(method === 'POST' ? JSON.stringify(body) : undefined), 'response');
  return response.resume().statusCode;
}

test('view listens on loopback, turns other sites away, and ends on Ctrl-C', async () => {
  const { url, stop } = await serve([BIN, ...ONE_MARKER, '--sandbox']);
  const body = { uri: 'mcp-2gis://map/tile?z=2&x=1&y=1' };
  expect(url.hostname).toBe('127.0.0.1');
  expect(await statusOf(url, '.', { method: 'GET' })).toBe(200);
  expect(await statusOf(url, 'read', { body })).toBe(200);
  expect(await statusOf(url, '.', { method: 'GET', headers: { host: 'rebound.example' } })).toBe(403);
  expect(await statusOf(url, 'read', { body, headers: { origin: 'https://other.example' } })).toBe(403);
  expect(await statusOf(url, 'call', { headers: { origin: 'null' } })).toBe(403);
  expect(await statusOf(url, 'read', { method: 'GET' })).toBe(405);
  expect(await stop()).toBe(0);
});

test('view answers only under the secret of its address, and gives that to nobody', async () => {
  const [{ url }, other] = await Promise.all([1, 2].map(() => serve([BIN, ...ONE_MARKER, '--sandbox'])));
  expect(url.pathname).toMatch(/^\/[\w-]{32}\/$/);
  for (const root of ['/', other.url.pathname, `${url.pathname.slice(0, -2)}/`]) {
    for (const [path, sent] of [
      [''],
      ['call', { method: 'POST', body: '{}' }],
      ['read', { method: 'POST', body: '{}' }],
    ]) {
      const reply = await fetch(new URL(root + path, url), sent);
      expect([reply.status, await reply.text()]).toEqual([
        404,
        expect.not.stringContaining(url.pathname.slice(1, 20)),
      ]);
    }
  }
  expect((await fetch(url)).headers.get('referrer-policy')).toBe('no-referrer');
});

test('nothing that view serves holds the key', async () => {
  const key = 'key-of-the-view-test';
  const sandbox = await forThisTest(
    startSandbox({ keys: { [key]: { plan: 'paid', services: ['places', 'geocoder', 'static'] } } }),
  );
  const { url } = await serve([BIN, ...ONE_MARKER], upstreamEnv({ url: sandbox.url, key }));
  const body = JSON.stringify({ uri: 'mcp-2gis://map/tile?z=2&x=1&y=1' });
  for (const [path, sent, holds] of [
    ['.', {}, '<!DOCTYPE html>'],
    ['call', { method: 'POST', body: '{}' }, 'Sampleton Mall'],
    ['read', { method: 'POST', body }, 'invalid_api_key'],
  ]) {
    const text = await (await fetch(new URL(path, url), sent)).text();
    expect([text.includes(holds), text.includes(key)], path).toEqual([true, false]);
  }
});

test('a mistake on the command line, or a busy port, is named before anything is spent', async () => {
  const standIn = await forThisTest(startStandIn());
  for (const [args, message] of [
    [['view', 'plan_trips', '{}'], 'Did you mean plan_trip?'],
    [['view', 'auth_probe', '{}'], 'view takes a tool whose answer has places'],
    [['view', 'plan_trip', '{start}'], 'The arguments are not JSON'],
    [[...ONE_MARKER, '--port', 'any'], '--port must be a whole number'],
    [[...ONE_MARKER, '--port', new URL(standIn.url).port], 'EADDRINUSE'],
    [['plan', 'orders.csv', '--start', 'Sampleton Mall', '--port', '0'], '--port goes only with --view'],
  ]) {
    const exit = await runBin(args, { env: upstreamEnv(standIn) });
    expect(exit).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  }
  expect(standIn.requests).toEqual([]);
});

test('a call that leaves nothing to show prints its error and ends', async () => {
  const { code, stdout } = await runBin(ONE_MARKER);
  expect([code, JSON.parse(stdout).error.code]).toEqual([1, 'missing_api_key']);
});

describe.skipIf(!HAS_BROWSER)('in a browser', { timeout: 180_000 }, () => {
  test("the demo shows three vans with no key, in the browser's language and theme", async () => {
    const tab = await visit(await serve(['--import', 'tsx', 'tests/demo/map.ts']), {
      locale: 'ru',
      colorScheme: 'dark',
    });
    expect(await tab.getByRole('heading', { level: 2 }).allInnerTexts()).toEqual([
      'Машина 1',
      'Машина 2',
      'Машина 3',
      'Вне плана',
    ]);
    expect(await tab.locator('path.road').count()).toBe(3);
    expect(await tab.locator('html').getAttribute('data-theme')).toBe('dark');

    // There is no conversation to tell, so a candidate's card gives its ref.
    expect(await tab.locator('.choose').count()).toBe(0);
    await tab.locator('.candidate .row').first().click();
    expect(await tab.locator('.card code').innerText()).toMatch(/^2gis:\d+$/);
  });

  test('a map whose tiles have no address names the variable, and sends no Referer', async () => {
    const { url } = await serve([BIN, ...ONE_MARKER, '--sandbox']);
    const tab = await openTab({ origin: url.origin });
    const message = 'access_denied: The tiles service is off: DGIS_TILES_URL is not set.';
    await tab.route(/read$/, (route) => route.fulfill({ status: 422, json: { error: { message } } }));
    const asked = tab.waitForRequest(/read$/);
    await tab.goto(url.href.slice(0, -1));
    await eventually(() => tab.locator('.notice').innerText()).toContain('DGIS_TILES_URL');
    expect(await (await asked).allHeaders()).not.toHaveProperty('referer');
  });
});
