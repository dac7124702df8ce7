import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startSandbox } from '@mcp-2gis/sandbox';
import { describe, expect, it } from 'vitest';
import {
  forThisTest,
  ROOT,
  raw,
  runBin,
  SERVERS,
  startStandIn,
  tempFolder,
  upstreamEnv,
} from '../support/index.ts';
import { CALL_TO, SAMPLE_CALLS } from '../support/samples.ts';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const callOf = (name, args = SAMPLE_CALLS[name]) => ['call', name, JSON.stringify(args)];

describe.each(SERVERS)('%s', (server) => {
  it('prints its version', async () => {
    expect(await runBin(['--version'], { server })).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  });

  it('prints its help', async () => {
    expect(await runBin(['--help'], { server })).toEqual({
      code: 0,
      stdout: expect.stringContaining(`${server} doctor`),
      stderr: '',
    });
  });

  it('lists its tools with no key', async () => {
    expect(await runBin(['tools'], { server })).toEqual({
      code: 0,
      stdout: expect.stringContaining('geocode_address(address, '),
      stderr: '',
    });
  });
});

describe('call', () => {
  it('prints the result as JSON', async () => {
    const { code, stdout } = await runBin([...callOf('geocode_address'), '--sandbox']);
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { match: 'exact', source: 'sandbox' }]);
  });

  it('saves a map', async () => {
    const file = join((await forThisTest(tempFolder())).path, 'my map.png');
    const { stdout } = await runBin([...callOf('render_static_map'), '--sandbox', '--output', file]);
    expect(JSON.parse(stdout)).toMatchObject({ file });
    expect(readFileSync(file).toString('latin1', 1, 4)).toBe('PNG');
  });

  it('never falls back on the sandbox', async () => {
    const { code, stdout } = await runBin(callOf('geocode_address'));
    expect([code, JSON.parse(stdout).error.code]).toEqual([1, 'missing_api_key']);
  });

  it('prints an outage as JSON too', async () => {
    const standIn = await forThisTest(startStandIn({ places: raw(502, '') }));
    const { code, stdout } = await runBin(callOf(...CALL_TO.places), { env: upstreamEnv(standIn) });
    expect([code, JSON.parse(stdout).error.code]).toEqual([1, 'upstream_unavailable']);
  });
});

describe('doctor', () => {
  it('passes in the sandbox', async () => {
    expect(await runBin(['doctor', '--sandbox'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^routing +ok$/m),
    });
  });

  it('says how to get a key', async () => {
    expect(await runBin(['doctor'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('https://platform.2gis.ru'),
    });
  });

  it('shows which services a key lacks, and not the key', async () => {
    const key = 'search-only-0123456789';
    const { url } = await forThisTest(
      startSandbox({ keys: { [key]: { plan: 'demo', services: ['places', 'geocoder'] } } }),
    );
    const { code, stdout, stderr } = await runBin(['doctor'], { env: upstreamEnv({ url, key }) });
    expect(code).toBe(1);
    expect(stdout).toMatch(/^places +ok$/m);
    expect(stdout).toMatch(/^routing +invalid_api_key/m);
    expect(stdout + stderr).not.toContain(key);
  });
});

it.each([
  [['--sandbx'], {}, '--sandbox'],
  [['docter'], {}, 'doctor'],
  [['--tools', 'build_rout'], {}, 'build_route'],
  [['--http', '--port', 'abc'], {}, '--port'],
  [['call'], {}, "call TOOL 'JSON'"],
  [['call', 'geocode_adress', '{}'], {}, 'geocode_address'],
  [['call', 'geocode_address', '{address: x}'], {}, 'not JSON'],
  [[], { DGIS_TIMEOUT_MS: '30s' }, 'DGIS_TIMEOUT_MS'],
  [[], { DGIS_CATALOG_URL: 'catalog.example' }, 'DGIS_CATALOG_URL'],
])('refuses %j with %j in one line that names %s', async (args, env, named) => {
  const exit = await runBin(args, { env });
  expect(exit).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(named) });
  expect(exit.stderr.trim()).not.toContain('\n');
});

it('doctor shows which services are off for want of an address', async () => {
  const { stdout } = await runBin(['doctor'], { env: { DGIS_CATALOG_URL: 'http://127.0.0.1:8080' } });
  expect(stdout).toMatch(/^tiles +off, since DGIS_TILES_URL is not set/m);
  expect(stdout).not.toContain('2gis.com');
});
