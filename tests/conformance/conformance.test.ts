import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { listen, run, tempFolder } from '../support/index.ts';
import { installOutside } from '../support/outside.ts';
import { userEnv as env } from '../support/user-env.ts';
import { FIXTURE_CHECKS, NOT_APPLICABLE } from './not-applicable.ts';

const EXCUSED = Object.values(NOT_APPLICABLE).flat();

const scratch = await tempFolder();
// The suite crashes on Node 20.
const node = await installOutside(scratch.path, ['@modelcontextprotocol/conformance@0.2.0-alpha.12']);
const server = await listen({ server: 'mcp-2gis', sandbox: true, env: {}, log() {} });
afterAll(() => Promise.all([server.stop(), scratch.close()]));

it.each([
  ['2025-06-18', ['server-initialize', 'ping']],
  ['2025-11-25', ['server-initialize', 'ping', 'dns-rebinding-protection']],
  ['2026-07-28', ['server-stateless', 'caching', 'http-header-validation', 'sep-2164-resource-not-found']],
])('passes every conformance scenario of %s that applies', async (revision, mustPass) => {
  const results = join(scratch.path, revision);
  const options = [
    '--url',
    server.url.href,
    '--suite',
    'all',
    '--spec-version',
    revision,
    '--output-dir',
    results,
  ];
  await run(node, ['node_modules/.bin/conformance', 'server', ...options], { cwd: scratch.path, env });

  const checks = readdirSync(results).flatMap((folder) => {
    const scenario = folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, '');
    const isExcused = EXCUSED.some((prefix) => scenario.startsWith(prefix));
    return isExcused
      ? []
      : JSON.parse(readFileSync(join(results, folder, 'checks.json'), 'utf8')).map((check) => ({
          scenario,
          ...check,
        }));
  });
  expect(checks.filter(({ id, status }) => status === 'FAILURE' && !FIXTURE_CHECKS.includes(id))).toEqual([]);
  expect(checks.filter(({ status }) => status === 'SUCCESS').map(({ scenario }) => scenario)).toEqual(
    expect.arrayContaining([...mustPass, 'tools-list', 'prompts-list', 'resources-list']),
  );
});
