import { expect, it } from 'vitest';
import { forThisTest, raw, run, startStandIn } from '../support/index.ts';
import { CONFINE } from './peer.ts';

it.each([
  'await fetch(url)',
  'await new Promise((done) => http.get(url, done))',
  "await events.once(net.connect(new URL(url).port, '127.0.0.1'), 'connect')",
])('a contender reaches the mock, and no other server, by %s', async (code) => {
  const [mock, other] = await Promise.all(
    [0, 1].map(() => forThisTest(startStandIn({ otherwise: raw(200, '') }))),
  );
  const reach = ({ url }) =>
    run(
      process.execPath,
      ['--require', CONFINE, '-e', `(async (url) => { ${code}; process.exit() })('${url}')`],
      {
        env: { MOCK_HOST: new URL(mock.url).host },
      },
    );
  expect(await reach(mock)).toMatchObject({ code: 0 });
  expect(await reach(other)).toMatchObject({ code: 1, stderr: expect.stringContaining('its mock alone') });
  expect(other.requests).toEqual([]);
});
