import { expect, test, vi } from 'vitest';
import { CallUpstream } from '../src/call-upstream.ts';
import { HOSTS, perHost, readAccount, readSettings } from '../src/config.ts';
import { Lifetime } from '../src/lifetime.ts';

const OWN = 'http://127.0.0.1:8080';
const originsOf = (env) => Object.values(readAccount(env).urls).flatMap((url) => url?.origin ?? []);

test('the public hosts are used only where no base address is set', () => {
  expect(originsOf({ DGIS_TILES_URL: ' ' })).toEqual(Object.values(HOSTS).map(({ url }) => url));
  for (const { urlVariable } of Object.values(HOSTS))
    expect(originsOf({ [urlVariable]: OWN })).toEqual([OWN]);
});

test.each(Object.keys(HOSTS))(
  '%s with no address is refused by its variable, before anything is paid',
  async (host) => {
    // With no pool, nothing can be sent.
    const shared = { pool: vi.fn() };
    const { urls } = readAccount({ [host === 'catalog' ? 'DGIS_ROUTING_URL' : 'DGIS_CATALOG_URL']: OWN });
    const access = {
      urls,
      keys: perHost(() => 'a-key'),
      limits: readSettings({}),
      caller: {},
      observers: [],
    };
    const upstream = new CallUpstream(shared, access, new Lifetime());
    const need = { host, service: 'any', units: 1 };
    const refusal = { code: 'access_denied', message: expect.stringContaining(HOSTS[host].urlVariable) };
    await expect(upstream.gate.reserve([need])).rejects.toMatchObject(refusal);
    await expect(upstream.exchange({ ...need, method: 'GET', path: '/' }, String)).rejects.toMatchObject(
      refusal,
    );
    expect(shared.pool).not.toHaveBeenCalled();
  },
);
