// A client that has no value for a variable in its configuration often passes on the placeholder itself.
import { expect, it } from 'vitest';
import { bearer, errorOf, serve, toolCall } from '../service/serve.ts';
import { forThisTest, runBin, scripted, startStandIn, upstreamEnv } from '../support/index.ts';
import { CALL_TO, routeOf, routes } from '../support/samples.ts';

const braced = (name) => `\${${name}}`;

it.each([
  braced('ROUTING_API_KEY'),
  braced('env:ROUTING_API_KEY'),
  '$ROUTING_API_KEY',
  '%ROUTING_API_KEY%',
  '{{key}}',
])('a key left as %s counts as unset, and the server says so', async (placeholder) => {
  const env = { ROUTING_API_KEY: placeholder, DGIS_TIMEOUT_MS: placeholder };
  const { data, standIn, log } = await scripted({ routing: routes(routeOf(1)) }, { mode: 'bin', env });
  await data(...CALL_TO.routing);
  expect(standIn.requests.map(({ query }) => query.key)).toEqual([standIn.key]);
  await expect.poll(log).toMatch(/ROUTING_API_KEY holds a placeholder .* unset/);
});

it('a key left as a placeholder in a header is no key', async () => {
  const { url, requests } = await forThisTest(startStandIn());
  const { post } = await serve({ url });
  expect(errorOf(await post(toolCall(...CALL_TO.places), bearer(braced('DGIS_API_KEY')))).code).toBe(
    'missing_api_key',
  );
  expect(requests).toEqual([]);
});

it.each(['DGIS_TOKENS_FILE', 'DGIS_CATALOG_URL', 'DGIS_REDIS_URL'])(
  '%s is not guessed at, since that would be unsafe',
  async (name) => {
    const env = { ...upstreamEnv(await forThisTest(startStandIn())), [name]: braced(name) };
    expect(await runBin(['--http', '--port', '0'], { env })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`${name} holds a placeholder that was not filled in. Give it a value`),
    });
  },
);
