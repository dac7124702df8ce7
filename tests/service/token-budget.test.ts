import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { forThisTest, runBin, startStandIn, upstreamEnv } from '../support/index.ts';
import { claimsOf, GEOCODE, HEALTHY } from '../upstream/clocked-service.ts';
import { bearer, errorOf, serve, tokensFor, toolCall } from './serve.ts';

it('`token --units-per-minute` adds to a version 1 file, and limits that token alone', async () => {
  const {
    flags,
    headers: [free],
  } = await tokensFor('free');
  const limited = bearer((await runBin(['token', 'bot', ...flags, '--units-per-minute', '2'])).stdout.trim());
  expect(JSON.parse(readFileSync(flags[1], 'utf8'))).toEqual({
    version: 1,
    tokens: [
      { name: 'free', sha256: expect.any(String) },
      { name: 'bot', sha256: expect.any(String), units_per_minute: 2 },
    ],
  });

  const { post } = await serve(await forThisTest(startStandIn(HEALTHY)), { flags });
  expect((await post(toolCall(...claimsOf(2)), limited)).body.result._meta).toMatchObject({
    'dgis/units': { geocoder: 2 },
  });
  expect(errorOf(await post(toolCall(...GEOCODE), limited))).toMatchObject({
    code: 'rate_limited',
    message: expect.stringContaining('units_per_minute'),
  });
  expect((await post(toolCall(...claimsOf(3)), free)).body.result.isError).toBeUndefined();
});

it.each(['0', '1.5', 'many', ' '])(
  '`token` refuses --units-per-minute %j, and leaves the file alone',
  async (value) => {
    const { flags } = await tokensFor('first');
    const before = readFileSync(flags[1], 'utf8');
    expect(await runBin(['token', 'bot', ...flags, '--units-per-minute', value])).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('--units-per-minute must be a whole number'),
    });
    expect(readFileSync(flags[1], 'utf8')).toBe(before);
  },
);

it.each([0, -1, 2.5, '60'])('a server does not start with units_per_minute: %j', async (units_per_minute) => {
  const { flags } = await tokensFor('bot');
  const {
    tokens: [token],
  } = JSON.parse(readFileSync(flags[1], 'utf8'));
  writeFileSync(flags[1], JSON.stringify({ version: 1, tokens: [{ ...token, units_per_minute }] }));
  const env = upstreamEnv(await forThisTest(startStandIn()));
  expect(await runBin(['--http', '--port', '0', ...flags], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('tokens.0.units_per_minute: must be'),
  });
});
