import { expect, it } from 'vitest';
import { connect, forThisTest, runBin } from '../support/index.ts';
import { SAMPLE_CALLS } from '../support/samples.ts';

const line = (message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`;
const clientInfo = { name: 'pipe', version: '1' };

it('writes only protocol to stdout, survives a bad line, and answers before it leaves at the end of input', async () => {
  const input = [
    line({
      id: 1,
      method: 'initialize',
      params: { protocolVersion: '2024-11-05', capabilities: {}, clientInfo },
    }),
    'not JSON\n',
    line({
      id: 2,
      method: 'tools/call',
      params: { name: 'build_route', arguments: SAMPLE_CALLS.build_route },
    }),
  ].join('');
  const { code, stdout } = await runBin(['--sandbox'], { input });
  expect(code).toBe(0);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((reply) => JSON.parse(reply)),
  ).toMatchObject([
    { id: 1, result: { protocolVersion: '2024-11-05' } },
    { id: 2, result: { structuredContent: { source: 'sandbox' } } },
  ]);
});

it('with --tools, lists, mentions and runs those tools alone', async () => {
  const { tools, data, refusal } = await forThisTest(
    connect({ mode: 'bin', sandbox: true, tools: ['geocode_address'] }),
  );
  expect(tools.map(({ name }) => name)).toEqual(['geocode_address']);
  expect(JSON.stringify(tools)).not.toContain('search_places');
  expect(await data('geocode_address', SAMPLE_CALLS.geocode_address)).toMatchObject({ match: 'exact' });
  expect(await refusal('build_route', SAMPLE_CALLS.build_route)).toMatchObject({ code: 'access_denied' });
});
